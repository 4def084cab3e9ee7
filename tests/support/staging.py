"""Captured movement before a known camera, so that every answer about the world is known."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d, label, median

from vidlift.core.bones import ANKLE_HEIGHT_M
from vidlift.core.geometry import FLAT, rotation_about, rotation_around, transformed, unit
from vidlift.core.skeleton import BODY, DETECTED, WHOLE_BODY
from vidlift.core.track import SEEN_CONFIDENCE, Track
from vidlift.training.datasets.body import MOCAP_BODY, PELVIS, THORAX, to_points
from vidlift.training.datasets.foot_contact import ANKLES
from vidlift.training.datasets.mocap import MOCAP_FPS, Mocap
from vidlift.training.synthesis.cameras import Y_UP_TO_Y_DOWN
from vidlift.training.synthesis.detector_errors import detect
from vidlift.training.synthesis.samples import true_poses_m

SIZE_PX = 1280, 720
AS_DETECTED = MOCAP_BODY.indices(*(n if n in MOCAP_BODY.names else "nose" for n in DETECTED.names))
FEET = np.array([MOCAP_BODY.pair(part) for part in ("ankle", "heel", "toe")])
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
        return self.whole_body_m[:, : len(BODY)]

    @property
    def whole_body_m(self) -> np.ndarray:
        return true_poses_m(self.points_m, WHOLE_BODY) + self.pelvis_m[:, None]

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

    def with_feet(self, feet_m: np.ndarray, rise_m: np.ndarray) -> "Act":
        """With its `FEET` there, the body higher by `rise_m`, and the knees bent to suit."""
        points_m = self.points_m + rise_m[:, None, None] * (0, 1, 0)
        hips_m, knees_m = (points_m[:, MOCAP_BODY.pair(part)] for part in ("hip", "knee"))
        legs_m, bone_m = feet_m[:, 0] - hips_m, np.linalg.norm(knees_m - hips_m, axis=-1)
        out_m = np.sqrt((bone_m**2 - np.square(legs_m / 2).sum(-1)).clip(0))[..., None]
        forward = unit(np.cross(legs_m, hips_m[:, :1] - hips_m[:, 1:]))
        points_m[:, MOCAP_BODY.pair("knee")] = hips_m + legs_m / 2 + out_m * forward
        points_m[:, FEET] = feet_m
        return Act(points_m, self.contacts)

    def climbing(self, slope: float, *, stairs: bool = False) -> "Act":
        """A walk up a slope, or up stairs with a tread for each step. It may also go down."""
        feet_m, way = self.points_m[:, FEET], unit((self.pelvis_m[-1] - self.pelvis_m[0]) * FLAT)
        rise_m = slope * feet_m @ way
        for side in (0, 1) if stairs else ():
            stance, count = label(self.contacts[:, side, 0])
            tread_m = np.array(median(rise_m[:, 0, side], stance, range(1, count + 1)))
            rows = np.flatnonzero(stance)
            foot_m = np.interp(range(len(stance)), rows, tread_m[stance[rows] - 1])
            rise_m[..., side] = foot_m[:, None]
        rise_m -= rise_m[:, 0][self.contacts[..., 0]].min()
        lower_m = gaussian_filter1d(rise_m[:, 0].min(1), 2, mode="nearest")
        return self.with_feet(feet_m + rise_m[..., None] * (0, 1, 0), lower_m)

    def held(self, frames: int) -> "Act":
        """Its first pose."""
        return Act(self.points_m[[0] * frames], self.contacts[[0] * frames])

    def squatting(self, depth_m: float) -> "Act":
        """A held pose, lowered by that much and raised again every 2.5 s."""
        rise_m = -depth_m * np.sin(np.pi * self.times_s / 2.5) ** 4
        return self.with_feet(self.points_m[:, FEET], rise_m)

    def on_tiptoe(self, pitch_rad: np.ndarray) -> "Act":
        """With the heels raised by that angle in each frame."""
        feet_m = self.points_m[:, FEET]
        toes_m = feet_m[:, 2:]
        left = unit(np.cross((0, 1, 0), feet_m[:, 2] - feet_m[:, 1]))
        rotation = rotation_around(left, pitch_rad[:, None])[:, None]
        raised_m = toes_m + transformed(rotation, feet_m - toes_m)
        return self.with_feet(raised_m, (raised_m - feet_m)[:, 0, :, 1].mean(1))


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
        """The points of `DETECTED`: exact, or with the errors that training imitates."""
        points_m = self.view(act.points_m).astype(np.float32)
        rays, confidence = points_m[..., :2] / points_m[..., 2:], np.ones(points_m.shape[:2])
        while rng:
            (rays,), (confidence,) = detect(rng, points_m[None], act.times_s[None])
            if (confidence[:, LIMBS] >= SEEN_CONFIDENCE).mean() > 0.95:
                break
        points_px = self.to_px(rays)[:, AS_DETECTED]
        return Track(np.arange(len(rays)), points_px, confidence[:, AS_DETECTED])
