"""`person-<id>.trc`: the joints and any extra points as markers, in metres, on the world's axes."""

from pathlib import Path

from vidlift.core.bones import skeleton_of
from vidlift.core.scene import Scene
from vidlift.core.timeline import interpolate_cubic
from vidlift.exports.clock import Clock
from vidlift.exports.csv_file import as_lines

DECIMALS = 6


def write_trc(person: Scene, clock: Clock, path: Path) -> None:
    (ticks, _), world_m = clock.cover(person), person.points("keypoints_world").astype(float)
    names, rate = skeleton_of(world_m).names, f"{float(clock.rate):.12g}"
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
    markers_m = interpolate_cubic(clock.place(person), world_m, ticks)
    columns = [ticks + 1, ticks / float(clock.rate), *markers_m.reshape(len(ticks), -1).T]
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines("\t".join(cells) + "\n" for cells in header)
        file.writelines(as_lines(columns, DECIMALS, "\t"))
