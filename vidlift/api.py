"""The Python API: the commands' jobs, as functions that return the result."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from vidlift.batch import plan_jobs
from vidlift.core.scene import Scene
from vidlift.core.settings import DEFAULT_FORMATS, Settings
from vidlift.formats.keypoints_2d import read_keypoints
from vidlift.formats.npz import read_npz
from vidlift.pipeline import Pipeline, Source
from vidlift.results import file_names, npz_path, produce
from vidlift.video.reader import Video


def _process(
    source: Source,
    *,
    out: str | Path | None = None,
    formats: str | Iterable[str] = DEFAULT_FORMATS,
    no_video: bool = False,
    overwrite: bool = False,
    **settings: Any,
) -> Scene:
    pipeline = Pipeline(Settings(**settings))
    if out is None:
        return pipeline.run(source)
    (job,), _ = plan_jobs([source.path], frozenset(), Path(out))
    names = file_names(formats, video=not no_video)
    return produce(pipeline, source, job.folder, names, overwrite=overwrite).scene


def run(path: str | Path, **options: Any) -> Scene:
    """Lift one video, with the options of `vidlift run`. Files are written only given `out`."""
    return _process(Video(Path(path)), **options)


def lift(
    path: str | Path,
    *,
    fps: float | None = None,
    size: tuple[int, int] | None = None,
    **options: Any,
) -> Scene:
    """Lift one file of 2D keypoints, as `run` does a video. `size` is (width, height)."""
    return _process(read_keypoints(Path(path), fps, size), **options)


def load(path: str | Path) -> Scene:
    """Read a result from its folder or its `keypoints.npz`."""
    return read_npz(npz_path(Path(path)))
