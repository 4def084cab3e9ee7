"""Each method's optimisers, and how their rate changes over a run."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from vidlift.training.recipe import METHODS, Recipe
from vidlift.training.tuning import OPTIMISATION

NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
NEWTON_SCHULZ_STEPS = 5
MOMENTUM = 0.95


def orthogonalise(matrices: Tensor) -> Tensor:
    """Bring the singular values of (count, rows, columns) near to 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.mT).mT
    a, b, c = NEWTON_SCHULZ
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x


class Muon(torch.optim.Optimizer):
    """Momentum, orthogonalised matrix by matrix (Jordan et al., 2024), in steps of AdamW's size.

    torch's own orthogonalises in bfloat16, which most CPUs emulate far too slowly to train with.
    """

    def __init__(self, matrices: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for matrix in matrices:
            by_shape[matrix.shape].append(matrix)
        groups = [{"params": same_shape} for same_shape in by_shape.values()]
        super().__init__(groups, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> Any:  # type: ignore[override]
        for group in self.param_groups:
            matrices = group["params"]
            gradients = torch.stack([matrix.grad for matrix in matrices])
            momentum = self.state[matrices[0]].setdefault("momentum", torch.zeros_like(gradients))
            momentum.lerp_(gradients, 1 - MOMENTUM)
            updates = orthogonalise(gradients.lerp_(momentum, MOMENTUM))
            step_size = group["lr"] * 0.2 * max(matrices[0].shape) ** 0.5
            torch._foreach_mul_(matrices, 1 - group["lr"] * group["weight_decay"])
            torch._foreach_add_(matrices, updates.unbind(), alpha=-step_size)


HEADS = ("head.", "hypothesis_heads.", "footing_head.", "extra_head.")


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
        decay = (1 - step / steps) / OPTIMISATION.decay_fraction
        return min((step + 1) / OPTIMISATION.warm_up_steps, 1, decay)
    epoch = step * (recipe.epochs or METHODS[recipe.method]["epochs"]) // steps
    if recipe.method == "mhformer":
        return 0.95 ** (epoch - epoch // 5) * 0.5 ** (epoch // 5)
    return 0.99**epoch
