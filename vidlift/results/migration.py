"""Result folders from before there was a manifest. No other module knows how they differ.

They list their extra files in `exports.json`, with no checksums. To learn whether the user has
edited such a file, it is written again and compared. Dates prove nothing, as copying renews them.
"""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from vidlift.core.errors import InputError, VidliftError
from vidlift.core.settings import DEFAULT_CUTOFF_HZ
from vidlift.results.formats import FORMATS, LAYOUT_SUFFIXES, Output, is_own_name
from vidlift.results.options import ExportRequest
from vidlift.system.files import Kept, sha256_of
from vidlift.system.manifest import (
    JSON_NAME,
    MANIFEST_NAME,
    NPZ_NAME,
    Entry,
    Manifest,
    is_copy,
    make_way,
    read_manifest,
    write_manifest,
)
from vidlift.system.progress import Progress

EXPORTS_NAME = "exports.json"


def is_result_file(name: str) -> bool:
    """Whether this vidlift, or an earlier one, gives that name to a file of a result."""
    return is_own_name(name) or name == EXPORTS_NAME


def read_result_manifest(folder: Path) -> Manifest:
    """The folder's manifest, with entries for an early result if the folder holds one."""
    manifest = read_manifest(folder)
    present = [name for name in (NPZ_NAME, JSON_NAME, "overlay.mp4") if (folder / name).exists()]
    if any(map(is_own_name, manifest)) or {NPZ_NAME, JSON_NAME}.isdisjoint(present):
        return manifest
    manifest |= {name: Entry(None) for name in present}
    with suppress(OSError, ValueError, RecursionError):
        content = (folder / EXPORTS_NAME).read_bytes()
        listed = msgspec.json.decode(content, type=dict[str, dict[str, str]])
        own = {name: options for name, options in listed.items() if is_own_name(name)}
        manifest |= {name: Entry(None, options) for name, options in own.items()}
        if own and content == msgspec.json.format(msgspec.json.encode(own)) + b"\n":
            manifest[EXPORTS_NAME] = Entry(sha256_of(folder / EXPORTS_NAME))
    return manifest


class _Retitled(Progress):
    def __init__(self, progress: Progress, title: str) -> None:
        self._progress, self._title = progress, title

    def task(self, title: str, *arguments: Any, **keywords: Any) -> Any:
        return self._progress.task(self._title, *arguments, **keywords)


def _request_for(name: str, entry: Entry, people: list[int]) -> tuple[ExportRequest, Output]:
    """The request that gives a file of that name, with the options that the entry records."""
    for layout in LAYOUT_SUFFIXES:
        request = ExportRequest(
            formats=FORMATS,
            rate=entry.options.get("rate"),
            in_place=entry.options.get("in_place") == "true",
            cutoff=float(entry.options.get("cutoff", DEFAULT_CUTOFF_HZ)),
            layout=layout,
        )
        for output in request.outputs(people):
            if output.name == name:
                return request, output
    raise ValueError(f"no format gives {name}")


def _checksums(
    folder: Path, names: list[str], videos: list[Path], scratch: Path, progress: Progress
) -> Manifest:
    """Entries for those of the named files that prove to be unchanged."""
    # These import NumPy, which a process that only lists its inputs doesn't need.
    from vidlift.results.exporter import Exporter
    from vidlift.results.source_index import find_video
    from vidlift.storage.reading import read_npz, read_result

    manifest = read_result_manifest(folder)
    try:
        stored, scene = read_npz(folder / NPZ_NAME), read_result(folder / NPZ_NAME)
    except InputError:
        return {}

    def is_reproduced(name: str) -> bool:
        if not (folder / name).is_file() or name not in manifest:
            return False
        with suppress(VidliftError, ValueError), TemporaryDirectory(dir=scratch) as to:
            request, output = _request_for(name, manifest[name], scene.person_ids)
            shows_video = scene.is_of_video and FORMATS[output.format].is_drawn
            video = find_video(scene.meta, folder, *videos) if shows_video else None
            checking = _Retitled(progress, f"Checking the earlier {name} for changes")
            # These two files hold `meta` as it was stored. Other writers need today's keys.
            own = stored if name in (NPZ_NAME, JSON_NAME) else scene
            Exporter(own, request, video, checking).write(output, Path(to, name))
            return is_copy(folder / name, Path(to, name))
        return False

    # An edited NPZ would reproduce itself too, but it would not reproduce the JSON.
    return {
        name: Entry(sha256_of(folder / name), manifest[name].options)
        for name in names
        if is_reproduced(name) and (name != NPZ_NAME or is_reproduced(JSON_NAME))
    }


def migrate(
    folder: Path, outgoing: Collection[str], videos: list[Path], draft: Path, progress: Progress
) -> Kept:
    """Store the folder's manifest, with checksums for the files that are about to be replaced.

    `videos` are tried first as the result's video.
    """
    manifest = read_result_manifest(folder)
    if unknown := [name for name in outgoing if not manifest[name].sha256]:
        manifest |= _checksums(folder, unknown, videos, draft.parent, progress)
    if manifest == read_manifest(folder):
        return {}
    write_manifest(manifest, draft)
    kept = make_way(draft / MANIFEST_NAME, folder, {})
    (draft / MANIFEST_NAME).replace(folder / MANIFEST_NAME)
    return kept
