"""Other detectors' joint lists, and how our feet and hands are picked from them."""

import json

import numpy as np
import pandas
import pytest

import vidlift
from tests.support import layouts, mediapipe_layouts
from tests.support.helpers import mean_mm, sample_keypoints
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.keypoints.file import read_keypoints
from vidlift.keypoints.joints import select_points

FEET, HANDS = DETECTED.pair("heel", "toe"), DETECTED.pair("hand")
TOE, HAND = DETECTED.indices("left_toe", "left_hand")
POSES = sample_keypoints()[:12]
POSES[..., 2] = 0.9
SHOD = [[layouts.with_feet(pose)] for pose in POSES]


def read(path):
    return read_keypoints(path, 30, (1280, 720))


def knuckles(first):
    """Of a hand whose thumb begins at that joint."""
    return [first + 4 * finger for finger in range(1, 5)]


# The left and right heel, toe and hand, as each detector's makers number their joints.
WHOLEBODY_FEET, HALPE_FEET = [19, 22, [17, 18], [20, 21]], [24, 25, [20, 22], [21, 23]]
SOURCES = {
    23: WHOLEBODY_FEET,
    133: [*WHOLEBODY_FEET, knuckles(92), knuckles(113)],
    26: HALPE_FEET,
    68: [*HALPE_FEET, knuckles(27), knuckles(48)],
    136: [*HALPE_FEET, knuckles(95), knuckles(116)],
    135: [21, 24, [19, 20], [22, 23], knuckles(25), knuckles(45)],
    33: [29, 30, 31, 32, [17, 19], [18, 20]],
    18: [],
}


@pytest.mark.parametrize("count", SOURCES)
def test_each_skeleton_gives_the_feet_and_hands_that_it_has(count):
    joints = np.random.default_rng(0).uniform((1, 1, 0.5), (500, 500, 1), (count, 3))
    expected = np.zeros((6, 3))
    for point, sources in enumerate(SOURCES[count]):
        expected[point] = joints[np.atleast_1d(sources)].mean(0)
    np.testing.assert_allclose(select_points(joints[None])[0, FEET + HANDS], expected, rtol=1e-6)


@pytest.mark.parametrize("scale", [1, 5])
@pytest.mark.parametrize("small_toe", [(900, 900, 0.2), (0, 0, 1), (np.nan, np.nan, np.nan)])
def test_the_toe_is_the_big_toe_where_the_small_one_is_unseen(small_toe, scale):
    pose = SHOD[0][0].copy()
    pose[18] = small_toe
    np.testing.assert_allclose(select_points(pose[None] * (1, 1, scale))[0, TOE, :2], pose[17, :2])


def test_the_confidence_of_feet_and_hands_does_not_rescale_the_bodys():
    pose = np.vstack([POSES[0], np.full((116, 3), 7)])
    np.testing.assert_array_equal(select_points(pose[None])[0, :17], POSES[0])


NAMES = [*COCO.names, "LBigToe", "LSmallToe", "heel_l", "right_big_toe", "small toe R", "RHeel"]
WRITERS = {
    "openpose": layouts.openpose,
    "openpose 25b": layouts.WRITERS["openpose 25b"],
    "alphapose.json": layouts.alphapose,
    "dlc.csv": lambda frames, path: layouts.deeplabcut(frames, path, NAMES, range(23)),
}


@pytest.mark.parametrize("name", WRITERS)
def test_the_feet_of_a_file_reach_the_result(tmp_path, name):
    scene = vidlift.lift(WRITERS[name](SHOD, tmp_path / name), fps=30, size=(1280, 720))
    poses, feet = np.array(SHOD)[:, 0], scene.whole_skeleton.pair("heel", "toe")
    expected = np.stack([poses[:, np.atleast_1d(own)].mean(1) for own in WHOLEBODY_FEET], axis=1)
    np.testing.assert_allclose(scene.points("keypoints_2d")[:, feet], expected[..., :2], atol=0.01)
    assert scene.points("confidence")[:, feet].min() > 0.8


def test_a_result_that_is_lifted_again_keeps_its_feet_and_ears(tmp_path):
    scene = vidlift.lift(layouts.openpose(SHOD, tmp_path / "a"), fps=30, size=(1280, 720))
    again = vidlift.lift(*vidlift.export(scene, out=tmp_path / "out", formats="npz"))
    np.testing.assert_allclose(again.extra_confidence, scene.extra_confidence, atol=1e-6)
    assert mean_mm(again.points("keypoints_3d"), scene.points("keypoints_3d")) < 1


def test_openposes_hands_are_used_as_far_as_they_are_seen(tmp_path):
    folder = layouts.openpose(SHOD[:4], tmp_path / "a")
    hand = np.random.default_rng(0).uniform((400, 100, 0.5), (450, 150, 1), (21, 3))
    partly = hand * np.where(np.arange(21) == 9, 0, 1)[:, None]
    for path, left in zip(sorted(folder.iterdir()), (hand, partly, 0 * hand, []), strict=True):
        frame = json.loads(path.read_text())
        frame["people"][0]["hand_left_keypoints_2d"] = np.ravel(left).tolist()
        layouts.dump(frame, path)
    found = read(folder).detections.keypoints
    expected = [hand[[5, 9, 13, 17]].mean(0), hand[[5, 17]].mean(0), [0] * 3, [0] * 3]
    np.testing.assert_allclose(found[:, HAND], expected, rtol=1e-6)
    assert not found[:, DETECTED.indices("right_hand")].any()
    np.testing.assert_allclose(found[:, :17], POSES[:4])


@pytest.mark.parametrize("name", mediapipe_layouts.WRITERS)
def test_each_form_of_mediapipes_gives_its_feet_and_hands(tmp_path, name):
    values = mediapipe_layouts.landmarks(POSES)
    values[..., 3] = 0.9
    found = read(mediapipe_layouts.save(name, values, tmp_path)).detections.keypoints
    expected = np.hstack([values[:, 29:], (values[:, 17:19] + values[:, 19:21]) / 2])
    np.testing.assert_allclose(
        found[:, FEET + HANDS], expected[..., [0, 1, 3]] * (1280, 720, 1), atol=1e-3
    )


def test_a_table_tells_a_fingers_joints_apart_and_takes_no_numbered_point_for_the_hand(tmp_path):
    fingers = "forefinger", "middle_finger", "ring_finger", "pinky_finger"
    named = dict(zip(COCO.names, POSES[0, :, :2], strict=True))
    named |= {f"left_{f}{n}": (10 * n, i) for i, f in enumerate(fingers) for n in (4, 3, 2, 1)}
    named |= {f"right_hand_{n}": (50, 50) for n in range(21)}
    row = {f"{name}_{axis}": at[i] for name, at in named.items() for i, axis in enumerate("xy")}
    pandas.DataFrame([row]).to_csv(tmp_path / "a.csv")
    assert read(tmp_path / "a.csv").detections.keypoints[0, HANDS].tolist() == [
        [10, 1.5, 1],
        [0, 0, 0],
    ]


def test_feet_beyond_the_picture_say_nothing_about_its_size(tmp_path):
    poses = np.array(SHOD)
    poses[:, :, 17:, 1] = 1000
    video_info = read(layouts.alphapose(poses, tmp_path / "a.json")).video_info
    assert (video_info.width_px, video_info.warnings) == (1280, ())
