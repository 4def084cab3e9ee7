"""PoseFormerV2 (Zhao et al., CVPR 2023): a few central frames, fused with the window's spectrum."""

import torch
from torch import Tensor, nn

from vidlift.core.skeleton import BODY
from vidlift.models.lifters import blocks
from vidlift.models.lifters.base import JointTokens, LiftingNetwork, Outputs
from vidlift.models.lifters.blocks import Drops, ResidualMlp, layer_norm
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.frequency import FrequencyMlp, FrequencyTokens, low_frequencies


class FrameTokens(nn.Module):
    """The spatial blocks.encoder: attention among a frame's joints, which then make one token."""

    def __init__(self, config: LifterConfig, frames: int) -> None:
        super().__init__()
        self.joints = JointTokens(config)
        self.layers = blocks.encoder(config, config.channels)
        self.norm = layer_norm(config.channels)
        self.position = blocks.time_position(frames, len(BODY) * config.channels)

    def forward(self, features: Tensor) -> Tensor:
        joints = self.norm(self.layers(self.joints(features)))
        return joints.reshape(-1, *self.position.shape[1:]) + self.position


class FusionLayer(nn.Module):
    """The tokens are split in half, wherever the coefficients end, as in the published weights."""

    def __init__(self, tokens: int, channels: int, heads: int, drops: Drops) -> None:
        super().__init__()
        self.halves = [tokens // 2, tokens - tokens // 2]
        self.attention = blocks.ResidualSelfAttention(channels, heads, drops)
        self.mlp = ResidualMlp(channels, 2 * channels, drops)
        self.frequency_mlp = FrequencyMlp(self.halves[1], channels, drops)

    def forward(self, x: Tensor) -> Tensor:
        first, second = self.attention(x).split(self.halves, dim=1)
        return torch.cat([self.mlp(first), self.frequency_mlp(second)], dim=1)


class PoseFormer(LiftingNetwork):
    """Without central frames it is the baseline: PoseFormerV1, given coefficients for frames."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__(config)
        channels = len(BODY) * config.channels
        self.counts = [count for count in (config.coefficients, config.central_frames) if count]
        self.frames = FrameTokens(config, self.counts[-1])
        self.frequency: nn.Module
        if config.central_frames:
            self.frequency = FrequencyTokens(config, config.features, channels)
            self.layers = nn.Sequential(
                *(
                    FusionLayer(sum(self.counts), channels, config.heads, drops)
                    for drops in blocks.rising_drops(config, config.layers)
                )
            )
        else:
            self.frequency, self.layers = low_frequencies(config), blocks.encoder(config, channels)
        self.norm = layer_norm(channels)
        self.pools = nn.ModuleList(nn.Linear(count, 1) for count in self.counts)
        self.head_norm = nn.LayerNorm(len(self.counts) * channels)
        self.head = nn.Linear(len(self.counts) * channels, 3 * len(BODY))

    def predict(self, features: Tensor) -> Outputs:
        tokens = self.frequency(features)
        if self.config.central_frames:
            tokens = torch.cat([tokens, self.frames(features[:, self.config.central])], dim=1)
        else:
            tokens = self.frames(tokens)
        groups = self.norm(self.layers(tokens)).transpose(1, 2).split(self.counts, dim=2)
        means = torch.cat([pool(group) for pool, group in zip(self.pools, groups, strict=True)], 1)
        return {
            "poses_m": self.head(self.head_norm(means.transpose(1, 2))).unflatten(
                -1, (len(BODY), 3)
            )
        }
