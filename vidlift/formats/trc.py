"""`person-<id>.trc`: the joints as markers, in metres, on the world's axes."""

from pathlib import Path

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.clock import Clock
from vidlift.core.scene import Scene
from vidlift.core.timeline import interpolate_cubic
from vidlift.formats.delimited import write_rows

DECIMALS = 6


def _markers_m(person: Scene, clock: Clock) -> Floats:
    """At the ticks that `clock.cover` gives, and NaN where the person is away."""
    rows_at, (ticks, present), world_m = clock.place(person), clock.cover(person), person.world_m
    markers_m = np.empty((len(ticks), *world_m.shape[1:]))
    firsts, _ = clock.stays(person)
    for run, part in zip(person.runs, np.split(ticks, firsts[1:] - ticks[0]), strict=True):
        markers_m[part - ticks[0]] = interpolate_cubic(rows_at[run], world_m[run], part)
    return np.where(present[:, None, None], markers_m, np.nan)


def write_trc(person: Scene, clock: Clock, path: Path) -> None:
    (ticks, _), names, rate = (
        clock.cover(person),
        person.skeleton.names,
        f"{float(clock.rate):.12g}",
    )
    facts = {
        "DataRate": rate,
        "CameraRate": rate,
        "NumFrames": len(ticks),
        "NumMarkers": len(names),
        "Units": "m",
        "OrigDataRate": rate,
        "OrigDataStartFrame": ticks[0] + 1,
        "OrigNumFrames": len(ticks),
    }
    axes = [f"{axis}{number}" for number in range(1, len(names) + 1) for axis in "XYZ"]
    header = [
        ["PathFileType", "4", "(X/Y/Z)", path.name],
        [*facts],
        [*map(str, facts.values())],
        ["Frame#", "Time", *(cell for name in names for cell in (name, "", ""))],
        ["", "", *axes],
        [],
    ]
    columns = {"Frame#": ticks + 1, "Time": ticks / float(clock.rate)}
    columns |= dict(zip(axes, _markers_m(person, clock).reshape(len(ticks), -1).T, strict=True))
    with path.open("wb") as file:
        file.write("".join("\t".join(cells) + "\n" for cells in header).encode())
        write_rows(file, columns, DECIMALS, include_header=False, separator="\t", null_value="NaN")
