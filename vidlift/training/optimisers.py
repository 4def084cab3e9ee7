"""Each method's optimisers, and how their rate changes over a run."""

from typing import Any

import torch
from torch import nn

from vidlift.training.muon import Muon
from vidlift.training.recipe import METHODS, Recipe
from vidlift.training.tuning import OPTIMISATION

HEADS = ("head.", "hypothesis_heads.", "footing_head.")


def _muon_and_adamw(network: nn.Module, rate: float) -> list[torch.optim.Optimizer]:
    head, matrices, others = [], [], []
    for name, parameter in network.named_parameters():
        if name.startswith(HEADS):
            head.append(parameter)
        elif parameter.ndim == 2 and "stem" not in name and "pools" not in name:
            matrices.append(parameter)
        else:
            others.append(parameter)
    # The head answers in metres, and joints lie a fraction of a metre from the pelvis.
    groups: list[dict[str, Any]] = [{"params": others}, {"params": head, "lr": rate / 4}]
    return [
        torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True),
        Muon(matrices, rate, weight_decay=0.03),
    ]


def make_optimisers(network: nn.Module, recipe: Recipe) -> list[torch.optim.Optimizer]:
    rate = recipe.learning_rate
    if recipe.method == "vidlift":
        optimisers = _muon_and_adamw(network, rate)
    elif recipe.method == "mhformer":
        optimisers = [torch.optim.Adam(network.parameters(), rate, amsgrad=True, fused=True)]
    else:
        optimisers = [torch.optim.AdamW(network.parameters(), rate, weight_decay=0.1, fused=True)]
    for optimiser in optimisers:
        for group in optimiser.param_groups:
            group["peak_lr"] = group["lr"]
    return optimisers


def rate_fraction(recipe: Recipe, step: int, steps: int) -> float:
    """A paper's schedule is spread over the run, however many steps that has."""
    if recipe.method == "vidlift":
        return min(
            (step + 1) / OPTIMISATION.warm_up_steps,
            1,
            (1 - step / steps) / OPTIMISATION.decay_fraction,
        )
    epoch = step * (recipe.epochs or METHODS[recipe.method]["epochs"]) // steps
    if recipe.method == "mhformer":
        return 0.95 ** (epoch - epoch // 5) * 0.5 ** (epoch // 5)
    return 0.99**epoch
