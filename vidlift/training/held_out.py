"""Scoring a lifter on subjects that it never saw."""

import numpy as np

from vidlift.core.progress import SILENT, Progress
from vidlift.core.skeleton import H36M
from vidlift.stages.lift import Lifter
from vidlift.training.metrics import pose_metrics
from vidlift.training.mocap import Mocap
from vidlift.training.samples import observe

CLIP_S = 3.0
CLIPS = 600
SEED = 20_220_618


def score_lifter(lifter: Lifter, mocap: Mocap, progress: Progress = SILENT) -> dict[str, float]:
    """Lift clips as a run does. Every lifter gets the same clips, cameras and detector errors."""
    rng = np.random.default_rng(SEED)
    times_s = np.arange(-CLIP_S / 2, CLIP_S / 2, 1 / 30)
    every_s = np.tile(times_s, (CLIPS, 1))
    moments = mocap.draw_moments(rng, np.full(CLIPS, CLIP_S / 2))
    clips = observe(rng, moments.around(every_s), every_s)
    poses_m = np.empty_like(clips.poses_m)
    radii_m: list = []
    with progress.task("Scoring", CLIPS, "clips") as advance:
        for clip, (rays, scores) in enumerate(zip(clips.rays, clips.confidence, strict=True)):
            lifted = lifter.lift(times_s, rays, scores, times_s)
            poses_m[clip] = lifted.poses_m
            radii_m.append(lifted.radius_m)
            advance(clip + 1)
    radius_m = np.array(radii_m) if lifter.config.uncertainty else None
    figures = pose_metrics(poses_m, clips.poses_m, H36M.names, radius_m)
    return {"frames": CLIPS * len(times_s)} | figures
