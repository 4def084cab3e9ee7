"""2D tracks to smooth 3D poses, in overlapping windows at the lifter's own frame rate."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import rotated_2d, unit
from vidlift.core.timeline import interpolate, interpolate_cubic, steady_times
from vidlift.core.track import GroundContact
from vidlift.lifting import lifter_input
from vidlift.lifting.lifter_input import Windows, encode, mirrored, resample_rays
from vidlift.lifting.tuning import LIFTING
from vidlift.models.backends import Backend
from vidlift.models.lifters.config import LifterConfig

BLUR = np.array([1, 6, 15, 20, 15, 6, 1], np.float32) / 64
# Twice the blur less the blur of the blur: at 30 fps, it keeps 98% of 2 Hz and 17% of 8 Hz.
LOW_PASS = 2 * np.pad(BLUR, 3) - np.convolve(BLUR, BLUR)
SECOND_DIFFERENCE = np.array([1, -2, 1], np.float32)


def _filtered(values: Floats, kernel: Floats) -> Floats:
    """Along the first axis. The ends are continued at their own speed, so they don't slow."""
    padding = [(len(kernel) // 2,) * 2] + [(0, 0)] * (values.ndim - 1)
    padded = np.pad(values, padding, "reflect", reflect_type="odd")
    return sliding_window_view(padded, len(kernel), axis=0) @ kernel


def remove_jitter(poses_m: Floats, fps: float) -> Floats:
    """Smooth poses (frames, points, 3), but leave each joint alone while it accelerates hard."""
    smooth_m = _filtered(poses_m, LOW_PASS)
    acceleration_m_s2 = fps**2 * np.linalg.norm(_filtered(smooth_m, SECOND_DIFFERENCE), axis=-1)
    speed_odds = (_filtered(acceleration_m_s2, BLUR)[..., None] / LIFTING.fast_m_s2) ** 4
    return smooth_m + speed_odds / (1 + speed_odds) * (poses_m - smooth_m)


Outputs = dict[str, Floats]
"""By the names of `LifterConfig.outputs`."""
VECTORS = {"poses_m", "offsets_m", "up"}


@dataclass(frozen=True)
class Lifted:
    """Metres from the pelvis, on the camera's axes. None where the lifter has no such output."""

    poses_m: Floats  # (frames, points, 3)
    radius_m: Floats | None  # (frames, points): the network's own 68% radius.
    raw_m: Floats | None = None  # (frames, points, 3), before `remove_jitter`. Given on request.
    hypotheses_m: Floats | None = None  # (frames, hypotheses, points, 3). Given on request.
    contact: GroundContact | None = None


def _mirrored_output(name: str, values: Floats, mirror: list[int]) -> Floats:
    if name == "radius_m":
        return values[..., mirror]
    if name == "contact_logits":
        return values[..., ::-1, :]
    if name == "up":
        return values * (-1, 1, 1)
    return mirrored(values) if name in VECTORS else values


def _ground_contact(outputs: Outputs, steady_s: Floats, at_s: Floats) -> GroundContact:
    up, error_rad, logits = (
        interpolate(steady_s, outputs[name], at_s)
        for name in ("up", "up_error_rad", "contact_logits")
    )
    down, still = np.moveaxis(0.5 + 0.5 * np.tanh(logits / 2), -1, 0)
    return GroundContact(unit(up[:, 0]), error_rad[:, 0], down, still)


@dataclass(frozen=True)
class Lifter:
    backend: Backend
    config: LifterConfig
    keeps_raw: bool = False
    keeps_hypotheses: bool = False
    alternates: bool = False
    """Whether every other window is mirrored, which is half the work of doing each both ways."""
    roll_rad: float = 0.0  # How far clockwise from the picture's top the sky is.
    focal_half_widths: float = 2.0  # See `encode`.
    centre_only: bool = False
    """The papers' protocol: a window for each frame, of which only the centre is kept."""

    @property
    def _kept(self) -> slice:
        """The part of the network's output that is used."""
        kept = self.config.answered_window
        centre = (kept.start + kept.stop - 1) // 2
        return slice(centre, centre + 1) if self.centre_only else kept

    def _lift_windows(self, windows: Windows, flipped: Mask) -> Outputs:
        """The network's outputs on the camera's axes. It sees the flipped ones in a mirror."""
        config, kept, mirror = self.config, self._kept, self.config.skeleton.mirror
        rays, confidence = windows.rays.copy(), windows.confidence.copy()
        rays[flipped] = mirrored(rays[flipped])
        confidence[flipped] = confidence[flipped][..., mirror]
        shown = Windows(rays, confidence, windows.offsets)
        features, axes = encode(shown, config, self.focal_half_widths)
        batch = max(LIFTING.tokens_per_batch // (config.encoded_frames + config.coefficients), 1)
        packed = self.backend.start(np.split(features, range(batch, len(features), batch)))()
        outputs, axes = config.unpack(np.concatenate(packed)[:, kept]), axes[:, config.answered]
        if not self.keeps_hypotheses:
            outputs.pop("offsets_m", None)
        # The papers put the pelvis at zero, and leave the other joints where they are.
        poses_m, moved = outputs["poses_m"], slice(1 if config.input == "screen" else None)
        poses_m[..., moved, :] -= poses_m[..., :1, :].copy()
        for name, values in outputs.items():
            if name in VECTORS:
                rows = values.reshape(*values.shape[:2], -1, 3)
                values[:] = (rows @ axes[:, kept]).reshape(values.shape)
            values[flipped] = _mirrored_output(name, values[flipped], mirror)
        return outputs

    def _lift_both_ways(self, windows: Windows) -> Outputs:
        """Flip averaging, in which the lifter's bias to one side cancels."""
        count = len(windows.rays)
        odd = np.arange(count) % 2 == 1
        if self.alternates and not self.keeps_hypotheses:
            return self._lift_windows(windows, odd)
        twice = Windows(*(np.concatenate([values, values]) for values in vars(windows).values()))
        outputs = {}
        for name, both in self._lift_windows(twice, np.arange(2 * count) >= count).items():
            outputs[name], flipped = both[:count], both[count:]
            if name == "offsets_m":  # The mirror image's hypotheses come in no matching order.
                continue
            if self.alternates:
                outputs[name][odd] = flipped[odd]
            else:
                outputs[name] = (outputs[name] + flipped) / 2
        return outputs

    def _lift_steady(self, rays: Floats, confidence: Floats) -> Outputs:
        """Rays (frames, points, 2) at the lifter's rate to blended outputs for each frame."""
        frames, config, kept = len(rays), self.config, self._kept
        span = kept.stop - kept.start
        if frames >= span:
            hop = max(span // LIFTING.windows_per_frame, 1)
            count = math.ceil((frames - span) / hop) + 1
            starts = np.linspace(0, frames - span, count).round().astype(int)
        else:
            starts = np.array([frames // 2 - span // 2])
        to_middle = config.tokens // 2 - config.answered.start - kept.start
        # A window is most accurate in its middle, and fading it in and out leaves no seams.
        taper = np.hanning(span + 2)[1:-1].astype(np.float32)
        sums: Outputs = {}
        weights, most = np.zeros(frames, np.float32), LIFTING.windows_in_memory
        for part in np.split(starts, range(most, len(starts), most)):
            middles = part + to_middle
            offsets = lifter_input.window_offsets(config, middles, frames - 1 - middles)
            rows = middles[:, None] + offsets
            outputs = self._lift_both_ways(Windows(rays[rows], confidence[rows], offsets))
            sums = sums or {
                name: np.zeros((frames, *config.outputs[name]), "f4") for name in outputs
            }
            for token, weight in enumerate(taper):
                inside = (part + token >= 0) & (part + token < frames)
                weights[part[inside] + token] += weight
                for name, values in outputs.items():
                    sums[name][part[inside] + token] += weight * values[inside, token]
        return {name: (values.T / weights).T for name, values in sums.items()}

    def lift(self, times_s: Floats, rays: Floats, confidence: Floats, at_s: Floats) -> Lifted:
        """Rays (samples, points, 2) at any times to poses at `at_s`."""
        rays, confidence = lifter_input.with_points(rays, confidence, len(self.config.skeleton))
        steady_s = steady_times(times_s, self.config.fps)
        upright = rotated_2d(rays, -self.roll_rad).astype(rays.dtype)
        outputs = self._lift_steady(*resample_rays(times_s, upright, confidence, steady_s))
        for name in VECTORS & outputs.keys():
            outputs[name][..., :2] = rotated_2d(outputs[name][..., :2], self.roll_rad)
        raw_m = outputs["poses_m"]
        radius_m, offsets_m = map(outputs.get, ("radius_m", "offsets_m"))
        poses_m = interpolate_cubic(steady_s, remove_jitter(raw_m, self.config.fps), at_s)
        if offsets_m is not None:
            offsets_m = interpolate_cubic(steady_s, offsets_m - offsets_m[:, :, :1], at_s)
        return Lifted(
            poses_m,
            radius_m=None if radius_m is None else interpolate(steady_s, radius_m, at_s),
            raw_m=interpolate_cubic(steady_s, raw_m, at_s) if self.keeps_raw else None,
            hypotheses_m=None if offsets_m is None else poses_m[:, None] + offsets_m,
            contact=_ground_contact(outputs, steady_s, at_s) if self.config.footing else None,
        )
