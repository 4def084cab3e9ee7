"""What each step of training sees."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from vidlift.core.arrays import Floats, Ints
from vidlift.core.geometry import transformed
from vidlift.core.skeleton import BODY
from vidlift.lifting.lifter_input import Windows, encode, mirrored, window_offsets
from vidlift.training.datasets.corpus import Corpus
from vidlift.training.datasets.mocap import Mocap
from vidlift.training.recipe import Recipe
from vidlift.training.synthesis.cameras import focal_half_widths
from vidlift.training.synthesis.samples import draw_samples


class Batch(NamedTuple):
    """The network's input, and the truth for the tokens that it answers, on their own axes."""

    features: Tensor
    poses_m: Tensor
    up: Tensor  # This and `contacts` are empty for a corpus.
    contacts: Tensor


@lru_cache(2)
def _shuffled(seed: int, epoch: int, count: int) -> Ints:
    return np.random.default_rng([seed, epoch]).permutation(count)


def _draw_recorded(corpus: Corpus, recipe: Recipe, step: int) -> tuple[Windows, Floats, Floats]:
    """Windows, their poses and their focal lengths. Each epoch has every frame both ways round."""
    count, config = 2 * corpus.frames, recipe.config
    turns = range(step * recipe.batch_windows, (step + 1) * recipe.batch_windows)
    drawn = np.array([_shuffled(recipe.seed, turn // count, count)[turn % count] for turn in turns])
    frame, flipped = drawn // 2, drawn % 2 == 1
    index = np.searchsorted(corpus.trial_starts, frame, side="right") - 1
    before, after = frame - corpus.trial_starts[index], corpus.trial_starts[index + 1] - 1 - frame
    stride = corpus.fps / config.fps
    offsets = window_offsets(config, (before / stride).astype(int), (after / stride).astype(int))
    takes, rows = [corpus.takes[i] for i in index], before[:, None] + np.rint(offsets * stride)
    rays, confidence, poses_m = (
        np.stack(
            [getattr(take, name)[own] for take, own in zip(takes, rows.astype(int), strict=True)]
        )
        for name in ("rays", "confidence", "poses_m")
    )
    rays[flipped], poses_m[flipped] = mirrored(rays[flipped]), mirrored(poses_m[flipped])
    confidence[flipped] = confidence[flipped][..., BODY.mirror]
    focals = np.array([take.focal_half_widths for take in takes])[:, None, None]
    return Windows(rays, confidence, offsets), poses_m, focals


class Batches(Dataset[Batch]):
    """Each step's batch depends only on the seed and the step, so resuming changes nothing."""

    def __init__(self, data: Mocap | Corpus, recipe: Recipe) -> None:
        self.data, self.recipe = data, recipe

    def __getitem__(self, step: int) -> Batch:
        config, count = self.recipe.config, self.recipe.batch_windows
        if isinstance(self.data, Corpus):
            windows, poses_m, focals = _draw_recorded(self.data, self.recipe, step)
            features, axes = encode(windows, config, focals)
            up, contacts = np.zeros((count, 0), np.float32), np.zeros((count, 0), bool)
        else:
            rng = np.random.default_rng([self.recipe.seed, step])
            samples, contacts, offsets = draw_samples(rng, self.data, count, config)
            windows = Windows(samples.rays, samples.confidence, offsets)
            poses_m = samples.poses_m[:, :, : len(config.skeleton)]
            features, axes = encode(windows, config, focal_half_widths(rng, count, 1, 1))
            up = transformed(axes, samples.up)
        truth = (values[:, config.answered] for values in (poses_m @ axes.mT, up, contacts))
        return Batch(*map(torch.from_numpy, (features, *truth)))
