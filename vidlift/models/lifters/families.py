"""A configuration's network, and what it costs."""

from typing import NamedTuple

import torch
from torch import nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.flop_counter import FlopCounterMode

from vidlift.models.lifters.base import LiftingNetwork
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.mhformer import MHFormer
from vidlift.models.lifters.mixste import MixSTE
from vidlift.models.lifters.poseformer import PoseFormer

FAMILIES = {"mhformer": MHFormer, "poseformerv2": PoseFormer, "mixste": MixSTE}


def build_network(config: LifterConfig) -> LiftingNetwork:
    return FAMILIES[config.family](config)


class Cost(NamedTuple):
    """FLOPs are for one window, and count a multiplication and its addition as two."""

    parameters: int
    linear_flops: int  # In the linear layers alone, as the papers count them.
    flops: int  # With the products in attention and in the DCT.


def count_cost(config: LifterConfig) -> Cost:
    network, linear_flops = build_network(config).eval(), []
    for layer in network.modules():
        if isinstance(layer, nn.Linear):
            layer.register_forward_hook(
                lambda layer, _, output: linear_flops.append(2 * layer.in_features * output.numel())
            )
    # The counter can't see into the fused kernel.
    with torch.no_grad(), sdpa_kernel(SDPBackend.MATH), FlopCounterMode(display=False) as counter:
        network(torch.zeros(1, config.tokens, config.features))
    parameters = sum(parameter.numel() for parameter in network.parameters())
    return Cost(parameters, sum(linear_flops), counter.get_total_flops())
