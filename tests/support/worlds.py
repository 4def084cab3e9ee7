"""Paths, gravity, floor and feet of captured movement, against their known answers."""

import numpy as np

from tests.support.staging import SIZE_PX, Act, Tripod, choose_acts
from tests.support.steadiness import LIMBS
from vidlift.analysis.angles import flexion_rad
from vidlift.core.bones import ANKLES, HEELS, HIPS, TOES, has_feet
from vidlift.core.camera import Camera
from vidlift.core.inputs import VideoInfo
from vidlift.core.scene import Scene
from vidlift.core.shot import Shot
from vidlift.core.skeleton import BODY
from vidlift.core.track import GroundContact, Motion, Track, WorldMotion
from vidlift.evaluation.metrics import path_error_mm, pose_metrics, up_error_deg
from vidlift.pipeline import Pipeline
from vidlift.tracking.stage import Tracked
from vidlift.training.datasets.mocap import MOCAP_FPS, Mocap
from vidlift.world.build import build_world

FOCAL_DEVIATION = 0.15  # From the prior, as a fraction.
KNEES = BODY.pair("knee")
HILLS = {"slope": {"slope": 0.3}, "stairs": {"slope": 0.27, "stairs": True}}


def lift_tracks(pipeline: Pipeline, tracks: list[Track]) -> Scene:
    frames = np.arange(max(track.frame[-1] for track in tracks) + 1)
    shot = Shot.fixed(frames, Camera.of_picture(*SIZE_PX, pipeline.settings.focal))
    return pipeline.build(
        Tracked(VideoInfo(*SIZE_PX, MOCAP_FPS, frames / MOCAP_FPS), tracks, [shot]), {}
    )


def place_exactly(
    act: Act, tripod: Tripod, *, feet: bool = True, noise_m: float = 0
) -> tuple[WorldMotion, np.ndarray]:
    """What the world stage makes of a lifter that knows the answer; and that lifter's poses."""
    seen_m = tripod.view(act.whole_body_m if feet else act.world_m)
    frames, ones = np.arange(len(seen_m)), np.ones(seen_m.shape[:2])
    root_m = seen_m[:, 0] + np.random.default_rng(0).normal(0, noise_m, (len(frames), 3))
    up = np.tile(tripod.from_world[:, 1], (len(frames), 1))
    down, still = np.moveaxis(act.contacts, -1, 0).clip(0.02, 0.98)
    poses_m, contact = seen_m - seen_m[:, :1], GroundContact(up, 0.07 * ones[:, 0], down, still)
    points_px = tripod.to_px(seen_m[..., :2] / seen_m[..., 2:])
    facts = frames, act.times_s, points_px, ones, ones, poses_m, root_m, ones[:, 0]
    motions = {1: [Motion(*facts, None, None, None, contact)]}
    shot = Shot.fixed(frames, Camera.of_picture(*SIZE_PX))
    world = build_world(motions, {1: 1}, shot, {}, act.times_s, corrects_lean=True)
    return world.people[1].segments[0], poses_m


def knee_extremes_deg(poses_m: np.ndarray) -> np.ndarray:
    """(2, 2): the straightest and the deepest that each knee gets."""
    bones_m = poses_m[:, KNEES] - poses_m[:, HIPS], poses_m[:, ANKLES] - poses_m[:, KNEES]
    return np.percentile(np.degrees(flexion_rad(*bones_m)), [3, 97], axis=0)


def slide_m_s(world_m: np.ndarray, down: np.ndarray) -> float:
    """The median speed of feet that are down: of the slower of heel and toe, or of the ankle."""
    points_m = world_m[:, [HEELS, TOES] if has_feet(world_m) else [ANKLES]]
    speed_m_s = MOCAP_FPS * np.linalg.norm(np.diff(points_m, axis=0), axis=-1).min(1)
    resting = down[1:] & down[:-1]
    return float(np.median(speed_m_s[resting])) if resting.any() else np.nan


def random_tripod(rng: np.random.Generator, act: Act) -> Tripod:
    """From knee to head height, just far enough away to see it all."""
    focal_px = 0.8 * SIZE_PX[0] * np.exp(rng.normal(0, FOCAL_DEVIATION))
    height_m, roll_rad = rng.uniform(0.6, 1.9), rng.normal(0, 0.03)
    for distance_m in np.arange(rng.uniform(3, 5), 50, 0.25):
        pitch_rad = np.arctan2(height_m - 1, distance_m)
        tripod = Tripod(np.array([0, height_m, distance_m]), pitch_rad, 0, roll_rad, focal_px)
        points_px = tripod.film(act).keypoints_px
        if (points_px > 40).all() and (points_px < np.subtract(SIZE_PX, 40)).all():
            break
    return tripod


def score_world(person: Scene, act: Act, tripod: Tripod) -> dict[str, float]:
    true_m, world_m = act.world_m[person.frame], person.keypoints_world
    seen_m = tripod.view(act.world_m)[person.frame]
    # One camera can't see depth's scale without the focal length, so that is taken as known.
    root_m = person.root * (1, 1, np.mean(tripod.focal_px) / person.meta["focal"])
    down, still = np.moveaxis(act.contacts[person.frame], -1, 0)
    knees_deg = abs(knee_extremes_deg(world_m) - knee_extremes_deg(true_m)).mean(1)
    lower_m, true_lower_m = (points_m[:, ANKLES, 1].min(1) for points_m in (world_m, true_m))
    climb_m = np.ptp(true_lower_m)
    names = [BODY.names[joint] for joint in LIMBS]
    pose = pose_metrics(person.keypoints_3d[:, LIMBS], (seen_m - seen_m[:, :1])[:, LIMBS], names)
    return {
        "Path, mm": path_error_mm(root_m, seen_m[:, 0]),
        "Up, degrees": up_error_deg(world_m, person.keypoints_3d, tripod.from_world[:, 1]),
        "Lower ankle's height, mm": 1000 * np.abs(lower_m - true_lower_m).mean(),
        "At its highest, mm": 1000 * abs(lower_m - true_lower_m)[true_lower_m.argmax()],
        "Height kept, %": 100 * np.ptp(lower_m) / climb_m if climb_m > 0.3 else np.nan,
        "Ankle's slide, mm/s": 1000 * slide_m_s(world_m, still),
        "Sole's slide, mm/s": 1000 * slide_m_s(person.points("keypoints_world"), down),
        "Feet right, %": 100 * (person.foot_down == down).mean(),
        "MPJPE, mm": pose["mpjpe_mm"],
        "Hinges, degrees": pose["hinge_deg"],
        "Straightest knee, degrees": knees_deg[0],
        "Deepest knee, degrees": knees_deg[1],
    }


def measure_world(pipeline: Pipeline, mocap: Mocap, kind: str, count: int) -> dict[str, float]:
    """`kind` is one of `KINDS` or of `HILLS`."""
    rng, scores = np.random.default_rng(1), []
    acts = choose_acts(mocap, "walk" if kind in HILLS else kind, count)
    if kind in HILLS:
        acts = [act.climbing(**HILLS[kind]) for act in acts]
    for number in range(count):
        act = acts[number % len(acts)].placed(rng.uniform(0, 2 * np.pi))
        tripod = random_tripod(rng, act)
        scores.append(score_world(lift_tracks(pipeline, [tripod.film(act, rng)]), act, tripod))
    means = np.ma.masked_invalid([[*score.values()] for score in scores]).mean(0).filled(np.nan)
    return dict(zip(scores[0], means.tolist(), strict=True))
