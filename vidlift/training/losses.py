"""What training minimises. Tensors are (windows, tokens, 17, ...), in metres."""

import torch
from torch import Tensor
from torch.nn import functional

from vidlift.core.skeleton import BODY
from vidlift.models.lifters.config import DOUBT_ROW, FOOT_ROWS, JOINT_ROWS, UP_ROW, LifterConfig
from vidlift.training.recipe import Method

VELOCITY_WEIGHT = 1.0
BONE_WEIGHT = 0.5
HINGE_M_PER_RAD = 0.1
HYPOTHESIS_WEIGHT = 0.15
LOSERS_SHARE = 0.1  # Of the hypotheses' loss, so that none strays or dies.
RADIUS_WEIGHT_M = 0.01
RADIUS_QUANTILE = 0.68
UP_M_PER_RAD = 0.15
FOOTFALL_WEIGHT_M = 0.04
# MixSTE's: joints far from the trunk count more.
MIXSTE_WEIGHTS = {"knee": 2.5, "ankle": 2.5, "head": 1.5, "shoulder": 1.5, "elbow": 4, "wrist": 4}
MIXSTE_STILLNESS_WEIGHT, MIXSTE_VELOCITY_WEIGHT = 0.5, 2.0

UPPER_BONES, LOWER_BONES = BODY.pair("knee", "elbow"), BODY.pair("ankle", "wrist")
# Each limb, and then the trunk, can be right in another hypothesis.
LIMB_OF_JOINT = [
    ([*UPPER_BONES, *LOWER_BONES].index(joint) % 4 if joint in UPPER_BONES + LOWER_BONES else 4)
    for joint in range(len(BODY))
]


def _limb_bones(poses_m: Tensor) -> tuple[Tensor, Tensor]:
    roots = [BODY.parents[joint] for joint in UPPER_BONES]
    root_m, middle_m, end_m = poses_m[:, :, roots + UPPER_BONES + LOWER_BONES].chunk(3, dim=2)
    return middle_m - root_m, end_m - middle_m


def _flexion_rad(upper_m: Tensor, lower_m: Tensor) -> Tensor:
    # The small terms keep the slope finite for a straight limb, and for the first steps' points.
    across = (torch.linalg.cross(upper_m, lower_m).square().sum(-1) + 1e-6).sqrt()
    return torch.atan2(across, (upper_m * lower_m).sum(-1))


def _hypothesis_loss(offsets_m: Tensor, error_m: Tensor) -> Tensor:
    """For each limb, the hypothesis that is best over the window learns most: so they differ."""
    miss_m = (offsets_m.unflatten(-1, (-1, 3)) + error_m[..., None, :]).norm(dim=-1).mean(1)
    limbs = functional.one_hot(torch.tensor(LIMB_OF_JOINT, device=miss_m.device)).to(miss_m.dtype)
    best_m = (limbs.T @ miss_m).amin(-1).sum(-1).mean() / len(BODY)
    return (1 - LOSERS_SHARE) * best_m + LOSERS_SHARE * miss_m.mean()


def _radius_loss(radius_m: Tensor, error_m: Tensor) -> Tensor:
    """The pinball loss, which is least where the radius holds the chosen share of errors."""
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
    bones_m, true_bones_m = _limb_bones(poses_m), _limb_bones(true_m)
    return (
        distance_m.mean()
        + VELOCITY_WEIGHT * velocity_m
        + BONE_WEIGHT * (torch.cat(bones_m, 2) - torch.cat(true_bones_m, 2)).norm(dim=-1).mean()
        + HINGE_M_PER_RAD * (_flexion_rad(*bones_m) - _flexion_rad(*true_bones_m)).abs().mean()
    )


def lifting_loss(
    output: Tensor, true_m: Tensor, config: LifterConfig, method: Method = "vidlift"
) -> tuple[Tensor, Tensor]:
    """The loss for a network's output, and the window's MPJPE."""
    output, window = output[:, :, JOINT_ROWS], config.answered_window
    loss = _pose_loss(output[..., :3], true_m, window, method)
    output, error_m = output[:, window], (output[..., :3] - true_m)[:, window].detach()
    if config.uncertainty:
        loss = loss + HYPOTHESIS_WEIGHT * _hypothesis_loss(output[..., 4:], error_m)
        loss = loss + RADIUS_WEIGHT_M * _radius_loss(output[..., 3], error_m)
    return loss, error_m.norm(dim=-1).mean()


def footing_loss(output: Tensor, up: Tensor, footfalls: Tensor, config: LifterConfig) -> Tensor:
    """For the true up (windows, tokens, 3) and footfalls (windows, tokens, 2, 2)."""
    error_rad, window = output[:, :, UP_ROW, :3] - up, config.answered_window
    output, footfalls = output[:, window], footfalls[:, window]
    surprise = functional.binary_cross_entropy_with_logits(
        output[:, :, FOOT_ROWS, :2], footfalls.to(output.dtype)
    )
    doubt_loss = _radius_loss(output[:, :, DOUBT_ROW, 0], error_rad[:, window].detach())
    return (
        UP_M_PER_RAD * error_rad.norm(dim=-1).mean()
        + FOOTFALL_WEIGHT_M * surprise
        + RADIUS_WEIGHT_M / 2 * doubt_loss
    )
