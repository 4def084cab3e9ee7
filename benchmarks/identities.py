"""`python -m benchmarks.identities RESULT LABELS`: who is who, against MOTChallenge boxes."""

from collections import Counter
from pathlib import Path

import numpy as np
import typer
from scipy.optimize import linear_sum_assignment

import vidlift
from benchmarks.report import print_table
from vidlift.core.geometry import box_overlap

MIN_OVERLAP = 0.3  # A box around the joints is narrower than a labelled one.
MARGIN = np.array([[-0.08, -0.03], [0.08, 0.05]])  # Of the body's height.


def score_identities(scene: vidlift.Scene, labels: np.ndarray) -> dict[str, float]:
    """Labels are rows of frame (from 1), id, left, top, width, height and whether it counts."""
    boxes_px = np.stack([scene.keypoints_2d.min(1), scene.keypoints_2d.max(1)], axis=1)
    boxes_px += MARGIN * np.ptp(boxes_px[..., 1], axis=1)[:, None, None]
    together, found, given = Counter(), 0, 0
    for frame in np.unique(labels[:, 0]):
        true, rows = labels[labels[:, 0] == frame], np.flatnonzero(scene.frame == frame - 1)
        true_px = true[:, 2:6].reshape(-1, 1, 2, 2).cumsum(2)
        near, counts = box_overlap(true_px, boxes_px[rows]) >= MIN_OVERLAP, true[:, 6] > 0
        matched = near[counts][linear_sum_assignment(near[counts], maximize=True)]
        found += matched.sum()
        given += (near[counts].any(0) | ~near.any(0)).sum()
        together.update(
            (true[counts][a, 1], scene.person[rows[b]]) for a, b in np.argwhere(near[counts])
        )
    table = np.zeros((int(labels[:, 1].max()) + 1, max(scene.person_ids) + 1))
    for (true_id, own_id), frames in together.items():
        table[int(true_id), own_id] = frames
    right, count = (
        table[linear_sum_assignment(table, maximize=True)].sum(),
        (labels[:, 6] > 0).sum(),
    )
    return {
        "IDF1": 2 * right / (count + given),
        "Recall": found / count,
        "Precision": found / given,
    }


def main(result: Path, labels: Path) -> None:
    """Only the frames that have labels are scored."""
    scene = vidlift.load(result)
    figures = score_identities(scene, np.loadtxt(labels, delimiter=","))
    print_table([{"Ids": len(scene.person_ids)} | {k: f"{v:.3f}" for k, v in figures.items()}])


if __name__ == "__main__":
    typer.run(main)
