"""What the lifter sees. Training and inference both come through `encode`.

Each frame is seen by a virtual camera turned to look at the person, so that a pose looks the
same wherever it is in the picture. The lifter answers on that camera's axes.
"""

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.geometry import axes_from, homogeneous, unit
from vidlift.core.skeleton import H36M
from vidlift.core.timeline import Times, interpolate

TORSO = np.isin(np.arange(len(H36M)), H36M.pair("hip", "shoulder"))
TYPICAL_SPREAD = 0.12  # Of a whole body's rays, about four metres from the camera.


def resample_rays(
    times_s: Times, rays: Floats, seen: Mask, new_times_s: Times
) -> tuple[Floats, Mask]:
    """Rays (samples, 17, 2) at other times. An unseen sample doesn't pull on its neighbours."""
    share_seen = interpolate(times_s, seen.astype(np.float32), new_times_s)
    seen_rays = interpolate(times_s, rays * seen[..., None], new_times_s)
    return seen_rays / np.maximum(share_seen, 1e-6)[..., None], share_seen >= 0.5


def encode(rays: Floats, seen: Mask) -> tuple[Floats, Floats]:
    """Turn windows of rays (windows, frames, 17, 2) on the plane z = 1 into network input.

    Returns features (windows, frames, 56) and the virtual cameras' axes as rows
    (windows, frames, 3, 3): `poses @ axes` is on the real camera's axes.
    """
    rays = np.where(seen[..., None], rays, 0).astype(np.float32)
    # Limbs swing, so they set the aim only where no torso joint is seen.
    weight = (seen * np.where(TORSO, 1, 1e-4)).astype(np.float32)[..., None]
    centre = (rays * weight).sum(-2) / np.maximum(weight.sum(-2), 1e-6)
    aim = unit(homogeneous(centre))
    right = np.cross(np.array([0, 1, 0], np.float32), aim)
    axes = axes_from(right, np.cross(aim, right))

    turned = homogeneous(rays) @ axes.swapaxes(-1, -2)
    offsets = turned[..., :2] / np.maximum(turned[..., 2:], 0.1) * seen[..., None]
    seen_count = np.maximum(seen.sum((1, 2)), 1)
    spread = np.sqrt(np.square(offsets).sum((1, 2, 3)) / seen_count)[:, None, None] + 1e-5

    step = np.diff(aim[..., :2], axis=1, prepend=aim[:, :1, :2])
    features = [
        offsets.reshape(*offsets.shape[:2], -1) * (2 / spread),
        ~seen,
        np.tanh(5 * step / spread),
        2 * aim[..., :2],
        # Apparent size tells how strong the perspective is.
        np.broadcast_to(np.tanh(spread / TYPICAL_SPREAD - 1), (*seen.shape[:2], 1)),
    ]
    return np.concatenate(features, axis=-1, dtype=np.float32), axes
