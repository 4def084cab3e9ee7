"""DeepLabCut's CSV: rows that name each column's person, joint and axis, and then the frames."""

from array import array
from collections.abc import Iterator

import numpy as np

from vidlift.core.detections import Detections
from vidlift.keypoints.csv_rows import Row
from vidlift.keypoints.joints import select_points
from vidlift.keypoints.mediapipe import frames_of

AXES = "x", "y", "likelihood"


def _sided(names: list[str]) -> list[str]:
    """The full_human model numbers its limbs in MPII's order, where the right comes first."""
    if not {"chin", "forehead", "ankle1"} <= set(names):
        return names
    return [name.replace("1", "_right").replace("2", "_left") for name in names]


def read_deeplabcut(rows: Iterator[Row], frame_column: int) -> Detections:
    header = {}
    for row in (row for row in rows if len(row.cells) > frame_column):
        header[title := row.cells[frame_column].lower()] = row.cells
        if title == "coords":
            break
    if not {"bodyparts", "coords"} <= header.keys():
        raise ValueError("its first column must name the rows bodyparts and coords")
    owners = header.get("individuals", [""] * len(header["coords"]))
    titles = zip(owners, header["bodyparts"], header["coords"], strict=False)
    columns = {
        column: (owner, joint, AXES.index(axis.lower()))
        for column, (owner, joint, axis) in enumerate(titles)
        if axis.lower() in AXES and owner != "single"  # Those are points of the scene.
    }
    people = list(dict.fromkeys(owner for owner, _, _ in columns.values()))
    names = list(dict.fromkeys(joint for _, joint, _ in columns.values()))
    if len(set(columns.values())) < max(len(columns), 2 * len(people) * len(names), 1):
        raise ValueError("its header must give each bodypart of each individual one x and one y")
    rows = (row for row in rows if any(row.cells))
    numbers = array(
        "d", (row.number(column) for row in rows for column in (frame_column, *columns))
    )
    table = np.reshape(numbers, (-1, 1 + len(columns)))
    frames = frames_of(table[:, 0])
    keypoints = np.ones((len(table), len(people), len(names), 3))
    for values, (owner, joint, axis) in zip(table.T[1:], columns.values(), strict=True):
        keypoints[:, people.index(owner), names.index(joint), axis] = values
    points = select_points(keypoints.reshape(-1, len(names), 3), _sided(names))
    identity = np.tile(range(len(people)), len(table))
    count = int(frames.max()) + 1
    return Detections(frames.repeat(len(people)), points, count, identity)
