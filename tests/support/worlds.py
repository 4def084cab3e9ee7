"""Paths, gravity, floor and feet of captured movement, against their known answers."""

import numpy as np

from tests.support.staging import SIZE_PX, Act, Tripod, choose_acts
from tests.support.steadiness import LIMBS
from vidlift.core.camera import Camera
from vidlift.core.scene import Scene
from vidlift.core.shot import Shot
from vidlift.core.skeleton import BODY
from vidlift.core.track import Track
from vidlift.core.video_info import VideoInfo
from vidlift.evaluation.metrics import path_error_mm, pose_metrics, up_error_deg
from vidlift.pipeline import Pipeline
from vidlift.tracking.stage import Tracked
from vidlift.training.datasets.mocap import MOCAP_FPS, Mocap

FOCAL_DEVIATION = 0.15  # From the prior, as a fraction.
ANKLES = BODY.pair("ankle")


def lift_tracks(pipeline: Pipeline, tracks: list[Track]) -> Scene:
    frames = np.arange(max(track.frame[-1] for track in tracks) + 1)
    shot = Shot.fixed(frames, Camera.of_picture(*SIZE_PX, pipeline.settings.focal))
    return pipeline.build(
        Tracked(VideoInfo(*SIZE_PX, MOCAP_FPS, frames / MOCAP_FPS), tracks, [shot]), {}
    )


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
    resting = still[1:] & still[:-1]
    speed_m_s = MOCAP_FPS * np.linalg.norm(np.diff(world_m[:, ANKLES], axis=0), axis=-1)
    lower_m, true_lower_m = (points_m[:, ANKLES, 1].min(1) for points_m in (world_m, true_m))
    names = [BODY.names[joint] for joint in LIMBS]
    pose = pose_metrics(person.keypoints_3d[:, LIMBS], (seen_m - seen_m[:, :1])[:, LIMBS], names)
    return {
        "Path, mm": path_error_mm(root_m, seen_m[:, 0]),
        "Up, degrees": up_error_deg(world_m, person.keypoints_3d, tripod.from_world[:, 1]),
        "Lower ankle's height, mm": 1000 * np.abs(lower_m - true_lower_m).mean(),
        "At its highest, mm": 1000 * abs(lower_m - true_lower_m)[true_lower_m.argmax()],
        "Slide, mm/s": 1000 * np.median(speed_m_s[resting]) if resting.any() else np.nan,
        "Feet right, %": 100 * (person.foot_down == down).mean(),
        "MPJPE, mm": pose["mpjpe_mm"],
        "Hinges, degrees": pose["hinge_deg"],
    }


def measure_world(pipeline: Pipeline, mocap: Mocap, kind: str, count: int) -> dict[str, float]:
    rng, acts, scores = np.random.default_rng(1), choose_acts(mocap, kind, count), []
    for number in range(count):
        act = acts[number % len(acts)].placed(rng.uniform(0, 2 * np.pi))
        tripod = random_tripod(rng, act)
        scores.append(score_world(lift_tracks(pipeline, [tripod.film(act, rng)]), act, tripod))
    return {name: float(np.nanmean([score[name] for score in scores])) for name in scores[0]}
