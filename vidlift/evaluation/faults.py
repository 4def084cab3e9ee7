"""A detector's faults, added at a chosen strength."""

from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.bones import skeleton_of
from vidlift.core.skeleton import WHOLE_BODY
from vidlift.training.datasets.corpus import Corpus, Take
from vidlift.training.synthesis.sampling import bursts, normal

MAX_BURST_S = 0.5
LIMBS = [WHOLE_BODY.with_descendants(WHOLE_BODY.pair(part)) for part in ("knee", "elbow")]


def _add_noise(rng: np.random.Generator, take: Take, _: Floats, deviation_px: float) -> Take:
    noise = normal(rng, deviation_px / take.focal_px, *take.rays.shape)
    return replace(take, rays=take.rays + noise)


def _miss_joints(rng: np.random.Generator, take: Take, times_s: Floats, fraction: float) -> Take:
    (missed,) = bursts(rng, times_s[None], fraction, MAX_BURST_S, take.rays.shape[1])
    return replace(take, confidence=take.confidence * ~missed)


def _switch_sides(rng: np.random.Generator, take: Take, times_s: Floats, fraction: float) -> Take:
    skeleton = skeleton_of(take.rays)
    in_limb = np.array([np.isin(range(len(skeleton)), limb) for limb in LIMBS])
    switched = bursts(rng, times_s[None], fraction, MAX_BURST_S, len(LIMBS))[0] @ in_limb
    return replace(
        take,
        rays=np.where(switched[..., None], take.rays[:, skeleton.mirror], take.rays),
        confidence=np.where(switched, take.confidence[:, skeleton.mirror], take.confidence),
    )


FAULTS = {"noise": _add_noise, "missed": _miss_joints, "switched": _switch_sides}


def with_fault(corpus: Corpus, fault: str, strength: float) -> Corpus:
    """The draws are the same for every strength, so a stronger fault only adds to a weaker one."""
    rng, add = np.random.default_rng(0), FAULTS[fault]
    takes = [add(rng, t, np.arange(len(t.rays)) / corpus.fps, strength) for t in corpus.takes]
    return replace(corpus, takes=takes)
