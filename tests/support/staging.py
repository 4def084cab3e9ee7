"""Captured movement before a known camera, so that every answer about the world is known."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from vidlift.core.bones import ANKLE_HEIGHT_M
from vidlift.core.geometry import rotation_about, transformed
from vidlift.core.skeleton import COCO
from vidlift.core.track import SEEN_CONFIDENCE, Track
from vidlift.training.datasets.body import MOCAP_BODY, PELVIS, THORAX, to_points
from vidlift.training.datasets.foot_contact import ANKLES
from vidlift.training.datasets.mocap import MOCAP_FPS, Mocap
from vidlift.training.synthesis.cameras import Y_UP_TO_Y_DOWN
from vidlift.training.synthesis.detector_errors import detect
from vidlift.training.synthesis.samples import true_poses_m

SIZE_PX = 1280, 720
AS_COCO = MOCAP_BODY.indices(*(name if name in MOCAP_BODY.names else "nose" for name in COCO.names))
LIMBS = MOCAP_BODY.pair("hip", "knee", "ankle", "shoulder", "elbow", "wrist")


@dataclass(frozen=True)
class Act:
    """A movement at `MOCAP_FPS`, on a floor at y = 0."""

    points_m: np.ndarray
    """(frames, joints of MOCAP_BODY, 3)"""
    contacts: np.ndarray

    @property
    def times_s(self) -> np.ndarray:
        return np.arange(len(self.points_m)) / MOCAP_FPS

    @property
    def pelvis_m(self) -> np.ndarray:
        return self.points_m[:, PELVIS]

    @property
    def world_m(self) -> np.ndarray:
        """In the order of `BODY`."""
        return true_poses_m(self.points_m) + self.pelvis_m[:, None]

    @property
    def speed_m_s(self) -> float:
        return np.linalg.norm(self.pelvis_m[-1, ::2] - self.pelvis_m[0, ::2]) / self.times_s[-1]

    @property
    def flight_m(self) -> float:
        return self.points_m[:, ANKLES, 1].min(1).max() - ANKLE_HEIGHT_M

    def placed(self, heading_rad: float, x_m: float = 0, z_m: float = 0, scale: float = 1) -> "Act":
        """With the middle of its path there. At a heading of 0, it travels along x."""
        across_m, _, ahead_m = self.pelvis_m[-1] - self.pelvis_m[0]
        rotation = rotation_about(1, heading_rad + np.arctan2(ahead_m, across_m))
        centred_m = self.points_m - self.pelvis_m.mean(0) * (1, 0, 1)
        return Act(scale * centred_m @ rotation.T + (x_m, 0, z_m), self.contacts)


def _is_upright(act: Act) -> bool:
    return (act.points_m[:, THORAX, 1] - act.pelvis_m[:, 1]).min() > 0.4


KINDS: dict[str, tuple[float, Callable[[Act], bool]]] = {
    "walk": (3, lambda act: 0.8 < act.speed_m_s < 1.7 and act.flight_m < 0.08 and _is_upright(act)),
    "run": (1, lambda act: act.speed_m_s > 2.3 and act.flight_m < 0.35 and _is_upright(act)),
    "jump": (3, lambda act: act.flight_m > 0.25 and act.contacts[[0, -1], :, 1].any(1).all()),
    "crouch": (4, lambda act: act.contacts[..., 0].all() and np.ptp(act.pelvis_m[:, 1]) > 0.25),
    "any": (4, lambda act: True),
}


def choose_acts(mocap: Mocap, kind: str, count: int) -> list[Act]:
    """Up to `count` segments of one of the `KINDS`, on level ground and not overlapping."""
    duration_s, is_of_kind = KINDS[kind]
    frames, acts = round(duration_s * MOCAP_FPS), []
    for start, end in zip(mocap.trial_starts, mocap.trial_starts[1:], strict=False):
        while start + frames <= end:
            rows = slice(start, start + frames)
            points_m, contacts = to_points(mocap.bones[rows]), mocap.contacts[rows]
            rested_m = points_m[:, ANKLES, 1][contacts[..., 1]]
            start += frames // 4
            if len(rested_m) and np.ptp(rested_m) < 0.1:
                act = Act(points_m - (0, np.median(rested_m) - ANKLE_HEIGHT_M, 0), contacts)
                if is_of_kind(act):
                    acts.append(act)
                    start += frames
    return [acts[index] for index in np.random.default_rng(0).permutation(len(acts))[:count]]


@dataclass(frozen=True)
class Tripod:
    """A camera that looks along -z, unless it pans. Each angle and the focal length may vary."""

    place_m: np.ndarray
    pitch_rad: np.ndarray | float = 0.0
    """Down is positive."""
    pan_rad: np.ndarray | float = 0.0
    """Right is positive."""
    roll_rad: float = 0.0
    focal_px: np.ndarray | float = 0.8 * SIZE_PX[0]

    @property
    def from_world(self) -> np.ndarray:
        rotation = rotation_about(0, self.pitch_rad) @ rotation_about(1, self.pan_rad)
        return rotation_about(2, self.roll_rad) @ (Y_UP_TO_Y_DOWN[:, None] * rotation)

    def view(self, points_m: np.ndarray) -> np.ndarray:
        """Points (frames, n, 3) on the camera's axes."""
        from_camera_m = points_m - np.reshape(self.place_m, (-1, 1, 3))
        return transformed(self.from_world.reshape(-1, 1, 3, 3), from_camera_m)

    def to_px(self, rays: np.ndarray) -> np.ndarray:
        return rays * np.reshape(self.focal_px, (-1, 1, 1)) + np.divide(SIZE_PX, 2)

    def film(self, act: Act, rng: np.random.Generator | None = None) -> Track:
        """COCO keypoints: exact, or with the errors that training imitates."""
        points_m = self.view(act.points_m).astype(np.float32)
        rays, confidence = points_m[..., :2] / points_m[..., 2:], np.ones(points_m.shape[:2])
        while rng:
            (rays,), (confidence,) = detect(rng, points_m[None], act.times_s[None])
            if (confidence[:, LIMBS] >= SEEN_CONFIDENCE).mean() > 0.95:
                break
        return Track(np.arange(len(rays)), self.to_px(rays)[:, AS_COCO], confidence[:, AS_COCO])
