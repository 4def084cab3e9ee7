"""MHFormer (Li et al., CVPR 2022): generate several hypotheses, refine each, let them interact."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from vidlift.core.skeleton import H36M
from vidlift.models.blocks import (
    ChannelBatchNorm,
    ResidualCrossAttention,
    ResidualMlp,
    ResidualSelfAttention,
    layer_norm,
)
from vidlift.models.config import GENERATOR_HEADS, INPUT_FEATURES, LifterConfig

GENERATOR_LAYERS = 4
SHORT_WINDOW_FRAMES = 27  # Up to here, the published embedding is normalised and rectified.
LEAST_SPREAD_M = 0.01
TYPICAL_DOUBT_RAD = 0.08


def _waves(frames: int, channels: int) -> Tensor:
    """A starting position embedding in which frames are alike when they are near in time."""
    rate_rad, phase_rad = 0.4 * torch.randn(channels), 2 * torch.pi * torch.rand(channels)
    return 0.4 * torch.sin(torch.arange(frames)[None, :, None] * rate_rad + phase_rad)


class CoordinateEncoder(nn.Module):
    """One stage of the paper's generator: coordinates are the tokens, and frames the channels."""

    def __init__(self, coordinates: int, frames: int) -> None:
        super().__init__()
        self.input_norm = nn.LayerNorm(frames)
        self.position = nn.Parameter(torch.zeros(1, coordinates, frames))
        self.attention = nn.ModuleList(
            ResidualSelfAttention(frames, GENERATOR_HEADS) for _ in range(GENERATOR_LAYERS)
        )
        self.mlp = nn.ModuleList(ResidualMlp(frames, 2 * frames) for _ in range(GENERATOR_LAYERS))
        self.output_norm = layer_norm(frames)

    def forward(self, x: Tensor) -> Tensor:
        tokens = self.input_norm(x.transpose(1, 2)) + self.position
        for attention, mlp in zip(self.attention, self.mlp, strict=True):
            tokens = mlp(attention(tokens))
        return x + self.output_norm(tokens).transpose(1, 2)


class Generator(nn.Module):
    """Multi-hypothesis generation: a chain of stages, each of which gives one hypothesis.

    The per-frame variant embeds first and chains MLPs. It keeps the pose's shape, which the
    published normalisation over time removes, and so learns much faster.
    """

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        features, channels = INPUT_FEATURES[config.input], config.channels
        published = config.generator == "published"
        self.stem = nn.Identity() if published else nn.Linear(features, channels)
        self.stages, self.embeddings = nn.ModuleList(), nn.ModuleList()
        for _ in range(config.hypotheses):
            embedding = nn.Sequential()
            if published:
                self.stages.append(CoordinateEncoder(features, config.tokens))
                embedding.append(nn.Linear(features, channels))
                if config.tokens <= SHORT_WINDOW_FRAMES:
                    embedding.extend([ChannelBatchNorm(channels), nn.ReLU(), nn.Dropout(0.25)])
            else:
                self.stages.append(ResidualMlp(channels, 2 * channels))
            self.embeddings.append(embedding)
        self.positions = nn.ParameterList(
            _waves(config.tokens, channels) for _ in range(config.hypotheses)
        )

    def forward(self, x: Tensor) -> list[Tensor]:
        x = self.stem(x)
        hypotheses = []
        for stage, embed, position in zip(
            self.stages, self.embeddings, self.positions, strict=True
        ):
            x = stage(x)
            hypotheses.append(embed(x) + position)
        return hypotheses


class HypothesisLayer(nn.Module):
    """Attention for each hypothesis, then one MLP that mixes them all."""

    def __init__(self, config: LifterConfig, attention: type[nn.Module]) -> None:
        super().__init__()
        self.attention = nn.ModuleList(
            attention(config.channels, config.heads) for _ in range(config.hypotheses)
        )
        self.mlp = ResidualMlp(config.hypotheses * config.channels, config.hidden_channels)

    def mix(self, hypotheses: list[Tensor]) -> list[Tensor]:
        return list(self.mlp(torch.cat(hypotheses, dim=-1)).chunk(len(hypotheses), dim=-1))


class SelfRefinement(HypothesisLayer):
    def __init__(self, config: LifterConfig) -> None:
        super().__init__(config, ResidualSelfAttention)

    def forward(self, hypotheses: list[Tensor]) -> list[Tensor]:
        return self.mix([attend(x) for attend, x in zip(self.attention, hypotheses, strict=True)])


class CrossInteraction(HypothesisLayer):
    """Each hypothesis in turn takes its query and key from the next two, wrapping round.

    With three hypotheses that is the paper's scheme; the paper defines no other count.
    """

    def __init__(self, config: LifterConfig) -> None:
        super().__init__(config, ResidualCrossAttention)

    def forward(self, hypotheses: list[Tensor]) -> list[Tensor]:
        updated = list(hypotheses)
        for index, attend in enumerate(self.attention):
            query, key = sorted((index + step) % len(updated) for step in (1, 2))
            updated[index] = attend(updated[query], updated[key], updated[index])
        return self.mix(updated)


class HypothesisHeads(nn.Module):
    """Each hypothesis's offset from the merged pose, and a radius of uncertainty for each joint.

    The radius is the spread of the offsets, times a learned factor that calibrates it.
    """

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        self.offsets = nn.ModuleList(
            nn.Linear(config.channels, 3 * len(H36M)) for _ in range(config.hypotheses)
        )
        self.log_factor = nn.Linear(config.hypotheses * config.channels, len(H36M))

    def forward(self, joined: Tensor) -> Tensor:
        hypotheses = joined.chunk(len(self.offsets), dim=-1)
        offsets_m = [
            head(x).unflatten(-1, (len(H36M), 3))
            for head, x in zip(self.offsets, hypotheses, strict=True)
        ]
        offset_m = torch.cat(offsets_m, dim=-1)
        spread_m = (offset_m.detach().square().sum(-1) / len(offsets_m)).sqrt()
        radius_m = (spread_m + LEAST_SPREAD_M) * self.log_factor(joined).exp()
        return torch.cat([radius_m[..., None], offset_m], dim=-1)


class FootingHead(nn.Module):
    """The rows from `config.UP_ROW` on."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        self.linear = nn.Linear(config.hypotheses * config.channels, 12)

    def forward(self, joined: Tensor) -> Tensor:
        tilt, log_doubt, left, right = self.linear(joined).chunk(4, dim=-1)
        up = functional.normalize(tilt + tilt.new_tensor([0, -1, 0]), dim=-1)
        return torch.stack([up, TYPICAL_DOUBT_RAD * log_doubt.exp(), 4 * left, 4 * right], dim=-2)


class MHFormer(nn.Module):
    """Features (batch, tokens, features) to poses (batch, tokens, 17, 3) in metres.

    With `uncertainty`, each joint's position is followed by its radius, and then by its offset in
    each hypothesis. With `footing`, more rows follow the joints.
    """

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        self.config = config
        joined_channels = config.hypotheses * config.channels
        self.generator = Generator(config)
        self.refinement = nn.Sequential(
            *(SelfRefinement(config) for _ in range(config.refinement_layers))
        )
        self.interaction = nn.Sequential(
            *(CrossInteraction(config) for _ in range(config.interaction_layers))
        )
        self.norm = layer_norm(joined_channels)
        published = config.generator == "published"
        self.head_norm = ChannelBatchNorm(joined_channels) if published else nn.Identity()
        self.head = nn.Linear(joined_channels, 3 * len(H36M))
        self.hypothesis_heads = HypothesisHeads(config) if config.uncertainty else None
        self.footing_head = FootingHead(config) if config.footing else None

    def forward(self, features: Tensor) -> Tensor:
        hypotheses = self.interaction(self.refinement(self.generator(features)))
        joined = self.head_norm(self.norm(torch.cat(hypotheses, dim=-1)))
        output = self.head(joined).unflatten(-1, (len(H36M), 3))
        if self.hypothesis_heads is not None:
            output = torch.cat([output, self.hypothesis_heads(joined)], dim=-1)
        if self.footing_head is not None:
            unused = (1 + 3 * self.config.hypotheses) * self.config.uncertainty
            footing = functional.pad(self.footing_head(joined), (0, unused))
            output = torch.cat([output, footing], dim=-2)
        return output
