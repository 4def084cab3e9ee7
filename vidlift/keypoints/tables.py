"""Tables of landmarks, and DeepLabCut's, however a spreadsheet saved them."""

import csv
import io
import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, dropwhile, islice
from pathlib import Path

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.errors import NoInputError
from vidlift.core.inputs import Detections
from vidlift.keypoints.joints import NoBodyError, select_points, words_of
from vidlift.keypoints.mediapipe import is_landmark_shape, landmark_detections, read_landmark_array
from vidlift.keypoints.skeletons import MEDIAPIPE
from vidlift.system.text import decode

MAX_HEADER_ROWS = 50  # People put titles and notes above it.
DELIMITERS = ",;\t"
MAX_HEADER_CHARS = 1 << 16
DEEPLABCUT_AXES = "x", "y", "likelihood"
MISSING = {"", "na", "n/a", "#n/a", "null", "none"}
THOUSANDS = re.compile(r"-?([1-9]|1[0-9]),[0-9]{3}")  # Pixel coordinates go no higher.
CONFIDENCES = "visibility", "vis", "v", "confidence", "conf", "score", "likelihood"
AXES = {"x": 0, "y": 1} | dict.fromkeys(CONFIDENCES, 2)
UNITS = {"px", "pixel", "pixels", "norm", "normalized", "normalised"}
COUNTING = {"id", "idx", "index", "number", "num", "no", "nr", "count"}
FRAME, TIME = {"frame"}, {"time", "timestamp", "timestamps", "t", "ts"}
TIME_UNITS = {"s", "sec", "seconds", "ms", "msec", "us", "frame", "stamp"}
PERSON = {"person", "pose", "track"}
JOINT = {"landmark", "lm", "keypoint", "kp", "joint", "point", "bodypart", "name"}


def _frames_of(counts: Floats) -> Ints:
    if not len(counts) or not ((counts >= 0) & (counts < 2**53) & (counts == counts.round())).all():
        raise ValueError("its frames must be counted in whole numbers")
    return counts.astype(int)


@dataclass(frozen=True)
class Row:
    place: str  # For messages, such as "line 4".
    cells: list[str]
    delimiter: str = ""

    def text(self, column: int) -> str:
        if column >= len(self.cells):
            raise ValueError(f"{self.place}: it is too short")
        return self.cells[column]

    def number(self, column: int) -> float:
        if (cell := self.text(column)).lower() in MISSING:
            return np.nan
        if self.delimiter == "," and THOUSANDS.fullmatch(cell):
            raise ValueError(
                f"{self.place}: the comma in {cell!r} may mark thousands or decimals; "
                "save the numbers with a decimal point and nothing else"
            )
        try:
            return float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
        except ValueError:
            raise ValueError(f"{self.place}: {cell[:40]!r} is not a number") from None


def _find_title(titles: Sequence[str], nouns: set[str], others: set[str] = COUNTING) -> int | None:
    """The first title that has one of the nouns, and beside them only those other words."""
    words = (set(words_of(title)) for title in titles)
    return next((i for i, own in enumerate(words) if own & nouns and own <= nouns | others), None)


@dataclass(frozen=True)
class Header:
    titles: list[str]
    points: dict[str, dict[int, int]]
    """The column of each axis, by joint label. With a row for each joint, the label is empty."""

    @classmethod
    def of(cls, titles: list[str]) -> "Header":
        points: dict[str, dict[int, int]] = {}
        for column, title in enumerate(titles):
            words = [word for word in words_of(title) if word not in UNITS]
            axes = [word for word in words if word in AXES]
            if len(axes) == 1 and not {"world", "m"} & set(words):
                words.remove(axes[0])
                points.setdefault(" ".join(words), {}).setdefault(AXES[axes[0]], column)
        points = {label: axes for label, axes in points.items() if {0, 1} <= axes.keys()}
        return cls(titles, {"": points[""]} if "" in points else points)

    @property
    def clock_column(self) -> int | None:
        """The column of frame numbers, or else that of times."""
        column = _find_title(self.titles, FRAME)
        return _find_title(self.titles, TIME, TIME_UNITS) if column is None else column

    def frames(self, moments: Floats) -> Ints:
        """Frame numbers from a column of them, or from times in any unit."""
        if self.clock_column == _find_title(self.titles, FRAME):
            return _frames_of(moments)
        if not np.isfinite(moments).all():
            raise ValueError("each of its rows needs a time")
        distinct, order = np.unique(moments, return_inverse=True)
        steps = np.diff(distinct)  # Long ones are frames that were left out.
        steps = (steps / np.median(steps)).round().clip(1) if len(steps) else steps
        return _frames_of(np.r_[0, steps.cumsum()][order])


def read_table(header: Header, rows: Iterable[Row]) -> Detections:
    """It has a row for each pose, or a row for each joint of each pose."""
    clock, person_column = header.clock_column, _find_title(header.titles, PERSON)
    joint_column = None
    if "" in header.points:
        preferred = JOINT - {"name"}, JOINT, COUNTING
        columns = (_find_title(header.titles, nouns, COUNTING | JOINT) for nouns in preferred)
        if (joint_column := next((c for c in columns if c is not None), None)) is None:
            raise NoBodyError("it has x and y, but no column named landmark")
        if clock is None:
            raise NoBodyError("it has a row for each landmark, but no column named frame")
    poses: dict[tuple[float, str], int] = {}
    labels: dict[str, int] = {}
    numbers = array("d")
    for count, row in enumerate(rows):
        if not any(row.cells):
            continue
        moment = count if clock is None else row.number(clock)
        person = "" if person_column is None else row.text(person_column)
        pose = poses.setdefault((moment, person), len(poses))
        for label, axes in header.points.items():
            label = label if joint_column is None else row.text(joint_column)
            if label:  # Some scripts write an empty row for a frame with nobody in it.
                confidence = row.number(axes[2]) if 2 in axes else 1
                point = row.number(axes[0]), row.number(axes[1]), confidence
                numbers.extend((pose, labels.setdefault(label, len(labels)), *point))
    if not labels:
        raise ValueError("it has no frames")
    table, moments = np.reshape(numbers, (-1, 5)), np.array([moment for moment, _ in poses], float)
    frames = header.frames(moments)
    pose_index, joint_index = table[:, :2].astype(int).T
    cells, counts = np.unique_counts(pose_index * len(labels) + joint_index)
    if counts.max() > 1:
        twice = moments[cells[counts.argmax()] // len(labels)]
        raise ValueError(
            f"{header.titles[clock or 0]} {twice:g} comes twice; give each video a file, "
            "and several people a column named person"
        )
    if len(poses) * len(labels) > 100 * len(table):
        raise ValueError("its landmarks are not the same from frame to frame")
    landmarks = np.zeros((len(poses), len(labels), 3))
    landmarks[pose_index, joint_index] = table[:, 2:]
    return landmark_detections(frames, int(frames.max()) + 1, landmarks, list(labels))


def _read_rows(path: Path) -> Iterator[Row]:
    """Without blank lines. A row of empty cells may be a frame with nobody in it."""
    text = decode(path.read_bytes())
    # Decimal commas never outnumber the delimiters by much, and a header has none.
    head = text[:MAX_HEADER_CHARS]
    delimiter = max(DELIMITERS, key=lambda mark: head.count(mark) * (1 if mark == "," else 2))
    rows = csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True)
    for row in rows:
        if (cells := [cell.strip() for cell in row]) not in ([], [""]):
            yield Row(f"line {rows.line_num}", cells, delimiter)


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


def _read_deeplabcut(rows: Iterator[Row], frame_column: int) -> Detections:
    """Its first rows name each column's person, joint and axis, and the frames follow."""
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
        column: (owner, joint, DEEPLABCUT_AXES.index(axis.lower()))
        for column, (owner, joint, axis) in enumerate(titles)
        if axis.lower() in DEEPLABCUT_AXES and owner != "single"  # Those are points of the scene.
    }
    people = list(dict.fromkeys(owner for owner, _, _ in columns.values()))
    names = list(dict.fromkeys(joint for _, joint, _ in columns.values()))
    if len(set(columns.values())) < max(len(columns), 2 * len(people) * len(names), 1):
        raise ValueError("its header must give each bodypart of each individual one x and one y")
    rows = (row for row in rows if any(row.cells))
    numbers = (row.number(column) for row in rows for column in (frame_column, *columns))
    table = np.fromiter(numbers, float).reshape(-1, 1 + len(columns))
    frames = _frames_of(table[:, 0])
    keypoints = np.ones((len(table), len(people), len(names), 3))
    for values, (owner, joint, axis) in zip(table.T[1:], columns.values(), strict=True):
        keypoints[:, people.index(owner), names.index(joint), axis] = values
    if {"chin", "forehead", "ankle1"} <= set(names):  # The full_human model, in MPII's order.
        names = [name.replace("1", "_right").replace("2", "_left") for name in names]
    points = select_points(keypoints.reshape(-1, len(names), 3), names)
    identity = np.tile(range(len(people)), len(table))
    count = int(frames.max()) + 1
    return Detections(frames.repeat(len(people)), points, count, identity)


def read_csv(path: Path) -> Detections:
    rows = _read_rows(path)
    head = list(islice(rows, MAX_HEADER_ROWS))
    for row in head:
        for column, cell in enumerate(row.cells):
            if cell.lower() in ("bodyparts", "coords"):
                return _read_deeplabcut(chain(head, rows), column)
    for index, row in enumerate(head):
        if (header := Header.of(row.cells)).points:
            return read_table(header, chain(head[index + 1 :], rows))
    body = chain(head, rows)
    if head and any(head[0].cells):  # Else it is a frame with nobody in it.
        # Skip titles and the gaps under them, which a spreadsheet pads to the table's width.
        body = chain(dropwhile(lambda row: sum(map(bool, row.cells)) < len(MEDIAPIPE), head), rows)
    if (first := next(body, None)) and (found := _read_unnamed(first, body)):
        return found
    raise NoInputError(
        f"{path}: it has no row of bodyparts, as DeepLabCut's files do, "
        "and no columns of x and y in the picture"
    )
