"""Scoring a lifter on subjects that it never saw."""

import numpy as np

from vidlift.core.progress import SILENT, Progress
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
    clips = observe(rng, mocap.draw_windows(rng, np.tile(times_s, (CLIPS, 1))))
    poses_m = np.empty_like(clips.poses_m)
    with progress.task("Scoring", CLIPS, "clips") as advance:
        for clip, (rays, seen) in enumerate(zip(clips.rays, clips.seen, strict=True)):
            poses_m[clip] = lifter.lift(times_s, rays, seen, times_s)
            advance(clip + 1)
    return {"frames": CLIPS * len(times_s)} | pose_metrics(poses_m, clips.poses_m)
