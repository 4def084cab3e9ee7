"""What training minimises. Tensors are (windows, tokens, points, ...), in metres."""

from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from vidlift.core.bones import HEELS, TOES
from vidlift.core.skeleton import BODY, WHOLE_BODY
from vidlift.models.lifters.base import Outputs
from vidlift.models.lifters.config import LifterConfig
from vidlift.training.recipe import Method
from vidlift.training.tuning import LOSS_WEIGHTS as WEIGHTS

RADIUS_QUANTILE = 0.68
# MixSTE's: joints far from the trunk count more.
MIXSTE_WEIGHTS = {"knee": 2.5, "ankle": 2.5, "head": 1.5, "shoulder": 1.5, "elbow": 4, "wrist": 4}
MIXSTE_STILLNESS_WEIGHT, MIXSTE_VELOCITY_WEIGHT = 0.5, 2.0

UPPER_BONES, LOWER_BONES = BODY.pair("knee", "elbow"), BODY.pair("ankle", "wrist")
ROOTS = [BODY.parents[joint] for joint in UPPER_BONES]
# Each limb, and then the trunk, can be right in another hypothesis.
LIMBS = [WHOLE_BODY.with_descendants([joint]) for joint in UPPER_BONES]
LIMB_OF_POINT = [
    next((index for index, limb in enumerate(LIMBS) if point in limb), len(LIMBS))
    for point in range(len(WHOLE_BODY))
]


@cache
def _index(device: torch.device, *points: int) -> Tensor:
    """Indexing by a list would copy it to a GPU each time, and wait for that."""
    return torch.tensor(points, device=device)


def _at(poses_m: Tensor, points: Sequence[int]) -> Tensor:
    return poses_m.index_select(2, _index(poses_m.device, *points))


def _limb_bones(poses_m: Tensor) -> tuple[Tensor, Tensor]:
    root_m, middle_m, end_m = _at(poses_m, ROOTS + UPPER_BONES + LOWER_BONES).chunk(3, dim=2)
    return middle_m - root_m, end_m - middle_m


def _flexion_rad(upper_m: Tensor, lower_m: Tensor) -> Tensor:
    # The small terms keep the slope finite for a straight limb, and for the first steps' points.
    across = (torch.linalg.cross(upper_m, lower_m).square().sum(-1) + 1e-6).sqrt()
    return torch.atan2(across, (upper_m * lower_m).sum(-1))


def _limb_loss(poses_m: Tensor, true_m: Tensor) -> Tensor:
    bones_m, true_bones_m = _limb_bones(poses_m), _limb_bones(true_m)
    bone_error_m = (torch.cat(bones_m, 2) - torch.cat(true_bones_m, 2)).norm(dim=-1)
    true_rad = _flexion_rad(*true_bones_m)
    is_extreme = (1 - true_rad / 0.3).clamp(min=0) + (true_rad - 0.9).clamp(0, 1)
    hinge_rad = (_flexion_rad(*bones_m) - true_rad).abs() * (1 + WEIGHTS.extreme_hinge * is_extreme)
    return WEIGHTS.bone * bone_error_m.mean() + WEIGHTS.hinge_m_per_rad * hinge_rad.mean()


def _extra_loss(error_m: Tensor, config: LifterConfig) -> Tensor:
    """An extra point is judged from its parent, which has a loss of its own."""
    bones_m = error_m[:, :, len(BODY) :] - _at(error_m, config.skeleton.parents[len(BODY) :])
    soles_m = _at(error_m, TOES) - _at(error_m, HEELS)
    jitter_m = _steps(bones_m[:, config.answered_window]).norm(dim=-1).mean()
    bone_m = bones_m.norm(dim=-1).mean() + WEIGHTS.velocity * jitter_m
    return WEIGHTS.extra_bone * bone_m + WEIGHTS.sole * soles_m.norm(dim=-1).mean()


def _hypothesis_loss(offsets_m: Tensor, error_m: Tensor) -> Tensor:
    """For each limb, the hypothesis that is best over the window learns most: so they differ."""
    distance_m = (offsets_m + error_m[:, :, None]).norm(dim=-1).mean(1)
    points = distance_m.shape[-1]
    limbs = functional.one_hot(_index(error_m.device, *LIMB_OF_POINT[:points]), len(LIMBS) + 1)
    best_m = (distance_m @ limbs.to(distance_m.dtype)).amin(1).sum(-1).mean() / points
    return best_m.lerp(distance_m.mean(), WEIGHTS.losers_fraction)


def _radius_loss(radius_m: Tensor, error_m: Tensor) -> Tensor:
    """The pinball loss, which is least where the radius holds the chosen fraction of errors."""
    excess = ((error_m.norm(dim=-1) + 1e-3) / radius_m).log()
    return torch.maximum(RADIUS_QUANTILE * excess, (RADIUS_QUANTILE - 1) * excess).mean()


def _steps(values: Tensor) -> Tensor:
    """From each frame to the next. A lone frame stands still."""
    return values.diff(dim=1) if values.shape[1] > 1 else 0 * values.detach()


def _pose_loss(poses_m: Tensor, true_m: Tensor, window: slice, method: Method) -> Tensor:
    error_m = poses_m - true_m
    distance_m, velocity_m = error_m.norm(dim=-1), _steps(error_m[:, window]).norm(dim=-1).mean()
    if method == "mixste":
        weights = poses_m.new_tensor([MIXSTE_WEIGHTS.get(part, 1) for part in BODY.parts])
        movement_m2 = _steps(poses_m[:, window]).square().mean(-1)
        weighted = weights * distance_m.mean((0, 1))
        weighted = weighted + MIXSTE_STILLNESS_WEIGHT * weights * movement_m2.mean((0, 1))
        return weighted.mean() + MIXSTE_VELOCITY_WEIGHT * velocity_m
    if method != "vidlift":
        return distance_m.mean()
    return distance_m.mean() + WEIGHTS.velocity * velocity_m + _limb_loss(poses_m, true_m)


def lifting_loss(
    outputs: Outputs, true_m: Tensor, config: LifterConfig, method: Method = "vidlift"
) -> tuple[Tensor, Tensor]:
    """The loss for a network's outputs, and the window's MPJPE."""
    poses_m, window, joints = outputs["poses_m"], config.answered_window, slice(len(BODY))
    loss = _pose_loss(poses_m[:, :, joints], true_m[:, :, joints], window, method)
    if config.extra_points:
        loss = loss + _extra_loss(poses_m - true_m, config)
    error_m = (poses_m - true_m)[:, window].detach()
    if config.uncertainty:
        offsets_m, radius_m = outputs["offsets_m"][:, window], outputs["radius_m"][:, window]
        loss = loss + WEIGHTS.hypothesis * _hypothesis_loss(offsets_m, error_m)
        loss = loss + WEIGHTS.radius_m * _radius_loss(radius_m, error_m)
    return loss, error_m[:, :, joints].norm(dim=-1).mean()


def contact_loss(outputs: Outputs, up: Tensor, contacts: Tensor, config: LifterConfig) -> Tensor:
    """For the true up (windows, tokens, 3) and foot contacts (windows, tokens, 2, 2)."""
    error_rad, window = outputs["up"] - up[:, :, None], config.answered_window
    logits = outputs["contact_logits"][:, window]
    entropy = functional.binary_cross_entropy_with_logits(logits, contacts[:, window].float())
    radius_loss = _radius_loss(outputs["up_error_rad"][:, window], error_rad[:, window].detach())
    return (
        WEIGHTS.up_m_per_rad * error_rad.norm(dim=-1).mean()
        + WEIGHTS.contact_m * entropy
        + WEIGHTS.radius_m / 2 * radius_loss
    )
