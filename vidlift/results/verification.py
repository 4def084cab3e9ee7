"""Checksums for a result from before there were any: its files are made again, and compared.

Their dates would prove nothing, since copying a folder renews them.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from vidlift.core.errors import InputError, VidliftError
from vidlift.core.settings import DEFAULT_CUTOFF_HZ
from vidlift.results.exporter import Exporter
from vidlift.results.formats import DRAWN_FORMATS, FORMATS, LAYOUT_SUFFIXES, ExportRequest
from vidlift.results.source_index import find_video
from vidlift.storage.reading import read_npz
from vidlift.system.files import sha256_of
from vidlift.system.manifest import JSON_NAME, NPZ_NAME, Entry, Manifest, is_copy, read_manifest
from vidlift.system.progress import Advance, Progress


class _Retitled(Progress):
    def __init__(self, progress: Progress, title: str) -> None:
        self._progress, self._title = progress, title

    @contextmanager
    def task(
        self, title: str, total: float | None = None, unit: str = "", done: float = 0
    ) -> Iterator[Advance]:
        with self._progress.task(self._title, total, unit, done) as advance:
            yield advance


def _orders(options: dict[str, str]) -> Iterator[ExportRequest]:
    """One of these gives the file that was written with those options."""
    rate, in_place = options.get("rate"), options.get("in_place") == "true"
    for layout in LAYOUT_SUFFIXES:
        yield ExportRequest.of(
            FORMATS, rate, in_place, float(options.get("cutoff", DEFAULT_CUTOFF_HZ)), layout
        )


def verify(
    folder: Path, names: Collection[str], videos: list[Path], scratch: Path, progress: Progress
) -> Manifest:
    """Entries for those of the named files that have no checksum, and prove to be unchanged.

    `videos` are tried first as the result's video.
    """
    manifest = read_manifest(folder)
    if not (unknown := [name for name in names if name in manifest and not manifest[name].sha256]):
        return {}
    try:
        scene = read_npz(folder / NPZ_NAME)
    except InputError:
        return {}

    def is_remade(name: str) -> bool:
        if not (folder / name).is_file() or name not in manifest:
            return False
        with (
            suppress(VidliftError, ValueError, StopIteration),
            TemporaryDirectory(dir=scratch) as to,
        ):
            order, output = next(
                (order, output)
                for order in _orders(manifest[name].options)
                for output in order.outputs(scene.person_ids)
                if output.name == name
            )
            shows_video = scene.is_of_video and output.format in DRAWN_FORMATS
            video = find_video(scene.meta, folder, *videos) if shows_video else None
            checking = _Retitled(progress, f"Checking the earlier {name} for changes")
            Exporter(scene, order, video, checking).write(output, Path(to, name))
            return is_copy(folder / name, Path(to, name))
        return False

    # An edited NPZ would give itself again too, but not the JSON.
    return {
        name: Entry(sha256_of(folder / name), manifest[name].options)
        for name in unknown
        if is_remade(name) and (name != NPZ_NAME or is_remade(JSON_NAME))
    }
