"""The options that decide what a result holds.

An option is defined once, as a field of a dataclass: its name, type, default and help text.
The command line and the API's keywords are both made from these fields.
`results/options.py` has the options about files, and says which command takes which.
"""

import math
import re
from dataclasses import Field, dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, ClassVar, Literal, Self, TypeVar, dataclass_transform

from vidlift.core.errors import InputError, OptionError


@dataclass(frozen=True)
class Quality:
    """A preset of `--quality`, which trades speed for accuracy."""

    landmarks: str = "full"  # The landmark network.
    rough_decoding: bool = False  # Whether the decoder may skip its deblocking filter.
    scan_step_s: float = 0.49
    """The time between whole-frame detections, which find new people and check known ones."""
    fine_scans: bool = True
    """Whether even a close shot is searched at high resolution, for distant people."""
    flip_averaged_people: float = 2
    """How many people get flip averaging in every window. The rest alternate between flips."""


QUALITIES = {
    "fast": Quality(
        "lite", rough_decoding=True, scan_step_s=0.99, fine_scans=False, flip_averaged_people=0
    ),
    "balanced": Quality(),
    "best": Quality("heavy", flip_averaged_people=math.inf),
}
DEFAULT_QUALITY = "balanced"


DEFAULT_DETECTOR = "yolo11n-pose"
DEFAULT_LIFTER = "mhformer-small"
DEFAULT_CUTOFF_HZ = 6.0
MIN_CUTOFF_HZ = 0.1
NTSC = Fraction(1000, 1001)
HEIGHT_RANGE_M = 0.4, 2.8
FPS_RANGE = 0.5, 10_000
FILM_WIDTH_MM = 36  # The width of 35 mm film, which stands for the picture's long side.
FOCAL_RANGE_MM = 8, 3000
MIN_BARE_FOCAL_PX = 70  # The widest of those lenses, in a picture of 320x240.
PANELS = OUTPUT, FILES, MODELS, INPUT = "Output", "Formats", "Models", "Input"

Value = TypeVar("Value")


def option(
    default: Value,
    help: str,
    panel: str,
    metavar: str | None = None,
    shown_default: str | None = None,
    cli_default: str | None = None,
) -> Value:
    """The metavar also decides how the command line reads the value: see `cli/options.py`."""
    text = {"help": help, "rich_help_panel": panel, "metavar": metavar}
    defaults = {"show_default": shown_default or True, "default": cli_default or default}
    return field(default=default, metadata=text | defaults)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Options:
    """A group of options. Each subclass is a frozen dataclass, and takes only keywords."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, kw_only=True)

    @classmethod
    def of(cls, other: "Options", **more: Any) -> Self:
        """With the values of those options that both groups have."""
        shared = cls.__dataclass_fields__.keys() & other.__dataclass_fields__.keys()
        return cls(**{name: getattr(other, name) for name in shared}, **more)


class Selection(Options):
    people: str = option(
        "all", "Who is in the result. main is the most prominent person.", OUTPUT, "all|main|ID,ID"
    )
    start: float | None = option(None, "Begin here: seconds, or M:SS.", INPUT, "TIME")
    end: float | None = option(None, "Stop here.", INPUT, "TIME")


class _Lifting(Selection):
    hypotheses: bool = option(False, "Also save the lifter's separate hypotheses.", OUTPUT)
    raw: bool = option(False, "Also save its poses before any clean-up.", OUTPUT)
    device: str = option("auto", "Where the models run.", MODELS, "auto|cpu|cuda[:N]|mps")
    lifter: str | Path = option(
        DEFAULT_LIFTER, "From vidlift train, or from the papers' authors.", MODELS, "NAME|PATH"
    )
    focal: float | str | None = option(
        None,
        "The focal length, in pixels or as a 35 mm equivalent.",
        INPUT,
        "PIXELS|26mm",
        "the file's, or 0.8 of the long side",
    )
    height: float | None = option(
        None,
        "The main person's height, which sets the scale.",
        INPUT,
        "METRES",
        "an adult's, about 1.7",
    )
    fps: float | None = option(
        None,
        "The rate that it was filmed at: for slow motion, images and keypoints.",
        INPUT,
        shown_default="the file's",
    )


class VideoSettings(_Lifting):
    quality: str = option(
        DEFAULT_QUALITY, "The trade of speed for accuracy.", MODELS, "|".join(QUALITIES)
    )
    detector: str | Path = option(DEFAULT_DETECTOR, "A YOLO pose model.", MODELS, "NAME|PATH")
    landmarks: str | Path | None = option(
        None,
        "The network that gives each person's 2D points: lite, full or heavy. "
        "none keeps the detector's own.",
        MODELS,
        "NAME|PATH|none",
        "by --quality",
    )


class KeypointSettings(_Lifting):
    size: tuple[int, int] | None = option(
        None, "The picture's size, in place of the file's.", INPUT, "WxH"
    )


class Settings(VideoSettings, KeypointSettings):
    """The options that the pipeline reads, checked."""

    def __post_init__(self) -> None:
        parse_people(self.people)
        if self.height is not None and not HEIGHT_RANGE_M[0] <= self.height <= HEIGHT_RANGE_M[1]:
            raise OptionError(f"--height takes metres, such as 1.75; not {self.height:g}")
        if self.quality not in QUALITIES:
            raise OptionError(f"--quality takes {', '.join(QUALITIES)}; not {self.quality!r}")
        check_device(self.device)
        if self.fps is not None and not FPS_RANGE[0] <= self.fps <= FPS_RANGE[1]:
            raise OptionError(f"--fps takes {FPS_RANGE[0]} to {FPS_RANGE[1]}; not {self.fps:g}")
        parse_focal(self.focal)
        check_positive("--end", self.end)
        start_s, end_s = self.span_s
        if not 0 <= start_s < end_s:
            raise OptionError("--start must be 0 or more, and before --end")

    @property
    def span_s(self) -> tuple[float, float]:
        return self.start or 0.0, math.inf if self.end is None else self.end

    def focal_px(self, long_side_px: int) -> float | None:
        """The given focal length, in a picture of that size."""
        length, unit = parse_focal(self.focal)
        if length is None or unit == "px":
            return length
        if unit == "mm":
            return length / FILM_WIDTH_MM * long_side_px
        if not FOCAL_RANGE_MM[0] <= length * FILM_WIDTH_MM / long_side_px <= FOCAL_RANGE_MM[1]:
            raise InputError(_no_such_lens(length, f" in a picture {long_side_px} pixels long"))
        return length

    def as_recorded(self) -> dict[str, object]:
        """The options that a result records, apart from its models, as JSON values."""
        length, unit = parse_focal(self.focal)
        focal = {"focal": None, "focal_mm": length} if unit == "mm" else {"focal": length}
        numbers = focal | {"height": self.height, "start": self.start, "end": self.end}
        extras = {"hypotheses": bool(self.hypotheses), "raw": bool(self.raw)}
        return {"people": str(self.people), **extras} | {
            name: float(value) if value else None for name, value in numbers.items()
        }


def _no_such_lens(length: float, where: str = "") -> str:
    return (
        f"--focal {length:g} is in pixels, and no ordinary lens has that{where}; give "
        f"{length:g}mm for a 35 mm equivalent, or {length:g}px if pixels are meant"
    )


def parse_focal(focal: float | str | None) -> tuple[float | None, str]:
    """The number, and its unit: "mm", "px", or "" for a bare number, which is pixels."""
    if focal is None:
        return None, ""
    text = str(focal).strip().lower()
    unit = text[-2:] if text.endswith(("mm", "px")) else ""
    try:
        length = float(text.removesuffix(unit))
    except ValueError:
        raise OptionError(
            f"--focal takes pixels, or a 35 mm equivalent such as 26mm; not {focal!r}"
        ) from None
    check_positive("--focal", length)
    low_mm, high_mm = FOCAL_RANGE_MM
    if unit == "mm" and not low_mm <= length <= high_mm:
        raise OptionError(
            f"--focal takes the 35 mm equivalent, from {low_mm}mm to {high_mm}mm, and not the "
            f"lens's own length; not {length:g}mm"
        )
    if not unit and length < MIN_BARE_FOCAL_PX:
        raise OptionError(_no_such_lens(length))
    return length, unit


def parse_ids(text: object) -> set[int] | None:
    """The ids of a list such as 1,3, or None if the text is not one."""
    is_list = re.fullmatch(r"[1-9][0-9]{0,8}(, ?[1-9][0-9]{0,8})*", str(text))
    return set(map(int, str(text).split(","))) if is_list else None


def parse_people(people: object) -> set[int] | Literal["all", "main"]:
    if people in ("all", "main"):
        return "all" if people == "all" else "main"
    if not (ids := parse_ids(people)):
        raise OptionError(f"--people takes all, main, or ids such as 1,3; not {people!r}")
    return ids


def check_device(device: str) -> None:
    if not re.fullmatch(r"auto|cpu|mps|cuda(:[0-9]+)?", device):
        raise OptionError(f"--device takes auto, cpu, cuda, cuda:N or mps; not {device!r}")


def check_cutoff(cutoff_hz: float) -> None:
    if cutoff_hz and not MIN_CUTOFF_HZ <= cutoff_hz < math.inf:
        raise OptionError(
            f"--cutoff takes hertz from {MIN_CUTOFF_HZ}, or 0 for no filter; not {cutoff_hz:g}"
        )


def check_positive(option: str, value: float | None) -> None:
    if value is not None and not 0 < value < math.inf:
        raise OptionError(f"{option} must be a positive number; not {value}")
