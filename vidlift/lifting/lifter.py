"""2D tracks to 3D poses, in overlapping windows at the lifter's own frame rate."""

import math
from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import turned, unit
from vidlift.core.skeleton import BODY
from vidlift.core.timeline import interpolate, interpolate_cubic, steady_times
from vidlift.core.track import GroundContact
from vidlift.lifting.lifter_input import Windows, encode, mirrored, resample_rays, window_offsets
from vidlift.lifting.smoothing import remove_jitter
from vidlift.models.backends import Backend
from vidlift.models.lifters.config import DOUBT_ROW, FOOT_ROWS, JOINT_ROWS, UP_ROW, LifterConfig

WINDOWS_PER_FRAME = 3
TOKENS_PER_BATCH = 256
WINDOWS_IN_MEMORY = 512


@dataclass(frozen=True)
class Lifted:
    """Metres from the pelvis, on the camera's axes. None where the lifter has no such output."""

    poses_m: Floats
    """(frames, 17, 3)"""
    radius_m: Floats | None
    """(frames, 17): the network's own 68% radius."""
    raw_m: Floats | None = None
    """(frames, 17, 3), before `remove_jitter`. Given on request."""
    hypotheses_m: Floats | None = None
    """(frames, hypotheses, 17, 3). Given on request."""
    footing: GroundContact | None = None


def _mirrored_output(output: Floats) -> Floats:
    joints, footing = np.split(output, [UP_ROW], axis=-2)
    if not footing.shape[-2]:
        return mirrored(joints)
    up, doubt, left, right = np.split(footing, 4, axis=-2)
    up = np.concatenate([-up[..., :1], up[..., 1:]], axis=-1)
    return np.concatenate([mirrored(joints), up, doubt, right, left], axis=-2)


def _footing(output: Floats) -> GroundContact:
    down, still = np.moveaxis(0.5 + 0.5 * np.tanh(output[:, FOOT_ROWS, :2] / 2), -1, 0)
    return GroundContact(unit(output[:, UP_ROW, :3]), output[:, DOUBT_ROW, 0], down, still)


@dataclass(frozen=True)
class Lifter:
    backend: Backend
    config: LifterConfig
    keeps_raw: bool = False
    keeps_hypotheses: bool = False
    alternates: bool = False
    """Whether every other window is mirrored, which is half the work of doing each both ways."""
    roll_rad: float = 0.0
    """How far clockwise from the picture's top the sky is."""
    focal_half_widths: float = 2.0
    """See `encode`."""
    centre_only: bool = False
    """The papers' protocol: a window for each frame, of which only the centre is kept."""

    @property
    def _kept(self) -> slice:
        """The part of the network's output that is used."""
        kept = self.config.answered_window
        centre = (kept.start + kept.stop - 1) // 2
        return slice(centre, centre + 1) if self.centre_only else kept

    def _lift_windows(self, windows: Windows, flipped: Mask) -> Floats:
        """The network's output on the camera's axes. It sees the flipped ones in a mirror."""
        rays, confidence = windows.rays.copy(), windows.confidence.copy()
        rays[flipped] = mirrored(rays[flipped])
        confidence[flipped] = confidence[flipped][..., BODY.mirror]
        config, kept, shown = self.config, self._kept, Windows(rays, confidence, windows.offsets)
        features, axes = encode(shown, config, self.focal_half_widths)
        batch = max(TOKENS_PER_BATCH // (config.encoded_frames + config.coefficients), 1)
        cuts = range(batch, len(features), batch)
        output = np.concatenate(self.backend.start(np.split(features, cuts))())
        output, axes = output[:, kept], axes[:, config.answered][:, kept]
        # The papers put the pelvis at zero, and leave the other joints where they are.
        moved = slice(1) if config.input == "screen" else JOINT_ROWS
        output[..., moved, :3] -= output[..., :1, :3].copy()
        output[..., : UP_ROW + 1, :3] = output[..., : UP_ROW + 1, :3] @ axes
        output[flipped, ..., :4] = _mirrored_output(output[flipped, ..., :4])
        if not self.keeps_hypotheses:
            return output[..., :4]
        offsets_m = output[..., 4:].reshape(*output.shape[:2], -1, 3) @ axes
        return np.concatenate([output[..., :4], offsets_m.reshape(*output.shape[:3], -1)], axis=-1)

    def _lift_both_ways(self, windows: Windows) -> Floats:
        """So that the lifter's leaning to one side cancels."""
        count = len(windows.rays)
        odd = np.arange(count) % 2 == 1
        if self.alternates and not self.keeps_hypotheses:
            return self._lift_windows(windows, odd)
        twice = Windows(*(np.concatenate([values, values]) for values in vars(windows).values()))
        plain, flipped = np.split(self._lift_windows(twice, np.arange(2 * count) >= count), 2)
        # The mirror image's hypotheses come in no matching order, so they are left out.
        if self.alternates:
            plain[odd, ..., :4] = flipped[odd, ..., :4]
        else:
            plain[..., :4] = (plain[..., :4] + flipped[..., :4]) / 2
        return plain

    def _lift_steady(self, rays: Floats, confidence: Floats) -> Floats:
        """Rays (frames, 17, 2) at the lifter's rate to blended output (frames, rows, values)."""
        frames, config, kept = len(rays), self.config, self._kept
        span = kept.stop - kept.start
        if frames >= span:
            hop = max(span // WINDOWS_PER_FRAME, 1)
            count = math.ceil((frames - span) / hop) + 1
            starts = np.linspace(0, frames - span, count).round().astype(int)
        else:
            starts = np.array([frames // 2 - span // 2])
        to_middle = config.tokens // 2 - config.answered.start - kept.start
        # A window is surest in its middle, and fading it in and out leaves no seams.
        taper = np.hanning(span + 2)[1:-1].astype(np.float32)
        sums, weights = None, np.zeros(frames, np.float32)
        for part in np.split(starts, range(WINDOWS_IN_MEMORY, len(starts), WINDOWS_IN_MEMORY)):
            middles = part + to_middle
            offsets = window_offsets(config, middles, frames - 1 - middles)
            rows = middles[:, None] + offsets
            output = self._lift_both_ways(Windows(rays[rows], confidence[rows], offsets))
            if sums is None:
                sums = np.zeros((frames, *output.shape[2:]), np.float32)
            for token, weight in enumerate(taper):
                inside = (part + token >= 0) & (part + token < frames)
                sums[part[inside] + token] += weight * output[inside, token]
                weights[part[inside] + token] += weight
        assert sums is not None
        return sums / weights[:, None, None]

    def lift(self, times_s: Floats, rays: Floats, confidence: Floats, at_s: Floats) -> Lifted:
        """Rays (samples, 17, 2) at any times to poses at `at_s`."""
        steady_s = steady_times(times_s, self.config.fps)
        upright = turned(rays, -self.roll_rad).astype(rays.dtype)
        output = self._lift_steady(*resample_rays(times_s, upright, confidence, steady_s))
        for start in (0, *range(4, output.shape[-1], 3)):  # The pose, and each hypothesis.
            vectors = output[:, : UP_ROW + 1, start : start + 2]
            vectors[:] = turned(vectors, self.roll_rad)
        footing = None
        if self.config.footing:
            footing = _footing(interpolate(steady_s, output[..., :3], at_s))
        output = output[:, JOINT_ROWS]
        raw_m = output[..., :3]
        poses_m = interpolate_cubic(steady_s, remove_jitter(raw_m, self.config.fps), at_s)
        radius_m = hypotheses_m = None
        if self.config.uncertainty:
            radius_m = interpolate(steady_s, output[..., 3], at_s)
        if self.keeps_hypotheses:
            offsets_m = output[..., 4:].reshape(len(steady_s), len(BODY), -1, 3).swapaxes(1, 2)
            offsets_m = interpolate_cubic(steady_s, offsets_m - offsets_m[:, :, :1], at_s)
            hypotheses_m = poses_m[:, None] + offsets_m
        kept_raw_m = interpolate_cubic(steady_s, raw_m, at_s) if self.keeps_raw else None
        return Lifted(poses_m, radius_m, kept_raw_m, hypotheses_m, footing)
