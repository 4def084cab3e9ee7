"""DeepLabCut's CSV: rows that name each column's person, joint and axis, and then the frames."""

import csv
import io
import json
import re
from array import array
from pathlib import Path

import numpy as np

from vidlift.core.errors import NoInputError
from vidlift.core.sightings import Sightings
from vidlift.formats.keypoints.joints import to_coco, with_plain_confidence

AXES = "x", "y", "likelihood"
MISSING = {"", "na", "n/a", "#n/a", "null", "none"}
LONGEST_HEADER = 1 << 20


def _number(cell: str, delimiter: str) -> float:
    if cell.strip().lower() in MISSING:
        return np.nan
    return float(cell if delimiter == "," else cell.replace(",", "."))


def _sided(names: list[str]) -> list[str]:
    """The full_human model numbers its limbs in MPII's order, where the right comes first."""
    if not {"chin", "forehead", "ankle1"} <= set(names):
        return names
    return [name.replace("1", "_right").replace("2", "_left") for name in names]


def read_deeplabcut(path: Path) -> Sightings:
    stored = path.read_bytes()
    text = stored.decode(json.detect_encoding(stored), "replace")
    if not (start := re.search(r'(?i)\bbodyparts *"? *([,;\t])', text[:LONGEST_HEADER])):
        raise NoInputError(f"{path}: it has no row of bodyparts, as DeepLabCut's files do")
    rows, header = csv.reader(io.StringIO(text, None), delimiter=start[1]), {}
    for row in filter(None, rows):
        header[title := row[0].strip().lower()] = [cell.strip() for cell in row]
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
    numbers = array("d")
    for row in rows:
        try:
            if any(cell.strip() for cell in row):
                numbers.extend(_number(row[column], start[1]) for column in (0, *columns))
        except (ValueError, IndexError) as error:
            cause = "it is too short" if isinstance(error, IndexError) else error
            raise ValueError(f"line {rows.line_num}: {cause}") from error
    table = np.reshape(numbers, (-1, 1 + len(columns)))
    frames = table[:, 0]
    if not len(frames) or not ((frames >= 0) & (frames < 2**53) & (frames == frames.round())).all():
        raise ValueError("its first column must count frames")
    keypoints = np.ones((len(table), len(people), len(names), 3))
    for values, (owner, joint, axis) in zip(table.T[1:], columns.values(), strict=True):
        keypoints[:, people.index(owner), names.index(joint), axis] = values
    coco = with_plain_confidence(to_coco(keypoints.reshape(-1, len(names), 3), _sided(names)))
    identity = np.tile(range(len(people)), len(table))
    return Sightings(frames.astype(int).repeat(len(people)), coco, int(frames.max()) + 1, identity)
