"""Clips of the subjects that no lifter is trained on."""

import numpy as np

from vidlift.core.skeleton import BODY
from vidlift.training.datasets.corpus import Corpus, Take
from vidlift.training.datasets.mocap import Mocap
from vidlift.training.synthesis.samples import observe

CLIP_S, FPS = 3.0, 30.0
CLIPS = 600
SEED = 20_220_618
BODY_PX_PER_M = 1145 / 5  # As in Human3.6M, so that a pixel of noise means what it does there.
FOCAL_HALF_WIDTHS = 2.0


def film_clips(mocap: Mocap, count: int = CLIPS) -> Corpus:
    """Every lifter gets the same clips, cameras and detector errors."""
    rng = np.random.default_rng(SEED)
    times_s = np.tile(np.arange(-CLIP_S / 2, CLIP_S / 2, 1 / FPS), (count, 1))
    moments = mocap.draw_moments(rng, np.full(count, CLIP_S / 2))
    clips = observe(rng, moments.around(times_s), times_s)
    joints = clips.poses_m[:, :, : len(BODY), :2], clips.rays[:, :, : len(BODY)]
    size_m, size = (xy.var(2).sum(-1).mean(1) ** 0.5 for xy in joints)
    actions = np.full(times_s.shape[1], "all")
    parts = zip(
        clips.rays, clips.confidence, clips.poses_m, BODY_PX_PER_M * size_m / size, strict=True
    )
    return Corpus([Take(*part[:3], actions, part[3], FOCAL_HALF_WIDTHS) for part in parts], FPS)
