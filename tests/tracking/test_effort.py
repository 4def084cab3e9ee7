"""Nothing quick is lost, and the person detector is spared where it adds nothing."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.figures import filmed, posed
from tests.support.helpers import SAMPLE, ffmpeg, needs_shared, not_met, save_keypoints
from tests.support.scenes import encode, park
from tests.support.simulation import EXTENDED, SHAPE_PX, Simulation, figure
from tests.support.staging import Tripod, choose_acts
from vidlift.core.geometry import box_around
from vidlift.core.settings import QUALITIES
from vidlift.core.skeleton import BODY, DETECTED
from vidlift.detection.appearance import UNKNOWN
from vidlift.detection.detection import Detection
from vidlift.tracking.network_choice import blend_networks
from vidlift.tracking.sides import repair_swaps

(WRIST,) = DETECTED.indices("left_wrist")
BODY_PX = 220
RATES = st.sampled_from([24, 25, 30])


def followed_px(simulation):
    """The one person's joints, as the lifter gets them."""
    (track,), times_s = simulation.tracks, simulation.times_s
    return blend_networks(repair_swaps(track, times_s), times_s).keypoints_px


def waving(reach_px, fps, quality="balanced"):
    def people(frame):
        points_px = SHAPE_PX.copy()
        points_px[WRIST, 0] += reach_px[frame]
        return [figure((600, 300), points_px)]

    return Simulation(people, len(reach_px), fps, quality)


def wrist_px(simulation):
    return followed_px(simulation)[:, WRIST, 0] - 600 - SHAPE_PX[WRIST, 0]


def jab(times_s, start_s, duration_s):
    return np.sin(np.pi * ((times_s - start_s) / duration_s).clip(0, 1)) ** 2


def test_the_detector_only_checks_somebody_who_is_alone_and_clear():
    simulation = waving(60 * np.sin(np.pi * np.arange(210) / 30), 30)
    crops = sum(request.close_up for request in simulation.requests)
    assert 14 <= crops <= 16
    assert len(simulation.requests) - crops == 2


@given(RATES, st.floats(1, 1.5), st.floats(0.2, 0.5), st.sampled_from(list(QUALITIES)))
def test_a_jab_out_of_stillness_is_followed(fps, start_s, duration_s, quality):
    reach_px = 0.4 * BODY_PX * jab(np.arange(2 * fps) / fps, start_s, duration_s)
    np.testing.assert_allclose(wrist_px(waving(reach_px, fps, quality)), reach_px, atol=0.01)


@given(RATES, st.sampled_from([3, 4, 5, 6]), st.floats(0, 6.3))
def test_a_quick_shake_is_followed(fps, rate_hz, phase_rad):
    reach_px = 0.12 * BODY_PX * np.sin(2 * np.pi * rate_hz * np.arange(2 * fps) / fps + phase_rad)
    np.testing.assert_allclose(wrist_px(waving(reach_px, fps)), reach_px, atol=0.01)


def reach_kept(world_m, fps, folder):
    """How far the right wrist goes from its first place in 3D, as a fraction of the truth."""
    keypoints = filmed(world_m)
    keypoints[..., :2] += np.random.default_rng(0).normal(0, 0.3, keypoints[..., :2].shape)
    lifted_m = vidlift.lift(save_keypoints(folder / "a.npz", keypoints, fps=fps)).keypoints_3d

    def in_upper_arms(poses_m):
        arm_m = poses_m[:, BODY.indices("right_shoulder", "right_elbow", "right_wrist")]
        shoulder_m, elbow_m, wrist_m = arm_m.swapaxes(0, 1)
        travel_m = np.linalg.norm(wrist_m - shoulder_m - (wrist_m - shoulder_m)[0], axis=-1)
        return travel_m[fps // 2 : -fps // 2].max() / np.linalg.norm(elbow_m[0] - shoulder_m[0])

    return in_upper_arms(lifted_m) / in_upper_arms(world_m)


@pytest.mark.parametrize("least", [0.9, pytest.param(0.95, marks=not_met("it keeps about 93%"))])
@pytest.mark.parametrize("heading", [90, -90])
@pytest.mark.parametrize("fps", [24, 30, 60])
def test_a_jab_of_a_fifth_of_a_second_keeps_its_reach_in_3d(tmp_path, fps, heading, least):
    out = jab(np.arange(3 * fps) / fps, 1.4, 0.2)
    arm = {"right_shoulder_flexion": 25 + 65 * out, "right_elbow_flexion": 130 - 120 * out}
    assert least <= reach_kept(posed(3 * fps, heading, **arm), fps, tmp_path) < 1.1


@pytest.mark.parametrize("degrees", [5, 20])
@pytest.mark.parametrize("fps", [24, 30, 60])
def test_a_shake_at_5_hz_is_seen_in_3d(tmp_path, fps, degrees):
    elbow = 90 + degrees * np.sin(2 * np.pi * 5 * np.arange(3 * fps) / fps)
    world_m = posed(3 * fps, 90, right_shoulder_flexion=30, right_elbow_flexion=elbow)
    assert 0.8 < reach_kept(world_m, fps, tmp_path) < 1.3


@needs_shared
@pytest.mark.parametrize("kind", ["run", "jump"])
def test_captured_sport_is_followed_in_every_frame(unseen_subject, kind):
    acts = choose_acts(unseen_subject, kind, 4)
    assert acts
    for act in acts:
        true_px = Tripod(np.array([0, 1.2, 5])).film(act.placed(0)).keypoints_px[:, EXTENDED]

        def people(frame, true_px=true_px):
            low_px, high_px = box_around(true_px[frame])
            half_axes_px = np.diag(high_px - low_px) / 2
            points = true_px[frame], *np.ones((2, len(DETECTED))), UNKNOWN
            return [Detection((low_px + high_px) / 2, half_axes_px, 0.9, *points)]

        errors_px = np.linalg.norm(followed_px(Simulation(people, len(true_px))) - true_px, axis=-1)
        px_per_mm = 1024 / 5000
        assert errors_px.mean() < 4 * px_per_mm
        assert np.percentile(errors_px, 99) < 30 * px_per_mm


def test_a_real_jump_at_double_speed_has_the_reach_of_the_original(detector_path, tmp_path):
    def wrists_m(speed):
        filters = f"crop=480:400:200:0,setpts=PTS/{speed}"
        clip = ffmpeg("-i", SAMPLE, "-vf", filters, "-r", 30, "-crf", 12, tmp_path / f"{speed}.mp4")
        return np.ptp(vidlift.run(clip).of_person(1).keypoints_3d[:, BODY.pair("wrist"), 1], axis=0)

    np.testing.assert_allclose(wrists_m(2), wrists_m(1), rtol=0.1)


def test_an_empty_room_that_keeps_still_is_seldom_scanned():
    rotated = [bool(one.rotation_rad) for one in Simulation(lambda frame: [], 600).requests]
    assert (rotated.count(False), rotated.count(True)) == (6, 3)


@given(st.integers(31, 45), st.sampled_from([8, 255]))
def test_somebody_who_dashes_through_a_still_picture_is_found(first, brightness):
    def people(frame):
        return [figure((100 + 45 * (frame - first), 300))] * (0 <= frame - first < 18)

    (track,) = Simulation(people, 90, brightness=brightness).tracks
    assert track.frame[[0, -1]].tolist() == [first, first + 17]


@pytest.mark.parametrize(("columns", "rows"), [(3, 1), (6, 2), (10, 3), (14, 4)])
def test_a_restless_crowd_is_followed_throughout(columns, rows):
    size = min(3 / rows, 14 / columns, 1.5)
    places_px = np.mgrid[0.5:columns, 0.5:rows].reshape(2, -1).T * (1280 / columns, 720 / rows)
    points_px = np.tile(SHAPE_PX, (60, 1, 1))
    points_px[:, WRIST, 1] += 40 * np.sin(np.arange(60))
    simulation = Simulation(lambda n: [figure(px, points_px[n], size=size) for px in places_px], 60)
    assert [track.frame[[0, -1]].tolist() for track in simulation.tracks] == [[0, 59]] * len(
        places_px
    )


def test_a_real_crowd_has_the_poses_that_each_has_alone(detector_path, tmp_path):
    cells = [park()[frame][20:380, 300:620] for frame in range(20)]
    alone = vidlift.run(encode(tmp_path / "one.mp4", cells))
    crowd = vidlift.run(encode(tmp_path / "all.mp4", (np.tile(cell, (2, 6, 1)) for cell in cells)))
    assert len(crowd.person_ids) == 12
    cell_px = np.array([320, 360])
    errors_px = [
        person.keypoints_2d - person.keypoints_2d[0, 0] // cell_px * cell_px - alone.keypoints_2d
        for person in map(crowd.of_person, crowd.person_ids)
    ]
    assert np.linalg.norm(errors_px, axis=-1).mean() < 0.03 * cell_px[1]
