"""The job that is done for each input, be it in this process, in a worker or on a cluster."""

import time
from collections import deque
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from vidlift.batch.plan import Job
from vidlift.batch.report import Report, Status
from vidlift.core.errors import InputError, NoInputError, OutputError, VidliftError, describe
from vidlift.core.settings import Settings
from vidlift.results.options import ExportRequest, LiftOptions, RunOptions
from vidlift.system.progress import SILENT, Progress
from vidlift.system.shortage import shortage

if TYPE_CHECKING:
    from vidlift.core.meta import Meta
    from vidlift.pipeline import Pipeline, Source
    from vidlift.results.folder import Outcome
    from vidlift.video.reader import Video

BARS_SHOW_WITHIN_S = 5  # Black bars can't be told from the picture until a fade from black ends.
SOURCES = {
    "given": "as given",
    "assumed": "assumed",
    "metadata": "by the file's metadata",
    "estimated": "by the camera's pan",
    "floor": "by the floor",
}


def _scale(meta: "Meta") -> str | None:
    if not meta["people"]:
        return None
    first = meta["people"][0]
    focal_source, height_source = SOURCES[meta["focal_source"]], SOURCES[first["height_source"]]
    return (
        f"focal length {meta['focal']:.0f} px, {focal_source}; "
        f"person {first['id']} is {first['height']:.2f} m tall, {height_source}"
    )


def report_on(path: Path, outcome: "Outcome", seconds: float) -> Report:
    scene = outcome.scene
    return Report(
        str(path),
        "reused" if outcome.reused else "done",
        result=str(outcome.paths[0].parent),
        people=len(scene.person_ids),
        frames=len(set(scene.frame.tolist())),
        shots=len(scene.meta["shots"]),
        seconds=round(seconds, 2),
        scale=_scale(scene.meta),
        notes=scene.meta["warnings"] + outcome.warnings,
        files=[written.name for written in outcome.paths],
        kept=outcome.kept,
    )


def failure(job: Job, reason: str, *, is_skipped: bool = False) -> Report:
    status: Status = "skipped" if is_skipped else "failed"
    return Report(str(job.path), status, reason=reason.removeprefix(f"{job.path}: "))


def _check_focal(video: "Video", settings: Settings) -> None:
    """A bare --focal that is too short for the frame may still suit a picture between bars."""
    try:
        settings.focal_px(max(video.width_px, video.height_px))
    except InputError:
        start_s, end_s = settings.span_s
        deque(video.frames((start_s, min(end_s, start_s + BARS_SHOW_WITHIN_S)), rough=True), 0)
        video.video_info().camera(settings)


@cache
def _pipeline(settings: Settings, progress: Progress) -> "Pipeline":
    """Cached, so that a process loads its models once."""
    from vidlift.pipeline import Pipeline

    return Pipeline(settings, progress)


@dataclass(frozen=True)
class Work:
    """Its imports are made on use, since a process that only hands out jobs needs none of them."""

    is_of_keypoints: bool
    settings: Settings
    request: ExportRequest

    @classmethod
    def of(cls, options: RunOptions | LiftOptions) -> "Work":
        settings, request = Settings.of(options), ExportRequest.of(options, adds_overlay=True)
        return cls(isinstance(options, LiftOptions), settings, request)

    def open(self, path: Path) -> "Source":
        from vidlift.keypoints.file import read_keypoints
        from vidlift.video.images import open_video

        if self.is_of_keypoints:
            return read_keypoints(path, self.settings.fps, self.settings.size)
        video = open_video(path, self.settings.fps)
        video.check_length(self.settings.span_s[1])
        _check_focal(video, self.settings)
        return video

    def do(self, job: Job, progress: Progress = SILENT) -> Report:
        """What would fail for every input, such as a missing model, is raised."""
        try:
            from vidlift.results.folder import produce

            started_s = time.monotonic()
            source, pipeline = self.open(job.path), _pipeline(self.settings, progress)
            outcome = produce(pipeline, source, job.folder, self.request, job.inputs_in_folder)
        except Exception as error:
            if cause := shortage(error):
                return failure(job, cause)
            if not isinstance(error, InputError | OutputError | OSError):
                raise
            is_skipped = isinstance(error, NoInputError) and not job.is_named
            return failure(job, describe(error), is_skipped=is_skipped)
        return report_on(job.path, outcome, time.monotonic() - started_s)

    def do_among_others(self, job: Job, progress: Progress = SILENT) -> Report:
        """As `do`, but a bug in vidlift fails only this job, so that the others go on."""
        try:
            return self.do(job, progress)
        except VidliftError:
            raise
        except Exception as error:
            return failure(job, f"vidlift itself failed: {error!r}")
