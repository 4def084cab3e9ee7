"""How one input went, and the file that tells scripts how all of them did."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from vidlift.batch.plan import SUMMARY_NAME
from vidlift.system.files import Kept, set_aside, written_whole

Status = Literal["done", "reused", "failed", "skipped", "unfinished"]
HAS_RESULT = "done", "reused"


@dataclass(frozen=True)
class Report:
    input: str
    status: Status
    result: str | None = None
    """Its folder."""
    reason: str | None = None
    """Why there is none."""
    people: int = 0
    frames: int = 0
    """With people in them."""
    shots: int = 0
    seconds: float = 0
    scale: str | None = None
    """What its metres rest on."""
    notes: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    kept: Kept = field(default_factory=dict)


def _summary(inputs: object) -> bytes:
    """It carries its own checksum, so that the output folder needs no manifest."""
    sha256 = hashlib.sha256(json.dumps(inputs).encode()).hexdigest()
    return json.dumps({"inputs": inputs, "sha256": sha256}, indent=1).encode() + b"\n"


def _is_unchanged(path: Path) -> bool:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        if path.is_file() and not path.is_symlink():
            return (content := path.read_bytes()) == _summary(json.loads(content)["inputs"])
    return False


def write_summary(reports: list[Report], out: Path) -> Kept:
    with written_whole(path := out / SUMMARY_NAME) as draft:
        draft.write_bytes(_summary([*map(asdict, reports)]))
        return set_aside(path) if os.path.lexists(path) and not _is_unchanged(path) else {}
