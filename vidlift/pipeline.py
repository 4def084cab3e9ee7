"""One input, stage by stage: frames -> tracks and shots -> poses -> worlds -> scene."""

from typing import Any

from vidlift.assembly.assemble import assemble, provenance_of
from vidlift.assembly.selection import select_people
from vidlift.core.scene import Scene
from vidlift.core.settings import Settings
from vidlift.detection.loading import Detectors
from vidlift.keypoints.file import KeypointFile
from vidlift.lifting.loading import Lifters
from vidlift.lifting.remap import remap_track
from vidlift.models.devices import resolve_device
from vidlift.system.progress import SILENT, Progress
from vidlift.system.threads import in_background
from vidlift.tracking.identities import number_people
from vidlift.tracking.stage import Tracked, track_keypoints, track_video
from vidlift.video.reader import Video
from vidlift.world.least_squares import banded_solver
from vidlift.world.stage import build_worlds

Source = Video | KeypointFile
LONG_FRAMES = 20_000  # Past this, lifting needs the 2D networks' memory, and a reload costs little.


class Pipeline:
    """Its models load when they are first needed, and then serve every later input."""

    def __init__(self, settings: Settings, progress: Progress = SILENT) -> None:
        self.settings, self.progress = settings, progress
        self.device = resolve_device(settings.device)
        self.detectors = Detectors(settings, self.device, progress)
        self.lifters = Lifters(settings, self.device, progress)

    def provenance(self, source: Source) -> dict[str, Any]:
        return provenance_of(source, self.settings, self.detectors, self.lifters)

    def track(self, source: Source) -> Tracked:
        if isinstance(source, KeypointFile):
            return track_keypoints(source, self.settings)
        # What the later stages need loads meanwhile, on whichever core is idle.
        _ = self.detectors.networks, self.lifters.main, in_background(banded_solver)
        return track_video(source, self.detectors, self.settings, self.progress)

    def build(self, tracked: Tracked, provenance: dict[str, Any]) -> Scene:
        video_info, tracks, shots = tracked
        camera, times_s = video_info.camera(self.settings), video_info.times_s
        tracks = [remap_track(track, camera, self.lifters.file.config) for track in tracks]
        people = number_people(tracks, times_s)
        worlds = build_worlds(people, times_s, shots, self.lifters)
        scene = assemble(worlds, shots, video_info, self.lifters.main, provenance)
        return select_people(scene, self.settings.people)

    def run(self, source: Source, provenance: dict[str, Any] | None = None) -> Scene:
        provenance = provenance or self.provenance(source)
        tracked = self.track(source)
        if len(tracked.video_info.times_s) > LONG_FRAMES:
            self.detectors.unload()
        return self.build(tracked, provenance)
