"""A result folder, and the rules that keep what is already in it safe."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from vidlift.core.errors import InputError, OutputError
from vidlift.core.order import JSON_NAME, NPZ_NAME, Order, is_own_name
from vidlift.core.progress import Progress
from vidlift.core.scene import Scene
from vidlift.exporter import MOST_EXPORTED_POSES, Exporter, Output
from vidlift.formats.json_file import read_json
from vidlift.formats.ledger import Ledger, read_ledger, write_ledger
from vidlift.formats.npz import read_npz
from vidlift.pipeline import Pipeline, Source
from vidlift.publishing import PLAIN_NAMES, own_files, publish, turn_at
from vidlift.video.reader import Video
from vidlift.whereabouts import remember_video

REMEDY = "use --overwrite to replace it, or another --out"


def result_file(result: Path) -> Path:
    """A result is named by its folder, its NPZ or its JSON."""
    if not result.is_dir():
        return result
    only_json = (result / JSON_NAME).exists() and not (result / NPZ_NAME).exists()
    return result / (JSON_NAME if only_json else NPZ_NAME)


def read_result(result: Path) -> Scene:
    path = result_file(result)
    return read_json(path) if path.suffix.lower() == ".json" else read_npz(path)


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    paths: list[Path]
    reused: bool
    """Whether the keypoints were already there."""
    notes: list[str]


def _identity(meta: dict[str, Any]) -> dict[str, object]:
    """What must match for a result to be reused, each under the words for its differing."""
    return {
        "another source": meta["source_sha256"],
        "other models": {role: model["sha256"] for role, model in meta["models"].items()},
        "other settings": meta["settings"],
    }


def _same_rows(first: Scene, second: Scene) -> bool:
    names = first.columns.keys() | second.columns.keys()
    return all(np.array_equal(getattr(first, name), getattr(second, name)) for name in names)


def _earlier_result(folder: Path, provenance: dict[str, Any], given: Scene | None) -> Scene | None:
    """The folder's result, if it is the one that is given, or that this run would give."""
    if not own_files(folder):
        return None
    try:
        scene = read_result(folder)
    except InputError:
        cause = "files that vidlift would replace, but no result that it can read"
    else:
        old, new = _identity(scene.meta), _identity(provenance)
        if old != new:
            cause = f"a result from {next(words for words in new if old[words] != new[words])}"
        elif given and not _same_rows(given, scene):
            cause = "a result with other keypoints"
        else:
            return scene
    raise OutputError(f"{folder} holds {cause}; {REMEDY}")


def _missing(outputs: list[Output], folder: Path, ledger: Ledger) -> list[Output]:
    """A file that other options or another program wrote is not what was asked for."""
    missing = []
    for output in outputs:
        if not (folder / output.name).exists():
            missing.append(output)
        elif output.name not in PLAIN_NAMES and ledger.get(output.name) != output.options:
            cause = "is not a file that vidlift knows it wrote"
            if output.name in ledger:
                option, _ = min(ledger[output.name].items() ^ output.options.items())
                cause = f"was written with another --{option.replace('_', '-')}"
            raise OutputError(f"{folder / output.name} {cause}; {REMEDY}")
    return missing


def refuse_to_replace(source: Path, folder: Path) -> None:
    if is_own_name(source.resolve().name) and source.resolve().parent == folder.resolve():
        raise OutputError(f"{source}: its result would replace it; use another --out")


def fill_folder(
    folder: Path,
    order: Order,
    provenance: dict[str, Any],
    result: Scene | Callable[[], Scene],
    video: Video | None,
    progress: Progress,
    *,
    overwrite: bool,
) -> Outcome:
    """Bring a folder to hold the ordered files of a result: one at hand, or one to be made.

    Overwriting a result with itself remakes only those files, and the others stay.
    """
    if blocker := next((path for path in (folder, *folder.parents) if path.is_file()), None):
        raise OutputError(f"{blocker} is a file, so the result can't go there; use another --out")
    given = result if isinstance(result, Scene) else None
    # Taken before the slow work, so that a folder that can't be written to fails at once.
    with turn_at(folder, progress) as draft:
        try:
            earlier = _earlier_result(folder, provenance, given) if given or not overwrite else None
        except OutputError:
            if not overwrite:
                raise
            earlier = None
        scene = earlier or (result if isinstance(result, Scene) else result())
        exporter = Exporter(scene, order, video, progress)
        outputs, ledger = exporter.outputs(), read_ledger(folder) if earlier else {}
        wanted = outputs if overwrite else _missing(outputs, folder, ledger)
        for output in wanted:
            exporter.write(output, draft / output.name)
        if extras := {out.name: out.options for out in wanted if out.name not in PLAIN_NAMES}:
            write_ledger(ledger | extras, draft)
        publish(draft, folder, replace=earlier is None)
    if exporter.too_large:
        raise OutputError(
            f"{folder} is written but for {', '.join(exporter.too_large)}, which would pass the "
            f"limit of {MOST_EXPORTED_POSES:,} poses; export it with --people, or --start and --end"
        )
    paths = [folder / output.name for output in outputs]
    return Outcome(scene, paths, earlier is not None, exporter.notes())


def produce(
    pipeline: Pipeline, source: Source, folder: Path, order: Order, *, overwrite: bool
) -> Outcome:
    """Bring a folder to hold the ordered files of a source's result."""
    refuse_to_replace(source.path, folder)
    provenance, video = pipeline.provenance(source), source if isinstance(source, Video) else None
    run = partial(pipeline.run, source, provenance)
    outcome = fill_folder(
        folder, order, provenance, run, video, pipeline.progress, overwrite=overwrite
    )
    if video:
        remember_video(video.path, provenance["source_sha256"])
    return outcome
