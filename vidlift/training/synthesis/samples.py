"""Batches of synthetic detections with their 3D truth."""

from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.skeleton import BODY, WHOLE_BODY, Skeleton
from vidlift.core.timeline import interpolate_cubic
from vidlift.lifting.lifter_input import resample_rays, window_offsets
from vidlift.lifting.remap import remap_points
from vidlift.models.lifters.config import LifterConfig
from vidlift.training.datasets.body import MOCAP_BODY, PELVIS, to_points
from vidlift.training.datasets.mocap import Mocap
from vidlift.training.synthesis.cameras import film, perturb_focal
from vidlift.training.synthesis.detector_errors import detect
from vidlift.training.synthesis.people import vary_people
from vidlift.training.synthesis.sampling import bernoulli, log_uniform


@dataclass(frozen=True)
class Samples:
    """Windows of `WHOLE_BODY`'s points, on the camera's axes."""

    rays: Floats  # (windows, frames, points, 2), on the plane z = 1.
    confidence: Floats  # (windows, frames, points)
    poses_m: Floats  # (windows, frames, points, 3), from the pelvis.
    up: Floats  # (windows, frames, 3)


def true_poses_m(points_m: Floats, skeleton: Skeleton = BODY) -> Floats:
    """A captured body's points as that skeleton's, from the pelvis."""
    from_pelvis_m = points_m - points_m[..., PELVIS, None, :]
    certain = np.ones(points_m.shape[:-1], np.float32)
    return remap_points(from_pelvis_m, certain, MOCAP_BODY, skeleton, keep=("spine",))[0]


def observe(rng: np.random.Generator, bones_world_m: Floats, times_s: Floats) -> Samples:
    """Film bodies (windows, frames, joints, 3) with random cameras and a fallible detector."""
    points_m, up = film(rng, to_points(bones_world_m), times_s)
    rays, confidence = detect(rng, points_m, times_s)
    rays, confidence = remap_points(perturb_focal(rng, rays), confidence, MOCAP_BODY, WHOLE_BODY)
    return Samples(rays, confidence, true_poses_m(points_m, WHOLE_BODY), up)


def _draw_movements(
    rng: np.random.Generator, mocap: Mocap, windows: int, config: LifterConfig
) -> tuple[Floats, Mask, Ints]:
    """Captured bones and contacts at each window's tokens, and those tokens' offsets in frames."""
    speed = log_uniform(rng, 0.6, 1.6, windows)
    # Slow motion and held poses: users film both, and actors seldom keep still.
    speed = np.where(bernoulli(rng, 0.12, windows), log_uniform(rng, 0.02, 0.6, windows), speed)
    half = config.window_frames // 2
    moments = mocap.draw_moments(rng, speed * half / config.fps)
    room = moments.room_s / speed * config.fps + 1e-3
    # Clips and tracks are often shorter than a trial, and a few are shorter than the window.
    cut = np.where(
        bernoulli(rng, 0.4, 2, windows), half * log_uniform(rng, 1, 12, 2, windows), room
    )
    cut = np.where(bernoulli(rng, 0.015, windows), rng.integers(half + 1, size=windows), cut)
    offsets = window_offsets(config, *np.minimum(room, cut).astype(int))
    offsets_s = offsets * speed[:, None] / config.fps
    return moments.around(offsets_s), moments.contacts(offsets_s), offsets


def _lower_frame_rate(rng: np.random.Generator, samples: Samples, tokens: slice) -> None:
    """Make some windows, in place, as low-rate video reaches the lifter."""
    rays, confidence, poses_m = (
        values[:, tokens] for values in (samples.rays, samples.confidence, samples.poses_m)
    )
    every = np.arange(rays.shape[1])
    for window in np.flatnonzero(bernoulli(rng, 0.08, len(rays))):
        kept = np.union1d(every[:: rng.integers(2, 7)], every[-1:])
        rays[window], confidence[window] = resample_rays(
            kept, rays[window, kept], confidence[window, kept], every
        )
        poses_m[window] = interpolate_cubic(kept, poses_m[window, kept], every)


def draw_samples(
    rng: np.random.Generator, mocap: Mocap, windows: int, config: LifterConfig
) -> tuple[Samples, Mask, Ints]:
    """Windows for training, their contacts, and their tokens' offsets in frames."""
    bones, contacts, offsets = _draw_movements(rng, mocap, windows, config)
    times_s = offsets / config.fps
    bones, contacts = vary_people(rng, bones, contacts, times_s)
    samples = observe(rng, bones, times_s)
    _lower_frame_rate(rng, samples, config.window)
    return samples, contacts, offsets
