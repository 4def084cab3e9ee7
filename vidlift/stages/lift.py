"""2D tracks to 3D poses, in overlapping windows at the lifter's own frame rate."""

import math
from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.skeleton import H36M
from vidlift.core.timeline import interpolate
from vidlift.models.backends import Backend
from vidlift.models.config import LifterConfig
from vidlift.stages.lifter_input import encode, resample_rays

WINDOWS_PER_FRAME = 3
WINDOWS_PER_BATCH = 16
WINDOWS_IN_MEMORY = 512


def mirrored(points: Floats) -> Floats:
    """Points (..., 17, 2 or 3) as a mirror shows them: x negated, left and right exchanged."""
    points = points[..., H36M.mirror, :]
    points[..., 0] *= -1
    return points


@dataclass(frozen=True)
class Lifter:
    backend: Backend
    config: LifterConfig

    def lift_windows(self, rays: Floats, seen: Mask) -> Floats:
        """Rays (windows, frames, 17, 2) to poses, averaged with those of their mirror image."""
        features, axes = encode(
            np.concatenate([rays, mirrored(rays)]), np.concatenate([seen, seen[..., H36M.mirror]])
        )
        cuts = range(WINDOWS_PER_BATCH, len(features), WINDOWS_PER_BATCH)
        plain_m, flipped_m = np.split(
            np.concatenate(self.backend(np.split(features, cuts))) @ axes, 2
        )
        poses_m = (plain_m + mirrored(flipped_m)) / 2
        return poses_m - poses_m[..., :1, :]

    def lift_steady(self, rays: Floats, seen: Mask) -> Floats:
        """Rays (frames, 17, 2) at the lifter's rate to poses (frames, 17, 3)."""
        frames, window = len(rays), self.config.window_frames
        if frames >= window:
            hop = max(window // WINDOWS_PER_FRAME, 1)
            count = math.ceil((frames - window) / hop) + 1
            starts = np.linspace(0, frames - window, count).round().astype(int)
        else:
            starts = np.array([(frames - window) // 2])
        # A window is surest in its middle, and fading it in and out leaves no seams.
        taper = np.hanning(window + 2)[1:-1]
        poses_m, weights = np.zeros((frames, len(H36M), 3)), np.zeros(frames)
        for part in np.split(starts, range(WINDOWS_IN_MEMORY, len(starts), WINDOWS_IN_MEMORY)):
            wanted = part[:, None] + np.arange(window)
            rows = wanted.clip(0, frames - 1)
            weight = taper * (rows == wanted)
            np.add.at(
                poses_m, rows, weight[..., None, None] * self.lift_windows(rays[rows], seen[rows])
            )
            np.add.at(weights, rows, weight)
        return (poses_m / weights[:, None, None]).astype(np.float32)

    def lift(self, times_s: Floats, rays: Floats, seen: Mask, at_s: Floats) -> Floats:
        """Rays (samples, 17, 2) at any times to poses (len(at_s), 17, 3) from the pelvis."""
        count = math.ceil((times_s[-1] - times_s[0]) * self.config.fps - 1e-3) + 1
        steady_s = np.linspace(times_s[0], times_s[-1], count)
        poses_m = self.lift_steady(*resample_rays(times_s, rays, seen, steady_s))
        return interpolate(steady_s, poses_m, at_s)
