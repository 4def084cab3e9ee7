"""`person-<id>.trc`: the joints as markers, in metres, on the world's axes."""

from pathlib import Path

from vidlift.core.scene import Scene
from vidlift.core.timeline import interpolate_cubic
from vidlift.exports.clock import Clock
from vidlift.exports.delimited import write_rows

DECIMALS = 6


def write_trc(person: Scene, clock: Clock, path: Path) -> None:
    ticks, _ = clock.cover(person)
    names, rate = person.skeleton.names, f"{float(clock.rate):.12g}"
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
    # OpenSim's inverse kinematics stops at a frame without markers, so gaps are bridged.
    markers_m = interpolate_cubic(clock.place(person), person.world_m.astype(float), ticks)
    columns = [ticks + 1, ticks / float(clock.rate), *markers_m.reshape(len(ticks), -1).T]
    with path.open("wb") as file:
        file.write("".join("\t".join(cells) + "\n" for cells in header).encode())
        write_rows(file, columns, DECIMALS, separator="\t")
