"""The training loop, the same on every device. A stopped run goes on from its checkpoint."""

import math
import time
from dataclasses import asdict
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from vidlift.core.errors import ModelError, OutputError
from vidlift.models.lifters.families import build_network, count_cost
from vidlift.models.lifters.file import LifterFile, save_lifter
from vidlift.system.files import Kept
from vidlift.system.manifest import written_into
from vidlift.system.progress import SILENT, Progress
from vidlift.system.threads import cores
from vidlift.training.batches import Batch, Batches
from vidlift.training.checkpoint import CHECKPOINT_NAME, Checkpoint
from vidlift.training.datasets.corpus import Corpus
from vidlift.training.datasets.mocap import Mocap
from vidlift.training.losses import contact_loss, lifting_loss
from vidlift.training.optimisers import HEADS, make_optimisers, rate_fraction
from vidlift.training.recipe import Recipe
from vidlift.training.tuning import OPTIMISATION

LIFTER_NAME = "lifter.safetensors"
CHECKPOINT_EVERY_S = 60
MAX_FLOPS_AT_ONCE = 250e9  # On a CPU; a forward pass of this size takes about 2 GB.


def _start_from(network: nn.Module, start: nn.Module) -> None:
    """Heads and extra points may have been added or left out. Added inputs begin with no effect."""
    earlier = start.state_dict()
    for name, values in network.state_dict().items():
        if name in earlier:
            shared = tuple(map(slice, map(min, values.shape, earlier[name].shape)))
            if "stem" in name:
                values.zero_()
            values[shared] = earlier[name][shared]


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
        self.step, self.steps = 0, recipe.steps or 0
        self.data: str | None = None
        self.kept = Kept()
        step_flops = recipe.batch_windows * count_cost(recipe.config).flops
        passes = min(math.ceil(step_flops / MAX_FLOPS_AT_ONCE), recipe.batch_windows)
        self._passes = passes if device == "cpu" else 1
        torch.manual_seed(recipe.seed)
        self.network = build_network(recipe.config).to(device)
        for name, parameter in self.network.named_parameters():
            if name.startswith(HEADS):
                parameter.data *= OPTIMISATION.head_start_scale
        if start:
            if start.path.resolve() == (folder / LIFTER_NAME).resolve():
                raise OutputError(f"{start.path}: training would replace it; use another --out")
            _start_from(self.network, start.load_network())
        self.optimisers = make_optimisers(self.network, recipe)
        if overwrite:
            return
        if saved := Checkpoint.find(folder):
            self._resume(saved)
        elif (folder / LIFTER_NAME).exists():
            raise OutputError(f"{folder / LIFTER_NAME} exists; use --overwrite to replace it")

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
        with written_into(self.folder, self.kept) as draft:
            Checkpoint(self.recipe, self.step, weights, states, self.data, self.steps).save(draft)
            training = {"step": self.step} | asdict(self.recipe)
            save_lifter(self.network, draft / LIFTER_NAME, training)

    def _add_gradient(self, part: Batch, fraction: float) -> Tensor:
        """Of a fraction of the batch. It returns that fraction of the MPJPE, in metres."""
        features, poses_m, up, contacts = (
            values.to(self.device, non_blocking=True) for values in part
        )
        outputs, config = self.network.outputs(features), self.recipe.config
        loss, error_m = lifting_loss(outputs, poses_m, config, self.recipe.method)
        if config.footing:
            loss = loss + contact_loss(outputs, up, contacts, config)
        (fraction * loss).backward()
        return fraction * error_m

    def _learn(self, batch: Batch) -> float:
        """Take one step, and return the batch's MPJPE in metres."""
        torch.manual_seed(self.recipe.seed + self.step)  # Dropout too is the same after resuming.
        self.network.zero_grad()
        parts = map(Batch, *(values.tensor_split(self._passes) for values in batch))
        try:
            error_m = sum(
                self._add_gradient(p, len(p.features) / len(batch.features)) for p in parts
            )
        except torch.OutOfMemoryError as error:
            raise ModelError(f"{self.device} has too little memory; lower --batch") from error
        if self.recipe.method == "vidlift":
            nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        fraction = rate_fraction(self.recipe, self.step, self.steps)
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = fraction * group["peak_lr"]
            optimiser.step()
        self.step += 1
        return float(error_m)

    def train(self, data: Mocap | Corpus, progress: Progress = SILENT) -> Path:
        """Run the remaining steps, and return the lifter's file."""
        if self.data not in (None, data.fingerprint):
            raise self._another_run("other data")
        self.data, self.steps = data.fingerprint, self.recipe.steps_on(data.frames)
        # On a CPU the network needs every core; a GPU needs them all to make its batches.
        workers = 0 if self.device == "cpu" else min(cores() - 1, 16)
        if on_cuda := self.device.startswith("cuda"):
            torch.backends.cuda.matmul.allow_tf32 = True
        batches, steps = Batches(data, self.recipe), range(self.step, self.steps)
        loader = DataLoader(batches, None, sampler=steps, num_workers=workers, pin_memory=on_cuda)
        saved_at, recent_m = time.monotonic(), None
        with progress.task("Training", self.steps, "steps", done=self.step) as advance:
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
