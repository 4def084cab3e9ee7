"""Landmarks in a table: a row for each pose, or a row for each joint of each pose."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.detections import Detections
from vidlift.keypoints.csv_rows import Row
from vidlift.keypoints.joints import NoBodyError, words_of
from vidlift.keypoints.mediapipe import frames_at, frames_of, landmark_detections

CONFIDENCES = "visibility", "vis", "v", "confidence", "conf", "score", "likelihood"
AXES = {"x": 0, "y": 1} | dict.fromkeys(CONFIDENCES, 2)
UNITS = {"px", "pixel", "pixels", "norm", "normalized", "normalised"}
COUNTING = {"id", "idx", "index", "number", "num", "no", "nr", "count"}
FRAME, TIME = {"frame"}, {"time", "timestamp", "timestamps", "t", "ts"}
TIME_UNITS = {"s", "sec", "seconds", "ms", "msec", "us", "frame", "stamp"}
PERSON = {"person", "pose", "track"}
JOINT = {"landmark", "lm", "keypoint", "kp", "joint", "point", "bodypart", "name"}


def find_title(titles: Sequence[str], nouns: set[str], others: set[str] = COUNTING) -> int | None:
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
        column = find_title(self.titles, FRAME)
        return find_title(self.titles, TIME, TIME_UNITS) if column is None else column

    def frames(self, moments: Floats) -> Ints:
        is_time = self.clock_column != find_title(self.titles, FRAME)
        return frames_at(moments) if is_time else frames_of(moments)

    @property
    def joint_column(self) -> int:
        for nouns in (JOINT - {"name"}, JOINT, COUNTING):
            if (column := find_title(self.titles, nouns, COUNTING | JOINT)) is not None:
                return column
        raise NoBodyError("it has x and y, but no column named landmark")


def read_table(header: Header, rows: Iterable[Row]) -> Detections:
    clock, person_column = header.clock_column, find_title(header.titles, PERSON)
    joint_column = header.joint_column if "" in header.points else None
    if joint_column is not None and clock is None:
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
