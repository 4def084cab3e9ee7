"""`vidlift lift` on MediaPipe's 33 landmarks."""

import json

import numpy as np
import pandas
import pytest

import vidlift
from tests.support import mediapipe_layouts as layouts
from tests.support.helpers import cli, mean_mm, sample_keypoints, save_keypoints
from tests.support.layouts import dump, mmpose_images, openpose
from vidlift.batch import plan
from vidlift.core.errors import InputError
from vidlift.keypoints.file import read_keypoints

KEYPOINTS = sample_keypoints()[:20]
LANDMARKS = layouts.landmarks(KEYPOINTS)


def read(path):
    return read_keypoints(path, 30, layouts.SIZE_PX).detections


@pytest.mark.parametrize("name", layouts.WRITERS)
def test_each_form_gives_the_same_points_on_the_same_frames(tmp_path, name):
    values, kept = LANDMARKS.copy(), np.r_[:8, 11:20]
    values[8:11] = np.nan
    found = read(layouts.save(name, values, tmp_path))
    is_pose = found.keypoints[..., 2].any(1)
    assert (found.frame[is_pose].tolist(), found.frames) == (kept.tolist(), 20)
    np.testing.assert_allclose(found.keypoints[is_pose, :17], KEYPOINTS[kept], atol=1e-3)


def test_a_folder_of_files_for_each_frame_is_one_input_and_other_files_are_one_each(tmp_path):
    (folder := tmp_path / "in").mkdir()
    values = LANDMARKS.copy()
    values[:2] = np.nan  # The first files show nobody.
    for name in ("folder", "array.npy", "long.csv", "named.csv"):
        layouts.save(name, values, folder)
    mmpose_images([[], [], *KEYPOINTS[2:, None]], folder / "mmpose")
    for take in (1, 2):
        layouts.save("frames.json", values, folder).rename(folder / f"take{take}_keypoints.json")
    np.save(folder / "calibration.npy", np.eye(3))
    options = "--fps", 30, "--size", "1280x720", "--no-video", "--jobs", 1
    assert cli("lift", ".", "-o", tmp_path, *options, cwd=folder).returncode == 0
    reports = json.loads((tmp_path / "vidlift-summary.json").read_text())["inputs"]
    names = "folder mmpose array.npy long.csv named.csv take1_keypoints.json take2_keypoints.json"
    assert {report["input"]: (report["status"], report["frames"]) for report in reports} == {
        "calibration.npy": ("skipped", 0)
    } | dict.fromkeys(names.split(), ("done", 18))


def test_frames_stay_one_input_with_two_people_or_a_damaged_file(tmp_path):
    (pairs := tmp_path / "pairs").mkdir()
    for number, pose in enumerate(LANDMARKS):
        dump({"pose_landmarks": [layouts.points(pose)] * 2}, pairs / f"{number}.json")
    damaged = openpose(KEYPOINTS[:, None], tmp_path / "damaged")
    min(damaged.iterdir()).write_bytes(bytes(9999))
    jobs, _ = plan.plan_jobs([tmp_path], plan.KEYPOINTS, tmp_path / "out")
    assert [job.path for job in jobs] == [damaged, pairs]


def test_a_file_that_states_its_rate_and_size_gives_the_npzs_motion(tmp_path):
    scene = vidlift.lift(layouts.save("wrapped.json", LANDMARKS, tmp_path))
    expected = vidlift.lift(save_keypoints(tmp_path / "a.npz", KEYPOINTS))
    assert mean_mm(scene.keypoints_world, expected.keypoints_world) < 0.1


def test_z_is_not_taken_for_visibility_nor_an_index_for_x(tmp_path):
    pixels = LANDMARKS * layouts.IN_PIXELS
    numbered = np.insert(pixels[..., :2], 0, range(33), -1)
    for values in (LANDMARKS[..., :2], LANDMARKS[..., :3], pixels[..., :3], numbered):
        found = read(dump(values.tolist(), tmp_path / "a.json"))
        np.testing.assert_allclose(found.keypoints[:, :17, :2], KEYPOINTS[..., :2], atol=1e-3)
        assert (found.keypoints[..., 2] == 1).all()


def test_guessed_legs_with_no_visibility_do_not_turn_the_picture(tmp_path):
    points_px = np.zeros((20, 33, 2))
    points_px[:, layouts.COCO_JOINTS] = KEYPOINTS[..., :2] + (360, 700) - KEYPOINTS[0, 11, :2]
    np.save(tmp_path / "a.npy", points_px)
    assert read_keypoints(tmp_path / "a.npy", 30, (1280, 720)).video_info.width_px == 1280


def test_two_people_are_linked_by_place_and_not_by_their_order(tmp_path):
    pair = np.stack([LANDMARKS, LANDMARKS + (0.3, 0, 0, 0)], axis=1)
    pair[::3] = pair[::3, ::-1].copy()
    tables = [layouts.long(pair[:, n], "landmark", range(33)).assign(pose_id=n) for n in (0, 1)]
    pandas.concat(tables).to_csv(tmp_path / "a.csv")
    np.save(tmp_path / "a.npy", pair)
    dump([{"pose_landmarks": [*map(layouts.points, two)]} for two in pair], tmp_path / "a.json")
    for path in tmp_path.iterdir():
        scene = vidlift.lift(path, fps=30, size=layouts.SIZE_PX)
        assert scene.person.tolist() == [1] * 20 + [2] * 20
        assert np.ptp(scene.of_person(1).keypoints_2d[:, 0, 0]) < 100


WORLD = LANDMARKS - LANDMARKS[:, [23, 24]].mean(1, keepdims=True) * (1, 1, 1, 0)
TABLE = layouts.long(LANDMARKS, "landmark", range(33))


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (
            layouts.wide(WORLD, "{name}_{axis}"),
            "world landmarks, in metres; give its pose_landmarks",
        ),
        (pandas.concat([TABLE, TABLE]), "frame 0 comes twice; give each video a file"),
        (TABLE.query("landmark > 15"), "joints are left out"),
        (TABLE.query("landmark < 21"), "has 21 joints"),
        (TABLE.drop(columns="frame"), "no column named frame"),
        (TABLE.drop(columns="landmark"), "no column named landmark"),
        (TABLE.assign(x="left"), "line 2: 'left' is not a number"),
    ],
)
def test_a_wrong_table_is_refused_with_its_cause(tmp_path, table, cause):
    table.to_csv(tmp_path / "a.csv", index=False)
    with pytest.raises(InputError, match=cause):
        read(tmp_path / "a.csv")
