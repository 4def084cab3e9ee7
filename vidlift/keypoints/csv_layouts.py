"""Which kind of table a CSV file is, by its header."""

from collections.abc import Iterable
from itertools import chain, dropwhile, islice
from pathlib import Path

import numpy as np

from vidlift.core.detections import Detections
from vidlift.core.errors import NoInputError
from vidlift.keypoints.csv_rows import Row, read_rows
from vidlift.keypoints.deeplabcut import read_deeplabcut
from vidlift.keypoints.mediapipe import is_landmark_shape, read_landmark_array
from vidlift.keypoints.skeletons import MEDIAPIPE
from vidlift.keypoints.table import Header, read_table

MAX_HEADER_ROWS = 50  # People put titles and notes above it.


def _is_sparse(row: Row) -> bool:
    """A title, or a gap under one. A spreadsheet pads them to the table's width."""
    return sum(map(bool, row.cells)) < len(MEDIAPIPE)


def _read_unnamed(first: Row, rest: Iterable[Row]) -> Detections | None:
    """MediaPipe's array, a row for each frame. None if that row has another width."""
    columns = list(range(len(first.cells)))
    if not is_landmark_shape((1, len(columns))):  # Drop an index's or a trailing empty cell.
        columns = [column for column in columns if first.cells[column]]
    if not is_landmark_shape((1, len(columns))):
        return None
    # pandas writes the column numbers as the header of an array.
    is_header = np.mean([first.number(c) == n for n, c in enumerate(columns)]) > 0.5
    body = rest if is_header else chain([first], rest)
    values = np.fromiter((row.number(column) for row in body for column in columns), float)
    return read_landmark_array(values.reshape(-1, len(columns)))


def read_csv(path: Path) -> Detections:
    rows = read_rows(path)
    head = list(islice(rows, MAX_HEADER_ROWS))
    for row in head:
        for column, cell in enumerate(row.cells):
            if cell.lower() in ("bodyparts", "coords"):
                return read_deeplabcut(chain(head, rows), column)
    for index, row in enumerate(head):
        if (header := Header.of(row.cells)).points:
            return read_table(header, chain(head[index + 1 :], rows))
    body = chain(head, rows)
    if head and any(head[0].cells):  # Else it is a frame with nobody in it.
        body = chain(dropwhile(_is_sparse, head), rows)
    if (first := next(body, None)) and (found := _read_unnamed(first, body)):
        return found
    raise NoInputError(
        f"{path}: it has no row of bodyparts, as DeepLabCut's files do, "
        "and no columns of x and y in the picture"
    )
