"""What the lifter sees. Training and inference both come through `encode`.

Each frame is seen by a virtual camera turned to look at the person, so that a pose looks the
same wherever it is in the picture. The lifter answers on that camera's axes. The papers'
networks take the picture as it is instead.
"""

from dataclasses import dataclass

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.bones import skeleton_of
from vidlift.core.geometry import axes_from, homogeneous, unit
from vidlift.core.skeleton import BODY, Skeleton
from vidlift.core.timeline import Times, interpolate, interpolate_cubic
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.models.lifters.config import LifterConfig

TORSO = np.isin(np.arange(len(BODY)), BODY.pair("hip", "shoulder"))
TYPICAL_SPREAD = 0.12  # Of a whole body's rays, about four metres from the camera.
CONTEXT_S = 8.0  # Before and after the window.


@dataclass(frozen=True)
class Windows:
    """The lifter's 2D points, at the frames of `window_offsets`."""

    rays: Floats  # (windows, tokens, points, 2), on the plane z = 1.
    confidence: Floats  # (windows, tokens, points)
    offsets: Ints  # (windows, tokens)


def window_offsets(config: LifterConfig, before: Ints, after: Ints) -> Ints:
    """Each token's frame, from the middle one, in clips that run so many frames each way.

    The context shows the same body in other poses and from other sides, which tells its
    proportions and the camera's tilt. Where a clip is short, it is drawn in to fit.
    """
    window = np.arange(config.window_frames) - config.window_frames // 2
    steps = np.linspace(0, 1, config.context_frames // 2 + 1)[1:]

    def context(edge: int, room: Ints) -> Ints:
        edge = max(edge, 1)
        reach = np.clip(room, edge, max(CONTEXT_S * config.fps, edge))[:, None]
        return (edge * (reach / edge) ** steps).round().astype(int)

    earlier, later = -context(-window[0], before)[:, ::-1], context(window[-1], after)
    offsets = np.hstack([earlier, np.tile(window, (len(before), 1)), later])
    return offsets.clip(-before[:, None], after[:, None])


def resample_rays(
    times_s: Times, rays: Floats, confidence: Floats, new_times_s: Times
) -> tuple[Floats, Floats]:
    """Rays (samples, points, 2) at other times. An unseen sample doesn't pull on its neighbours."""
    seen = confidence >= SEEN_CONFIDENCE
    filled = np.where(seen[..., None], rays, 0)
    for joint in np.flatnonzero(seen.any(0) & ~seen.all(0)):
        rows = seen[:, joint]
        filled[:, joint] = interpolate(times_s[rows], rays[rows, joint], times_s)
    fraction_seen = interpolate(times_s, seen.astype(np.float32), new_times_s)
    resampled = interpolate(times_s, confidence, new_times_s).clip(SEEN_CONFIDENCE)
    return interpolate_cubic(times_s, filled, new_times_s), resampled * (fraction_seen >= 0.5)


def mirrored(points: Floats) -> Floats:
    """Points (..., points, 2 or more) in a mirror: x negated, left and right exchanged."""
    points = points[..., skeleton_of(points).mirror, :]
    points[..., 0] *= -1
    return points


def _held(values: Floats, known: Mask) -> Floats:
    """Values (windows, tokens, 2) with each gap filled from before it, or else from after it."""
    tokens = np.where(known, np.arange(known.shape[1]), known.argmax(1, keepdims=True))
    rows = np.maximum.accumulate(tokens, axis=1)
    return np.take_along_axis(values * known[..., None], rows[..., None], axis=1)


def _filled(rays: Floats, seen: Mask) -> Floats:
    """For networks that can't be told of an unseen joint: it keeps its place by its parent."""
    filled = rays.copy()
    count = seen.sum(2, keepdims=True)
    centre = rays.sum(2) / count.clip(1)
    for joint in np.flatnonzero(~seen.all((0, 1))):
        parent = filled[:, :, BODY.parents[joint]] if joint else _held(centre, count[..., 0] > 0)
        filled[:, :, joint] = parent + _held(rays[:, :, joint] - parent, seen[:, :, joint])
    return filled


def _extra_features(offsets: Floats, uncertainty: Floats, skeleton: Skeleton) -> Floats:
    """Each extra point's bone, and its confidence. All are 0 where it or its parent is unseen."""
    extra, parents = slice(len(BODY), len(skeleton)), list(skeleton.parents[len(BODY) :])
    certain = (1 - uncertainty[..., extra, None]) * (uncertainty[..., parents, None] < 1)
    bones = 2 * np.tanh(offsets[..., extra, :] - offsets[..., parents, :]) * (certain > 0)
    return np.concatenate([bones, certain], axis=-1).reshape(*offsets.shape[:2], -1)


def with_points(rays: Floats, confidence: Floats, count: int) -> tuple[Floats, Floats]:
    """Rays (frames, points, 2) with extra points dropped, or added as unseen."""
    padding = [(0, 0), (0, max(count - confidence.shape[1], 0))]
    return np.pad(rays[:, :count], [*padding, (0, 0)]), np.pad(confidence[:, :count], padding)


def encode(
    windows: Windows, config: LifterConfig, focal_half_widths: Floats | float = 2
) -> tuple[Floats, Floats]:
    """The network's input (windows, tokens, features), and the virtual cameras' axes.

    The axes are rows (windows, tokens, 3, 3): `poses @ axes` is on the real camera's axes. Only
    the papers' input needs the focal length, in halves of the picture's width, for all windows or
    as (windows, 1, 1).
    """
    all_seen = windows.confidence >= SEEN_CONFIDENCE
    all_rays = np.where(all_seen[..., None], windows.rays, 0).astype(np.float32)
    seen, rays = all_seen[..., : len(BODY)], all_rays[..., : len(BODY), :]
    if config.input == "screen":
        screen = _filled(rays, seen).reshape(*seen.shape[:2], -1) * focal_half_widths
        same_axes = np.broadcast_to(np.eye(3, dtype=np.float32), (*seen.shape[:2], 3, 3))
        return screen.astype(np.float32), same_axes

    # Limbs swing, so they set the aim only where no torso joint is seen.
    weight = (seen * np.where(TORSO, 1, 1e-4)).astype(np.float32)[..., None, :]
    centre = (weight @ rays)[..., 0, :] / np.maximum(weight.sum(-1), 1e-6)
    aim = unit(homogeneous(centre))
    right = np.cross(np.array([0, 1, 0], np.float32), aim)
    axes = axes_from(right, np.cross(aim, right))

    rotated = homogeneous(all_rays) @ axes.swapaxes(-1, -2)
    all_offsets = rotated[..., :2] / np.maximum(rotated[..., 2:], 0.1) * all_seen[..., None]
    offsets = all_offsets[..., : len(BODY), :].reshape(*seen.shape[:2], -1)
    squares, count = np.square(offsets).sum(-1, keepdims=True), seen.sum(-1, keepdims=True)
    window = config.window
    spread = np.sqrt(squares[:, window].sum(1) / count[:, window].sum(1).clip(1))[:, None] + 1e-5
    frames = windows.offsets[..., None]
    step = np.diff(aim[..., :2], axis=1, prepend=aim[:, :1, :2])
    step /= np.diff(frames, axis=1, prepend=frames[:, :1]).clip(1)
    camera = [
        np.tanh(5 * step / spread),
        2 * aim[..., :2],
        # Apparent size tells how strong the perspective is.
        np.broadcast_to(np.tanh(spread / TYPICAL_SPREAD - 1), count.shape),
    ]
    if config.input == "rays":
        features = [offsets * (2 / spread), ~seen, *camera]
        return np.concatenate(features, axis=-1, dtype=np.float32), axes

    # Detectors' scores differ in scale, so each counts against the best in its frame.
    best = windows.confidence[..., : len(BODY)].max(-1, keepdims=True).clip(1e-6)
    uncertainty = np.where(all_seen, 0.7 * (1 - windows.confidence / best).clip(0), 1)
    own_spread = np.sqrt(squares / count.clip(1))
    scale = 2 / np.maximum(spread, own_spread / 2)
    features = [
        offsets * scale,
        uncertainty[..., : len(BODY)],
        *camera,
        np.tanh((aim - aim[:, [config.tokens // 2]])[..., :2] / (2 * spread)),
        np.tanh(2 * (own_spread / spread - 1)),
        np.arcsinh(frames / 8) / 3,
        _extra_features(all_offsets * scale[..., None], uncertainty, config.skeleton),
    ]
    return np.concatenate(features, axis=-1, dtype=np.float32), axes
