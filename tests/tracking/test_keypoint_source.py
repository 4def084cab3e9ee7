"""The tracker on another detector's poses, which have no ids."""

import numpy as np
import pytest

from tests.support.helpers import sample_keypoints
from vidlift.core.camera import Camera
from vidlift.core.inputs import Detections
from vidlift.core.shot import Shot
from vidlift.core.skeleton import DETECTED
from vidlift.tracking.keypoint_source import track_file


def walker(start_px, step_px, frames, confidence):
    """About 200 pixels tall. The confidence tells who it is."""
    pose_px = sample_keypoints()[0, :, :2]
    pose_px = (pose_px - pose_px.mean(0)) * 200 / np.ptp(pose_px[:, 1])
    points_px = pose_px + start_px + np.arange(frames)[:, None, None] * (step_px, 0)
    return np.dstack([points_px, np.full(points_px.shape[:2], confidence)])


def assert_each_keeps_every_pose(people, fps):
    frames = np.arange(len(people[0]))
    poses = np.random.default_rng(0).permuted(np.tile(range(len(people)), (len(frames), 1)), axis=1)
    keypoints = np.array(people)[poses, frames[:, None]].reshape(-1, *people[0].shape[1:])
    found = Detections(frames.repeat(len(people)), keypoints, len(frames))
    tracks = track_file(found, frames / fps, Shot.fixed(frames, Camera.of_picture(1920, 1080)))
    tracks = sorted(tracks, key=lambda track: track.confidence.max())
    for track, own in zip(tracks, people, strict=True):
        np.testing.assert_allclose(track.keypoints_px[:, : own.shape[1]], own[..., :2], atol=0.01)


@pytest.mark.parametrize("fps", [1, 2, 5, 30, 120])
def test_two_who_pass_each_other_are_tracked_at_any_rate(fps):
    step_px, frames = 150 / fps, 4 * fps
    people = walker((300, 400), step_px, frames, 0.7), walker((960, 460), -step_px, frames, 0.8)
    assert_each_keeps_every_pose(people, fps)


def test_two_whose_boxes_nearly_coincide_are_both_kept():
    people = walker((500, 400), 1, 30, 0.7), walker((506, 404), 1, 30, 0.8)
    assert_each_keeps_every_pose(people, 30)


@pytest.mark.parametrize("first_hidden", ["left_shoulder", "left_elbow", "left_hip", "left_knee"])
def test_a_partly_hidden_pose_stays_in_its_track(first_hidden):
    people = walker((500, 400), 3, 40, 0.7), walker((800, 400), -3, 40, 0.8)
    people[0][np.r_[5, 9, 15:22], DETECTED.names.index(first_hidden) :] = 0
    assert_each_keeps_every_pose(people, 30)


def test_a_crowd_is_tracked():
    places_px = np.mgrid[100:1800:90, 150:1000:220].reshape(2, -1).T
    assert_each_keeps_every_pose(
        [walker(px, 2, 15, 0.6 + index / 1000) for index, px in enumerate(places_px)], 30
    )
