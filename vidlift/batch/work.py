"""The job that is done for each input, wherever it runs, and the report on how it went."""

import hashlib
import os
import time
from collections import deque
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from vidlift.batch.plan import SUMMARY_NAME, Job
from vidlift.core.errors import InputError, NoInputError, OutputError, VidliftError, describe
from vidlift.core.settings import Settings
from vidlift.results.options import ExportRequest, LiftOptions, RunOptions
from vidlift.system.files import Kept, set_aside, written_whole
from vidlift.system.progress import SILENT, Progress
from vidlift.system.shortage import shortage
from vidlift.system.text import parse_json, to_json

if TYPE_CHECKING:
    from vidlift.pipeline import Pipeline, Source
    from vidlift.results.folder import Outcome

HAS_RESULT = "done", "reused"
BARS_SHOW_WITHIN_S = 5  # Black bars can't be told from the picture until a fade from black ends.
SOURCES = {
    "given": "as given",
    "assumed": "assumed",
    "metadata": "by the file's metadata",
    "estimated": "by the camera's pan",
    "floor": "by the floor",
}


@dataclass(frozen=True)
class Report:
    input: str
    status: Literal["done", "reused", "failed", "skipped", "unfinished"]
    result: str | None = None  # The result's folder.
    reason: str | None = None  # Why there is no result.
    people: int = 0
    frames: int = 0  # How many frames have people in them.
    shots: int = 0
    seconds: float = 0
    scale: str | None = None  # The focal length and the height from which its metres come.
    notes: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    kept: Kept = field(default_factory=dict)


def report_on(path: Path, outcome: "Outcome", seconds: float) -> Report:
    scene, meta, scale = outcome.scene, outcome.scene.meta, None
    if meta["people"]:
        first = meta["people"][0]
        height = f"{first['height']:.2f} m tall, {SOURCES[first['height_source']]}"
        focal = f"{meta['focal']:.0f} px, {SOURCES[meta['focal_source']]}"
        scale = f"focal length {focal}; person {first['id']} is {height}"
    return Report(
        str(path),
        "reused" if outcome.reused else "done",
        result=str(outcome.paths[0].parent),
        people=len(scene.person_ids),
        frames=len(set(scene.frame.tolist())),
        shots=len(meta["shots"]),
        seconds=round(seconds, 2),
        scale=scale,
        notes=meta["warnings"] + outcome.warnings,
        files=[written.name for written in outcome.paths],
        kept=outcome.kept,
    )


def failure(job: Job, reason: str) -> Report:
    return Report(str(job.path), "failed", reason=reason.removeprefix(f"{job.path}: "))


def _summary(inputs: object) -> bytes:
    """It carries its own checksum, so that the output folder needs no manifest."""
    sha256 = hashlib.sha256(to_json(inputs).encode()).hexdigest()
    return to_json({"inputs": inputs, "sha256": sha256}, indent=1).encode() + b"\n"


def write_summary(reports: list[Report], out: Path) -> Kept:
    """Write the file that tells scripts how every input went. An edited one is set aside."""
    with written_whole(path := out / SUMMARY_NAME) as draft:
        draft.write_bytes(_summary([*map(asdict, reports)]))
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            is_plain = path.is_file() and not path.is_symlink()
            if is_plain and path.read_bytes() == _summary(parse_json(path)["inputs"]):
                return {}
        return set_aside(path) if os.path.lexists(path) else {}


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

    def with_settings(self, **changes: Any) -> "Work":
        return replace(self, settings=replace(self.settings, **changes))

    def open(self, path: Path) -> "Source":
        from vidlift.keypoints.file import read_keypoints
        from vidlift.video.images import open_video

        if self.is_of_keypoints:
            return read_keypoints(path, self.settings.fps, self.settings.size)
        video = open_video(path, self.settings.fps)
        start_s, end_s = self.settings.span_s
        video.check_length(end_s)
        try:
            self.settings.focal_px(max(video.width_px, video.height_px))
        except InputError:  # A --focal too short for the frame may suit a picture between bars.
            deque(video.frames((start_s, min(end_s, start_s + BARS_SHOW_WITHIN_S)), rough=True), 0)
            video.video_info().camera(self.settings)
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
            report = failure(job, describe(error))
            return replace(report, status="skipped") if is_skipped else report
        return report_on(job.path, outcome, time.monotonic() - started_s)

    def do_among_others(self, job: Job, progress: Progress = SILENT) -> Report | VidliftError:
        """As `do`, but its error is returned for the parent to raise. A bug fails only this job."""
        try:
            return self.do(job, progress)
        except VidliftError as error:
            return error
        except Exception as error:
            return failure(job, f"vidlift itself failed: {error!r}")
