"""The frequency-domain parts of PoseFormerV2, which also extend the other families.

A product with a constant matrix is quicker than an FFT at these sizes, and every back end has it.
"""

import torch
from torch import Tensor, nn

from vidlift.models.lifters.blocks import Drops, ResidualMlp, unordered_position
from vidlift.models.lifters.config import LifterConfig


def dct_matrix(size: int) -> Tensor:
    """Of type II and not normalised, as the published weights expect."""
    steps = torch.arange(size, dtype=torch.float64)
    return 2 * torch.cos(torch.pi / size * steps[:, None] * (steps + 0.5))


class AlongTokens(nn.Module):
    matrix: Tensor

    def __init__(self, matrix: Tensor) -> None:
        super().__init__()
        self.register_buffer("matrix", matrix.float(), persistent=False)

    def forward(self, x: Tensor) -> Tensor:
        return self.matrix @ x


def low_frequencies(config: LifterConfig) -> AlongTokens:
    """A window's frames to its first coefficients."""
    matrix = dct_matrix(config.window_frames)[: config.coefficients]
    # Rays are scaled to about 1, and a sum of them would drown all that the layers add to it.
    return AlongTokens(matrix if config.input == "screen" else matrix / (2 * config.window_frames))


class FrequencyTokens(nn.Module):
    """The whole window as a few tokens, which go before those of its central frames."""

    def __init__(self, config: LifterConfig, features: int, channels: int) -> None:
        super().__init__()
        self.dct = low_frequencies(config)
        self.stem = nn.Linear(features, channels)
        self.position = unordered_position(config.coefficients, channels)

    def forward(self, window: Tensor) -> Tensor:
        return self.stem(self.dct(window)) + self.position


class FrequencyMlp(ResidualMlp):
    """An MLP on the tokens' spectrum."""

    def __init__(self, tokens: int, channels: int, drops: Drops) -> None:
        super().__init__(channels, 2 * channels, drops)
        self.dct = AlongTokens(dct_matrix(tokens))
        self.inverse_dct = AlongTokens(dct_matrix(tokens).inverse())

    def transform(self, x: Tensor) -> Tensor:
        return self.inverse_dct(super().transform(self.dct(x)))
