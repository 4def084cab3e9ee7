"""`python -m benchmarks.sources TRUTH_FOLDER`: where each 2D network is the better of the two.

The videos are shrunk, cut off and crowded, and each is run with either network's points.
"""

import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import cv2
import numpy as np
import typer

from benchmarks.clips import videos_with_truth
from benchmarks.report import print_table
from tests.support.detector_copy import provide_detector
from tests.support.helpers import decode
from tests.support.scenes import WALK, encode, walker
from vidlift.core.arrays import Floats, Image
from vidlift.core.settings import Settings
from vidlift.core.skeleton import BODY
from vidlift.pipeline import Pipeline
from vidlift.tracking import network_choice
from vidlift.video.reader import Video

Case = Callable[[list[Image], Floats], tuple[list[Image], Floats]]
SIZE_PX, CANVAS_PX = 300, (640, 480)
FOUND_RADIUS = 0.25  # In body sizes.
LIMBS = BODY.pair("hip", "knee", "ankle", "shoulder", "elbow", "wrist")
SHOULDERS = [LIMBS.index(joint) for joint in BODY.pair("shoulder")]
# With these, the person detector only checks and restarts the landmark network.
ONLY_LANDMARKS = {"suits_landmarks": lambda *_: True, "is_near": lambda *_: False}


def _size_px(true_px: Floats) -> float:
    return float(np.nanmedian(np.ptp(true_px, axis=1).max(1)))


def sized(images: list[Image], true_px: Floats, size_px: int = SIZE_PX) -> tuple:
    """In the middle of a grey canvas, so far from the shoulders to the ankles."""
    scale = size_px / _size_px(true_px)
    shift_px = np.divide(CANVAS_PX, 2) - scale * np.nanmean(true_px, (0, 1))
    small = (cv2.resize(i, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) for i in images)
    move = np.column_stack([np.eye(2), shift_px.round()])
    moved = [cv2.warpAffine(image, move, CANVAS_PX, borderValue=(110,) * 3) for image in small]
    return moved, scale * true_px + shift_px.round()


def headless(images: list[Image], true_px: Floats) -> tuple:
    images, true_px = sized(images, true_px)
    top_px = int(np.nanmedian(true_px[:, SHOULDERS, 1]) - 0.04 * SIZE_PX) // 2 * 2
    return [image[top_px:] for image in images], true_px - (0, top_px)


def crowded(images: list[Image], true_px: Floats, places: tuple[float, ...]) -> tuple:
    """The sample's walker steps on the spot in front of them, so many body sizes to the side."""
    images, true_px = sized(images, true_px)
    for index, image in enumerate(images):
        source, mask, x_px = walker(WALK[index // 2 % len(WALK)])
        rows = np.flatnonzero(mask.any(1))
        scale = 1.25 * SIZE_PX / np.ptp(rows)
        for place in places:
            shift_px = CANVAS_PX[0] / 2 + place * SIZE_PX - scale * x_px, 460 - scale * rows[-1]
            move = np.column_stack([scale * np.eye(2), shift_px])
            covered = cv2.warpAffine(np.uint8(mask), move, CANVAS_PX) > 0
            image[covered] = cv2.warpAffine(source, move, CANVAS_PX)[covered]
    return images, true_px


CASES: dict[str, Case] = {f"{px} pixels": partial(sized, size_px=px) for px in (300, 100, 60, 40)}
CASES |= {
    "No head in view": headless,
    "Half behind somebody": partial(crowded, places=(0.2,)),
    "Between two others": partial(crowded, places=(-0.4, 0.4)),
}


def errors_of(pipeline: Pipeline, path: Path, true_px: Floats) -> Floats:
    """In each frame with truth, the nearest person's mean 2D error in body sizes."""
    scene, errors = pipeline.run(Video(path)), np.full(len(true_px), np.inf)
    apart_px = np.linalg.norm(scene.keypoints_2d[:, LIMBS] - true_px[scene.frame], axis=-1)
    np.fmin.at(errors, scene.frame, apart_px.mean(1) / _size_px(true_px))
    return errors[np.isfinite(true_px).all((1, 2))]


def main(truth: Path, frames: int = 50) -> None:
    provide_detector()
    both, alone = Pipeline(Settings()), Pipeline(Settings(landmarks="none"))
    ways = {"YOLO-pose": (alone, {}), "BlazePose": (both, ONLY_LANDMARKS), "Both": (both, {})}
    errors = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for video in videos_with_truth(truth):
            known = np.load(video.with_suffix(".truth.npz"))
            joints = [known["joint_names"].tolist().index(BODY.names[joint]) for joint in LIMBS]
            plain = decode(video)[1][:frames], known["pixels"][:frames, joints]
            for name, case in CASES.items():
                images, true_px = case(*plain)
                path = encode(Path(folder, "a.mp4"), images)
                for way, (pipeline, changes) in ways.items():
                    with patch.dict(vars(network_choice), changes):
                        errors[name, way] += errors_of(pipeline, path, true_px).tolist()

    def cell(own: list[float]) -> str:
        found = [error for error in own if error < FOUND_RADIUS]
        return f"{100 * np.mean(found):.1f} / {100 * len(found) / len(own):.0f}"

    title = "2D error, % of the body / frames found, %"
    print_table([{title: name} | {way: cell(errors[name, way]) for way in ways} for name in CASES])


if __name__ == "__main__":
    typer.run(main)
