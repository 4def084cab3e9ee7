"""Finding a result's video again. A result names no folder, since results get shared."""

import os
import re
from contextlib import suppress
from pathlib import Path

from vidlift.core.errors import InputError
from vidlift.core.meta import Meta
from vidlift.system.files import cache_folder
from vidlift.video.images import open_video
from vidlift.video.reader import Video


def _index_path(sha256: str) -> Path:
    return cache_folder() / "videos" / re.sub("[^0-9a-f]", "_", sha256)


def remember_video(path: Path, sha256: str) -> None:
    with suppress(OSError):  # A cache that can't be written to costs only this convenience.
        _index_path(sha256).parent.mkdir(parents=True, exist_ok=True)
        _index_path(sha256).write_bytes(os.fsencode(path.absolute()))


def find_video(meta: Meta, folder: Path, *first: Path) -> Video | None:
    """Look where it was when it was run, in the working folder, and around the result."""
    name, sha256 = Path(meta["source"]).name, meta["source_sha256"]
    places = [place / name for place in (Path(), folder, *folder.absolute().parents[:2])]
    with suppress(OSError):
        places.insert(0, Path(os.fsdecode(_index_path(sha256).read_bytes())))
    for path in (*first, *places):
        with suppress(InputError, OSError):
            if (video := open_video(path, meta["settings"].get("fps"))).sha256 == sha256:
                return video
    return None
