"""Which files are wanted of a result, and the options that shape them but not the result."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from vidlift.core.errors import OptionError
from vidlift.core.settings import DEFAULT_CUTOFF_HZ, NTSC, check_cutoff
from vidlift.system.manifest import JSON_NAME, NPZ_NAME

RATE_RANGE_FPS = 1, 1000
DEFAULT_LAYOUT = "side"
LAYOUT_SUFFIXES = {"side": "", "overlay": "-2d", "3d": "-3d"}


class Format(NamedTuple):
    names: tuple[str, ...]
    """Of its files. With `{id}`, there is one for each person."""
    options: tuple[str, ...] = ()
    """Those that change its files but not their names."""


class Output(NamedTuple):
    name: str
    format: str
    template: str
    person: int
    options: dict[str, str]


FORMATS = {
    "npz": Format((NPZ_NAME,)),
    "json": Format((JSON_NAME,)),
    "csv": Format(("keypoints.csv",)),
    "bvh": Format(("person-{id}.bvh",), ("rate", "in_place")),
    "glb": Format(("scene.glb",), ("rate", "in_place")),
    "trc": Format(
        ("person-{id}.trc", "person-{id}.scale.xml", "person-{id}.ik.xml", "opensim-markers.xml"),
        ("rate",),
    ),
    "html": Format(("viewer.html",), ("cutoff",)),
    "angles": Format(("angles.csv", "angles.png"), ("cutoff",)),
    "mp4": Format(("overlay{layout}.mp4",)),
    "gif": Format(("overlay{layout}.gif",)),
    "sheet": Format(("contact-sheet{layout}.png",)),
}
DRAWN_FORMATS = ("mp4", "gif", "sheet")
_OWN_NAME = re.compile(
    "|".join(name for entry in FORMATS.values() for name in entry.names)
    .replace(".", r"\.")
    .format(id="[1-9][0-9]*", layout=f"({'|'.join(LAYOUT_SUFFIXES.values())})")
)


def is_own_name(name: str) -> bool:
    """Whether vidlift gives that name to a file in a result's folder."""
    return bool(_OWN_NAME.fullmatch(name))


def _parse_rate(rate: float | str | Fraction) -> Fraction:
    """29.97 and its kin mean the exact NTSC rates."""
    with suppress(ValueError, ZeroDivisionError):
        if RATE_RANGE_FPS[0] <= (exact := Fraction(str(rate))) <= RATE_RANGE_FPS[1]:
            ntsc = round(exact) * NTSC
            return ntsc if round(exact) % 6 == 0 and abs(ntsc - exact) < 0.005 else exact
    raise OptionError(f"--rate takes 1 to 1000 frames a second, such as 24 or 29.97; not {rate}")


@dataclass(frozen=True)
class ExportRequest:
    formats: tuple[str, ...]
    """The NPZ is always one, and comes first."""
    rate: Fraction | None
    in_place: bool
    cutoff: float
    layout: str

    @classmethod
    def of(
        cls,
        formats: str | Iterable[str],
        rate: float | str | Fraction | None = None,
        in_place: bool = False,
        cutoff: float = DEFAULT_CUTOFF_HZ,
        layout: str = DEFAULT_LAYOUT,
        *,
        video: bool | None = None,
    ) -> Self:
        """From the options as users give them. `video` adds the overlay, or leaves it out."""
        if isinstance(formats, str):
            formats = formats.replace(" ", "").lower().split(",")
        names = dict.fromkeys(["npz", *formats], True) | ({} if video is None else {"mp4": video})
        chosen = tuple(name for name, wanted in names.items() if wanted)
        if unknown := [name for name in chosen if name not in FORMATS]:
            raise OptionError(f"--formats takes {','.join(FORMATS)}; not {unknown[0]!r}")
        if layout not in LAYOUT_SUFFIXES:
            raise OptionError(f"--layout takes {', '.join(LAYOUT_SUFFIXES)}; not {layout!r}")
        check_cutoff(cutoff)
        exact_rate = None if rate is None else _parse_rate(rate)
        return cls(chosen, exact_rate, bool(in_place), float(cutoff), layout)

    def outputs(self, people: Sequence[int] = ()) -> list[Output]:
        suffix = LAYOUT_SUFFIXES[self.layout]
        return [
            Output(template.format(id=person, layout=suffix), name, template, person, options)
            for name in self.formats
            for options in [self._recorded(name)]
            for template in FORMATS[name].names
            for person in (people if "{id}" in template else [0])
        ]

    def _recorded(self, format_name: str) -> dict[str, str]:
        """The options that shape that format's files, as text."""
        values = {option: getattr(self, option) for option in FORMATS[format_name].options}
        return {option: str(value).lower() for option, value in values.items() if value is not None}
