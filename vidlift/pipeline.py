"""One input, end to end: frames -> tracks -> poses -> scene."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from vidlift.core.camera import Camera
from vidlift.core.errors import InputError, ModelError
from vidlift.core.files import printable, sha256_of
from vidlift.core.motion import Footage, Track
from vidlift.core.progress import SILENT, Advance, Progress
from vidlift.core.quality import QUALITIES
from vidlift.core.scene import Scene
from vidlift.core.settings import Settings
from vidlift.core.threads import read_ahead
from vidlift.core.timeline import within
from vidlift.formats.keypoints_2d import KeypointFile
from vidlift.models.backends import Network, open_backend
from vidlift.models.devices import resolve_device
from vidlift.models.lifter_file import LifterFile
from vidlift.models.networks import detector_network, lifter_network
from vidlift.models.store import find_detector
from vidlift.stages.assemble import assemble
from vidlift.stages.detect import Detector
from vidlift.stages.lift import Lifter
from vidlift.stages.motion import lift_track
from vidlift.stages.people import number_people
from vidlift.stages.remap import remap_track
from vidlift.stages.sampling import average_mirrors, sample_frames
from vidlift.stages.sides import repair_swaps
from vidlift.stages.track import track_people
from vidlift.video.reader import Frame, Video

Source = Video | KeypointFile
SAMPLES_READ_AHEAD = 8


def _counted(frames: Iterator[Frame], advance: Advance) -> Iterator[Frame]:
    for count, frame in enumerate(frames, start=1):
        yield frame
        advance(count)


class Pipeline:
    """Models load when they are first needed, and then serve every later input."""

    def __init__(self, settings: Settings, progress: Progress = SILENT) -> None:
        self.settings, self.progress = settings, progress
        self.device = resolve_device(settings.device)

    @cached_property
    def _detector_network(self) -> Network:
        return detector_network(find_detector(self.settings.detector, self.progress))

    @cached_property
    def _lifter_file(self) -> LifterFile:
        file = LifterFile.open(self.settings.lifter)
        if self.settings.hypotheses and not file.config.uncertainty:
            raise ModelError(
                f"{file.path}: it gives no separate hypotheses; leave out --hypotheses"
            )
        return file

    @cached_property
    def detector(self) -> Detector:
        return Detector(open_backend(self._detector_network, self.device, self.progress))

    @cached_property
    def lifter(self) -> Lifter:
        backend = open_backend(lifter_network(self._lifter_file), self.device, self.progress)
        return Lifter(
            backend, self._lifter_file.config, self.settings.raw, self.settings.hypotheses
        )

    def provenance(self, source: Source) -> dict[str, Any]:
        """All that decides a result. It names no folder, since results get shared."""
        settings = self.settings
        models = {"lifter": (settings.lifter, self._lifter_file.sha256)}
        options = settings.as_recorded()
        if isinstance(source, Video):
            models["detector"] = settings.detector, self._detector_network.sha256
            options |= {"quality": settings.quality}
        else:
            footage = source.footage
            options |= {"fps": footage.fps, "size": [footage.width_px, footage.height_px]}
        return {
            "vidlift_version": version("vidlift"),
            "source": printable(source.path.name),
            "source_sha256": sha256_of(source.path),
            "models": {
                role: {"name": printable(Path(name).name), "sha256": sha256}
                for role, (name, sha256) in models.items()
            },
            "settings": options,
        }

    def track(self, video: Video) -> tuple[Footage, list[Track]]:
        """Everybody's 2D keypoints, in COCO order."""
        detector, span_s = self.detector, self.settings.span_s
        quality = QUALITIES[self.settings.quality]
        with self.progress.task(
            "Finding people", video.expected_frames(span_s), "frames"
        ) as advance:
            samples = sample_frames(
                _counted(video.frames(span_s), advance), quality.shortest_step_s
            )
            tracks = track_people(read_ahead(samples, SAMPLES_READ_AHEAD), detector, quality)
        footage = video.footage()
        tracks = [repair_swaps(track, footage.times_s) for track in tracks]
        return footage, [average_mirrors(track, footage.times_s) for track in tracks]

    def _cut_to_span(self, file: KeypointFile) -> tuple[Footage, list[Track]]:
        times_s, span_s = file.footage.times_s, self.settings.span_s
        if not (inside := within(times_s, span_s)).any():
            raise InputError(f"{file.path}: it has no frames between --start and --end")
        track = replace(file.track, confidence=file.track.confidence * inside[:, None])
        return replace(file.footage, times_s=times_s[times_s < span_s[1]]), [
            repair_swaps(track, times_s)
        ]

    def run(self, source: Source, provenance: dict[str, Any] | None = None) -> Scene:
        provenance = provenance or self.provenance(source)
        footage, tracks = (
            self.track(source) if isinstance(source, Video) else self._cut_to_span(source)
        )
        camera = Camera.of_picture(footage.width_px, footage.height_px, self.settings.focal)
        people = number_people([remap_track(track, camera) for track in tracks], footage.times_s)

        wanted = self.settings.person_ids or set(people)
        warnings = [] if people else ["no person was found"]
        if people and (unknown := sorted(wanted - set(people))):
            warnings.append(f"there is no person {unknown[0]}: the ids go from 1 to {len(people)}")
        motions = {
            person: lift_track(track, footage.times_s, camera, self.lifter)
            for person, track in people.items()
            if person in wanted
        }
        return assemble(motions, footage, camera, self.lifter, warnings, provenance)
