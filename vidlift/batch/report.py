"""How one input went, and the file that tells scripts how all of them did."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from vidlift.batch.plan import SUMMARY_NAME
from vidlift.core.files import written_whole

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


def write_summary(reports: list[Report], out: Path) -> Path:
    with written_whole(out / SUMMARY_NAME) as draft:
        draft.write_text(json.dumps({"inputs": [*map(asdict, reports)]}, indent=1) + "\n")
    return out / SUMMARY_NAME
