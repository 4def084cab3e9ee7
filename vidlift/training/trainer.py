"""The training loop, the same on every device. A stopped run goes on from its checkpoint."""

import math
import os
import pickle
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from vidlift.core.errors import ModelError, OutputError
from vidlift.core.files import written_whole
from vidlift.core.progress import SILENT, Progress
from vidlift.models.lifter_file import save_lifter
from vidlift.models.mhformer import MHFormer
from vidlift.stages.lifter_input import encode
from vidlift.training.mocap import Mocap
from vidlift.training.muon import Muon
from vidlift.training.recipe import Recipe
from vidlift.training.samples import draw_samples

CHECKPOINT_NAME, LIFTER_NAME = "checkpoint.pt", "lifter.safetensors"
CHECKPOINT_VERSION = 1
CHECKPOINT_EVERY_S = 60
WARM_UP_STEPS = 50
DECAY_SHARE = 0.7  # The rate falls linearly to 0 over this last part of the run.
VELOCITY_WEIGHT = 1.0


class Batches(Dataset[tuple[Tensor, Tensor]]):
    """Each step's batch depends only on the seed and the step, so resuming changes nothing."""

    def __init__(self, mocap: Mocap, recipe: Recipe) -> None:
        self.mocap, self.recipe = mocap, recipe

    def __getitem__(self, step: int) -> tuple[Tensor, Tensor]:
        rng = np.random.default_rng([self.recipe.seed, step])
        samples = draw_samples(rng, self.mocap, self.recipe.batch_windows, self.recipe.config)
        features, axes = encode(samples.rays, samples.seen)
        return torch.from_numpy(features), torch.from_numpy(samples.poses_m @ axes.swapaxes(-1, -2))


class Trainer:
    """A network and its optimisers, kept in `folder`."""

    def __init__(
        self, recipe: Recipe, folder: Path, device: str, *, overwrite: bool = False
    ) -> None:
        self.recipe, self.folder, self.device = recipe, folder, device
        self.step = 0
        torch.manual_seed(recipe.seed)
        self.network = MHFormer(recipe.config).to(device)
        for parameter in self.network.head.parameters():
            nn.init.zeros_(parameter)
        self.optimisers = self._make_optimisers()
        if overwrite:
            return
        if (folder / CHECKPOINT_NAME).exists():
            self._resume(folder / CHECKPOINT_NAME)
        elif (folder / LIFTER_NAME).exists():
            raise OutputError(f"{folder / LIFTER_NAME} exists; use --overwrite to replace it")

    def _make_optimisers(self) -> list[torch.optim.Optimizer]:
        head, matrices, others = [], [], []
        for name, parameter in self.network.named_parameters():
            if name.startswith("head."):
                head.append(parameter)
            elif parameter.ndim == 2 and "stem" not in name:
                matrices.append(parameter)
            else:
                others.append(parameter)
        rate = self.recipe.learning_rate
        # The head answers in metres, and joints lie a fraction of a metre from the pelvis.
        groups: list[dict[str, Any]] = [{"params": others}, {"params": head, "lr": rate / 4}]
        optimisers = [
            torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True),
            Muon(matrices, rate, weight_decay=0.03),
        ]
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["peak_lr"] = group["lr"]
        return optimisers

    def _resume(self, path: Path) -> None:
        try:
            state = torch.load(path, self.device, weights_only=True)
            same_run = state["recipe"] == asdict(self.recipe)
        except (RuntimeError, EOFError, KeyError, pickle.UnpicklingError) as error:
            raise OutputError(f"{path}: not a checkpoint; use --overwrite to replace it") from error
        if not same_run:
            raise OutputError(
                f"{path} is from a run with other settings; use another --out, or --overwrite"
            )
        self.step = state["step"]
        self.network.load_state_dict(state["network"])
        for optimiser, saved in zip(self.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)

    def _save(self) -> None:
        state = {
            "format_version": CHECKPOINT_VERSION,
            "recipe": asdict(self.recipe),
            "step": self.step,
            "network": self.network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers],
        }
        with written_whole(self.folder / CHECKPOINT_NAME) as draft:
            torch.save(state, draft)
        save_lifter(
            self.network, self.folder / LIFTER_NAME, {"step": self.step} | asdict(self.recipe)
        )

    def _learn(self, features: Tensor, poses_m: Tensor) -> float:
        """Take one step, and return the batch's MPJPE in metres."""
        torch.manual_seed(self.recipe.seed + self.step)  # Dropout too is the same after resuming.
        error_m = self.network(features.to(self.device)) - poses_m.to(self.device)
        position_loss = error_m.norm(dim=-1).mean()
        velocity_loss = error_m.diff(dim=1).norm(dim=-1).mean()
        self.network.zero_grad()
        (position_loss + VELOCITY_WEIGHT * velocity_loss).backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        left = 1 - self.step / self.recipe.steps
        share_of_peak = min((self.step + 1) / WARM_UP_STEPS, 1, left / DECAY_SHARE)
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = share_of_peak * group["peak_lr"]
            optimiser.step()
        self.step += 1
        return float(position_loss.detach())

    def train(self, mocap: Mocap, progress: Progress = SILENT) -> Path:
        """Run the remaining steps, and return the lifter's file."""
        # On a CPU the network needs every core; a GPU needs them all to make its batches.
        workers = 0 if self.device == "cpu" else min((os.cpu_count() or 1) - 1, 16)
        steps = range(self.step, self.recipe.steps)
        loader = DataLoader(Batches(mocap, self.recipe), None, sampler=steps, num_workers=workers)
        saved_at, recent_m = time.monotonic(), None
        with progress.task("Training", self.recipe.steps, "steps", done=self.step) as advance:
            for features, poses_m in loader:
                error_m = self._learn(features, poses_m)
                if not math.isfinite(error_m):
                    raise ModelError(
                        f"training diverged at step {self.step}; lower --learning-rate"
                    )
                recent_m = error_m if recent_m is None else 0.97 * recent_m + 0.03 * error_m
                advance(self.step, f"{1000 * recent_m:.1f} mm")
                if time.monotonic() - saved_at > CHECKPOINT_EVERY_S:
                    self._save()
                    saved_at = time.monotonic()
        self._save()
        return self.folder / LIFTER_NAME
