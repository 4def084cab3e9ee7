"""`angles.png`: each angle and its velocity over time."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from vidlift.analysis.angles import Angle, joint_angles
from vidlift.core.arrays import Floats, Mask
from vidlift.core.colours import as_hex, curve_groups
from vidlift.core.scene import Scene
from vidlift.render.charts import write_chart
from vidlift.system.files import printable

MAX_PEOPLE = 3
PANEL_IN, TOP_IN, BOTTOM_IN, SIDE_IN = (5.6, 1.45), 1.05, 0.55, 0.8
ON_WHITE = 0.85  # The colours are made for a dark ground, so they are dimmed.


def _plot(axes: Axes, person: Scene, values: Floats, seen: Mask, colour: str) -> None:
    # Each end of an unseen segment reaches the seen curve, and no line crosses an absence.
    beside_unseen = np.convolve(~seen, np.ones(3))[1:-1] > 0
    breaks = [run.start for run in person.runs[1:]]
    times_s = np.insert(person.time, breaks, np.nan)
    solid, dotted = np.insert(np.where([seen, beside_unseen], values, np.nan), breaks, np.nan, 1)
    axes.plot(times_s, solid, color=colour, marker="o" if len(seen) == 1 else "")
    axes.plot(times_s, dotted, color=colour, linestyle=":")


def _fill(panels: np.ndarray, person: Scene, angles: dict[str, Angle]) -> None:
    for axes, words in zip(panels[0], ("angle, °", "velocity, °/s"), strict=True):
        axes.set_title(f"Person {person.person[0]}: {words}")
    for (left, right), curves in zip(panels, curve_groups(angles).values(), strict=True):
        for name, colour in curves.items():
            angle = angles[name]
            _plot(left, person, angle.degrees, angle.seen, as_hex(colour, ON_WHITE))
            _plot(right, person, angle.degrees_per_s, angle.seen, as_hex(colour, ON_WHITE))
    for axes in panels.flat:
        axes.set_xmargin(0)
        axes.sharex(panels[-1, 0])
        axes.tick_params(labelbottom=False)
    for axes in panels[-1]:
        axes.tick_params(labelbottom=True)
        axes.set_xlabel("time, s")


def draw_angles(scene: Scene, cutoff_hz: float) -> Figure:
    people = [scene.of_person(person) for person in scene.person_ids[:MAX_PEOPLE]]
    angles = [joint_angles(person, cutoff_hz) for person in people]
    groups = curve_groups(angles[0] if people else ())
    width_in = PANEL_IN[0] * 2 * max(len(people), 1) + SIDE_IN
    height_in = PANEL_IN[1] * len(groups) + TOP_IN + BOTTOM_IN
    figure = Figure((width_in, height_in))
    facts = [f"low-pass at {cutoff_hz:g} Hz" if cutoff_hz else "unfiltered"]
    if more := len(scene.person_ids) - len(people):
        facts.append(f"angles.csv has {more} more")
    title = f"{printable(scene.meta['source'])}: {'; '.join(facts) if people else 'nobody found'}"
    figure.suptitle(title, y=1 - 0.12 / height_in, fontsize=12)
    if not people:
        return figure
    margins = {"left": SIDE_IN / width_in, "right": 1 - 0.2 / width_in, "wspace": 0.12}
    margins |= {"bottom": BOTTOM_IN / height_in, "top": 1 - TOP_IN / height_in, "hspace": 0.15}
    panels = figure.subplots(len(groups), 2 * len(people), squeeze=False, gridspec_kw=margins)
    for own in zip(np.split(panels, len(people), axis=1), people, angles, strict=True):
        _fill(*own)
    for axes, group in zip(panels[:, 0], groups, strict=True):
        axes.set_ylabel(group)
    colours = {
        name.split("_")[0] if group != "trunk" else name.replace("_", " "): as_hex(colour, ON_WHITE)
        for group, curves in groups.items()
        for name, colour in curves.items()
    }
    keys = [Line2D([], [], color=colour, label=label) for label, colour in colours.items()]
    keys.append(Line2D([], [], color="grey", linestyle=":", label="rests on an unseen joint"))
    place = 0.5, 1 - 0.55 / height_in
    figure.legend(handles=keys, loc="center", bbox_to_anchor=place, ncols=len(keys))
    return figure


def write_angle_figure(scene: Scene, cutoff_hz: float, path: Path) -> None:
    write_chart(lambda: draw_angles(scene, cutoff_hz), path)
