"""Which kind of table a CSV file is, by its header."""

from itertools import chain, islice
from pathlib import Path

import numpy as np

from vidlift.core.errors import NoInputError
from vidlift.core.sightings import Sightings
from vidlift.formats.keypoints.csv_rows import read_rows
from vidlift.formats.keypoints.deeplabcut import read_deeplabcut
from vidlift.formats.keypoints.mediapipe import is_landmark_shape, read_landmark_array
from vidlift.formats.keypoints.table import Header, read_table

MAX_HEADER_ROWS = 50  # People put titles and notes above it.


def read_csv(path: Path) -> Sightings:
    rows = read_rows(path)
    head = list(islice(rows, MAX_HEADER_ROWS))
    for row in head:
        for column, cell in enumerate(row.cells):
            if cell.lower() in ("bodyparts", "coords"):
                return read_deeplabcut(chain(head, rows), column)
    for index, row in enumerate(head):
        if (header := Header.of(row.cells)).points:
            return read_table(header, chain(head[index + 1 :], rows))
    if head and is_landmark_shape((len(head), width := len(head[0].cells))):
        is_numbered = head[0].cells == list(map(str, range(width)))  # As pandas heads an array.
        body = chain(head[is_numbered:], rows)
        values = np.fromiter((row.number(column) for row in body for column in range(width)), float)
        return read_landmark_array(values.reshape(-1, width))
    raise NoInputError(
        f"{path}: it has no row of bodyparts, as DeepLabCut's files do, "
        "and no columns of x and y in the picture"
    )
