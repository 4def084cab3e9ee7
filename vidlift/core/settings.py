"""The options that decide what a result holds."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from vidlift.core.errors import OptionError
from vidlift.core.quality import DEFAULT_QUALITY, QUALITIES

DEFAULT_DETECTOR = "yolo11n-pose"
DEFAULT_LIFTER = "mhformer-small"
DEFAULT_FORMATS = "npz,json"


@dataclass(frozen=True)
class Settings:
    """The keyword options of `vidlift.run` and `vidlift.lift`, named as on the command line."""

    people: str = "all"
    """"all", "main", or ids such as "1,3"."""
    device: str = "auto"
    detector: str | Path = DEFAULT_DETECTOR
    lifter: str | Path = DEFAULT_LIFTER
    focal: float | None = None
    """Pixels."""
    start: float | None = None
    """Seconds from the first frame; `end` too."""
    end: float | None = None
    quality: str = DEFAULT_QUALITY
    """"fast", "balanced" or "best"."""
    hypotheses: bool = False
    """Whether the result also holds the lifter's separate hypotheses."""
    raw: bool = False
    """Whether it also holds the network's output before any clean-up."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"all|main|[1-9][0-9]*(, ?[1-9][0-9]*)*", str(self.people)):
            raise OptionError(f"--people takes all, main, or ids such as 1,3; not {self.people!r}")
        if self.quality not in QUALITIES:
            raise OptionError(f"--quality takes {', '.join(QUALITIES)}; not {self.quality!r}")
        check_device(self.device)
        check_positive("--focal", self.focal)
        check_positive("--end", self.end)
        start_s, end_s = self.span_s
        if not 0 <= start_s < end_s:
            raise OptionError("--start must be 0 or more, and before --end")

    @property
    def span_s(self) -> tuple[float, float]:
        return self.start or 0.0, math.inf if self.end is None else self.end

    def as_recorded(self) -> dict[str, object]:
        """The options that a result notes, apart from its models, as JSON values."""
        numbers = {"focal": self.focal, "start": self.start, "end": self.end}
        extras = {"hypotheses": bool(self.hypotheses), "raw": bool(self.raw)}
        return {"people": str(self.people), **extras} | {
            name: float(value) if value else None for name, value in numbers.items()
        }

    @property
    def person_ids(self) -> set[int] | None:
        """The chosen ids, or None for everybody."""
        if self.people == "all":
            return None
        return {1} if self.people == "main" else set(map(int, str(self.people).split(",")))


def check_device(device: str) -> None:
    if not re.fullmatch(r"auto|cpu|mps|cuda(:[0-9]+)?", device):
        raise OptionError(f"--device takes auto, cpu, cuda, cuda:N or mps; not {device!r}")


def check_positive(option: str, value: float | None) -> None:
    if value is not None and not 0 < value < math.inf:
        raise OptionError(f"{option} must be a positive number; not {value}")
