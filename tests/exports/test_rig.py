"""BVH and glTF, through other people's readers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

import vidlift
from tests.support.figures import exported, marching, posed, scene_of, whole
from tests.support.helpers import ROOT, needs_shared
from tests.support.readers import Glb, gltf_issues, open_bvh, read_bvh
from tests.support.staging import choose_acts
from vidlift.core.bones import bone_lengths_m, with_lengths, with_rigid_pelvis
from vidlift.core.skeleton import BODY, WHOLE_BODY

EXACT_M = 1e-4
TOES = WHOLE_BODY.pair("toe")


def takes(scene, folder, **options):
    folder = exported(scene, folder, "bvh,glb", **options)
    return read_bvh(folder / "person-1.bvh"), Glb(folder / "scene.glb").take(1)


def toes_of(take):
    return np.stack([take.heads_m[f"{side}ToeBase"] for side in ("Left", "Right")], axis=1)


def one_body(poses_m):
    centred_m = with_rigid_pelvis(poses_m - poses_m[:, :1])
    lengths_m = bone_lengths_m(centred_m, np.ones(centred_m.shape[:2]))
    return with_lengths(centred_m, lengths_m) + poses_m[:, :1]


def test_forward_kinematics_gives_back_the_samples_joints(sample_exports):
    scene, glb = vidlift.load(sample_exports), Glb(sample_exports / "scene.glb")
    for person in map(scene.of_person, (1, 2)):
        bvh = read_bvh(sample_exports / f"person-{person.person[0]}.bvh")
        take = glb.take(person.person[0])
        assert len(bvh.times_s) == 120
        np.testing.assert_allclose(take.times_s, person.time, atol=1e-6)
        for joints_m in (bvh.keypoints_m[person.frame], take.keypoints_m):
            np.testing.assert_allclose(joints_m, person.keypoints_world, atol=EXACT_M)
        for toes_m in (toes_of(bvh)[person.frame], toes_of(take)):
            np.testing.assert_allclose(toes_m, person.points("keypoints_world")[:, TOES], atol=1e-3)


@given(st.integers(0, 1000), st.integers(1, 5), st.sampled_from([17, 18, 21, 23, 24, 25]))
def test_any_poses_at_all_come_back(tmp_path_factory, seed, count, points):
    world_m = one_body(np.random.default_rng(seed).normal(0, 0.3, (count, 25, 3)))[:, :points]
    for take in takes(scene_of(world_m), tmp_path_factory.mktemp("any")):
        np.testing.assert_allclose(take.keypoints_m, world_m[:, :17], atol=EXACT_M)
        if points > max(TOES):
            np.testing.assert_allclose(toes_of(take), world_m[:, TOES], atol=EXACT_M)


@pytest.mark.parametrize(
    "angles",
    [
        {"heading": 180},
        {"trunk_flexion": 180},
        {"left_shoulder_abduction": -90, "right_elbow_flexion": 180, "left_hip_flexion": 180},
        {"trunk_side_bend": 90, "trunk_rotation": 180},
    ],
)
def test_exact_half_turns_come_back(tmp_path, angles):
    for take in takes(scene_of(world_m := posed(2, **angles)), tmp_path):
        np.testing.assert_allclose(take.keypoints_m, world_m, atol=EXACT_M)


@pytest.mark.parametrize("figure", [posed, whole])
def test_the_rest_pose_is_a_t_with_the_usual_names(tmp_path, figure):
    world_m = figure(left_shoulder_abduction=90, right_shoulder_abduction=90)
    bvh = open_bvh(exported(scene_of(world_m), tmp_path, "bvh") / "person-1.bvh")
    assert np.abs(bvh.joint_angles).max() < 1e-4
    parents = {node.name: node.parent and node.parent.name for node in bvh.nodes}
    for side in ("Left", "Right"):
        for chain in (["UpLeg", "Leg", "Foot"], ["Shoulder", "Arm", "ForeArm", "Hand"]):
            names = [side + bone for bone in chain]
            assert [parents[name] for name in names[1:]] == names[:-1]
        assert parents[f"{side}UpLeg"] == "Hips"


def test_the_skin_is_around_the_right_bones_and_stands_on_the_floor(tmp_path):
    (world_m,) = posed(heading=90, left_shoulder_abduction=170)
    skin_m = Glb(exported(scene_of(world_m[None]), tmp_path, "glb") / "scene.glb").skin_m(1, 0)
    assert skin_m["person-1-left"][:, 1].max() > 2 > 1.6 > skin_m["person-1-right"][:, 1].max()
    assert skin_m["person-1-centre"][:, 1].max() == pytest.approx(1.7, abs=0.03)
    assert skin_m["person-1-left"][:, 1].min() == pytest.approx(0, abs=0.005)
    for joint_m, side in zip(world_m, BODY.sides, strict=True):
        assert np.linalg.norm(skin_m[f"person-1-{side}"] - joint_m, axis=1).min() < 0.1


@pytest.mark.parametrize("twist_deg", [-60, 0, 70])
@pytest.mark.parametrize("fps", [30, 120])
def test_no_limb_flips_as_it_straightens_and_bends_a_little_backwards(tmp_path, twist_deg, fps):
    bend_deg = 40 + 55 * np.cos(np.pi * np.arange(4 * fps) / fps).clip(-0.95)
    world_m = posed(
        4 * fps,
        left_elbow_flexion=bend_deg,
        right_knee_flexion=bend_deg,
        left_shoulder_twist=twist_deg,
        right_hip_twist=twist_deg / 2,
    )
    world_m = one_body(world_m + np.random.default_rng(0).normal(0, 0.002, world_m.shape))
    for take in takes(scene_of(world_m, fps=fps), tmp_path):
        assert take.steps_deg.max() < 12  # The bend itself moves by up to 6.
    # Once it is bent, the joint is a hinge, so the twist has gone to the bone above.
    bvh = read_bvh(tmp_path / "park_2d" / "person-1.bvh")
    for bone, hinge in (("LeftForeArm", (0, -1, 0)), ("RightLeg", (1, 0, 0))):
        rotation_deg = bvh.rotations[bone].as_rotvec(degrees=True)[bend_deg > 60]
        np.testing.assert_allclose(rotation_deg, bend_deg[bend_deg > 60, None] * hinge, atol=5)


@pytest.mark.parametrize("twist_deg", [-45, 0, 45])
@pytest.mark.parametrize("bend_deg", [-20, 20])
def test_a_hinge_bends_the_way_that_its_angle_says(tmp_path, bend_deg, twist_deg):
    angles = {"knee_flexion": bend_deg, "elbow_flexion": bend_deg}
    angles |= {"hip_twist": twist_deg, "shoulder_twist": twist_deg / 2}
    both = {f"{side}_{name}": angles[name] for side in ("left", "right") for name in angles}
    scene = scene_of(posed(3, **both))
    table, (bvh, glb) = scene.angles(), takes(scene, tmp_path)
    for name, bone, hinge in (
        ("left_knee", "LeftLeg", (1, 0, 0)),
        ("right_knee", "RightLeg", (1, 0, 0)),
        ("left_elbow", "LeftForeArm", (0, -1, 0)),
        ("right_elbow", "RightForeArm", (0, 1, 0)),
    ):
        np.testing.assert_allclose(table[f"{name}_flexion_deg"], bend_deg, atol=0.05)
        for take, axis in ((bvh, hinge), (glb, (1, 0, 0))):
            rotation_deg = take.rotations[bone].as_rotvec(degrees=True)
            np.testing.assert_allclose(rotation_deg @ axis, bend_deg, atol=1)


def test_both_arms_are_posed_alike(tmp_path):
    angles = {
        "shoulder_abduction": 90,
        "shoulder_twist": np.linspace(-130, 130, 60),
        "elbow_flexion": 90,
    }
    both = {f"{side}_{name}": angles[name] for side in ("left", "right") for name in angles}
    bvh, _ = takes(scene_of(posed(60, **both)), tmp_path)
    left, right = (
        bvh.rotations[f"{side}Arm"].as_rotvec(degrees=True) for side in ("Left", "Right")
    )
    np.testing.assert_allclose(left * (1, -1, -1), right, atol=0.1)


@pytest.mark.parametrize(
    "circling", ["heading", "trunk_flexion", "trunk_side_bend", "left_shoulder_flexion"]
)
def test_whole_turns_give_curves_without_a_leap(tmp_path, circling):
    angles = {"left_hip_flexion": np.linspace(0, 130, 241), "left_hip_abduction": 2}
    world_m = posed(241, **angles, **{circling: np.linspace(0, 720, 241)})
    folder = exported(scene_of(world_m), tmp_path, "bvh,glb")
    assert (
        np.degrees(np.abs(np.diff(open_bvh(folder / "person-1.bvh").joint_angles, axis=0))).max()
        < 15
    )
    for rotations in Glb(folder / "scene.glb").take(1).rotations.values():
        assert np.abs(np.diff(rotations.as_quat(), axis=0)).max() < 0.15


@needs_shared
def test_captured_movement_turns_no_bone_much_faster_than_its_joints_move(unseen_subject, tmp_path):
    for number, act in enumerate(choose_acts(unseen_subject, "any", 8)):
        world_m = one_body(act.world_m)
        bvh, _ = takes(scene_of(world_m, act.times_s), tmp_path / str(number))
        bones = np.diff(world_m[:, np.array(BODY.bones)], axis=2)[:, :, 0]
        bones /= np.linalg.norm(bones, axis=-1, keepdims=True)
        fastest_deg = np.degrees(np.linalg.norm(np.diff(bones, axis=0), axis=-1)).max()
        assert bvh.steps_deg.max() < 2 * fastest_deg + 5


def test_a_foot_is_flat_on_the_floor_and_square_to_the_shin_in_the_air(tmp_path):
    squat = {f"{side}_knee_flexion": 70 for side in ("left", "right")}
    world_m = posed(2, heading=90, left_hip_flexion=35, right_hip_flexion=35, **squat)
    world_m[..., 1] += np.array([[0.08], [0.6]]) - world_m[:, 3:4, 1]
    scene = scene_of(world_m)
    scene.foot_down[:] = [[True], [False]]
    bvh, _ = takes(scene, tmp_path)
    ball_m = bvh.heads_m["LeftToeBase"][0] - bvh.heads_m["LeftFoot"][0]
    np.testing.assert_allclose(ball_m, (0.125, -0.055, 0), atol=0.003)
    assert np.degrees(bvh.rotations["LeftFoot"].magnitude()) == pytest.approx([35, 0], abs=0.5)


def test_in_place_keeps_the_height_and_the_pose(tmp_path):
    world_m = marching(np.arange(30) / 30)
    world_m[..., 1] += np.linspace(0, 0.3, 30)[:, None]
    for take in takes(scene_of(world_m), tmp_path, in_place=True):
        expected_m = world_m - world_m[:, :1] * (1, 0, 1)
        np.testing.assert_allclose(take.keypoints_m, expected_m, atol=EXACT_M)


def test_the_khronos_validator_has_nothing_to_say(sample_exports, tmp_path):
    world_m = marching(np.arange(90) / 30)
    paths = [sample_exports / "scene.glb"]
    for scene, options in (
        (vidlift.load(sample_exports), {"in_place": True, "rate": 23.976}),
        (scene_of(world_m, present=np.r_[1:5, 50, 80:89]), {}),
        (scene_of(world_m, present=np.r_[0, 89]), {"rate": 1}),
        (scene_of(world_m[:1]), {}),
        (scene_of(world_m, present=slice(0)), {}),
        *((path, {}) for path in (ROOT / "tests" / "released").glob("result-*")),
    ):
        paths.append(exported(scene, tmp_path / str(len(paths)), "glb", **options) / "scene.glb")
    assert [gltf_issues(path) for path in paths] == [[]] * 10
    (tmp_path / "cut.glb").write_bytes(paths[0].read_bytes()[:-40])
    assert gltf_issues(tmp_path / "cut.glb")


def assert_rotation(found, axes, *angles_deg):
    expected = Rotation.from_euler(axes, np.column_stack(angles_deg), degrees=True)
    assert np.degrees((found * expected.inv()).magnitude()).max() < 0.1


@pytest.mark.parametrize("size", [0.8, 1.2])
def test_a_foot_has_its_own_size_and_rotation(tmp_path, size):
    lift_deg, roll_deg = np.linspace(-50, 30, 20), np.linspace(20, -20, 20)
    angles = {"left_ankle_dorsiflexion": lift_deg, "left_foot_roll": roll_deg}
    world_m = whole(
        20, 70, (0, 0.08 * (size - 1), 0), foot_size=size, left_knee_flexion=60, **angles
    )
    bvh, glb = takes(scene_of(world_m), tmp_path)
    assert_rotation(bvh.rotations["LeftFoot"], "XZ", -lift_deg, roll_deg)
    for take in (bvh, glb):
        np.testing.assert_allclose(toes_of(take), world_m[:, TOES], atol=EXACT_M)
    skin_m = Glb(tmp_path / "park_2d" / "scene.glb").skin_m(1, 0)
    assert skin_m["person-1-right"][:, 1].min() == pytest.approx(0, abs=0.005)


def test_the_toes_bend_on_the_floor_and_are_straight_in_the_air(tmp_path):
    world_m = whole(2, left_ankle_dorsiflexion=-40)
    world_m[..., 1] += np.array([[0.02], [0.3]]) - world_m[:, TOES[:1], 1]
    scene = scene_of(world_m)
    scene.foot_down[:] = [[True], [False]]
    assert_rotation(takes(scene, tmp_path)[0].rotations["LeftToeBase"], "X", [-40, 0])


def test_the_hands_point_at_their_knuckles(tmp_path):
    bend_deg = np.linspace(-60, 70, 20)
    angles = {"wrist_flexion": bend_deg, "shoulder_abduction": 90}
    both = {f"{side}_{name}": angles[name] for side in ("left", "right") for name in angles}
    bvh, _ = takes(scene_of(whole(20, **both)), tmp_path)
    assert_rotation(bvh.rotations["LeftHand"], "Z", -bend_deg)
    assert_rotation(bvh.rotations["RightHand"], "Z", bend_deg)


def test_the_head_follows_the_ears_and_the_nose_and_not_the_neck(tmp_path):
    turn_deg, nod_deg, tilt_deg = np.linspace((-70, 30, -20), (70, -30, 10), 20).T
    world_m, ears = whole(20, head_turn=turn_deg), WHOLE_BODY.pair("ear")
    turned_m = whole(20, head_turn=turn_deg, head_nod=nod_deg, head_tilt=tilt_deg)
    nose = BODY.indices("nose")
    world_m[:, ears] = world_m[:, nose] + turned_m[:, ears] - turned_m[:, nose]
    bvh, glb = takes(scene_of(world_m), tmp_path)
    head = bvh.rotations["Neck"] * bvh.rotations["Head"]
    assert_rotation(head, "YXZ", turn_deg, nod_deg, tilt_deg)
    for take in (bvh, glb):
        np.testing.assert_allclose(take.keypoints_m, world_m[:, :17], atol=EXACT_M)


def thigh_twist_deg(world_m, folder):
    return takes(scene_of(world_m), folder)[0].rotations["LeftUpLeg"].as_rotvec(degrees=True)[:, 1]


def test_a_straight_leg_twists_with_its_foot(tmp_path):
    twist_deg = 20 - 40 * np.cos(np.linspace(0, 2 * np.pi, 120))
    world_m = whole(120, left_hip_twist=twist_deg, left_ankle_dorsiflexion=-50)
    np.testing.assert_allclose(thigh_twist_deg(world_m, tmp_path), twist_deg, atol=2)


def test_a_leg_keeps_its_twist_as_it_straightens_over_a_turned_out_foot(tmp_path):
    bend_deg = (80 * np.cos(np.linspace(0, 2 * np.pi, 180))).clip(0)
    world_m = whole(180, left_hip_twist=30, left_knee_flexion=bend_deg, left_foot_progression=20)
    np.testing.assert_allclose(thigh_twist_deg(world_m, tmp_path), 30, atol=1)
