"""Generated motion with a known 3D truth, through `vidlift lift` and `vidlift eval --truth`."""

import json

import numpy as np
import pytest

import vidlift
from tests.support.figures import filmed, posed
from tests.support.helpers import cli_here, not_met, save_keypoints
from vidlift.core.skeleton import BODY

TIMES_S = np.arange(60) / 30
SPEED_M_S = 1.1
ANKLE_HEIGHT_M = 0.08
NOISE_PX = 1.5
# Motion capture markers give these joints, and the manual's figures are of these.
LIMB_JOINTS = BODY.pair("hip", "knee", "ankle", "shoulder", "elbow", "wrist")
# With keypoints this good, a user should get joints within 5 cm and angles within 5 degrees.
MAX_ERRORS = {
    "mpjpe_mm": 50,
    "p_mpjpe_mm": 35,
    "hinge_deg": 5,
    "knee_peak_deg": 5,
    "path_mm": 50,
    "up_deg": 5,
    "bone_wobble_pct": 0.1,
}


def walk(heading_deg):
    angles = {}
    for side, delay_s in ("left", 0), ("right", 0.5):
        phase_rad = 2 * np.pi * (TIMES_S + delay_s)
        angles |= {
            f"{side}_hip_flexion": 10 + 22 * np.cos(phase_rad),
            f"{side}_knee_flexion": 8 + 55 * np.sin(phase_rad + 0.35).clip(max=0) ** 2,
            f"{side}_shoulder_flexion": -18 * np.cos(phase_rad),
            f"{side}_shoulder_abduction": 8,
            f"{side}_elbow_flexion": 25 - 10 * np.cos(phase_rad),
        }
    forward = np.sin(np.radians(heading_deg)), 0, np.cos(np.radians(heading_deg))
    path_m = SPEED_M_S * np.outer(TIMES_S - TIMES_S.mean(), forward)
    world_m = posed(len(TIMES_S), heading_deg, path_m, **angles)
    world_m[..., 1] += ANKLE_HEIGHT_M - world_m[..., 1].min(1, keepdims=True)
    return world_m


def squat(heading_deg):
    """Only the left arm rises, so that the two sides differ."""
    depth = (1 - np.cos(np.pi * TIMES_S)) / 2
    angles = {"trunk_flexion": 35 * depth, "left_shoulder_flexion": 120 * depth}
    for side in ("left", "right"):
        angles |= {
            f"{side}_hip_flexion": 5 + 95 * depth,
            f"{side}_knee_flexion": 5 + 90 * depth,
            f"{side}_shoulder_abduction": 8,
            f"{side}_elbow_flexion": 20,
        }
    world_m = posed(len(TIMES_S), heading_deg, **angles)
    return world_m - world_m[:, BODY.pair("ankle")].mean(1, keepdims=True) + (0, ANKLE_HEIGHT_M, 0)


MOTIONS = {
    "a walk across the picture": walk(90),
    "a walk towards the camera": walk(30),
    "a walk away from the camera": walk(-120),
    "a squat seen from the side": squat(-90),
    "a squat seen at an angle": squat(50),
}


def to_camera(world_m):
    """Onto the axes of the camera that `filmed` uses."""
    return (world_m - (0, 1.1, 4)) * (1, -1, -1)


@pytest.fixture(scope="module", params=MOTIONS)
def lifted(request, tmp_path_factory):
    """A result's folder, and the true motion in the world."""
    world_m, folder = MOTIONS[request.param], tmp_path_factory.mktemp("motion")
    keypoints = filmed(world_m)
    keypoints[..., :2] += np.random.default_rng(0).normal(0, NOISE_PX, keypoints[..., :2].shape)
    cli_here("lift", save_keypoints(folder / "motion.npz", keypoints), "-o", folder, "--no-video")
    return folder / "motion", world_m


def evaluate(result, true_m):
    names, path = [BODY.names[joint] for joint in LIMB_JOINTS], result.parent / "truth.npz"
    np.savez(path, joints=true_m[:, LIMB_JOINTS], joint_names=names, up=(0, -1, 0))
    return json.loads(cli_here("eval", result, "--truth", path))


def test_joints_and_angles_are_near_the_truth(lifted, request):
    result, world_m = lifted
    figures = evaluate(result, to_camera(world_m))
    assert (figures["coverage"], figures["identities"]) == (1, 1)
    assert figures["inside_uncertainty"] >= 0.68
    over = {name: figures[name] for name, limit in MAX_ERRORS.items() if figures[name] > limit}
    if world_m is MOTIONS["a walk towards the camera"]:
        assert over.keys() <= {"knee_peak_deg"}
        assert figures["knee_peak_deg"] < 6
        request.applymarker(not_met("the knee's peak is 5.2 degrees off"))
    assert over == {}


def test_distances_are_in_true_metres(lifted):
    """`path_mm` and `p_mpjpe_mm` forgive a wrong scale, so it is checked here."""
    result, world_m = lifted
    scene, [pelvis] = vidlift.load(result), BODY.indices("pelvis")
    np.testing.assert_allclose(scene.root[:, 2], to_camera(world_m)[:, pelvis, 2], rtol=0.05)
    lifted_m, true_m = scene.keypoints_world[:, pelvis], world_m[:, pelvis]
    travel_m, true_travel_m = (np.linalg.norm(m[-1] - m[0]) for m in (lifted_m, true_m))
    assert travel_m == pytest.approx(true_travel_m, rel=0.05, abs=0.02)


def test_the_pelvis_is_at_its_true_height(lifted):
    result, world_m = lifted
    np.testing.assert_allclose(
        vidlift.load(result).keypoints_world[:, 0, 1], world_m[:, 0, 1], atol=0.05
    )


FAULTS = {
    "left and right exchanged": lambda m: m[:, BODY.mirror],
    "depth reversed": lambda m: m * (1, 1, -1),
    "no depth": lambda m: m * (1, 1, 0),
    "a fifth too large": lambda m: 1.2 * m,
    "a fifth too small": lambda m: 0.8 * m,
    "a frozen pose": lambda m: m[np.zeros(len(m), int)],
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_limit_on_joints_would_catch_a_fault(lifted, fault, tmp_path):
    result, world_m = lifted
    arrays = dict(np.load(result / "keypoints.npz"))
    np.savez(
        faulty := tmp_path / "keypoints.npz",
        **arrays | {"keypoints_3d": FAULTS[fault](arrays["keypoints_3d"])},
    )
    assert evaluate(faulty, to_camera(world_m))["mpjpe_mm"] > MAX_ERRORS["mpjpe_mm"]
