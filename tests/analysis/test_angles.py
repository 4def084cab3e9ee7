from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy import signal

from tests.support.figures import exported, marching, posed, scene_of, whole
from tests.support.helpers import needs_shared
from tests.support.staging import choose_acts
from vidlift.analysis.angles import flexion_rad, low_pass
from vidlift.core.skeleton import BODY, WHOLE_BODY
from vidlift.render.angle_figure import draw_angles

HINGES = {"hip": "knee", "shoulder": "elbow"}
RANGES_DEG = {
    "hip_flexion": (-30, 150),
    "hip_abduction": (-30, 70),
    "knee_flexion": (-25, 160),
    "shoulder_flexion": (-60, 175),
    "shoulder_abduction": (-30, 175),
    "elbow_flexion": (-25, 160),
}
RANGES_DEG = {f"{side}_{k}": ends for side in ("left", "right") for k, ends in RANGES_DEG.items()}
RANGES_DEG |= {
    "trunk_flexion": (-40, 120),
    "trunk_side_bend": (-45, 45),
    "trunk_rotation": (-60, 60),
}


@pytest.mark.parametrize("name", RANGES_DEG)
def test_each_movement_changes_its_own_angle_and_no_other(name):
    planted_deg = np.linspace(*RANGES_DEG[name], 50)
    world_m = posed(50, heading=np.linspace(0, 360, 50), **{name: planted_deg})
    table = scene_of(world_m).angles(cutoff=0)
    for other in RANGES_DEG:
        np.testing.assert_allclose(table[f"{other}_deg"], planted_deg * (other == name), atol=0.05)
    speed_deg_s = np.ptp(planted_deg) * 30 / 49
    np.testing.assert_allclose(table[f"{name}_velocity_deg_s"], speed_deg_s, atol=1.5)


def test_the_signs_are_the_clinics():
    """Somebody who faces +z has their left at +x."""

    def moved_m(joint, **angles):
        return (posed(**angles) - posed())[0, BODY.names.index(joint)]

    assert moved_m("left_knee", left_hip_flexion=30)[2] > 0.1
    assert moved_m("right_knee", right_hip_abduction=30)[0] < -0.1
    assert moved_m("left_elbow", left_shoulder_flexion=30)[2] > 0.1
    assert moved_m("left_elbow", left_shoulder_abduction=30)[0] > 0.1
    assert moved_m("left_ankle", left_knee_flexion=-20)[2] > 0.1
    assert moved_m("right_wrist", right_elbow_flexion=-30)[2] < -0.1
    assert moved_m("thorax", trunk_flexion=30)[2] > 0.1
    assert moved_m("thorax", trunk_side_bend=30)[0] < -0.1
    assert moved_m("left_shoulder", trunk_rotation=45)[2] < -0.1


@given(st.floats(-30, 130), st.floats(-20, 60), st.floats(-40, 40), st.floats(-25, 150))
def test_combined_movements_of_a_leg_come_apart_again(flexion, abduction, twist, knee):
    angles = {"hip_flexion": flexion, "hip_abduction": abduction, "knee_flexion": knee}
    angles = {f"right_{name}": value for name, value in angles.items()}
    table = scene_of(posed(trunk_flexion=20, right_hip_twist=twist, **angles)).angles()
    assert {name: table[f"{name}_deg"][0] for name in angles} == pytest.approx(angles, abs=0.01)


def hinge_deg(side, ball, bend_deg, count=1, **ways):
    """The knee or elbow as it is measured, of somebody who is posed so."""
    name = f"{side}_{HINGES[ball]}_flexion"
    angles = {f"{side}_{ball}_{way}": value for way, value in ways.items()} | {name: bend_deg}
    return scene_of(posed(count, heading=130, **angles)).angles(cutoff=0)[f"{name}_deg"]


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize(
    ("ball", "ways", "twists_deg"),
    [
        ("hip", {}, (-90, 90)),
        ("hip", {"flexion": 100, "abduction": 30}, (-70, 70)),
        ("shoulder", {}, (-95, 90)),
        ("shoulder", {"abduction": 90}, (-70, 100)),
        ("shoulder", {"flexion": 90}, (-100, 40)),
        ("shoulder", {"flexion": 170}, (-100, 10)),
        ("shoulder", {"flexion": -50}, (-70, 70)),
    ],
)
def test_no_twist_of_a_hip_or_shoulder_makes_flexion_negative(side, ball, ways, twists_deg):
    """A positive twist is outwards."""
    for twist_deg in np.linspace(*twists_deg, 5):
        for bend_deg in (3, 25, 90):
            (found_deg,) = hinge_deg(side, ball, bend_deg, twist=twist_deg, **ways)
            assert found_deg == pytest.approx(bend_deg, abs=0.05)


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("ways", [{}, {"abduction": 90}, {"flexion": 90, "twist": -30}])
def test_an_elbow_that_is_held_past_straight_is_negative(side, ways):
    assert hinge_deg(side, "shoulder", -15, **ways)[0] == pytest.approx(-15, abs=0.05)


@pytest.mark.parametrize("twist_deg", [-70, 70])
@pytest.mark.parametrize("ball", HINGES)
def test_a_twisted_limb_goes_past_straight_as_the_frames_around_show(ball, twist_deg):
    bend_deg = 40 + 55 * np.cos(np.linspace(0, 2 * np.pi, 45))
    found_deg = hinge_deg("left", ball, bend_deg, 45, twist=twist_deg)
    np.testing.assert_allclose(found_deg, bend_deg, atol=0.05)


@pytest.mark.parametrize("ball", HINGES)
def test_a_limb_with_a_sideways_bend_goes_through_straight_without_a_leap(ball):
    """A knock knee, or an elbow's carrying angle: the bones are never in line."""
    forwards_deg = np.linspace(20, -20, 161)
    twist_deg = np.degrees(np.arctan2(6, forwards_deg))
    found_deg = hinge_deg("right", ball, np.hypot(6, forwards_deg), 161, twist=twist_deg)
    assert -1 < np.diff(found_deg).min() < np.diff(found_deg).max() < 0.1
    np.testing.assert_allclose(found_deg.iloc[[0, -1]], [20, -20], atol=1)


def test_a_bend_too_deep_for_hyperextension_is_flexion():
    assert hinge_deg("left", "shoulder", 70, twist=180)[0] == pytest.approx(70, abs=0.05)


@needs_shared
def test_captured_knees_and_elbows_keep_their_flexion(unseen_subject):
    changes_deg = []
    for act in choose_acts(unseen_subject, "any", 30):
        table = scene_of(act.world_m).angles(cutoff=0)
        for joint in BODY.pair(*HINGES.values()):
            bones_m = np.diff(act.world_m[:, joint - 1 : joint + 2], axis=1).swapaxes(0, 1)
            found_deg = table[f"{BODY.names[joint]}_flexion_deg"]
            changes_deg.append(np.degrees(flexion_rad(*bones_m)) - found_deg)
    assert (np.abs(changes_deg) < 1).mean() > 0.995


@pytest.mark.parametrize("cutoff_hz", [1, 6, 20])
def test_the_filter_is_a_butterworth_run_both_ways(cutoff_hz):
    times_s, noise = np.arange(1200) / 60, np.random.default_rng(0).normal(size=1200)
    corner_hz = 60 / np.pi * np.arctan(np.tan(np.pi * cutoff_hz / 60) / 0.80224)
    expected = signal.sosfiltfilt(signal.butter(2, corner_hz, fs=60, output="sos"), noise)
    smooth = low_pass(times_s, noise, cutoff_hz)
    np.testing.assert_allclose(smooth[200:-200], expected[200:-200], atol=1e-3)
    wave = low_pass(times_s, np.sin(2 * np.pi * cutoff_hz * times_s), cutoff_hz)
    assert wave[300:-300].std() == pytest.approx(0.5, abs=0.002)


def test_the_cutoff_takes_out_a_shake_also_at_a_varying_rate():
    times_s = np.r_[np.arange(120) / 60, 2 + np.arange(80) / 40]
    slow_deg = 60 + 30 * np.sin(np.pi * times_s)
    shaken_deg = slow_deg + 4 * np.sin(2 * np.pi * 10 * times_s)
    scene = scene_of(posed(200, left_knee_flexion=shaken_deg), times_s, fps=50)
    np.testing.assert_allclose(scene.angles(cutoff=0).left_knee_flexion_deg, shaken_deg, atol=0.01)
    smooth = scene.angles(cutoff=3)[15:-15]
    np.testing.assert_allclose(smooth.left_knee_flexion_deg, slow_deg[15:-15], atol=0.5)
    speed_deg_s = 30 * np.pi * np.cos(np.pi * smooth.time)
    np.testing.assert_allclose(smooth.left_knee_flexion_velocity_deg_s, speed_deg_s, atol=6)


def test_nothing_is_smoothed_or_differenced_across_a_gap_or_a_cut():
    knee_deg = np.repeat([10, 50, 90, 130], 10)
    scene = scene_of(posed(40, left_knee_flexion=knee_deg), present=np.r_[:9, 10:29, 35])
    table = replace(scene, shot=(scene.frame >= 20).astype(int)).angles()
    np.testing.assert_allclose(table.left_knee_flexion_deg, knee_deg[scene.frame], atol=0.01)
    np.testing.assert_allclose(
        table.left_knee_flexion_velocity_deg_s, [0] * 28 + [np.nan], atol=0.1
    )


def test_an_unseen_joint_marks_just_the_angles_that_rest_on_it():
    scene = scene_of(marching(np.arange(30) / 30))
    scene.confidence[10:20, BODY.indices("left_ankle", "right_elbow")] = 0.1
    seen = scene.angles().filter(like="_seen")
    unseen = ["left_knee_flexion", "right_elbow_flexion"]
    unseen += [f"right_shoulder_{way}" for way in ("flexion", "abduction", "elevation")]
    assert set(seen.columns[~seen.all()]) == {f"{name}_seen" for name in unseen}
    assert np.flatnonzero(~seen.left_knee_flexion_seen).tolist() == [*range(10, 20)]

    solid, dotted = draw_angles(scene, 6).axes[0].lines[:2]
    assert np.flatnonzero(np.isnan(solid.get_ydata())).tolist() == [*range(10, 20)]
    assert np.flatnonzero(np.isfinite(dotted.get_ydata())).tolist() == [*range(9, 21)]
    assert (solid.get_linestyle(), dotted.get_linestyle()) == ("-", ":")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [r"$\notmath{$.mp4", "跳跃.mp4"])
def test_the_figure_takes_any_file_name_for_its_title(tmp_path, name):
    folder = exported(scene_of(posed(3), source=name), tmp_path, "angles")
    assert np.asarray(Image.open(folder / "angles.png").convert("L"))[:40].min() < 50


FOOT_NAMES = [
    f"{side}_{name}"
    for side in ("left", "right")
    for name in ("ankle_dorsiflexion", "foot_progression")
]


@pytest.mark.parametrize("name", FOOT_NAMES)
def test_each_movement_of_a_foot_changes_its_own_angle_and_no_other(name):
    planted_deg = np.linspace(-60, 40, 50)
    world_m = whole(50, heading=np.linspace(0, 360, 50), **{name: planted_deg})
    table = scene_of(world_m).angles(cutoff=0)
    for other in [*RANGES_DEG, *FOOT_NAMES]:
        np.testing.assert_allclose(table[f"{other}_deg"], planted_deg * (other == name), atol=0.05)


def test_the_feets_signs_are_the_clinics():
    left, right = WHOLE_BODY.pair("toe")
    assert (whole(left_ankle_dorsiflexion=20) - whole())[0, left, 1] > 0.03
    assert (whole(right_foot_progression=20) - whole())[0, right, 0] < -0.03
    squat = whole(left_hip_flexion=80, left_knee_flexion=110, left_ankle_dorsiflexion=30)
    assert squat[0, left, 1] == pytest.approx(squat[0, WHOLE_BODY.names.index("left_heel"), 1])
    assert scene_of(squat).angles().left_ankle_dorsiflexion_deg[0] == pytest.approx(30, abs=0.01)


def test_only_a_result_with_feet_has_their_angles_and_they_come_last():
    world_m = marching(np.arange(9) / 30, WHOLE_BODY)
    joints, heels, feet = (scene_of(world_m[:, :points]).angles() for points in (17, 19, 21))
    assert joints.equals(heels)
    assert joints.equals(feet.iloc[:, :-12])
    assert feet.columns[-12::3].tolist() == [f"{name}_deg" for name in FOOT_NAMES]
    assert scene_of(world_m, present=slice(0)).angles().columns.equals(feet.columns)


def progression_deg(path_m, heading=0, **scene):
    """Of both feet (frames, 2), which are turned out by 10 degrees from the pelvis."""
    feet = {"left_foot_progression": 10, "right_foot_progression": 10}
    table = scene_of(whole(len(path_m), heading, path_m, **feet), **scene).angles()
    return table[["left_foot_progression_deg", "right_foot_progression_deg"]].to_numpy()


@pytest.mark.parametrize(
    ("speed_m_s", "heading", "expected_deg"),
    [(1.2, 8, (18, 2)), (0.4, -8, (2, 18)), (-1, 8, (18, 2)), (0.05, 8, 10), (1, 90, 10)],
)
def test_foot_progression_is_against_the_line_of_travel_if_there_is_one(
    speed_m_s, heading, expected_deg
):
    times_s = np.arange(150) / 30
    path_m = np.c_[0.025 * np.sin(2 * np.pi * times_s / 1.1), 0 * times_s, speed_m_s * times_s]
    found_deg = progression_deg(path_m, heading)
    np.testing.assert_allclose(found_deg[35:-35] - expected_deg, 0, atol=0.3)
    np.testing.assert_allclose(found_deg - expected_deg, 0, atol=3)


def test_foot_progression_has_no_leap_on_setting_off_or_turning_round():
    times_s = np.arange(300) / 30
    setting_off_deg = progression_deg((times_s - 4).clip(0)[:, None] * (0, 0, 1.2), 15)
    np.testing.assert_allclose(setting_off_deg[[0, -1], 0], (10, 25), atol=0.01)
    turning_deg = progression_deg(times_s[:, None] * (0, 0, 1), np.linspace(0, 360, 300))
    for found_deg in (setting_off_deg, turning_deg):
        assert np.abs(np.diff(found_deg, axis=0)).max() < 3


def test_a_jump_in_place_across_a_gap_is_not_travel():
    path_m = np.repeat([[0, 0, 0], [1, 0, 3], [0, 0, 0]], 10, axis=0)
    np.testing.assert_allclose(progression_deg(path_m, present=np.r_[:9, 10:19, 25]), 10, atol=0.01)


def test_a_foot_that_swings_through_pointing_down_keeps_its_progression():
    world_m = whole(100, left_knee_flexion=np.linspace(0, 150, 100), left_foot_progression=10)
    found_deg = scene_of(world_m).angles(cutoff=0).left_foot_progression_deg
    assert found_deg.between(9.9, 14.1).all()


def test_an_unseen_toe_marks_just_that_foots_angles():
    scene = scene_of(whole(3))
    scene.extra_confidence[:, scene.extra_names.index("left_toe")] = 0.1
    seen = scene.angles().filter(like="_seen")
    assert seen.columns[~seen.all()].tolist() == [f"{name}_seen" for name in FOOT_NAMES[:2]]
