"""A result folder: what goes in it, and the rules that keep earlier results safe."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from vidlift.core.errors import InputError, OptionError, OutputError
from vidlift.core.files import scratch_folder
from vidlift.core.progress import Progress
from vidlift.core.scene import Scene
from vidlift.formats.json_file import write_json
from vidlift.formats.npz import read_npz, write_npz
from vidlift.pipeline import Pipeline, Source
from vidlift.render.overlay import write_overlay
from vidlift.video.reader import Video
from vidlift.whereabouts import remember_video

NPZ_NAME, JSON_NAME, OVERLAY_NAME = "keypoints.npz", "keypoints.json", "overlay.mp4"
FORMAT_FILES = {"npz": NPZ_NAME, "json": JSON_NAME}
WRITERS: dict[str, Callable[[Scene, Path], None]] = {
    NPZ_NAME: write_npz,
    JSON_NAME: write_json,
}
OWN_NAMES = (*WRITERS, OVERLAY_NAME)


def file_names(formats: str | Iterable[str], *, video: bool) -> list[str]:
    """The files that options ask for. The NPZ is always one, and comes last."""
    names = [OVERLAY_NAME] if video else []
    for name in (
        formats.replace(" ", "").lower().split(",") if isinstance(formats, str) else formats
    ):
        if name not in FORMAT_FILES:
            raise OptionError(f"--formats takes {','.join(FORMAT_FILES)}; not {name!r}")
        names.append(FORMAT_FILES[name])
    return [*dict.fromkeys(name for name in names if name != NPZ_NAME), NPZ_NAME]


def npz_path(result: Path) -> Path:
    """A result is named by its folder or by its NPZ."""
    return result / NPZ_NAME if result.is_dir() else result


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    paths: list[Path]
    reused: bool
    """Whether the keypoints were already there."""


def _identity(meta: dict[str, Any]) -> dict[str, object]:
    """What must match for a result to be reused, each under the words for its differing."""
    return {
        "another source": meta["source_sha256"],
        "other models": {role: model["sha256"] for role, model in meta["models"].items()},
        "other settings": meta["settings"],
    }


def _earlier_result(folder: Path, provenance: dict[str, Any]) -> Scene | None:
    """The folder's result, if it is the one that this run would give."""
    if not any((folder / name).exists() for name in OWN_NAMES):
        return None
    try:
        scene = read_npz(folder / NPZ_NAME)
        old, new = _identity(scene.meta), _identity(provenance)
    except (InputError, KeyError):
        cause = "files that vidlift would replace, but no result that it can read"
    else:
        if old == new:
            return scene
        cause = f"a result from {next(words for words in new if old[words] != new[words])}"
    raise OutputError(f"{folder} holds {cause}; use --overwrite to replace it, or another --out")


def _publish(draft: Path, folder: Path, names: list[str], *, replace: bool) -> None:
    if not folder.exists():
        draft.rename(folder)
        return
    # The NPZ marks a result, so it goes first and arrives last: old and new files never mix.
    for name in OWN_NAMES if replace else ():
        (folder / name).unlink(missing_ok=True)
    for name in names:
        (draft / name).replace(folder / name)


def refuse_to_replace(source: Path, folder: Path) -> None:
    if any(source.resolve() == (folder / name).resolve() for name in OWN_NAMES):
        raise OutputError(f"{source}: its result would replace it; use another --out")


def fill_folder(
    folder: Path,
    names: list[str],
    provenance: dict[str, Any],
    make_scene: Callable[[], Scene],
    video: Video | None,
    progress: Progress,
    *,
    overwrite: bool,
    keep: bool = False,
) -> Outcome:
    """Bring a folder to hold the named files of the result that has that provenance.

    With `keep`, overwriting the same result remakes only those files, and the others stay.
    """
    if blocker := next((path for path in (folder, *folder.parents) if path.is_file()), None):
        raise OutputError(f"{blocker} is a file, so the result can't go there; use another --out")
    try:
        earlier = None if overwrite and not keep else _earlier_result(folder, provenance)
    except OutputError:
        if not overwrite:
            raise
        earlier = None
    missing = [name for name in names if overwrite or not earlier or not (folder / name).exists()]
    # Made before the slow work, so that a folder that can't be written to fails at once.
    with scratch_folder(folder / NPZ_NAME if folder.exists() else folder) as scratch:
        scene = earlier or make_scene()
        draft = scratch / "result"
        draft.mkdir()
        for name in missing:
            if name == OVERLAY_NAME:
                write_overlay(scene, video, draft / name, progress)
            else:
                WRITERS[name](scene, draft / name)
        _publish(draft, folder, missing, replace=earlier is None)
    return Outcome(scene, [folder / name for name in reversed(names)], reused=earlier is not None)


def produce(
    pipeline: Pipeline, source: Source, folder: Path, names: list[str], *, overwrite: bool
) -> Outcome:
    """Bring a folder to hold the named files of a source's result."""
    refuse_to_replace(source.path, folder)
    provenance, video = pipeline.provenance(source), source if isinstance(source, Video) else None
    run = partial(pipeline.run, source, provenance)
    outcome = fill_folder(
        folder, names, provenance, run, video, pipeline.progress, overwrite=overwrite
    )
    if video:
        remember_video(video.path, provenance["source_sha256"])
    return outcome
