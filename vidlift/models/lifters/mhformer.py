"""MHFormer (Li et al., CVPR 2022): generate several hypotheses, refine each, let them interact."""

import math
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from vidlift.core.skeleton import BODY
from vidlift.models.lifters import blocks
from vidlift.models.lifters.base import LiftingNetwork, Outputs
from vidlift.models.lifters.blocks import Drops, ResidualMlp, ResidualSelfAttention
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.frequency import FrequencyTokens

GENERATOR_HEADS = 9
SHORT_WINDOW_FRAMES = 27  # Up to here, the published embedding is normalised and rectified.
EMBEDDING_DROPOUT = 0.25
TYPICAL_M_PER_FEATURE = 0.125
MIN_SPREAD_M = 0.01
TYPICAL_UP_ERROR_RAD = 0.08


class CoordinateEncoder(nn.Module):
    """One stage of the paper's generator: coordinates are the tokens, and frames the channels."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        frames, layers = config.encoded_frames, blocks.rising_drops(config, config.layers)
        heads = math.gcd(frames, GENERATOR_HEADS)
        self.input_norm = nn.LayerNorm(frames)
        self.position = nn.Parameter(torch.zeros(1, config.features, frames))
        self.dropout = nn.Dropout(config.dropout)
        self.attention = nn.ModuleList(ResidualSelfAttention(frames, heads, d) for d in layers)
        self.mlp = nn.ModuleList(ResidualMlp(frames, 2 * frames, drops) for drops in layers)
        self.output_norm = blocks.layer_norm(frames)

    def forward(self, x: Tensor) -> Tensor:
        tokens = self.dropout(self.input_norm(x.transpose(1, 2)) + self.position)
        for attention, mlp in zip(self.attention, self.mlp, strict=True):
            tokens = mlp(attention(tokens))
        return x + self.output_norm(tokens).transpose(1, 2)


def _published_embedding(config: LifterConfig) -> Iterator[nn.Module]:
    yield nn.Linear(config.features, config.channels)
    if config.encoded_frames <= SHORT_WINDOW_FRAMES:
        yield from (
            blocks.ChannelBatchNorm(config.channels),
            nn.ReLU(),
            nn.Dropout(EMBEDDING_DROPOUT),
        )


class Generator(nn.Module):
    """Multi-hypothesis generation: a chain of stages, each of which gives one hypothesis.

    The per-frame variant embeds first and chains MLPs. It keeps the pose's shape, which the
    published normalisation over time removes, and so learns much faster.
    """

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        channels, per_frame = config.channels, config.generator == "per_frame"
        self.is_parallel = config.parallel_generation
        self.stem = nn.Linear(config.features, channels) if per_frame else nn.Identity()
        self.stages, self.embeddings = nn.ModuleList(), nn.ModuleList()
        for _ in range(config.hypotheses):
            if per_frame:
                self.stages.append(ResidualMlp(channels, 2 * channels, Drops(config.dropout)))
            else:
                is_published = config.generator == "published"
                self.stages.append(CoordinateEncoder(config) if is_published else nn.Identity())
            self.embeddings.append(
                nn.Sequential(*() if per_frame else _published_embedding(config))
            )
        self.positions = nn.ParameterList(
            blocks.time_position(config.encoded_frames, channels) for _ in range(config.hypotheses)
        )
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, x: Tensor) -> list[Tensor]:
        x = first = self.stem(x)
        hypotheses = []
        for stage, embed, position in zip(
            self.stages, self.embeddings, self.positions, strict=True
        ):
            x = stage(first if self.is_parallel else x)
            hypotheses.append(self.dropout(embed(x) + position))
        return hypotheses


class HypothesisLayer(nn.Module):
    """Attention for each hypothesis, then one MLP that mixes them all."""

    def __init__(
        self, config: LifterConfig, drops: Drops, attention: type[nn.Module], count: int
    ) -> None:
        super().__init__()
        self.attention = nn.ModuleList(
            attention(config.channels, config.heads, drops) for _ in range(count)
        )
        self.mlp = ResidualMlp(config.hypotheses * config.channels, config.hidden_channels, drops)

    def mix(self, hypotheses: list[Tensor]) -> list[Tensor]:
        return list(self.mlp(torch.cat(hypotheses, dim=-1)).chunk(len(hypotheses), dim=-1))


class SelfRefinement(HypothesisLayer):
    def __init__(self, config: LifterConfig, drops: Drops) -> None:
        super().__init__(config, drops, ResidualSelfAttention, config.hypotheses)

    def forward(self, hypotheses: list[Tensor]) -> list[Tensor]:
        return self.mix([attend(x) for attend, x in zip(self.attention, hypotheses, strict=True)])


def _routes(config: LifterConfig) -> Iterator[tuple[int, ...]]:
    """For each block: the hypothesis that it updates, and those of its query, key and value.

    With three hypotheses these are the paper's schemes; it defines them for no other count.
    """
    count = config.hypotheses
    for own in range(count):
        if config.cross_attention == "distinct":
            yield own, *sorted((own + step) % count for step in (1, 2)), own
        else:
            others = [other for other in range(count) if other != own] or [own]
            yield from ((own, own, other, other) for other in others)


class CrossInteraction(HypothesisLayer):
    """The blocks run in turn, each seeing the updates before it."""

    def __init__(self, config: LifterConfig, drops: Drops) -> None:
        routes = list(_routes(config))
        super().__init__(config, drops, blocks.ResidualCrossAttention, len(routes))
        self.routes = routes

    def forward(self, hypotheses: list[Tensor]) -> list[Tensor]:
        updated = list(hypotheses)
        for attend, route in zip(self.attention, self.routes, strict=True):
            updated[route[0]] = attend(*(updated[index] for index in route))
        return self.mix(updated)


class HypothesisHeads(nn.Module):
    """Each hypothesis's offset from the merged pose, and a radius of uncertainty for each joint.

    The radius is the spread of the offsets, times a learned factor that calibrates it.
    """

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        points = len(config.skeleton)
        self.offsets = nn.ModuleList(
            nn.Linear(config.channels, 3 * points) for _ in range(config.hypotheses)
        )
        self.log_factor = nn.Linear(config.hypotheses * config.channels, points)

    def forward(self, joined: Tensor) -> Outputs:
        pairs = zip(self.offsets, joined.chunk(len(self.offsets), dim=-1), strict=True)
        offsets_m = torch.stack([head(x).unflatten(-1, (-1, 3)) for head, x in pairs], dim=2)
        spread_m = offsets_m.detach().square().sum(-1).mean(2).sqrt()
        radius_m = (spread_m + MIN_SPREAD_M) * self.log_factor(joined).exp()
        return {"radius_m": radius_m, "offsets_m": offsets_m}


class ContactHead(nn.Module):
    """Gravity and foot contact. Of each three values, up uses all and the others fewer."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        self.linear = nn.Linear(config.hypotheses * config.channels, 12)

    def forward(self, joined: Tensor) -> Outputs:
        tilt, log_error, feet = self.linear(joined).unflatten(-1, (4, 3)).split([1, 1, 2], dim=-2)
        return {
            "up": functional.normalize(tilt + tilt.new_tensor([0, -1, 0]), dim=-1),
            "up_error_rad": TYPICAL_UP_ERROR_RAD * log_error[..., 0].exp(),
            "contact_logits": 4 * feet[..., :2],
        }


class ExtraHead(nn.Module):
    """Hangs each extra point on its parent, and draws its bone towards the 2D one by a gate.

    These bones are so short that the layers between would take very long to learn to copy them.
    """

    def __init__(self, config: LifterConfig) -> None:
        super().__init__()
        self.parents = config.skeleton.parents[len(BODY) :]
        self.linear = nn.Linear(config.hypotheses * config.channels, 2 * config.extra_points)

    def forward(self, poses_m: Tensor, joined: Tensor, features: Tensor) -> Tensor:
        joints_m, bones_m = poses_m.split([len(BODY), len(self.parents)], dim=2)
        detected = features[..., -3 * len(self.parents) :].unflatten(-1, (-1, 3))
        logit, log_scale = self.linear(joined).unflatten(-1, (-1, 2)).chunk(2, dim=-1)
        gate = (2 * logit).sigmoid() * detected[..., 2:]
        detected_m = TYPICAL_M_PER_FEATURE * (log_scale / 2).exp() * detected[..., :2]
        bones_m = bones_m + functional.pad(gate * (detected_m - bones_m[..., :2]), (0, 1))
        parents_m = torch.stack([joints_m[:, :, joint] for joint in self.parents], dim=2)
        return torch.cat([joints_m, parents_m + bones_m], dim=2)


class MHFormer(LiftingNetwork):
    """With coefficients it is MHFormer+: they join each hypothesis's frames, once generated."""

    def __init__(self, config: LifterConfig) -> None:
        super().__init__(config)
        joined_channels, early = config.hypotheses * config.channels, config.refinement_layers
        layers = blocks.rising_drops(config, early + config.interaction_layers)
        self.generator = Generator(config)
        self.frequency = None
        if config.coefficients:
            self.frequency = FrequencyTokens(config, config.features, joined_channels)
        self.refinement = nn.Sequential(*(SelfRefinement(config, d) for d in layers[:early]))
        self.interaction = nn.Sequential(*(CrossInteraction(config, d) for d in layers[early:]))
        self.norm = blocks.layer_norm(joined_channels)
        per_frame = config.generator == "per_frame"
        self.head_norm = nn.Identity() if per_frame else blocks.ChannelBatchNorm(joined_channels)
        self.head = nn.Linear(joined_channels, 3 * len(config.skeleton))
        self.hypothesis_heads = HypothesisHeads(config) if config.uncertainty else None
        self.footing_head = ContactHead(config) if config.footing else None
        self.extra_head = ExtraHead(config) if config.extra_points else None

    def predict(self, features: Tensor) -> Outputs:
        hypotheses = self.generator(features[:, self.config.central])
        if self.frequency is not None:
            spectra = self.frequency(features).chunk(len(hypotheses), dim=-1)
            hypotheses = [torch.cat(pair, dim=1) for pair in zip(spectra, hypotheses, strict=True)]
        joined = torch.cat(self.interaction(self.refinement(hypotheses)), dim=-1)
        joined = self.head_norm(self.norm(joined[:, self.config.coefficients :]))
        poses_m = self.head(joined).unflatten(-1, (-1, 3))
        if self.extra_head is not None:
            poses_m = self.extra_head(poses_m, joined, features[:, self.config.answered])
        named = {"poses_m": poses_m}
        for head in filter(None, (self.hypothesis_heads, self.footing_head)):
            named |= head(joined)
        return named
