"""The Python API: the commands' jobs, as functions. Options are named as on the command line."""

import warnings
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from vidlift.analysis.tables import angle_table, keypoint_table
from vidlift.batch.plan import one_job
from vidlift.batch.work import Work
from vidlift.core import scene as core
from vidlift.core.errors import OptionError
from vidlift.core.settings import DEFAULT_CUTOFF_HZ, DEFAULT_FORMATS, Settings, check_cutoff
from vidlift.pipeline import Pipeline
from vidlift.results.folder import produce
from vidlift.results.formats import ExportRequest
from vidlift.results.saved import Joins, Saved
from vidlift.system.files import Kept, describe_kept
from vidlift.system.progress import SILENT

if TYPE_CHECKING:
    import pandas


class Scene(core.Scene):
    """A result, with its tables. `docs/results.md` describes every field."""

    def table(self) -> "pandas.DataFrame":
        """The columns of `keypoints.csv`, with a row for each person in each frame.

        >>> table = vidlift.lift("samples/park_2d.npz").table()
        >>> table.columns[:5].tolist()
        ['person', 'frame', 'time', 'pelvis_world_x_m', 'pelvis_world_y_m']
        >>> bool((table.head_world_y_m > table.left_ankle_world_y_m).all())
        True
        """
        import pandas

        return pandas.DataFrame(keypoint_table(self))

    def angles(self, cutoff: float = DEFAULT_CUTOFF_HZ) -> "pandas.DataFrame":
        """The columns of `angles.csv`, after a low-pass filter at `cutoff` Hz; 0 is none.

        >>> angles = vidlift.lift("samples/park_2d.npz").angles(cutoff=4)
        >>> angles.filter(like="left_knee").columns.str.removeprefix("left_knee_").tolist()
        ['flexion_deg', 'flexion_velocity_deg_s', 'flexion_seen']
        """
        import pandas

        check_cutoff(cutoff)
        return pandas.DataFrame(angle_table(self, cutoff))


class _PartOptions(TypedDict, total=False):
    people: str
    start: float | None
    end: float | None


class _FileOptions(TypedDict, total=False):
    out: str | Path | None
    formats: str | Iterable[str]
    overwrite: bool
    rate: float | str | Fraction | None
    in_place: bool
    cutoff: float
    layout: str


class LoadOptions(_PartOptions, total=False):
    join: Joins


class ExportOptions(LoadOptions, _FileOptions, total=False):
    video: str | Path | None


class _LiftingOptions(_PartOptions, _FileOptions, total=False):
    no_video: bool
    device: str
    lifter: str | Path
    focal: float | str | None
    height: float | None
    hypotheses: bool
    raw: bool
    fps: float | None


class LiftOptions(_LiftingOptions, total=False):
    size: tuple[int, int] | None


class RunOptions(_LiftingOptions, total=False):
    detector: str | Path
    landmarks: str | Path | None
    quality: str


def _take_order(options: dict[str, Any], *, video: bool | None = None) -> ExportRequest:
    shaping = [name for name in ("rate", "in_place", "cutoff", "layout") if name in options]
    formats = options.pop("formats", DEFAULT_FORMATS)
    return ExportRequest.of(formats, **{name: options.pop(name) for name in shaping}, video=video)


def _warn_of(kept: Kept, stacklevel: int) -> None:
    for line in describe_kept(kept):
        warnings.warn(line, stacklevel=stacklevel + 1)


def _process(path: Path, options: dict[str, Any], *, is_of_keypoints: bool) -> Scene:
    out, overwrite = options.pop("out", None), options.pop("overwrite", False)
    order = _take_order(options, video=not options.pop("no_video", False))
    work = Work(is_of_keypoints, Settings(**options), order, overwrite)
    source, pipeline = work.open(path), Pipeline(work.settings)
    if out is None:
        return Scene(**vars(pipeline.run(source)))
    folder = one_job(path, Path(out)).folder
    outcome = produce(pipeline, source, folder, order, overwrite=overwrite)
    _warn_of(outcome.kept, stacklevel=3)
    return Scene(**vars(outcome.scene))


def run(path: str | Path, **options: Unpack[RunOptions]) -> Scene:
    """Lift one video, or one folder of images. Files are written only given `out`.

    >>> scene = vidlift.run("samples/park.mp4", end=2)
    >>> scene.person_ids
    [1, 2]
    >>> scene.of_person(1).keypoints_3d.shape[1:]
    (17, 3)
    """
    return _process(Path(path), dict(options), is_of_keypoints=False)


def lift(path: str | Path, **options: Unpack[LiftOptions]) -> Scene:
    """Lift one file of 2D keypoints, as `run` does a video. `size` is (width, height).

    >>> vidlift.lift("samples/park_2d.npz", start=1, end=1.1).frame.tolist()
    [30, 31, 32]
    """
    return _process(Path(path), dict(options), is_of_keypoints=True)


def load(path: str | Path, **options: Unpack[LoadOptions]) -> Scene:
    """Read a result from its folder, its NPZ or its JSON. `join=[(1, 3)]` makes two ids one.

    >>> _ = vidlift.lift("samples/park_2d.npz", out="results", no_video=True)
    >>> len(vidlift.load("results/park_2d").frame)
    120
    >>> len(vidlift.load("results/park_2d/keypoints.json", start=3).frame)
    30
    """
    saved = Saved.open(Path(path))
    return Scene(**vars((saved.choose(**options) if options else saved).scene))


def export(result: str | Path | Scene, **options: Unpack[ExportOptions]) -> list[Path]:
    """Write a result's files, as `vidlift export` and `vidlift render` do. A scene needs `out`.

    >>> scene = vidlift.lift("samples/park_2d.npz")
    >>> paths = vidlift.export(scene, out="takes", formats="bvh,glb", rate=24, in_place=True)
    >>> [path.name for path in paths]
    ['keypoints.npz', 'person-1.bvh', 'scene.glb']
    """
    rest: dict[str, Any] = dict(options)
    out, video = (Path(path) if (path := rest.pop(key, None)) else None for key in ("out", "video"))
    order, overwrite = _take_order(rest), rest.pop("overwrite", False)
    if not isinstance(result, core.Scene):
        saved = Saved.open(Path(result))
    elif out:
        saved = Saved(result, one_job(Path(result.meta["source"]), out).folder)
    else:
        raise OptionError("give out, the folder that the scene's files go to")
    outcome = saved.choose(**rest).write(out, order, video, SILENT, overwrite=overwrite)
    _warn_of(outcome.kept, stacklevel=2)
    return outcome.paths
