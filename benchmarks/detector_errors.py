"""What a 2D network gets wrong, measured against itself: `python -m benchmarks.detector_errors`.

Each person is looked at again, mirrored, rescaled, tilted and with a joint covered. The sizes in
`vidlift/training/synthesis/detector_errors.py` rest on this and on four calibrated views.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from benchmarks.report import print_table
from tests.support.detector_copy import provide_detector
from tests.support.pictures import picture_of
from vidlift.core.arrays import Floats
from vidlift.core.geometry import rotated_2d
from vidlift.core.settings import Settings
from vidlift.core.skeleton import COCO
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.detection.crops import CropRequest, Roi
from vidlift.detection.detection import Detection
from vidlift.pipeline import Pipeline
from vidlift.video.reader import Video

PARTS = ("ear", "shoulder", "elbow", "wrist", "hip", "knee", "ankle")
LIMBS = COCO.pair(*PARTS[1:])
SHOULDER_TO_ANKLE_M = 1.3
TILT_RAD, ZOOM = np.radians(15), 7 / 6
LONGEST_S = 30.0
MAX_FRAMES = 70
LAGS_S = (0.1, 0.3, 1.0)
CONFIDENCE_EDGES = (0.3, 0.5, 0.7, 0.9)


def _find(
    pipeline: Pipeline, image: np.ndarray, points_px: Floats, turn_rad: float = 0, zoom: float = 1
) -> Floats:
    """(17, 3) for the person at `points_px`, by the run's last 2D network; NaN if it misses."""
    (detector, landmarks), picture = pipeline.detectors.networks, picture_of(image)
    if landmarks:
        sure = np.ones(len(points_px))
        centre_px, up_px = Detection(points_px[0], np.eye(2), 1, points_px, sure, sure, sure).roi
        (placed,) = landmarks.estimate([(picture, Roi(centre_px, up_px))])
        centre_px, up_px = placed.roi if placed else (centre_px, up_px)
        roi = Roi(centre_px, rotated_2d(up_px, -turn_rad) / zoom)
        people = landmarks.estimate([(picture, roi)])
    else:
        seen_px, margin_px = rotated_2d(points_px, turn_rad), 0.22 * np.ptp(points_px, axis=0).max()
        region_px = np.array([seen_px.min(0) - margin_px, seen_px.max(0) + margin_px])
        (people,) = detector.start([CropRequest(picture, region_px, int(384 * zoom), turn_rad)])()
    found = min(
        filter(None, people),
        key=lambda one: np.abs(one.centre_px - points_px.mean(0)).sum(),
        default=None,
    )
    if not found:
        return np.full((len(COCO), 3), np.nan)
    return np.column_stack([found.keypoints_px, found.confidence])[: len(COCO)]


def _joints(pipeline: Pipeline, image: np.ndarray, points_px: Floats, covered: int) -> Floats:
    """(5, 17, 3): plain, mirrored, rescaled, tilted, and with that joint covered."""
    points_px, flip = points_px[: len(COCO)], np.array([(-1, 1, 1), (image.shape[1], 0, 0)])
    mirrored_px = points_px[COCO.mirror] * flip[0, :2] + flip[1, :2]
    reach_px = 0.08 * np.ptp(points_px, axis=0).max()
    corners_px = (points_px[covered] + reach_px * np.array([[-1], [1]])).astype(int).tolist()
    patched = cv2.rectangle(image.copy(), *corners_px, (90, 110, 130), cv2.FILLED)
    return np.array(
        [
            _find(pipeline, image, points_px),
            _find(pipeline, cv2.flip(image, 1), mirrored_px)[COCO.mirror] * flip[0] + flip[1],
            _find(pipeline, image, points_px, zoom=ZOOM),
            _find(pipeline, image, points_px, TILT_RAD),
            _find(pipeline, patched, points_px),
        ]
    )


def _stretches(pipeline: Pipeline, path: Path) -> Iterator[tuple[float, Floats]]:
    """For each person who is seen whole: the step in seconds, and their joints in metres."""
    video_info, tracks, _ = pipeline.track(Video(path))
    for track in tracks:
        rows = np.flatnonzero(track.confidence[:, LIMBS].min(1) > SEEN_CONFIDENCE)[:MAX_FRAMES]
        if len(rows) < MAX_FRAMES / 2:
            continue
        wanted = dict(zip(track.frame[rows].tolist(), track.keypoints_px[rows], strict=True))
        joints = np.array(
            [
                _joints(pipeline, frame.image(), px, _covered(index))
                for index, (frame, px) in enumerate(
                    (frame, wanted[frame.index])
                    for frame in Video(path).frames((0, video_info.times_s[max(wanted)] + 1e-3))
                    if frame.index in wanted
                )
            ]
        )
        line_px = track.keypoints_px[rows][:, COCO.pair("shoulder", "hip", "knee", "ankle")]
        length_px = np.linalg.norm(line_px[:, 2:] - line_px[:, :-2], axis=-1).sum(1) / 2
        joints[..., :2] *= SHOULDER_TO_ANKLE_M / length_px[:, None, None, None]
        yield float(np.median(np.diff(video_info.times_s[track.frame[rows]]))), joints


def _covered(index: int) -> int:
    return LIMBS[index % len(LIMBS)]


def _correlation(first: Floats, second: Floats) -> float:
    first, second = (np.nan_to_num(values).clip(-0.06, 0.06).ravel() for values in (first, second))
    return float(first @ second / np.linalg.norm(first) / np.linalg.norm(second))


def _spread(values: Floats) -> str:
    known = values[np.isfinite(values)]
    return "{:.0f} / {:.0f}".format(*np.percentile(known, [50, 90])) if len(known) else ""


def report(stretches: list[tuple[float, Floats]]) -> None:
    plain, mirrored, rescaled, tilted, covered = np.concatenate(
        [joints for _, joints in stretches]
    ).swapaxes(0, 1)

    def apart_mm(other: Floats) -> Floats:
        return 1000 * np.linalg.norm(other[..., :2] - plain[..., :2], axis=-1)

    is_covered = np.concatenate(
        [np.eye(len(COCO), dtype=bool)[[*map(_covered, range(len(j)))]] for _, j in stretches]
    )
    changes = {"Mirrored": mirrored, "Rescaled": rescaled, "Tilted": tilted}
    changes["Covered"] = np.where(is_covered[..., None], covered, np.nan)
    print_table(
        [
            {"Movement, mm: median / 90th percentile": name}
            | {part: _spread(apart_mm(other)[:, COCO.pair(part)]) for part in PARTS}
            for name, other in changes.items()
        ]
    )
    limb_mm, bins = apart_mm(mirrored)[:, LIMBS], np.digitize(plain[:, LIMBS, 2], CONFIDENCE_EDGES)
    print_table(
        [
            {
                "Confidence from": str(edge),
                "Share of limb joints, %": 100 * (bins == index).mean(),
                "Movement when mirrored, mm": _spread(limb_mm[bins == index]),
            }
            for index, edge in enumerate(CONFIDENCE_EDGES, start=1)
        ]
    )

    later = defaultdict(list)
    for step_s, joints in stretches:
        error_m = joints[:, 1, LIMBS, :2] - joints[:, 0, LIMBS, :2]
        for lag_s in LAGS_S:
            if 0 < (lag := round(lag_s / step_s)) < len(joints):
                later[lag_s].append(_correlation(error_m[lag:], error_m[:-lag]))
    error_m = mirrored[..., :2] - plain[..., :2]
    swapped = [
        apart_mm(mirrored[:, COCO.mirror])[:, joints].mean(1) + 30
        < apart_mm(mirrored)[:, joints].mean(1)
        for joints in (COCO.pair("knee", "ankle"), COCO.pair("shoulder", "hip"))
    ]
    facts = {f"Correlation after {lag_s} s": np.median(found) for lag_s, found in later.items()} | {
        "Correlation of left and right": _correlation(
            error_m[:, LIMBS[::2]], error_m[:, LIMBS[1::2]]
        ),
        "Correlation along a limb": _correlation(
            error_m[:, COCO.pair("elbow", "knee")], error_m[:, COCO.pair("wrist", "ankle")]
        ),
        "Frames with the legs exchanged, %": 100 * swapped[0].mean(),
        "Frames with the trunk exchanged, %": 100 * swapped[1].mean(),
        "Frames with the person missed, %": 100 * np.isnan(plain[:, 0, 0]).mean(),
        "Confidence of a joint": np.nanmedian(plain[is_covered, 2]),
        "Confidence of a covered joint": np.nanmedian(covered[is_covered, 2]),
    }
    for part in ("shoulder", "hip"):
        lines = [np.subtract(*j[:, COCO.pair(part), :2].swapaxes(0, 1)) for j in (plain, tilted)]
        turn_rad = np.angle((lines[0] @ [1, 1j]) / (lines[1] @ [1, 1j]))
        facts[f"Share of a tilt that the {part}s' line misses"] = np.nanmedian(turn_rad) / TILT_RAD
    print_table([{f"{len(plain)} frames": name, "": f"{x:.2f}"} for name, x in facts.items()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", nargs="+", type=Path)
    parser.add_argument("--landmarks", help="`none` measures YOLO-pose.")
    arguments = parser.parse_args()
    provide_detector()
    pipeline = Pipeline(Settings(end=LONGEST_S, landmarks=arguments.landmarks))
    report([one for path in arguments.videos for one in _stretches(pipeline, path)])


if __name__ == "__main__":
    main()
