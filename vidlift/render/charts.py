"""The look of every matplotlib figure, whatever the user's own settings are."""

import warnings
from collections.abc import Callable
from pathlib import Path

import matplotlib.style
from matplotlib.figure import Figure

STYLE = {
    "axes.grid": True,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 9,
    "grid.alpha": 0.3,
    "legend.frameon": False,
    "lines.linewidth": 1.3,
    "text.parse_math": False,  # A file's name may hold dollar signs.
}


def write_chart(draw: Callable[[], Figure], path: Path) -> None:
    with matplotlib.style.context(["default", STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        draw().savefig(path, dpi=110, pil_kwargs={"compress_level": 3})
