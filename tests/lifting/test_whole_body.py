"""Feet, hands and fast turns, on figures whose every point is known."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.figures import filmed, posed
from tests.support.helpers import mean_mm, not_met
from tests.support.worlds import lift_tracks
from vidlift.analysis.angles import flexion_rad
from vidlift.core.bones import FOOT_M, HEELS, TOES, bone_lengths_m, foot_axes, with_lengths
from vidlift.core.geometry import rotation_about, unit
from vidlift.core.settings import Settings
from vidlift.core.skeleton import BODY, COCO, WHOLE_BODY
from vidlift.core.track import Track
from vidlift.pipeline import Pipeline

TIMES_S = np.arange(90) / 30
LIMBS = BODY.pair("hip", "knee", "ankle", "shoulder", "elbow", "wrist")
FACE = COCO.indices("nose") + COCO.pair("eye", "ear")
TO_CAMERA = np.array([1, -1, -1])


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(Settings(focal=1024))


def track_of(world_m, tips_m=None, unseen=()):
    """`tips_m` has the heels, toes and hands, in the order of `DETECTED`."""
    keypoints = filmed(world_m[:, : len(BODY)])
    if tips_m is not None:
        seen_m = (tips_m - (0, 1.1, 4)) * TO_CAMERA
        points_px = 1024 * seen_m[..., :2] / seen_m[..., 2:] + (640, 360)
        keypoints = np.hstack([keypoints, np.insert(points_px, 2, 0.95, axis=-1)])
    keypoints[:, list(unseen), 2] = 0
    return Track(np.arange(len(keypoints)), keypoints[..., :2], keypoints[..., 2])


def standing(heading, pitch_deg=0, toe_out_deg=8, wrist_deg=0):
    """Somebody whose left foot is lifted and tilted, and whose forearms point forwards."""
    angles = {"left_hip_flexion": 35, "left_knee_flexion": 45, "right_knee_flexion": 4}
    angles |= {"left_elbow_flexion": 90, "right_elbow_flexion": 90}
    world_m, body = (
        posed(90, heading, **angles)[:, : len(BODY)],
        rotation_about(1, np.radians(heading)),
    )
    pitch_rad = np.radians(np.broadcast_to(pitch_deg, 90))[:, None] * (1, 0)
    feet = (
        body
        @ rotation_about(1, np.radians([toe_out_deg, -toe_out_deg]))
        @ rotation_about(0, -pitch_rad)
    )
    heels_m, toes_m = (world_m[:, BODY.pair("ankle")] + feet @ m for m in FOOT_M.values())
    hand_m = body @ rotation_about(0, -np.radians(wrist_deg)) @ (0, 0, 0.085)
    return world_m, np.hstack([heels_m, toes_m, world_m[:, BODY.pair("wrist")] + hand_m])


@pytest.mark.parametrize("heading", [60, 90, -120])
def test_a_foot_points_where_it_is_seen_to(pipeline, heading, request):
    world_m, tips_m = standing(heading, pitch_deg=25 * np.sin(2 * np.pi * TIMES_S) - 10)
    poses_m = lift_tracks(pipeline, [track_of(world_m, tips_m)]).points("keypoints_3d")
    true_m = (tips_m[:, 2:4] - tips_m[:, :2]) * TO_CAMERA
    soles_m = poses_m[:, TOES] - poses_m[:, HEELS]
    assert np.ptp(unit(soles_m)[:, 0, 1]) > 0.8 * np.ptp(unit(true_m)[:, 0, 1])
    assert np.ptp(np.linalg.norm(soles_m, axis=-1)) < 1e-4
    error_deg = np.degrees(flexion_rad(soles_m, true_m)).mean()
    if heading == -120:
        assert error_deg < 13
        request.applymarker(not_met("from behind, it is 11.7 degrees off"))
    assert error_deg < 11


@pytest.mark.parametrize(
    "least_deg",
    [35, pytest.param(50, marks=not_met("a wrist that is held bent is drawn towards straight"))],
)
def test_a_hand_bends_the_way_that_it_is_seen_to(pipeline, least_deg):
    rises = []
    for wrist_deg in (-35, 35):
        scene = lift_tracks(pipeline, [track_of(*standing(70, wrist_deg=wrist_deg))])
        ends = WHOLE_BODY.indices("right_wrist", "right_hand")
        rises.append(unit(np.diff(scene.points("keypoints_world")[:, ends], axis=1))[..., 1].mean())
    assert np.degrees(np.diff(np.arcsin(rises))) > least_deg


@pytest.mark.parametrize("unseen", [(), FACE])
def test_without_its_extra_points_a_body_keeps_its_limbs_and_its_feet_are_guessed(pipeline, unseen):
    world_m, tips_m = standing(60)
    whole = lift_tracks(pipeline, [track_of(world_m, tips_m)])
    bare = lift_tracks(pipeline, [track_of(world_m, unseen=unseen)])
    assert mean_mm(bare.keypoints_3d[:, LIMBS], whole.keypoints_3d[:, LIMBS]) < 35
    toes = np.subtract(TOES, len(BODY))
    assert bare.extra_confidence[:, toes].max() == 0
    assert whole.extra_confidence[:, toes].min() > 0.9
    assert mean_mm(bare.extra_3d[:, toes], whole.extra_3d[:, toes]) < 90
    assert bare.extra_uncertainty[:, toes].mean() > whole.extra_uncertainty[:, toes].mean()


def turns_of(vectors, axes):
    return np.diff(np.unwrap(np.arctan2(*vectors[:, axes].T))[[0, -1]])[0] / (2 * np.pi)


@pytest.mark.parametrize("unseen", [(), FACE])
@pytest.mark.parametrize("turns_per_s", [1, -2, 3, 4, -4])
def test_a_spin_keeps_every_turn(pipeline, turns_per_s, unseen):
    angles = {"left_hip_flexion": 50, "left_knee_flexion": 80, "right_knee_flexion": 8}
    for side in ("left", "right"):
        angles |= {f"{side}_shoulder_abduction": 30, f"{side}_elbow_flexion": 70}
    world_m = posed(90, 360 * turns_per_s * TIMES_S, **angles)
    scene = lift_tracks(pipeline, [track_of(world_m, unseen=unseen)])
    across_m = np.diff(scene.keypoints_world[:, BODY.pair("shoulder")], axis=1)[:, 0]
    assert turns_of(across_m, [0, 2]) == pytest.approx(turns_per_s * TIMES_S[-1], abs=0.15)


@pytest.mark.parametrize("heading", [90, 40])
@pytest.mark.parametrize("turns", [1, -1, 2])
def test_a_somersault_keeps_its_rotation(pipeline, turns, heading):
    flight = (TIMES_S - 1).clip(0, 1)
    tuck = np.sin(np.pi * flight)
    angles = {}
    for side in ("left", "right"):
        angles |= {f"{side}_hip_flexion": 100 * tuck, f"{side}_knee_flexion": 5 + 105 * tuck}
        angles |= {f"{side}_shoulder_flexion": 40 * tuck, f"{side}_elbow_flexion": 20 + 40 * tuck}
    pitch_deg = 360 * turns * flight**2 * (3 - 2 * flight)
    path_m = (3 * flight * (1 - flight))[:, None] * (0, 1, 0)
    world_m = posed(90, heading, path_m, trunk_flexion=pitch_deg, **angles)
    poses_m = lift_tracks(pipeline, [track_of(world_m)]).keypoints_world
    trunk_m = np.diff(poses_m[:, BODY.indices("pelvis", "thorax")], axis=1)[:, 0]
    facing_m = trunk_m @ rotation_about(1, np.radians(heading))
    assert turns_of(facing_m, [2, 1]) == pytest.approx(turns, abs=0.05)


def test_a_body_that_is_small_in_the_picture_is_less_certain(pipeline):
    large = track_of(*standing(60))
    small = replace(large, keypoints_px=(large.keypoints_px - (640, 360)) / 5 + (640, 360))
    small_m, large_m = (
        lift_tracks(pipeline, [one]).uncertainty[:, LIMBS] for one in (small, large)
    )
    assert small_m.mean() > 1.3 * large_m.mean()


@given(st.integers(0, 2**32 - 1))
def test_a_foot_is_made_rigid_without_turning(seed):
    poses_m = np.random.default_rng(seed).normal(0, 0.3, (4, len(WHOLE_BODY), 3))
    rigid_m = with_lengths(poses_m, bone_lengths_m(poses_m, np.ones(poses_m.shape[:2])))
    before, after = (
        foot_axes(*(m[:, ends] - m[:, BODY.pair("ankle")] for ends in (HEELS, TOES)))
        for m in (poses_m, rigid_m)
    )
    np.testing.assert_allclose(after, before, atol=1e-6)
    assert np.ptp(np.linalg.norm(rigid_m[:, TOES] - rigid_m[:, HEELS], axis=-1)) < 1e-9
