"""A detector's faults, added at a chosen strength."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.skeleton import BODY
from vidlift.training.datasets.corpus import Corpus, Take
from vidlift.training.synthesis.sampling import normal, spells

LONGEST_SPELL_S = 0.5
LIMBS = np.array([np.isin(BODY.parts, parts) for parts in (("knee", "ankle"), ("elbow", "wrist"))])


def _add_noise(rng: np.random.Generator, take: Take, _: Floats, deviation_px: float) -> Take:
    noise = normal(rng, deviation_px / take.focal_px, *take.rays.shape)
    return replace(take, rays=take.rays + noise)


def _miss_joints(rng: np.random.Generator, take: Take, times_s: Floats, share: float) -> Take:
    (missed,) = spells(rng, times_s[None], share, LONGEST_SPELL_S, len(BODY))
    return replace(take, confidence=take.confidence * ~missed)


def _switch_sides(rng: np.random.Generator, take: Take, times_s: Floats, share: float) -> Take:
    switched = spells(rng, times_s[None], share, LONGEST_SPELL_S, len(LIMBS))[0] @ LIMBS
    return replace(
        take,
        rays=np.where(switched[..., None], take.rays[:, BODY.mirror], take.rays),
        confidence=np.where(switched, take.confidence[:, BODY.mirror], take.confidence),
    )


class Fault(NamedTuple):
    add: Callable[[np.random.Generator, Take, Floats, float], Take]
    strength_words: str


FAULTS = {
    "noise": Fault(_add_noise, "Gaussian noise, pixels"),
    "missed": Fault(_miss_joints, "share of joints missed"),
    "switched": Fault(_switch_sides, "share of limbs switched"),
}


def with_fault(corpus: Corpus, fault: str, strength: float) -> Corpus:
    """The draws are the same for every strength, so a stronger fault only adds to a weaker one."""
    rng, add = np.random.default_rng(0), FAULTS[fault].add
    takes = [add(rng, t, np.arange(len(t.rays)) / corpus.fps, strength) for t in corpus.takes]
    return replace(corpus, takes=takes)
