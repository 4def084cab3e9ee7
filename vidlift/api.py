"""The Python API: the commands' jobs, as functions. Options are named as on the command line."""

import warnings
from collections.abc import Callable
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from vidlift.analysis.tables import angle_table, keypoint_table
from vidlift.batch.plan import one_job
from vidlift.batch.work import Work
from vidlift.core import scene as core
from vidlift.core.errors import OptionError
from vidlift.core.settings import DEFAULT_CUTOFF_HZ, check_cutoff
from vidlift.pipeline import Pipeline
from vidlift.results.folder import produce
from vidlift.results.options import LiftOptions, LoadOptions, RunOptions, WriteOptions
from vidlift.results.saved import Saved
from vidlift.system.files import Kept, describe_kept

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


Keywords = ParamSpec("Keywords")
Group = TypeVar("Group")
In = TypeVar("In")
Out = TypeVar("Out")


def _with_keywords(
    group: Callable[Keywords, Group],
) -> Callable[[Callable[[In, Group], Out]], Callable[Concatenate[In, Keywords], Out]]:
    """Replace a function's `options` with a keyword for each field of that dataclass.

    Type checkers and `help` both see the keywords.
    """

    def decorate(function: Callable[..., Out]) -> Any:
        first, _ = signature(function).parameters.values()
        keywords = signature(group).parameters.values()
        public = signature(function).replace(parameters=[first, *keywords])

        @wraps(function)
        def call(*arguments: Any, **named: Any) -> Out:
            given = public.bind(*arguments, **named).arguments
            return function(given.pop(first.name), group(**given))  # type: ignore[call-arg]

        vars(call)["__signature__"] = public
        return call

    return decorate


def _warn_of(kept: Kept, stacklevel: int) -> None:
    for line in describe_kept(kept):
        warnings.warn(line, stacklevel=stacklevel + 1)


def _process(path: Path, options: RunOptions | LiftOptions) -> Scene:
    work = Work.of(options)
    source, pipeline = work.open(path), Pipeline(work.settings)
    if options.out is None:
        return Scene(**vars(pipeline.run(source)))
    outcome = produce(pipeline, source, one_job(path, Path(options.out)).folder, work.request)
    _warn_of(outcome.kept, stacklevel=4)
    return Scene(**vars(outcome.scene))


@_with_keywords(RunOptions)
def run(path: str | Path, options: RunOptions) -> Scene:
    """Lift one video, or one folder of images. Files are written only given `out`.

    >>> scene = vidlift.run("samples/park.mp4", end=2)
    >>> scene.person_ids
    [1, 2]
    >>> scene.of_person(1).keypoints_3d.shape[1:]
    (17, 3)
    """
    return _process(Path(path), options)


@_with_keywords(LiftOptions)
def lift(path: str | Path, options: LiftOptions) -> Scene:
    """Lift one file of 2D keypoints, as `run` does a video. `size` is (width, height).

    >>> vidlift.lift("samples/park_2d.npz", start=1, end=1.1).frame.tolist()
    [30, 31, 32]
    """
    return _process(Path(path), options)


@_with_keywords(LoadOptions)
def load(path: str | Path, options: LoadOptions) -> Scene:
    """Read a result from its folder, its NPZ or its JSON. `join=[(1, 3)]` makes two ids one.

    >>> _ = vidlift.lift("samples/park_2d.npz", out="results", no_video=True)
    >>> len(vidlift.load("results/park_2d").frame)
    120
    >>> len(vidlift.load("results/park_2d/keypoints.json", start=3).frame)
    30
    """
    saved = Saved.open(Path(path))
    return Scene(**vars((saved if options == LoadOptions() else saved.select(options)).scene))


@_with_keywords(WriteOptions)
def export(result: str | Path | Scene, options: WriteOptions) -> list[Path]:
    """Write a result's files, as `vidlift export` and `vidlift render` do. A scene needs `out`.

    >>> scene = vidlift.lift("samples/park_2d.npz")
    >>> paths = vidlift.export(scene, out="takes", formats="bvh,glb", rate=24, in_place=True)
    >>> [path.name for path in paths]
    ['keypoints.npz', 'person-1.bvh', 'scene.glb']
    """
    if not isinstance(result, core.Scene):
        saved = Saved.open(Path(result))
    elif options.out:
        saved = Saved(result, one_job(Path(result.meta["source"]), Path(options.out)).folder)
    else:
        raise OptionError("give out, the folder that the scene's files go to")
    outcome = saved.write(options)
    _warn_of(outcome.kept, stacklevel=3)
    return outcome.paths
