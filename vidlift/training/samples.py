"""Batches of synthetic detections with their 3D truth."""

from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.timeline import interpolate
from vidlift.models.config import LifterConfig
from vidlift.stages.lifter_input import resample_rays
from vidlift.stages.remap import to_h36m
from vidlift.training.body import BODY, PELVIS, to_bones, to_points
from vidlift.training.cameras import film
from vidlift.training.chance import normal, sometimes
from vidlift.training.detector_errors import detect
from vidlift.training.mocap import Mocap
from vidlift.training.people import draw_people

FOCAL_LOG_DEVIATION = 0.15  # The focal length is usually a guess.


@dataclass(frozen=True)
class Samples:
    """Windows in Human3.6M joint order, on the camera's axes."""

    rays: Floats
    """(windows, frames, 17, 2), on the plane z = 1."""
    seen: Mask
    """(windows, frames, 17)"""
    poses_m: Floats
    """(windows, frames, 17, 3), from the pelvis."""


def observe(rng: np.random.Generator, bones_world_m: Floats) -> Samples:
    """Film bodies (windows, frames, joints, 3) with random cameras and a fallible detector."""
    points_m = film(rng, to_points(bones_world_m))
    rays, seen = detect(rng, to_bones(points_m), points_m)
    rays *= np.exp(normal(rng, FOCAL_LOG_DEVIATION, len(rays), 1, 1, 1))
    rays, confidence = to_h36m(rays, seen.astype(np.float32), BODY)
    from_pelvis_m = points_m - points_m[:, :, PELVIS, None]
    poses_m, _ = to_h36m(from_pelvis_m, np.ones(seen.shape), BODY, keep=("spine",))
    return Samples(rays, confidence > 0, poses_m)


def _thin_out(rng: np.random.Generator, samples: Samples) -> None:
    """Make some windows, in place, as low-rate video and very short clips reach the lifter."""
    windows, frames = samples.seen.shape[:2]
    every = np.arange(frames)
    for window in np.flatnonzero(sometimes(rng, 0.1, windows)):
        if rng.random() < 0.7:
            kept = every[:: rng.integers(2, 6)]
        else:
            kept = every[np.abs(every - frames // 2) <= rng.integers(frames // 3 + 1)]
        rays, seen = resample_rays(
            kept, samples.rays[window, kept], samples.seen[window, kept], every
        )
        samples.rays[window], samples.seen[window] = rays, seen
        samples.poses_m[window] = interpolate(kept, samples.poses_m[window, kept], every)


def draw_samples(
    rng: np.random.Generator, mocap: Mocap, windows: int, config: LifterConfig
) -> Samples:
    times_s = (np.arange(config.window_frames) - config.window_frames // 2) / config.fps
    samples = observe(rng, draw_people(rng, mocap, windows, times_s))
    _thin_out(rng, samples)
    return samples
