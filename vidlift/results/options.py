"""The options that choose and shape a result's files, and which options each command takes.

`core/settings.py` has those that decide what the result holds, and says how to define one.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from vidlift.core.errors import OptionError
from vidlift.core.settings import (
    DEFAULT_CUTOFF_HZ,
    FILES,
    INPUT,
    NTSC,
    OUTPUT,
    KeypointSettings,
    Options,
    Selection,
    VideoSettings,
    check_cutoff,
    option,
)
from vidlift.results.formats import DRAWN_FORMATS, FORMATS, LAYOUT_SUFFIXES, Output, list_formats

RATE_RANGE_FPS = 1, 1000
_FORMATS_HELP = f"Of {list_formats(drawn=False)}. keypoints.npz is always written."


class _Files(Options):
    formats: str | Iterable[str] = option("npz,json", _FORMATS_HELP, OUTPUT, "LIST")
    overwrite: bool = option(False, "Replace an existing result.", OUTPUT)


class _Motion(Options):
    rate: float | str | Fraction | None = option(
        None,
        "The frame rate of BVH, glTF and TRC, such as 24 or 29.97.",
        FILES,
        "FPS",
        "the video's",
    )
    in_place: bool = option(False, "Keep the hips over one spot in BVH and glTF.", FILES)
    cutoff: float = option(
        DEFAULT_CUTOFF_HZ, "The low-pass cut-off of joint angles; 0 is none.", FILES, "HZ"
    )


class _Drawing(Options):
    no_video: bool = option(False, "Skip overlay.mp4.", OUTPUT)
    layout: str = option(
        "side",
        "What is drawn: the video and the 3D view side by side, or one of them.",
        FILES,
        "|".join(LAYOUT_SUFFIXES),
    )


class _NewResult(Options):
    out: str | Path | None = option(
        None, "Results go to DIR/<input's stem>/.", OUTPUT, "DIR", cli_default="vidlift-out"
    )


class RunOptions(VideoSettings, _Drawing, _Motion, _Files, _NewResult):
    """Those of `vidlift run` and `vidlift.run`."""


class LiftOptions(KeypointSettings, _Drawing, _Motion, _Files, _NewResult):
    """Those of `vidlift lift` and `vidlift.lift`."""


class LoadOptions(Selection):
    """Those of `vidlift.load`."""

    join: Iterable[str | Iterable[int]] | None = option(
        None,
        "Ids that are one person, who keeps the lowest. Repeat it for other people.",
        OUTPUT,
        "ID,ID",
    )


class _SavedResult(Options):
    out: str | Path | None = option(
        None,
        "Files go to DIR/<result's name>/.",
        OUTPUT,
        "DIR",
        "the result's folder, or a new one beside it for other people or a part",
    )


class ExportOptions(LoadOptions, _Motion, _Files, _SavedResult):
    """Those of `vidlift export`."""


class RenderOptions(LoadOptions, _Drawing, _Files, _SavedResult):
    """Those of `vidlift render`."""

    formats: str | Iterable[str] = option(
        ",".join(DRAWN_FORMATS), f"Of {list_formats(drawn=True)}.", OUTPUT, "LIST"
    )
    video: str | Path | None = option(
        None, "The result's video.", INPUT, "PATH", "where it was when it was run"
    )


class WriteOptions(ExportOptions, RenderOptions):
    """Those of `vidlift.export`, which does the work of both commands."""


class ExportRequest(_Drawing, _Motion, _Files):
    """The options about files, checked."""

    adds_overlay: bool = False  # Whether the overlay is written even if `formats` doesn't list it.

    def __post_init__(self) -> None:
        if unknown := [name for name in self.format_names if name not in FORMATS]:
            raise OptionError(f"--formats takes {','.join(FORMATS)}; not {unknown[0]!r}")
        if self.layout not in LAYOUT_SUFFIXES:
            raise OptionError(f"--layout takes {', '.join(LAYOUT_SUFFIXES)}; not {self.layout!r}")
        check_cutoff(self.cutoff)
        _ = self.exact_rate

    @cached_property
    def format_names(self) -> list[str]:
        """The NPZ is always written, and comes first."""
        listed = self.formats
        if isinstance(listed, str):
            listed = listed.replace(" ", "").lower().split(",")
        names = dict.fromkeys(["npz", *listed, *["mp4"] * self.adds_overlay])
        return [name for name in names if not (self.no_video and name == "mp4")]

    @cached_property
    def exact_rate(self) -> Fraction | None:
        """29.97, 59.94 and the like mean the exact NTSC rates."""
        if (rate := self.rate) is None:
            return None
        with suppress(ValueError, ZeroDivisionError):
            if RATE_RANGE_FPS[0] <= (exact := Fraction(str(rate))) <= RATE_RANGE_FPS[1]:
                ntsc = round(exact) * NTSC
                return ntsc if round(exact) % 6 == 0 and abs(ntsc - exact) < 0.005 else exact
        raise OptionError(
            f"--rate takes 1 to 1000 frames a second, such as 24 or 29.97; not {rate}"
        )

    def outputs(self, people: Sequence[int] = ()) -> list[Output]:
        suffix = LAYOUT_SUFFIXES[self.layout]
        return [
            Output(file.format(id=person, layout=suffix), name, writer, person, self._record(name))
            for name in self.format_names
            for file, writer in FORMATS[name].writers.items()
            for person in (people if "{id}" in file else [0])
        ]

    def _record(self, format_name: str) -> dict[str, str]:
        """The options that shape that format's files, as the manifest records them."""
        exact = {"rate": self.exact_rate, "in_place": bool(self.in_place)}
        values = vars(self) | exact | {"cutoff": float(self.cutoff)}
        names = (name for name in FORMATS[format_name].options if values[name] is not None)
        return {name: str(values[name]).lower() for name in names}
