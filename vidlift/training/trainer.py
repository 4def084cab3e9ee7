"""The training loop, the same on every device. A stopped run goes on from its checkpoint."""

import math
import os
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from vidlift.core.errors import ModelError, OutputError
from vidlift.core.geometry import transformed
from vidlift.core.progress import SILENT, Progress
from vidlift.models.lifter_file import LifterFile, save_lifter
from vidlift.models.mhformer import MHFormer
from vidlift.stages.lifter_input import Windows, encode
from vidlift.training.checkpoint import CHECKPOINT_NAME, Checkpoint
from vidlift.training.losses import footing_loss, lifting_loss
from vidlift.training.mocap import Mocap
from vidlift.training.muon import Muon
from vidlift.training.recipe import Recipe
from vidlift.training.samples import draw_samples

LIFTER_NAME = "lifter.safetensors"
CHECKPOINT_EVERY_S = 60
HEADS = ("head.", "hypothesis_heads.", "footing_head.")
HEAD_START_SCALE = 0.03  # Not 0, or the hypotheses would stay alike.
WARM_UP_STEPS = 50
DECAY_SHARE = 0.7  # The rate falls linearly to 0 over this last part of the run.


class Batch(NamedTuple):
    """The network's input, and the truth on its virtual cameras' axes."""

    features: Tensor
    poses_m: Tensor
    up: Tensor
    footfalls: Tensor


class Batches(Dataset[Batch]):
    """Each step's batch depends only on the seed and the step, so resuming changes nothing."""

    def __init__(self, mocap: Mocap, recipe: Recipe) -> None:
        self.mocap, self.recipe = mocap, recipe

    def __getitem__(self, step: int) -> Batch:
        rng = np.random.default_rng([self.recipe.seed, step])
        config, windows = self.recipe.config, self.recipe.batch_windows
        samples, footfalls, offsets = draw_samples(rng, self.mocap, windows, config)
        features, axes = encode(Windows(samples.rays, samples.confidence, offsets), config)
        poses_m, up = samples.poses_m @ axes.swapaxes(-1, -2), transformed(axes, samples.up)
        return Batch(*map(torch.from_numpy, (features, poses_m, up, footfalls)))


class Trainer:
    """A network and its optimisers, kept in `folder`."""

    def __init__(
        self,
        recipe: Recipe,
        folder: Path,
        device: str,
        *,
        start: LifterFile | None = None,
        overwrite: bool = False,
    ) -> None:
        self.recipe, self.folder, self.device = recipe, folder, device
        self.step = 0
        self.data: str | None = None
        torch.manual_seed(recipe.seed)
        self.network = MHFormer(recipe.config).to(device)
        for name, parameter in self.network.named_parameters():
            if name.startswith(HEADS):
                parameter.data *= HEAD_START_SCALE
        if start:
            if start.path.resolve() == (folder / LIFTER_NAME).resolve():
                raise OutputError(f"{start.path}: training would replace it; use another --out")
            self.network.load_state_dict(start.load_network().state_dict())
        self.optimisers = self._make_optimisers()
        if overwrite:
            return
        if saved := Checkpoint.find(folder):
            self._resume(saved)
        elif (folder / LIFTER_NAME).exists():
            raise OutputError(f"{folder / LIFTER_NAME} exists; use --overwrite to replace it")

    def _make_optimisers(self) -> list[torch.optim.Optimizer]:
        head, matrices, others = [], [], []
        for name, parameter in self.network.named_parameters():
            if name.startswith(HEADS):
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

    def _resume(self, saved: Checkpoint) -> None:
        if saved.recipe != self.recipe:
            raise self._another_run("other settings")
        self.step, self.data = saved.step, saved.data
        self.network.load_state_dict(saved.network)
        for optimiser, state in zip(self.optimisers, saved.optimisers, strict=True):
            optimiser.load_state_dict(state)

    def _another_run(self, difference: str) -> OutputError:
        return OutputError(
            f"{self.folder / CHECKPOINT_NAME} is from a run with {difference}; "
            "use another --out, or --overwrite"
        )

    def _save(self) -> None:
        states = [optimiser.state_dict() for optimiser in self.optimisers]
        weights = self.network.state_dict()
        Checkpoint(self.recipe, self.step, weights, states, self.data).save(self.folder)
        save_lifter(
            self.network, self.folder / LIFTER_NAME, {"step": self.step} | asdict(self.recipe)
        )

    def _learn(self, batch: Batch) -> float:
        """Take one step, and return the batch's MPJPE in metres."""
        torch.manual_seed(self.recipe.seed + self.step)  # Dropout too is the same after resuming.
        features, poses_m, up, footfalls = (values.to(self.device) for values in batch)
        output, config = self.network(features), self.recipe.config
        loss, error_m = lifting_loss(output, poses_m, config)
        if config.footing:
            loss = loss + footing_loss(output, up, footfalls, config)
        self.network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        left = 1 - self.step / self.recipe.steps
        share_of_peak = min((self.step + 1) / WARM_UP_STEPS, 1, left / DECAY_SHARE)
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = share_of_peak * group["peak_lr"]
            optimiser.step()
        self.step += 1
        return float(error_m)

    def train(self, mocap: Mocap, progress: Progress = SILENT) -> Path:
        """Run the remaining steps, and return the lifter's file."""
        if self.data not in (None, mocap.fingerprint):
            raise self._another_run("other data")
        self.data = mocap.fingerprint
        # On a CPU the network needs every core; a GPU needs them all to make its batches.
        workers = 0 if self.device == "cpu" else min((os.cpu_count() or 1) - 1, 16)
        steps = range(self.step, self.recipe.steps)
        loader = DataLoader(Batches(mocap, self.recipe), None, sampler=steps, num_workers=workers)
        saved_at, recent_m = time.monotonic(), None
        with progress.task("Training", self.recipe.steps, "steps", done=self.step) as advance:
            for batch in loader:
                error_m = self._learn(batch)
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
