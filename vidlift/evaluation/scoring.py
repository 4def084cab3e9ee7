"""A lifter's figures on a corpus or on held-out motion, with or without a detector's faults."""

from dataclasses import replace
from typing import Any

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.bones import has_feet, skeleton_of
from vidlift.core.errors import InputError
from vidlift.core.skeleton import BODY, WHOLE_BODY
from vidlift.evaluation.metrics import foot_errors_deg, foot_points, pck_and_auc, pose_metrics
from vidlift.lifting.lifter import Lifted, Lifter
from vidlift.system.progress import SILENT, Progress
from vidlift.training.datasets.corpus import Corpus, Take
from vidlift.training.datasets.mocap import Mocap
from vidlift.training.synthesis.samples import observe
from vidlift.training.synthesis.sampling import bursts, normal

CLIP_S, FPS = 3.0, 30.0
CLIPS = 600
SEED = 20_220_618
BODY_PX_PER_M = 1145 / 5  # As in Human3.6M, so that a pixel of noise means what it does there.
FOCAL_HALF_WIDTHS = 2.0
MAX_BURST_S = 0.5
LIMBS = [WHOLE_BODY.with_descendants(WHOLE_BODY.pair(part)) for part in ("knee", "elbow")]

Figures = dict[str, Any]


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


def lift_take(lifter: Lifter, take: Take, fps: float) -> Lifted:
    """The papers' protocol has no smoothing."""
    lifter = replace(lifter, focal_half_widths=take.focal_half_widths, keeps_raw=lifter.centre_only)
    times_s = np.arange(len(take.rays)) / fps
    lifted = lifter.lift(times_s, take.rays, take.confidence, times_s)
    return lifted if lifted.raw_m is None else replace(lifted, poses_m=lifted.raw_m)


def _jitter_m_s2(error_m: Floats, fps: float) -> Floats:
    """(frames,): the error in the joints' acceleration; NaN at the ends."""
    jitter_m_s2 = np.full(len(error_m), np.nan)
    jitter_m_s2[1:-1] = fps**2 * np.linalg.norm(np.diff(error_m, 2, axis=0), axis=-1).mean(-1)
    return jitter_m_s2


def score_lifter(
    lifter: Lifter, corpus: Corpus, progress: Progress = SILENT, title: str = "Scoring"
) -> Figures:
    actions = np.concatenate([take.actions for take in corpus.takes])
    if not (names := sorted(set(actions.tolist()) - {""})):
        raise InputError("the data set marks no frame as one to score")
    lifted = []
    with progress.task(title, corpus.frames, "frames") as advance:
        for take, done in zip(corpus.takes, corpus.trial_starts[1:], strict=True):
            lifted.append(lift_take(lifter, take, corpus.fps))
            advance(done)
    poses_m, true_m = (np.concatenate([x.poses_m for x in xs]) for xs in (lifted, corpus.takes))
    feet = [foot_points(m) for m in (poses_m, true_m) if has_feet(m)]
    poses_m, true_m = poses_m[:, : len(BODY)], true_m[:, : len(BODY)]
    errors_m = np.split(poses_m - true_m, corpus.trial_starts[1:-1])
    jitter_m_s2 = np.concatenate([_jitter_m_s2(error_m, corpus.fps) for error_m in errors_m])
    radii_m = [poses.radius_m for poses in lifted if poses.radius_m is not None]

    def score(rows: Mask) -> Figures:
        radius_m = np.concatenate(radii_m)[rows, : len(BODY)] if radii_m else None
        figures = pose_metrics(poses_m[rows], true_m[rows], BODY.names, radius_m)
        figures |= pck_and_auc(*(m[rows][:, corpus.pck_joints] for m in (poses_m, true_m)))
        if len(feet) == 2:
            figures |= foot_errors_deg(*(points_m[rows] for points_m in feet))
        if (inner := rows & ~np.isnan(jitter_m_s2)).any():
            figures["jitter_m_s2"] = float(jitter_m_s2[inner].mean())
        return {"frames": int(rows.sum())} | figures

    if len(names) == 1:
        return score(actions != "")
    table = {name: score(actions == name) for name in names}
    if not corpus.averages_actions:
        return score(actions != "") | {"actions": table}
    rows = list(table.values())
    shared = (key for key in rows[0] if all(key in row for row in rows))
    means = {key: float(np.mean([row[key] for row in rows])) for key in shared}
    return means | {"frames": sum(row["frames"] for row in rows), "actions": table}


def score_faults(
    lifter: Lifter,
    corpus: Corpus,
    strengths: dict[str, list[float]],
    plain: Figures,
    progress: Progress = SILENT,
) -> dict[str, list[Figures]]:
    """A curve for each fault. It starts from `plain`, the figures without any."""

    def point(fault: str, strength: float) -> Figures:
        figures = plain
        if strength:
            faulty, title = with_fault(corpus, fault, strength), f"{fault} {strength:g}"
            figures = score_lifter(lifter, faulty, progress, f"Scoring with {title}")
        kept = (key for key in ("mpjpe_mm", "p_mpjpe_mm", "jitter_m_s2") if key in figures)
        return {"strength": strength} | {key: figures[key] for key in kept}

    return {
        fault: [point(fault, strength) for strength in sorted({0, *values})]
        for fault, values in strengths.items()
        if values
    }
