"""MixSTE (Zhang et al., CVPR 2022): attention over joints and over frames, in turn."""

import torch
from torch import Tensor, nn

from vidlift.core.skeleton import BODY
from vidlift.models.lifters import base
from vidlift.models.lifters.base import JointTokens, LiftingNetwork, Outputs
from vidlift.models.lifters.blocks import encoder, layer_norm, time_position
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.frequency import FrequencyTokens


def _regrouped(x: Tensor, groups: int) -> Tensor:
    """(batch * groups, tokens, channels) to (batch * tokens, groups, channels)."""
    return x.unflatten(0, (-1, groups)).transpose(1, 2).flatten(0, 1)


class MixSTE(LiftingNetwork):
    """With coefficients it is MixSTE+: they join each joint's frames, in the temporal layers."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__(config)
        channels = config.channels
        self.joints = JointTokens(config)
        self.position = time_position(config.encoded_frames, channels)
        self.frequency = None
        if config.coefficients:
            self.frequency = FrequencyTokens(config, base.joint_features(config), channels)
        self.spatial, self.temporal = encoder(config, channels), encoder(config, channels)
        # One pair serves every layer.
        self.spatial_norm, self.temporal_norm = layer_norm(channels), layer_norm(channels)
        self.head_norm = nn.LayerNorm(channels)
        self.head = nn.Linear(channels, 3)

    def predict(self, features: Tensor) -> Outputs:
        frames, x = self.config.encoded_frames, self.joints(features[:, self.config.central])
        spectrum = None
        if self.frequency is not None:
            spectrum = self.frequency(base.by_joint(features).transpose(1, 2).flatten(0, 1))
        for depth, (spatial, temporal) in enumerate(zip(self.spatial, self.temporal, strict=True)):
            x = _regrouped(self.spatial_norm(spatial(x)), frames)
            x = x if depth else x + self.position
            x = self.temporal_norm(temporal(x if spectrum is None else torch.cat([spectrum, x], 1)))
            if spectrum is not None:
                spectrum, x = x.split([self.config.coefficients, frames], dim=1)
            x = _regrouped(x, len(BODY))
        return {"poses_m": self.head(self.head_norm(x)).unflatten(0, (-1, frames))}
