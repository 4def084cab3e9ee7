"""One input, end to end: frames -> tracklets and shots -> tracks -> poses -> worlds -> scene."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.errors import InputError, ModelError
from vidlift.core.files import full_name, printable, sha256_of
from vidlift.core.footage import Footage
from vidlift.core.motion import Motion, Track
from vidlift.core.progress import SILENT, Advance, Progress
from vidlift.core.quality import QUALITIES
from vidlift.core.scene import Scene
from vidlift.core.settings import DEFAULT_LIFTER, Settings
from vidlift.core.shot import Shot
from vidlift.core.threads import in_background, read_ahead
from vidlift.core.timeline import within
from vidlift.detection.landmarks import LandmarkEstimator
from vidlift.detection.loading import open_2d_networks
from vidlift.detection.person_detector import PersonDetector
from vidlift.formats.keypoints.file import KeypointFile
from vidlift.models.devices import open_backend, resolve_device
from vidlift.models.lifter_file import LifterFile
from vidlift.models.networks import lifter_network
from vidlift.models.store import Models2D, find_2d_models
from vidlift.stages.assemble import assemble
from vidlift.stages.lift import Lifter
from vidlift.stages.motion import lift_track
from vidlift.stages.people import number_people, prominence
from vidlift.stages.remap import remap_track
from vidlift.stages.selection import select_people
from vidlift.stages.watch import Watcher
from vidlift.stages.world.chain import banded_solver
from vidlift.stages.world.roll import camera_roll_rad
from vidlift.stages.world.settle import World, settle
from vidlift.tracking.associate import associate
from vidlift.tracking.identities import identify
from vidlift.tracking.sampling import sample_frames
from vidlift.tracking.sides import repair_swaps
from vidlift.tracking.sources import blend_sources
from vidlift.tracking.stillness import MOTIONLESS_NOTE
from vidlift.tracking.tracker import Tracker
from vidlift.video.frame import Frame
from vidlift.video.reader import Video

Source = Video | KeypointFile
SAMPLES_READ_AHEAD = 16
LONG_FRAMES = 20_000  # Past this, lifting needs the 2D networks' memory, and a reload costs little.


class Tracked(NamedTuple):
    footage: Footage
    tracks: list[Track]
    """With COCO's joints first. Each lies within one shot."""
    shots: list[Shot]


def _counted(frames: Iterator[Frame], advance: Advance) -> Iterator[Frame]:
    for count, frame in enumerate(frames, start=1):
        yield frame
        advance(count)


class Pipeline:
    """Models load when they are first needed, and then serve every later input."""

    def __init__(self, settings: Settings, progress: Progress = SILENT) -> None:
        self.settings, self.progress = settings, progress
        self.device = resolve_device(settings.device)
        self._quality = QUALITIES[settings.quality]

    @cached_property
    def _2d_files(self) -> Models2D:
        return find_2d_models(self.settings, self.progress)

    @cached_property
    def _2d_checksums(self) -> dict[str, tuple[str, str]]:
        files = {"detector": self._2d_files.detector, "landmarks": self._2d_files.landmarks}
        return {role: (file.name, sha256_of(file.path)) for role, file in files.items() if file}

    @cached_property
    def _lifter_file(self) -> LifterFile:
        file = LifterFile.open(self.settings.lifter)
        if self.settings.hypotheses and not file.config.uncertainty:
            raise ModelError(
                f"{file.path}: it gives no separate hypotheses; leave out --hypotheses"
            )
        return file

    @cached_property
    def networks_2d(self) -> tuple[PersonDetector, LandmarkEstimator | None]:
        return open_2d_networks(self._2d_files, self.device, self.progress)

    @cached_property
    def lifter(self) -> Lifter:
        backend = open_backend(lifter_network(self._lifter_file), self.device, self.progress)
        return Lifter(
            backend, self._lifter_file.config, self.settings.raw, self.settings.hypotheses
        )

    @cached_property
    def _footing_file(self) -> LifterFile:
        """The shipped lifter finds up and the footfalls for one that can't."""
        file = self._lifter_file
        return file if file.config.footing else LifterFile.open(DEFAULT_LIFTER)

    @cached_property
    def _footing_lifter(self) -> Lifter:
        if (file := self._footing_file) is self._lifter_file:
            return self.lifter
        return Lifter(open_backend(lifter_network(file), self.device, self.progress), file.config)

    def provenance(self, source: Source) -> dict[str, Any]:
        """All that decides a result. It names no folder, since results get shared."""
        settings = self.settings
        models = {"lifter": (settings.lifter, self._lifter_file.sha256)}
        if self._footing_file is not self._lifter_file:
            models["footing"] = DEFAULT_LIFTER, self._footing_file.sha256
        options = settings.as_recorded()
        if self._lifter_file.untold_frames:
            options |= {"lifter_frames": self._lifter_file.untold_frames}
        if isinstance(source, Video):
            models |= self._2d_checksums
            options |= {"quality": settings.quality}
            options |= {"fps": float(settings.fps)} if settings.fps else {}
        else:
            footage = source.footage
            options |= {"fps": footage.fps, "size": [footage.width_px, footage.height_px]}
        return {
            "vidlift_version": version("vidlift"),
            "source": printable(full_name(source.path)),
            "source_sha256": source.sha256,
            "models": {
                role: {"name": printable(Path(name).name), "sha256": sha256}
                for role, (name, sha256) in models.items()
            },
            "settings": options,
        }

    def _prepare_to_build(self) -> None:
        """Load what `build` needs, on whichever core the detector leaves idle."""
        _ = self.lifter
        in_background(banded_solver)

    def track(self, video: Video) -> Tracked:
        """Everybody's 2D keypoints, and what the camera did."""
        quality, span_s = self._quality, self.settings.span_s
        tracker, watcher = Tracker(*self.networks_2d, quality), Watcher()
        self._prepare_to_build()
        with self.progress.task(
            "Finding people", video.expected_frames(span_s), "frames"
        ) as advance:
            frames = _counted(video.frames(span_s, rough=quality.rough_decoding), advance)
            samples = read_ahead(sample_frames(frames), SAMPLES_READ_AHEAD)
            tracklets = tracker.follow(samples, watcher.add)
        footage = video.footage()
        times_s = footage.times_s
        shots = watcher.shots(tracklets, times_s, footage.camera(self.settings))
        tracks: list[Track] = [
            blend_sources(repair_swaps(track, times_s), times_s)
            for shot in shots
            for track in identify(tracklets, times_s, shot)
        ]
        notes = footage.warnings + self._2d_files.notes
        if any(identify(tracker.motionless, times_s, shot) for shot in shots):
            notes += (MOTIONLESS_NOTE,)
        return Tracked(replace(footage, warnings=notes), tracks, shots)

    def _cut_to_span(self, file: KeypointFile) -> Tracked:
        times_s, span_s = file.footage.times_s, self.settings.span_s
        if not (inside := within(times_s, span_s)).any():
            raise InputError(f"{file.path}: it has no frames between --start and --end")
        footage = replace(file.footage, times_s=times_s[times_s < span_s[1]])
        frames = np.flatnonzero(inside)
        parts = np.split(frames, np.searchsorted(frames, sorted(file.sightings.cuts)))
        shots = [Shot.fixed(part, footage.camera(self.settings)) for part in parts if len(part)]
        tracks = [track for shot in shots for track in associate(file.sightings, times_s, shot)]
        return Tracked(footage, [repair_swaps(track, times_s) for track in tracks], shots)

    def _world(self, people: dict[int, Track], times_s: Floats, shot: Shot) -> World | None:
        """Everybody counts, chosen or not, so that `--people` changes nobody's motion."""
        if not people:
            return None
        world = self._settle(people, times_s, shot, 0)
        # The lifter knows upright cameras best, so video that was filmed turned is lifted again.
        roll_rad = camera_roll_rad(world)
        return self._settle(people, times_s, shot, roll_rad) if roll_rad else world

    def _settle(
        self, people: dict[int, Track], times_s: Floats, shot: Shot, roll_rad: float
    ) -> World:
        motions: dict[int, list[Motion]] = {}
        for rank, person in enumerate(sorted(people)):
            alternates = rank >= self._quality.thorough_people
            lifter = footing_lifter = replace(self.lifter, alternates=alternates, roll_rad=roll_rad)
            if self._footing_lifter is not self.lifter:
                footing_lifter = replace(self._footing_lifter, roll_rad=roll_rad)
            motions[person] = lift_track(people[person], times_s, shot, lifter, footing_lifter)
        return settle(
            motions,
            {person: prominence(track, times_s) for person, track in people.items()},
            shot,
            {1: self.settings.height} if self.settings.height else {},
            times_s[shot.searched],
            mend_lean=self._footing_lifter is self.lifter,
        )

    def build(self, tracked: Tracked, provenance: dict[str, Any]) -> Scene:
        footage, tracks, shots = tracked
        camera, times_s = footage.camera(self.settings), footage.times_s
        twice = self._lifter_file.config.joints == "h36m"
        remapped = [remap_track(track, camera, as_published_too=twice) for track in tracks]
        people = number_people(remapped, times_s)
        casts: list[dict[int, Track]] = [{} for _ in shots]
        ends = np.array([shot.searched[-1] for shot in shots])
        for person, track in people.items():
            casts[np.searchsorted(ends, track.frame[0])][person] = track
        worlds = [self._world(cast, times_s, shot) for cast, shot in zip(casts, shots, strict=True)]
        scene = assemble(worlds, shots, footage, self.lifter, provenance)
        return select_people(scene, self.settings.people)

    def run(self, source: Source, provenance: dict[str, Any] | None = None) -> Scene:
        provenance = provenance or self.provenance(source)
        tracked = self.track(source) if isinstance(source, Video) else self._cut_to_span(source)
        if len(tracked.footage.times_s) > LONG_FRAMES:
            vars(self).pop("networks_2d", None)
        return self.build(tracked, provenance)
