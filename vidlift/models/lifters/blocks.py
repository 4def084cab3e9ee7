"""Transformer parts, which every family depths. Every tensor is (batch, tokens, channels)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from vidlift.models.lifters.config import LifterConfig


class Drops(NamedTuple):
    """The probability, in training, that a value is dropped, and that a block's whole branch is."""

    value: float = 0
    branch: float = 0


def rising_drops(config: LifterConfig, layers: int) -> list[Drops]:
    """The deeper a layer is, the more often it is skipped."""
    depths = (layer / max(layers - 1, 1) for layer in range(layers))
    return [Drops(config.dropout, depth * config.drop_path) for depth in depths]


def layer_norm(channels: int) -> nn.LayerNorm:
    return nn.LayerNorm(channels, eps=1e-6)


def time_position(frames: int, channels: int) -> nn.Parameter:
    """A position embedding that starts with frames alike when they are near in time."""
    rate_rad, phase_rad = 0.4 * torch.randn(channels), 2 * torch.pi * torch.rand(channels)
    return nn.Parameter(0.4 * torch.sin(torch.arange(frames)[None, :, None] * rate_rad + phase_rad))


def unordered_position(tokens: int, channels: int) -> nn.Parameter:
    return nn.Parameter(0.3 * torch.randn(1, tokens, channels))


class Attend(nn.Module):
    """A module of its own, so that a hook can see what attends to what."""

    def __init__(self, heads: int) -> None:
        super().__init__()
        self.heads = heads

    def _by_head(self, x: Tensor) -> Tensor:
        return x.unflatten(-1, (self.heads, -1)).transpose(1, 2)

    def weights(self, query: Tensor, key: Tensor) -> Tensor:
        """(batch, heads, queries, keys)"""
        query, key = self._by_head(query), self._by_head(key)
        return (query @ key.mT / query.shape[-1] ** 0.5).softmax(-1)

    def forward(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        query, key, value = map(self._by_head, (query, key, value))
        return functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)


class Residual(nn.Module):
    def __init__(self, drops: Drops) -> None:
        super().__init__()
        self.dropout, self.branch_dropout = nn.Dropout(drops.value), nn.Dropout(drops.branch)

    def added(self, x: Tensor, branch: Tensor) -> Tensor:
        if self.training and self.branch_dropout.p:
            branch = branch * self.branch_dropout(branch.new_ones(len(branch), 1, 1))
        return x + self.dropout(branch)


class ResidualMlp(Residual):
    def __init__(self, channels: int, hidden_channels: int, drops: Drops) -> None:
        super().__init__(drops)
        self.norm = layer_norm(channels)
        self.expand = nn.Linear(channels, hidden_channels)
        self.project = nn.Linear(hidden_channels, channels)

    def transform(self, x: Tensor) -> Tensor:
        return self.project(self.dropout(functional.gelu(self.expand(x))))

    def forward(self, x: Tensor) -> Tensor:
        return self.added(x, self.transform(self.norm(x)))


class ResidualSelfAttention(Residual):
    def __init__(self, channels: int, heads: int, drops: Drops) -> None:
        super().__init__(drops)
        self.norm = layer_norm(channels)
        self.qkv = nn.Linear(channels, 3 * channels)
        self.attend = Attend(heads)
        self.project = nn.Linear(channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.added(x, self.project(self.attend(*self.qkv(self.norm(x)).chunk(3, dim=-1))))


class ResidualCrossAttention(Residual):
    """Attention over three separate inputs, added to `x`."""

    def __init__(self, channels: int, heads: int, drops: Drops) -> None:
        super().__init__(drops)
        self.query, self.key, self.value = (
            nn.Sequential(layer_norm(channels), nn.Linear(channels, channels)) for _ in range(3)
        )
        self.attend = Attend(heads)
        self.project = nn.Linear(channels, channels)

    def forward(self, x: Tensor, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        attended = self.attend(self.query(query), self.key(key), self.value(value))
        return self.added(x, self.project(attended))


class EncoderLayer(nn.Sequential):
    def __init__(self, channels: int, heads: int, drops: Drops) -> None:
        super().__init__()
        self.attention = ResidualSelfAttention(channels, heads, drops)
        self.mlp = ResidualMlp(channels, 2 * channels, drops)


def encoder(config: LifterConfig, channels: int) -> nn.Sequential:
    layers = rising_drops(config, config.layers)
    return nn.Sequential(*(EncoderLayer(channels, config.heads, drops) for drops in layers))


class ChannelBatchNorm(nn.BatchNorm1d):
    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input.transpose(1, 2)).transpose(1, 2)
