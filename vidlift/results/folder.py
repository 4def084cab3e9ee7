"""A result folder, and the rules that keep what is already in it safe."""

import os
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from vidlift.core.errors import InputError, OutputError
from vidlift.core.scene import Scene
from vidlift.pipeline import Pipeline, Source
from vidlift.results.exporter import MAX_EXPORTED_POSES, Exporter
from vidlift.results.formats import Output
from vidlift.results.migration import migrate, read_result_manifest
from vidlift.results.options import ExportRequest
from vidlift.results.publishing import locked_draft, publish, result_names
from vidlift.results.source_index import remember_video
from vidlift.storage.reading import read_result
from vidlift.system.files import Kept, describe_kept, sha256_of
from vidlift.system.manifest import NPZ_NAME, Entry, is_copy
from vidlift.system.progress import Progress
from vidlift.video.reader import Video

REMEDY = "use --overwrite to replace it, or another --out"


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    paths: list[Path]
    reused: bool  # Whether the keypoints were already there.
    warnings: list[str]
    kept: Kept


def _identity(meta: Mapping[str, Any]) -> dict[str, object]:
    """What must match for a result to be reused, keyed by the words for a mismatch."""
    return {
        "another source": meta["source_sha256"],
        "other models": {role: model["sha256"] for role, model in meta["models"].items()},
        "other settings": meta["settings"],
    }


def _same_rows(first: Scene, second: Scene) -> bool:
    names = first.columns.keys() | second.columns.keys()
    return all(np.array_equal(getattr(first, name), getattr(second, name)) for name in names)


def _earlier_result(
    folder: Path, provenance: Mapping[str, Any], given: Scene | None
) -> Scene | None:
    """The folder's result, if it is the one that is given, or that this run would give."""
    names = [NPZ_NAME, *result_names(read_result_manifest(folder))]
    if not any((folder / name).exists() for name in names):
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


def _missing(outputs: list[Output], folder: Path) -> list[Output]:
    """A file that other options or another program wrote is not what was asked for."""
    manifest, missing = read_result_manifest(folder), []
    for output in outputs:
        path = folder / output.name
        if not os.path.lexists(path):
            missing.append(output)
        elif not (entry := manifest.get(output.name)):
            raise OutputError(
                f"{path} is not a file that vidlift knows it wrote; use --overwrite, which keeps "
                "it under another name, or another --out"
            )
        elif entry.options != output.options:
            option, _ = min(entry.options.items() ^ output.options.items())
            raise OutputError(
                f"{path} was written with another --{option.replace('_', '-')}; {REMEDY}"
            )
    return missing


def _refuse_to_replace(inputs: Collection[Path], folder: Path, request: ExportRequest) -> None:
    """An input can't be kept under another name, because it is read by its path."""
    requested = [output.name for output in request.outputs()]
    for name in requested + result_names(read_result_manifest(folder)):
        for path in inputs:
            with suppress(OSError):
                if path.samefile(folder / name):
                    raise OutputError(
                        f"{folder / name} is an input, and the result would replace it; "
                        "use another --out"
                    )


def _write(
    exporter: Exporter, wanted: list[Output], draft: Path, folder: Path, *, replace: bool
) -> Kept:
    written = {}
    for output in wanted:
        exporter.write(output, draft / output.name)
        written[output.name] = Entry(sha256_of(draft / output.name), output.options)
    outgoing = [
        name
        for name in result_names(read_result_manifest(folder))
        if (not is_copy(folder / name, draft / name) if name in written else replace)
    ]
    videos = [exporter.video.path] if exporter.video else []
    kept = migrate(folder, outgoing, videos, draft, exporter.progress)
    return kept | publish(draft, folder, written, replace=replace)


def fill_folder(
    folder: Path,
    request: ExportRequest,
    provenance: Mapping[str, Any],
    result: Scene | Callable[[], Scene],
    video: Video | None,
    progress: Progress,
    inputs: Collection[Path],
) -> Outcome:
    """Write the requested files of a result, which is either given or made when it is needed.

    Overwriting a result with itself remakes only those files, and the others stay. `inputs` are
    files that the same call reads.
    """
    if blocker := next((path for path in (folder, *folder.parents) if path.is_file()), None):
        raise OutputError(f"{blocker} is a file, so the result can't go there; use another --out")
    given, overwrite = result if isinstance(result, Scene) else None, request.overwrite
    # The lock is taken before the slow work, so that a read-only folder fails at once.
    with locked_draft(folder, progress) as draft:
        if overwrite:
            _refuse_to_replace(inputs, folder, request)
        try:
            earlier = _earlier_result(folder, provenance, given) if given or not overwrite else None
        except OutputError:
            if not overwrite:
                raise
            earlier = None
        if not overwrite:
            _missing(request.outputs(), folder)  # This too refuses before the slow work.
        scene = earlier or (result if isinstance(result, Scene) else result())
        exporter = Exporter(scene, request, video, progress)
        outputs = exporter.outputs()
        wanted = outputs if overwrite else _missing(outputs, folder)
        if earlier and (folder / NPZ_NAME).exists():
            wanted = [output for output in wanted if output.name != NPZ_NAME]
        kept = _write(exporter, wanted, draft, folder, replace=not earlier) if wanted else {}
    if exporter.too_large:
        refusal = (
            f"{folder} is written but for {', '.join(exporter.too_large)}, which would pass the "
            f"limit of {MAX_EXPORTED_POSES:,} poses; export it with --people, or --start and --end"
        )
        raise OutputError("; ".join([refusal, *describe_kept(kept)]))
    paths = [folder / output.name for output in outputs]
    warnings = exporter.warnings() + describe_kept(kept)
    return Outcome(scene, paths, earlier is not None, warnings, kept)


def produce(
    pipeline: Pipeline,
    source: Source,
    folder: Path,
    request: ExportRequest,
    other_inputs: Collection[Path] = (),
) -> Outcome:
    """Write the requested files of a source's result. The pipeline runs only if it has to."""
    provenance, video = pipeline.provenance(source), source if isinstance(source, Video) else None
    run = partial(pipeline.run, source, provenance)
    inputs = [source.path, *other_inputs]
    outcome = fill_folder(folder, request, provenance, run, video, pipeline.progress, inputs)
    if video:
        remember_video(video.path, provenance["source_sha256"])
    return outcome
