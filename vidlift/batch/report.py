"""How one input went, and the file that tells scripts how all of them did."""

import hashlib
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from vidlift.batch.plan import SUMMARY_NAME
from vidlift.system.files import Kept, set_aside, written_whole
from vidlift.system.json_text import reformat, to_json

Status = Literal["done", "reused", "failed", "skipped", "unfinished"]
HAS_RESULT = "done", "reused"


@dataclass(frozen=True)
class Report:
    input: str
    status: Status
    result: str | None = None
    """The result's folder."""
    reason: str | None = None
    """Why there is no result."""
    people: int = 0
    frames: int = 0
    """How many frames have people in them."""
    shots: int = 0
    seconds: float = 0
    scale: str | None = None
    """The focal length and the height from which its metres come."""
    notes: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    kept: Kept = field(default_factory=dict)


def _summary(inputs_json: bytes) -> bytes:
    """It carries its own checksum, so that the output folder needs no manifest."""
    sha256 = hashlib.sha256(reformat(inputs_json, indent=0)).hexdigest().encode()
    return reformat(b'{"inputs": %s, "sha256": "%s"}' % (inputs_json, sha256), indent=1) + b"\n"


def _is_unchanged(path: Path) -> bool:
    """The text is compared, and not its values, which each JSON writer bursts in its own way."""
    with suppress(OSError, ValueError, RecursionError):
        if path.is_file() and not path.is_symlink():
            content = path.read_bytes()
            return content == _summary(content.partition(b":")[2].rpartition(b",")[0])
    return False


def write_summary(reports: list[Report], out: Path) -> Kept:
    with written_whole(path := out / SUMMARY_NAME) as draft:
        draft.write_bytes(_summary(to_json([*map(asdict, reports)])))
        return set_aside(path) if os.path.lexists(path) and not _is_unchanged(path) else {}
