"""What every family of lifter has in common: its input, its output, and the refinement module."""

import torch
from torch import Tensor, nn

from vidlift.core.skeleton import BODY
from vidlift.models.lifters.blocks import unordered_position
from vidlift.models.lifters.config import COORDINATES, LifterConfig

Outputs = dict[str, Tensor]

REFINEMENT_CHANNELS = 1024
REFINEMENT_DROPOUT = 0.5


def joint_features(config: LifterConfig) -> int:
    return 2 if config.input == "screen" else 3 + config.features - 3 * len(BODY)


def by_joint(features: Tensor) -> Tensor:
    """(batch, tokens, joints, `joint_features`): a joint's own features, then the camera's."""
    points = features[..., :COORDINATES].unflatten(-1, (len(BODY), 2))
    if features.shape[-1] == COORDINATES:
        return points
    unseen, camera = features[..., COORDINATES : 3 * len(BODY)], features[..., 3 * len(BODY) :]
    return torch.cat([points, unseen[..., None], camera[:, :, None].repeat(1, 1, len(BODY), 1)], -1)


class JointTokens(nn.Module):
    """A token for each joint: (batch * frames, joints, channels)."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        self.stem = nn.Linear(joint_features(config), config.channels)
        self.position = unordered_position(len(BODY), config.channels)

    def forward(self, features: Tensor) -> Tensor:
        return self.stem(by_joint(features).flatten(0, 1)) + self.position


def unproject(points: Tensor, poses_m: Tensor, weights: Tensor) -> Tensor:
    """The x and y that 2D points have at the poses' depths. All are (..., joints, n).

    They are `points * (scale + perspective * z) + shift`, with those terms fitted to the poses,
    since neither the camera nor the pelvis's depth is known here.
    """

    def centred(values: Tensor) -> Tensor:
        return values - (weights * values).sum(-2, True) / weights.sum(-2, True).clamp(min=1e-6)

    def part_along(direction: Tensor, values: Tensor) -> Tensor:
        weighted = weights * direction
        products = (weighted * values).sum((-2, -1), True)
        return direction * products / ((weighted * direction).sum((-2, -1), True) + 1e-7)

    flat, deep, xy_m = (
        centred(points),
        centred(points * poses_m[..., 2:]),
        centred(poses_m[..., :2]),
    )
    fitted_m = part_along(flat, xy_m) + part_along(deep - part_along(flat, deep), xy_m)
    return poses_m[..., :2] + weights * (fitted_m - xy_m)


class RefinementModule(nn.Module):
    """Cai et al., ICCV 2019: a gate blends each joint's x and y with those of its 2D point."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        self.gate = nn.Sequential(
            nn.Linear(6 * len(BODY), REFINEMENT_CHANNELS),
            nn.ReLU(),
            nn.Dropout(REFINEMENT_DROPOUT if config.dropout else 0),
            nn.Linear(REFINEMENT_CHANNELS, COORDINATES),
            nn.Sigmoid(),
        )

    def forward(self, poses_m: Tensor, features: Tensor) -> Tensor:
        joints, depth_m = by_joint(features), poses_m[..., 2:]
        # Not zeros_like, whose batch size the ONNX exporter would fix.
        unseen = joints[..., 2:3] if joints.shape[-1] > 2 else 0 * depth_m.detach()
        seen_m = unproject(joints[..., :2], poses_m, 1 - unseen)
        both_m = torch.cat([poses_m, seen_m, depth_m], dim=-1)
        gate = self.gate(both_m.flatten(2)).unflatten(-1, (len(BODY), 2))
        return torch.cat([gate * poses_m[..., :2] + (1 - gate) * seen_m, depth_m], dim=-1)


class LiftingNetwork(nn.Module):
    """Features (batch, tokens, features) to `config.outputs` for the tokens `config.answered`."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        self.config = config
        self.refine_module = RefinementModule(config) if config.refine_module else None

    def predict(self, features: Tensor) -> Outputs:
        raise NotImplementedError

    def outputs(self, features: Tensor) -> Outputs:
        named = self.predict(features)
        if self.refine_module is not None:
            answered = features[:, self.config.answered]
            named["poses_m"] = self.refine_module(named["poses_m"], answered)
        return named

    def forward(self, features: Tensor) -> Tensor:
        """The outputs in one tensor, as back ends need. `config.unpack` names them again."""
        named = self.outputs(features)
        return torch.cat([named[name].flatten(2) for name in self.config.outputs], dim=-1)
