"""Captured movement through a known camera: does rate, canvas or noise change the answer?"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vidlift.core.geometry import rotation_about
from vidlift.core.inputs import Detections, VideoInfo
from vidlift.core.skeleton import BODY, COCO
from vidlift.core.timeline import interpolate_cubic
from vidlift.evaluation.metrics import hinge_angles_deg
from vidlift.keypoints.file import KeypointFile
from vidlift.pipeline import Pipeline
from vidlift.training.datasets.body import MOCAP_BODY, PELVIS, THORAX, to_points
from vidlift.training.datasets.mocap import MOCAP_FPS, Mocap
from vidlift.training.synthesis.cameras import Y_UP_TO_Y_DOWN
from vidlift.training.synthesis.samples import true_poses_m

CAPTURED_S = np.arange(3 * MOCAP_FPS + 1) / MOCAP_FPS
FOCAL_PX, DISTANCE_M, TILT_RAD = 1100, 5.5, 0.1
MAX_TRAVEL_M = 1.2  # From the middle. The camera follows, to keep the whole body in view.
NOISE_PX = 3.0  # 15 mm at the body, new in every frame.
SQUARE = {"size_px": (1000, 1000), "scale": 1.0, "centre_px": (500, 500)}
OTHER_CANVASES = [
    {"size_px": (1920, 1080), "scale": 1.0, "centre_px": (1300, 580)},
    {"size_px": (1080, 1920), "scale": 1.0, "centre_px": (540, 700)},
    {"size_px": (500, 500), "scale": 0.5, "centre_px": (250, 250)},
    {"size_px": (3840, 2160), "scale": 1.0, "centre_px": (900, 1500)},
]
LIMBS = BODY.pair("hip", "knee", "ankle", "shoulder", "elbow", "wrist")
ENDS = BODY.pair("ankle", "wrist")


@dataclass(frozen=True)
class Clip:
    points_m: np.ndarray
    """(frames, joints, 3) on the camera's axes, at `CAPTURED_S`."""

    def at(self, fps: float) -> np.ndarray:
        return interpolate_cubic(CAPTURED_S, self.points_m, np.arange(3 * fps + 1) / fps)

    def lifted_m(
        self, pipeline: Pipeline, fps: float, noise_px: float = 0, canvas: dict = SQUARE
    ) -> np.ndarray:
        points_m = self.at(fps)
        points_px = FOCAL_PX * points_m[..., :2] / points_m[..., 2:]
        points_px += np.random.default_rng(0).normal(0, noise_px, points_px.shape)
        points_px = canvas["centre_px"] + canvas["scale"] * points_px
        joints = MOCAP_BODY.indices(
            *(name if name in MOCAP_BODY.names else "nose" for name in COCO.names)
        )
        frames = np.arange(len(points_m))
        found = Detections(frames, np.insert(points_px[:, joints], 2, 1, axis=-1), len(frames))
        video_info = VideoInfo(*canvas["size_px"], fps, frames / fps)
        return pipeline.run(KeypointFile(Path(__file__), "", video_info, found)).keypoints_3d


def choose_clips(mocap: Mocap, count: int) -> tuple[list[Clip], list[Clip]]:
    """Steady walks; and the kicks, punches and jumps in which a hand or foot is fastest."""
    rng, drawn = np.random.default_rng(0), 25 * count
    moments = mocap.draw_moments(rng, np.full(drawn, 1.5))
    points_m = to_points(moments.around(np.tile(CAPTURED_S - 1.5, (drawn, 1))))
    points_m = points_m[moments.room_s.min(0) > 1.49]
    poses_m = true_poses_m(points_m)
    travel_m_s = np.linalg.norm(np.diff(points_m[:, ::15, PELVIS], axis=1), axis=-1) * 2
    peak_m_s = (
        np.linalg.norm(poses_m[:, 3:, ENDS] - poses_m[:, :-3, ENDS], axis=-1).max((1, 2)) * 10
    )
    upright = (points_m[:, :, THORAX] - points_m[:, :, PELVIS])[..., 1].min(1) > 0.46
    walks = np.flatnonzero(upright & (travel_m_s.min(1) > 0.6) & (peak_m_s < 3.2))

    def filmed(clip: int) -> Clip:
        turn = rotation_about(0, TILT_RAD) @ rotation_about(1, rng.uniform(0, 2 * np.pi))
        centred_m = points_m[clip] - points_m[clip, :, PELVIS].mean(0)
        path_m = centred_m[:, [PELVIS]] * (1, 0, 1)
        centred_m -= path_m * max(1 - MAX_TRAVEL_M / np.linalg.norm(path_m, axis=-1).max(), 0)
        return Clip(centred_m @ turn.T * Y_UP_TO_Y_DOWN + (0, 0, DISTANCE_M))

    return [*map(filmed, walks[:count])], [*map(filmed, np.argsort(-peak_m_s)[:count])]


def _distance_mm(first_m: np.ndarray, second_m: np.ndarray) -> np.ndarray:
    return 1000 * np.linalg.norm(first_m - second_m, axis=-1)[:, LIMBS]


def _peak_shares(poses_m: np.ndarray, true_m: np.ndarray) -> list[float]:
    """Of the fastest hand or foot: its top speed, and its swing around then, in 2D and 3D."""
    speed, true_speed = (
        np.linalg.norm(p[2:] - p[:-2], axis=-1)[:, ENDS] for p in (poses_m, true_m)
    )
    frame, end = np.unravel_index(true_speed.argmax(), true_speed.shape)
    near = slice(max(frame - 15, 0), frame + 16)
    swing_m, true_swing_m = (np.ptp(p[near, ENDS[end]], axis=0) for p in (poses_m, true_m))
    shares = [
        np.linalg.norm(swing_m[:axes]) / np.linalg.norm(true_swing_m[:axes]) for axes in (2, 3)
    ]
    return [speed[near, end].max() / true_speed[frame, end], *shares]


def measure_steadiness(pipeline: Pipeline, mocap: Mocap, count: int) -> dict[str, float]:
    walks, fast = choose_clips(mocap, count)
    rate_mm, canvas_deg, jitter_mm, shares = [], [], [], []
    for clip in walks + fast:
        poses_m = clip.lifted_m(pipeline, 50, NOISE_PX / 3)
        rate_mm.append(_distance_mm(clip.lifted_m(pipeline, 10, NOISE_PX / 3), poses_m[::5]).mean())
        angles_deg = [
            hinge_angles_deg(clip.lifted_m(pipeline, 50, NOISE_PX / 3, canvas), BODY.names)
            for canvas in OTHER_CANVASES
        ]
        canvas_deg.append(np.abs(angles_deg - hinge_angles_deg(poses_m, BODY.names)).mean((1, 2)))
    for clip in walks:
        pair = clip.lifted_m(pipeline, 50, NOISE_PX), true_poses_m(clip.at(50))
        jitter_mm += list(_distance_mm(*np.diff(pair, 2, axis=1)).mean(1))
    for clip in fast:
        shares.append(
            _peak_shares(clip.lifted_m(pipeline, 50, NOISE_PX), true_poses_m(clip.at(50)))
        )
    speed_share, flat_share, swing_share = np.mean(shares, axis=0)
    return {
        "10 against 50 fps, walks, mm": float(np.mean(rate_mm[: len(walks)])),
        "10 against 50 fps, fast movement, mm": float(np.mean(rate_mm[len(walks) :])),
        "Hinges on the worst other canvas, degrees": float(np.mean(canvas_deg, axis=0).max()),
        "Acceleration error, mean, mm/frame²": float(np.mean(jitter_mm)),
        "Acceleration error, worst frame, mm/frame²": float(np.max(jitter_mm)),
        "Top speed kept, %": float(100 * speed_share),
        "Swing kept across the picture, %": float(100 * flat_share),
        "Swing kept with depth, %": float(100 * swing_share),
    }
