"""Plots of lifters' figures against one another. A run is what `vidlift eval` prints for one."""

from collections import defaultdict
from collections.abc import Callable
from itertools import cycle, product

import numpy as np
from matplotlib import color_sequences
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from vidlift.evaluation.scoring import Figures

LABELS = {"mpjpe_mm": "MPJPE, mm", "jitter_m_s2": "jitter, m/s²"}
FAULT_LABELS = {
    "noise": "Gaussian noise, pixels",
    "missed": "fraction of joints missed",
    "switched": "fraction of limbs switched",
}
STYLES = list(product(("o-", "s--", "^:"), color_sequences["tab10"]))
Label = Callable[[Figures], str]


def _draw(axes: Axes, points: list[tuple[str, float, float]]) -> None:
    """A line for each label. Points at one x, such as seeds', are shown as a mean and a range."""
    lines: dict[str, dict[float, list[float]]] = defaultdict(lambda: defaultdict(list))
    for label, x, y in points:
        lines[label][x].append(y)
    for (label, line), (marker, colour) in zip(lines.items(), cycle(STYLES), strict=False):
        xs = sorted(line)
        low, mean, high = (np.array([f(line[x]) for x in xs]) for f in (np.min, np.mean, np.max))
        ranges = np.abs([mean - low, high - mean])
        axes.errorbar(xs, mean, ranges, fmt=marker, color=colour, label=label, markersize=4)


def _with_legend(figure: Figure) -> Figure:
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside right upper")
    return figure


def draw_faults(runs: list[Figures], label: Label) -> Figure:
    faults = [fault for fault in FAULT_LABELS if fault in runs[0]]
    figure = Figure((3.3 * len(faults) + 3, 6), layout="constrained")
    panels = figure.subplots(len(LABELS), len(faults), sharex="col", squeeze=False)
    for row, (key, words) in zip(panels, LABELS.items(), strict=True):
        row[0].set_ylabel(words)
        for axes, fault in zip(row, faults, strict=True):
            curves = ((label(run), point) for run in runs for point in run[fault])
            _draw(axes, [(name, at["strength"], at[key]) for name, at in curves if key in at])
    for axes, fault in zip(panels[-1], faults, strict=True):
        axes.set_xlabel(FAULT_LABELS[fault])
    return _with_legend(figure)


def _draw_error_against(runs: list[Figures], label: Label, key: str, words: str) -> Figure:
    figure = Figure((8, 4.2), layout="constrained")
    axes = figure.subplots(subplot_kw={"xlabel": words, "ylabel": LABELS["mpjpe_mm"]})
    _draw(axes, [(label(run), run[key], run["mpjpe_mm"]) for run in runs])
    return _with_legend(figure)


def draw_windows(runs: list[Figures], label: Label) -> Figure:
    figure = _draw_error_against(runs, label, "window_frames", "window, frames")
    ticks = sorted({run["window_frames"] for run in runs})
    figure.axes[0].set(xscale="log", xticks=ticks, xticklabels=ticks)
    figure.axes[0].xaxis.set_minor_formatter("")
    return figure


def draw_detectors(runs: list[Figures], label: Label) -> Figure:
    return _draw_error_against(runs, label, "error_2d_px", "2D error, pixels")
