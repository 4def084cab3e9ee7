"""A picture that is upside down is put right, and a handstand is left alone."""

import numpy as np
import pytest

import vidlift
from tests.support.figures import filmed, marching, posed
from tests.support.helpers import save_keypoints
from vidlift.core.skeleton import BODY
from vidlift.world.roll import HEAD_DOWN_WARNING, UPSIDE_DOWN_WARNING

TIMES_S = np.arange(90) / 30
PELVIS, THORAX = BODY.indices("pelvis", "thorax")


def lifted(folder, keypoints):
    """The trunk's rise in each frame, and the warnings about which way is up."""
    scene = vidlift.lift(save_keypoints(folder / "a.npz", keypoints))
    rise_m = scene.keypoints_world[:, THORAX, 1] - scene.keypoints_world[:, PELVIS, 1]
    return rise_m, {HEAD_DOWN_WARNING.text, UPSIDE_DOWN_WARNING.text} & {*scene.meta["warnings"]}


def on_hands(heading, trunk_flexion):
    sway = np.sin(2 * np.pi * TIMES_S / 2)
    arms = {f"{side}_shoulder_flexion": 170 for side in ("left", "right")}
    legs = {"left_hip_flexion": 15 * sway, "right_knee_flexion": 20 + 15 * sway}
    world_m = posed(len(TIMES_S), heading, trunk_flexion=trunk_flexion + 3 * sway, **arms, **legs)
    world_m[..., 1] -= world_m[..., 1].min(1, keepdims=True) - 0.05
    return world_m


def upside_down(keypoints):
    return (1280, 720, 0) + keypoints * (-1, -1, 1)


def test_a_walker_is_upright_whichever_way_up_the_picture_is(tmp_path):
    swing = 20 * np.sin(2 * np.pi * TIMES_S)
    limbs = {"left_hip_flexion": swing, "right_hip_flexion": -swing, "left_elbow_flexion": 30}
    keypoints = filmed(posed(len(TIMES_S), 90, (TIMES_S[:, None] - 1.5) * (1, 0, 0), **limbs))
    for seen, expected in (
        (keypoints, set()),
        (upside_down(keypoints), {UPSIDE_DOWN_WARNING.text}),
    ):
        rise_m, warnings = lifted(tmp_path, seen)
        assert rise_m.min() > 0.4
        assert warnings == expected


def test_a_walker_with_an_arm_overhead_is_put_upright_too(tmp_path):
    rise_m, warnings = lifted(tmp_path, upside_down(filmed(marching(TIMES_S) - (1.5, 0, 0))))
    assert rise_m.min() > 0.4
    assert warnings == {UPSIDE_DOWN_WARNING.text}


@pytest.mark.parametrize("heading", [0, 60, 90, 180])
def test_a_held_handstand_stays_one_and_a_warning_is_given(tmp_path, heading):
    rise_m, warnings = lifted(tmp_path, filmed(on_hands(heading, 180)))
    assert rise_m.max() < -0.35
    assert warnings == {HEAD_DOWN_WARNING.text}


def test_a_handstand_from_standing_needs_no_warning(tmp_path):
    flexion_deg = np.interp(TIMES_S, (0.7, 1.5), (0, 180))
    rise_m, warnings = lifted(tmp_path, filmed(on_hands(70, flexion_deg)))
    assert rise_m[:15].min() > 0.35
    assert rise_m[-30:].max() < -0.35
    assert not warnings
