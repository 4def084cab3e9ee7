"""Tracking, against figures whose paths are known, and with the real detector."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.helpers import SHARED, ffmpeg, mean_mm, needs_shared
from tests.support.pictures import picture_of
from tests.support.simulation import JOINTS, SHAPE_PX, Simulation, figure
from vidlift.core.geometry import rotated_2d
from vidlift.core.skeleton import DETECTED
from vidlift.detection.crops import CropRequest, Roi, cut, cut_roi
from vidlift.tracking.following import leaning_roi
from vidlift.tracking.tracker import ActiveTrack


@pytest.fixture(scope="module", params=[None, False], ids=["landmarks", "detector alone"])
def follow(request):
    """Track figures whose x is a function of the frame, or None while they are hidden."""

    def tracks(paths, frames):
        def people(frame):
            return [figure((x, 300)) for path in paths if (x := path(frame)) is not None]

        return Simulation(people, frames, landmarks=request.param).tracks

    return tracks


def centres_px(track):
    return (track.keypoints_px - SHAPE_PX)[:, 0, 0]


def test_a_latecomer_is_followed_back_to_their_first_frame(follow):
    (track,) = follow([lambda n: 100 + 8 * n if 7 <= n < 50 else None], 90)
    assert track.frame[[0, -1]].tolist() == [7, 49]
    assert track.confidence.all()
    np.testing.assert_allclose(centres_px(track), 100 + 8 * track.frame, atol=0.01)


def test_two_who_cross_keep_their_tracks(follow):
    front, behind = follow(
        [lambda n: 200 + 10 * n, lambda n: None if 25 <= n < 35 else 800 - 10 * n], 60
    )
    np.testing.assert_allclose(centres_px(front), 200 + 10 * front.frame, atol=0.01)
    found = behind.confidence.any(1)
    assert behind.frame[~found].tolist() == list(range(25, 35))
    assert front.frame[[0, -1]].tolist() == behind.frame[[0, -1]].tolist() == [0, 59]
    np.testing.assert_allclose(centres_px(behind)[found], 800 - 10 * behind.frame[found], atol=0.01)


@pytest.mark.parametrize("speed_m_s", [6, 11])
def test_a_sprinter_is_not_lost(follow, speed_m_s):
    step_px = speed_m_s / 30 * 220 / 1.75
    (track,) = follow([lambda n: 50 + step_px * n], 20)
    assert track.confidence.all()
    assert track.frame[[0, -1]].tolist() == [0, 19]


@pytest.mark.parametrize(("hidden_s", "tracks"), [(1.2, 1), (2, 1), (2.8, 1), (3.5, 2)])
@pytest.mark.parametrize("step_px", [0, 4])
def test_somebody_hidden_for_a_while_keeps_their_track(follow, hidden_s, tracks, step_px):
    hidden = range(40, 40 + round(30 * hidden_s))
    assert len(follow([lambda n: None if n in hidden else 200 + step_px * n], 200)) == tracks


def test_somebody_who_appears_elsewhere_is_somebody_else(follow):
    assert len(follow([lambda n: 200 if n < 40 else 900 if n > 70 else None], 120)) == 2


@pytest.mark.parametrize(("others", "tracks"), [([], 1), ([lambda n: 900], 3)])
def test_who_leaves_and_returns_keeps_their_track_unless_it_could_be_another(
    follow, others, tracks
):
    def out_and_back(n):
        return x if (x := 6 * abs(n - 60) - 90) > 20 else None

    assert len(follow([out_and_back, *others], 120)) == tracks


def test_a_flicker_beside_somebody_takes_no_part_of_their_track(follow):
    def somersault(n):
        return None if 40 <= n < 49 else 300 + 15 * max(n - 40, 0)

    (track,) = follow([somersault, lambda n: 380 if n == 60 else None], 90)
    assert track.frame[[0, -1]].tolist() == [0, 89]


@given(st.integers(3, 9), st.integers(0, 9), st.integers(20, 130))
def test_look_alikes_who_cross_unseen_are_told_apart_by_their_way(
    follow, step_px, back_px, hiding_px
):
    def front(n):
        return 640 - back_px * (n - 50)

    def behind(n):
        return 640 + step_px * (n - 50)

    tracks = follow(
        [front, lambda n: behind(n) if abs(behind(n) - front(n)) > hiding_px else None], 120
    )
    assert len(tracks) == 2
    for track in tracks:
        found = track.rows(track.confidence.any(1))
        assert any(
            np.allclose(centres_px(found), path(found.frame), atol=0.01) for path in (front, behind)
        )


def test_a_flicker_is_no_person(follow):
    assert follow([lambda n: 500 if n < 3 else None], 60) == []


def test_blank_frames_before_a_person_have_no_rows(jumper, tmp_path):
    late = ffmpeg("-i", jumper, "-vf", "tpad=start=10", tmp_path / "late.mp4")
    assert vidlift.run(late).frame.tolist() == list(range(10, 25))


@pytest.mark.parametrize(
    ("frames", "rate"), [(1, 30), (2, 60), (12, 120), (4, 5), (3, 0.5), (3, 0.01)]
)
def test_every_frame_of_a_short_clip_has_a_row(jumper, tmp_path, frames, rate):
    clip = ffmpeg("-r", rate, "-i", jumper, "-frames:v", frames, tmp_path / "short.mp4")
    scene = vidlift.run(clip)
    assert scene.frame.tolist() == list(range(frames))
    assert scene.confidence[:, 0].min() > 0.5


def test_a_distant_person_is_found(jumper, tmp_path):
    wide = ffmpeg("-i", jumper, "-vf", "scale=240:-2,pad=1280:720:500:300", tmp_path / "wide.mp4")
    assert vidlift.run(wide).frame.tolist() == list(range(15))


@needs_shared
@pytest.mark.parametrize("things", ["cars", "bottles"])
@pytest.mark.parametrize("detector", ["yolo11n-pose", "pose_detection"])
def test_things_and_a_forearm_are_not_people(detector_path, things, detector):
    scene = vidlift.run(SHARED / "clips" / f"no_person_{things}.mp4", detector=detector)
    assert scene.person_ids == []


@given(st.floats(-3.2, 3.2), st.sampled_from([96, 384]))
def test_a_point_in_any_crop_maps_back_to_the_picture(rotation_rad, side_px):
    image, spot_px = np.zeros((300, 400, 3), np.uint8), np.array([210, 130])
    image[126:134, 206:214] = 255
    region_px = rotated_2d(spot_px, rotation_rad) + [(-50, -70), (40, 60)]
    picture, up_px = picture_of(image), rotated_2d(np.array([0, -50]), rotation_rad)
    for crop in (
        cut(CropRequest(picture, region_px, side_px, rotation_rad)),
        cut_roi(picture, Roi(spot_px + (9, -14), up_px), side_px),
    ):
        found_px = np.argwhere(crop.image[..., 0] > 127)[:, ::-1].mean(0) + 0.5
        np.testing.assert_allclose(crop.to_picture(found_px), spot_px, atol=0.8)


@pytest.mark.parametrize("lean_rad", [-3, -1.6, 0.5, 3.1])
def test_a_leaning_body_is_turned_upright(lean_rad):
    rotation_rad = figure((0, 0), rotated_2d(SHAPE_PX, lean_rad)).upright_rotation_rad
    assert rotation_rad == pytest.approx(-lean_rad)


def test_a_seated_body_is_not_turned():
    seated_px = SHAPE_PX.copy()
    seated_px[DETECTED.pair("knee", "ankle"), 0] += 70
    assert figure((0, 0), seated_px).upright_rotation_rad == 0


def test_a_track_does_not_shrink_to_part_of_a_body():
    whole = ActiveTrack(0, figure((0, 0)))
    assert whole.similarity(0.03, figure((0, 0), score=0.3, size=0.45)) == 0
    assert whole.similarity(0.03, figure((0, 0), score=0.3)) > 0.9
    legless = ActiveTrack(
        0, figure((0, 0), confidence=np.arange(JOINTS) < min(DETECTED.pair("knee")))
    )
    assert legless.search_region(0)[0][1, 1] > whole.search_region(0)[0][1, 1] + 50


def test_a_weak_pose_that_flips_a_confident_one_is_not_taken():
    def landmarks(frame):
        is_flipped = 20 <= frame < 23
        return [figure((600, 300), -SHAPE_PX, score=0.5) if is_flipped else figure((600, 300))]

    def detected(frame):
        return [] if 20 <= frame < 23 else landmarks(frame)

    [track] = Simulation(detected, 45, landmarks=landmarks).tracks
    assert np.abs(track.found().keypoints_px - (600, 300) - SHAPE_PX).max() < 1
    assert track.frame[[0, -1]].tolist() == [0, 44]


@pytest.mark.parametrize("forward", [1, -1])
def test_a_weak_body_is_searched_for_behind_its_shoulders(forward):
    points_px = SHAPE_PX.copy()
    points_px[0, 0] = 30 * forward
    centre_px, up_px = leaning_roi(figure((0, 0), points_px))
    assert forward * centre_px[0] < 0 < forward * up_px[0]


def test_a_tilted_person_has_the_joints_of_an_upright_one(jumper, tmp_path):
    wide = "pad=800:800:100:200"
    upright, tilted = (
        vidlift.run(
            ffmpeg("-i", jumper, "-vf", f"{wide},rotate={angle}", "-crf", 12, tmp_path / "a.mp4")
        )
        for angle in (0, 0.9)
    )
    back_px = rotated_2d(tilted.of_person(1).keypoints_2d - 400, -0.9) + 400
    assert np.linalg.norm(back_px - upright.keypoints_2d, axis=-1).mean() < 5


@pytest.mark.parametrize("quality", ["fast", "best"])
def test_every_quality_gives_every_frame_and_much_the_same_pose(jumper, quality):
    scene, balanced = vidlift.run(jumper, quality=quality), vidlift.run(jumper)
    assert scene.meta["settings"]["quality"] == quality
    assert 0 < mean_mm(scene.keypoints_3d, balanced.keypoints_3d) < 35
    with pytest.raises(vidlift.VidliftError, match="--quality takes fast, balanced, best"):
        vidlift.run(jumper, quality="good")
