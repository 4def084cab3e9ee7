"""The two 2D networks: what the landmark network adds, and how the person detector checks it."""

import cv2
import numpy as np
import pytest

import vidlift
from tests.support.helpers import ffmpeg
from tests.support.scenes import encode, park
from tests.support.simulation import SHAPE_PX, Simulation, figure
from vidlift.core.settings import QUALITIES, Settings
from vidlift.core.skeleton import BODY, DETECTED
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.pipeline import Pipeline
from vidlift.tracking.network_choice import blend_networks
from vidlift.tracking.video_source import VideoTracker
from vidlift.video.reader import Video
from vidlift.video.sampling import sample_frames

pytestmark = pytest.mark.usefixtures("detector_path")


def walking(frame):
    return [figure((200 + 6 * frame, 300))]


def x_px(track):
    return (track.keypoints_px - SHAPE_PX)[:, 0, 0]


@pytest.mark.parametrize("failure", ["nothing", "a collapse"])
def test_the_detector_takes_over_while_the_landmark_network_fails(failure):
    def landmarks(frame):
        if not 20 <= frame < 40:
            return walking(frame)
        return [] if failure == "nothing" else [figure((200 + 6 * frame, 300), score=0.3, size=0.2)]

    (track,) = Simulation(walking, 60, landmarks=landmarks).tracks
    np.testing.assert_allclose(x_px(track), 200 + 6 * np.arange(60), atol=0.01)
    assert np.flatnonzero(~track.from_landmarks).tolist() == list(range(20, 40))


def test_a_track_does_not_slide_onto_a_neighbour():
    def both(frame):
        return [*walking(frame), figure((420, 310))]

    def landmarks(frame):
        """It sees only the one in front while they are near."""
        return both(frame)[abs(6 * frame - 220) < 70 :]

    tracks = sorted(Simulation(both, 80, landmarks=landmarks).tracks, key=lambda t: x_px(t)[0])
    assert len(tracks) == 2
    for track, true_px in zip(tracks, (200 + 6 * np.arange(80), np.full(80, 420)), strict=True):
        found = track.found()
        assert len(found.frame) > 70
        np.testing.assert_allclose(x_px(found), true_px[found.frame], atol=25)


def test_a_kick_that_only_the_landmark_network_sees_is_kept():
    kick_px = SHAPE_PX.copy()
    kick_px[DETECTED.indices("left_knee", "left_ankle")] += (45, -20), (95, -45)

    def landmarks(frame):
        return [figure((200 + 6 * frame, 300), kick_px)]

    (track,) = Simulation(walking, 40, landmarks=landmarks).tracks
    np.testing.assert_allclose(track.keypoints_px[:, :, 1] - 300, [kick_px[:, 1]] * 40)


def test_a_change_of_source_is_no_jump():
    def landmarks(frame):
        return [] if 20 <= frame < 40 else [figure((200 + 6 * frame, 300), SHAPE_PX + (0, 12))]

    simulation = Simulation(walking, 60, landmarks=landmarks)
    (track,) = simulation.tracks
    steps_px = np.diff(blend_networks(track, simulation.times_s).keypoints_px, axis=0)
    assert np.abs(np.diff(track.keypoints_px[..., 1], axis=0)).max() == pytest.approx(12)
    assert np.abs(steps_px - (6, 0)).max() < 1.1


def test_the_tracker_answers_frame_by_frame(jumper):
    tracker = VideoTracker(*Pipeline(Settings()).detectors.networks, QUALITIES["balanced"])
    answers = []
    for sample in sample_frames(Video(jumper).frames()):
        assert tracker.update(sample) == []
        answers.append(tracker.in_view)
    assert [len(people) for people in answers] == [1] * 15
    (track,) = set().union(*answers)
    live_px = [people[track].keypoints_px[DETECTED.pair("knee", "wrist")] for people in answers]
    whole_px = vidlift.run(jumper).keypoints_2d[:, BODY.pair("knee", "wrist")]
    assert np.linalg.norm(live_px - whole_px, axis=-1).mean() < 4


def test_heels_toes_and_hands_are_on_the_track(jumper):
    (track,) = Pipeline(Settings()).track(Video(jumper)).tracks
    for extra, joint in (("heel", "ankle"), ("toe", "ankle"), ("hand", "wrist")):
        extras, joints = DETECTED.pair(extra), DETECTED.pair(joint)
        gaps_px = track.keypoints_px[:, extras] - track.keypoints_px[:, joints]
        assert 0.01 < np.median(np.linalg.norm(gaps_px, axis=-1) / track.sizes_px[:, None]) < 0.15
        assert np.median(track.confidence[:, extras]) > SEEN_CONFIDENCE


def test_landmarks_none_keeps_the_detectors_points(jumper):
    (track,) = Pipeline(Settings(landmarks="none")).track(Video(jumper)).tracks
    assert not track.from_landmarks.any()
    assert "landmarks" not in vidlift.run(jumper, landmarks="none").meta["models"]
    assert vidlift.run(jumper).meta["models"]["landmarks"]["name"] == "full"


@pytest.mark.parametrize("hidden_by", ["a box", "the picture's edge"])
def test_a_joint_that_cannot_be_seen_is_not_marked_as_seen(jumper, tmp_path, hidden_by):
    clear, ankles = vidlift.run(jumper), BODY.pair("ankle")
    knees_px = int(clear.keypoints_2d[:, BODY.pair("knee"), 1].min()) // 2 * 2
    images = np.array([image[:400, 200:680] for image in park()[:15]])
    for image in images:
        cv2.rectangle(image, (100, knees_px), (450, 400), (60, 90, 140), cv2.FILLED)
    shown = images if hidden_by == "a box" else images[:, :knees_px]
    scene = vidlift.run(encode(tmp_path / "a.mp4", shown))
    assert np.median(clear.confidence[:, ankles].max(1)) > 0.6
    assert (scene.confidence[:, ankles] < SEEN_CONFIDENCE).mean() > 0.9
    assert np.median(scene.confidence[:, BODY.pair("shoulder")]) > 0.6


@pytest.mark.parametrize("flip", ["hflip,vflip", "transpose=1", "transpose=2"])
def test_untagged_video_that_is_turned_gives_upright_people(jumper, tmp_path, flip):
    turned = vidlift.run(ffmpeg("-i", jumper, "-vf", flip, "-crf", 12, tmp_path / "a.mp4"))
    heights_m, true_m = (scene.keypoints_world[..., 1] for scene in (turned, vidlift.run(jumper)))
    assert np.abs(heights_m - true_m).mean() < 0.08
