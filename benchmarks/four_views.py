"""Real video without truth: four calibrated views of one moment should agree in 3D.

pip download --no-deps pose2sim==0.10.49 && unzip -q pose2sim-*.whl
python -m benchmarks.four_views Pose2Sim
"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import cv2
import numpy as np
import typer

from benchmarks.report import print_table
from tests.support.detector_copy import provide_detector
from tests.support.steadiness import LIMBS
from vidlift.core.geometry import homogeneous, unit
from vidlift.core.scene import Scene
from vidlift.core.settings import DEFAULT_LIFTER, Settings
from vidlift.core.skeleton import BODY
from vidlift.core.timeline import interpolate
from vidlift.evaluation.metrics import pose_metrics
from vidlift.pipeline import Pipeline
from vidlift.video.reader import Video

PEOPLE_BY_RECORDING = {"Demo_SinglePerson": 1, "Demo_MultiPerson": 2}
FRAMES = np.arange(100)
QUALISYS_SUBPIXELS = 64


class View(NamedTuple):
    intrinsics: np.ndarray
    distortion: np.ndarray
    camera_from_world: np.ndarray
    centre_m: np.ndarray


def read_views(path: Path) -> Iterator[View]:
    for camera in ElementTree.parse(path).iter("camera"):
        value = {
            name: float(text)
            for tag in ("transform", "intrinsic")
            for name, text in camera.find(tag).attrib.items()
        }
        intrinsics = np.eye(3)
        for row, axis in enumerate("UV"):
            intrinsics[row, [row, 2]] = value[f"focalLength{axis}"], value[f"centerPoint{axis}"]
        intrinsics[:2] /= QUALISYS_SUBPIXELS
        lens = [value[f"{kind}Distortion{n}"] for kind in ("radial", "tangental") for n in (1, 2)]
        rotation = np.array([[value[f"r{row}{column}"] for column in "123"] for row in "123"])
        centre_m = np.array([value[axis] for axis in "xyz"]) / 1000
        yield View(intrinsics, np.array(lens), np.diag([1, -1, -1]) @ rotation, centre_m)


def _limbs(person: Scene, column: str) -> np.ndarray:
    return interpolate(person.frame, getattr(person, column)[:, LIMBS], FRAMES)


def triangulate(views: list[View], people: tuple[Scene, ...]) -> tuple[np.ndarray, float]:
    """The limb joints in the world, and how far the views' rays miss them on average."""
    across = []
    for view, person in zip(views, people, strict=True):
        points_px = _limbs(person, "keypoints_2d").reshape(-1, 1, 2)
        rays = cv2.undistortPoints(points_px, view.intrinsics, view.distortion).reshape(-1, 2)
        along = unit(homogeneous(rays)) @ view.camera_from_world
        across.append(np.eye(3) - along[:, :, None] * along[:, None, :])
    centres_m = np.array([view.centre_m for view in views])[:, None, :, None]
    points_m = np.linalg.solve(sum(across), (across @ centres_m).sum(0))
    miss_m = np.linalg.norm(across @ (points_m - centres_m), axis=-2).mean()
    return points_m.reshape(len(FRAMES), len(LIMBS), 3), float(miss_m)


def _score(views: list[View], people: tuple[Scene, ...]) -> dict[str, float]:
    points_m, miss_m = triangulate(views, people)
    points_m -= points_m[:, :2].mean(1, keepdims=True)
    poses_m = np.array(
        [
            _limbs(p, "keypoints_3d") @ v.camera_from_world
            for v, p in zip(views, people, strict=True)
        ]
    )
    ups = [
        p.meta["shots"][0]["up"] @ v.camera_from_world[:, 2]
        for v, p in zip(views, people, strict=True)
    ]
    known = people[0].uncertainty is not None
    radius_m = np.array([_limbs(person, "uncertainty") for person in people]) if known else None
    names = [BODY.names[joint] for joint in LIMBS]
    figures = pose_metrics(poses_m, np.broadcast_to(points_m, poses_m.shape), names, radius_m)
    return {
        "2D miss, mm": 1000 * miss_m,
        "3D disagreement, mm": 1000 * np.linalg.norm(poses_m - poses_m.mean(0), axis=-1).mean(),
        "P-MPJPE, mm": figures["p_mpjpe_mm"],
        "Hinges, degrees": figures["hinge_deg"],
        "Up, degrees": np.degrees(np.arccos(ups)).mean(),
        "Inside radius, %": 100 * figures.get("inside_uncertainty", np.nan),
    }


def main(folder: Path, quality: str = "balanced", lifter: str = DEFAULT_LIFTER) -> None:
    provide_detector()
    pipeline, rows = Pipeline(Settings(quality=quality, lifter=lifter)), {}
    for recording, count in PEOPLE_BY_RECORDING.items():
        views = list(read_views(folder / recording / "calibration" / "Calib.qca.txt"))
        scenes = [pipeline.run(Video(p)) for p in sorted((folder / recording).glob("videos/*.mp4"))]
        left = list(product(*(map(scene.of_person, scene.person_ids) for scene in scenes)))
        for number in range(1, count + 1):
            same = min(left, key=lambda people: triangulate(views, people)[1])
            left = [people for people in left if not set(people) & set(same)]
            rows[f"{recording} {number}"] = _score(views, same)
    columns = next(iter(rows.values()))
    rows["Mean"] = {name: np.mean([row[name] for row in rows.values()]) for name in columns}
    print_table(
        [{quality: name} | {k: float(v) for k, v in row.items()} for name, row in rows.items()]
    )


if __name__ == "__main__":
    typer.run(main)
