"""`vidlift lift` on the files of other detectors."""

import json
import os
import resource
import zipfile

import numpy as np
import pytest

import vidlift
from tests import layouts
from tests.helpers import cli, mean_mm, sample_keypoints, save_keypoints
from tests.layouts import WRITERS
from vidlift.core.errors import InputError
from vidlift.formats.keypoints.file import read_keypoints

FACTS = {"fps": 30, "size": (1280, 720)}
ALONE = [[pose] for pose in sample_keypoints()[:40]]


def read(path):
    return read_keypoints(path, 30, (1280, 720)).sightings


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return vidlift.lift(
        save_keypoints(tmp_path_factory.mktemp("a") / "a.npz", np.array(ALONE)[:, 0])
    )


@pytest.mark.parametrize("name", WRITERS)
def test_each_layout_gives_what_the_npz_does(expected, tmp_path, name):
    scene = vidlift.lift(WRITERS[name](ALONE, tmp_path / name), **FACTS)
    assert scene.frame.tolist() == [*range(40)]
    np.testing.assert_allclose(scene.keypoints_2d, expected.keypoints_2d, atol=0.01)
    assert mean_mm(scene.keypoints_3d, expected.keypoints_3d) < (10 if "npz" in name else 0.01)


def test_videopose3ds_data_set_and_our_own_result_are_lifted_too(expected, tmp_path):
    (result,) = vidlift.export(expected, out=tmp_path, formats="npz")
    for scene in (
        vidlift.lift(result),
        vidlift.lift(layouts.videopose3d(ALONE, tmp_path / "b.npz"), fps=30),
    ):
        assert mean_mm(scene.keypoints_3d, expected.keypoints_3d) < 10


@pytest.mark.parametrize("name", WRITERS)
def test_two_who_cross_keep_their_ids_in_any_order_and_through_a_gap(tmp_path, name):
    rng, frames = np.random.default_rng(0), []
    for number, pose in enumerate(sample_keypoints()[:90]):
        large = pose + (4 * number - 100, 200, 0)
        small = pose * (0.8, 0.8, 1) + (350 - 4 * number, 230, 0)
        poses = [large] if 40 <= number < 50 else [large, small]
        order = range(len(poses)) if "dlc" in name else rng.permutation(len(poses))
        frames.append([poses[index] for index in order] if number >= 10 or "coco" in name else [])
    scene = vidlift.lift(WRITERS[name](frames, tmp_path / name), **FACTS)
    assert scene.person_ids == [1, 2]
    for person, speed_px in ((scene.of_person(1), 4), (scene.of_person(2), -4)):
        assert person.frame.tolist() == [*range(0 if "coco" in name else 10, 90)]
        assert np.abs(np.diff(person.keypoints_2d[:, 0, 0]) - speed_px).max() < 6
    unseen = ~scene.of_person(2).confidence.any(1)
    assert scene.of_person(2).frame[unseen].tolist() == [*range(40, 50)]


def test_a_detectors_own_ids_are_kept(tmp_path):
    results = json.loads(layouts.alphapose(ALONE, tmp_path / "a.json").read_text())
    for result in results:
        result["idx"] = 1 + (int(result["image_id"][:-4]) >= 25)
    scene = vidlift.lift(layouts.dump(results, tmp_path / "a.json"), **FACTS)
    assert scene.person.tolist() == [1] * 25 + [2] * 15


@pytest.mark.parametrize("scale", [0, 2, 6])
def test_other_scales_of_confidence_give_the_same_motion(expected, tmp_path, scale):
    path = layouts.coco_results([[pose * (1, 1, scale)] for (pose,) in ALONE], tmp_path / "a.json")
    assert mean_mm(vidlift.lift(path, **FACTS).keypoints_3d, expected.keypoints_3d) < 10


@pytest.mark.parametrize(
    "names",
    [
        "ankle1 knee1 hip1 hip2 knee2 ankle2 wrist1 elbow1 shoulder1 "
        "shoulder2 elbow2 wrist2 chin forehead",
        "RAnkle r_knee hip_right hip.L leftKnee Left-Ankle Rwrist RElbow shoulderR "
        "LShoulder l_elbow wrist_left bat ball",
    ],
)
def test_deeplabcuts_joints_are_known_by_name(tmp_path, names):
    order = [16, 14, 12, 11, 13, 15, 10, 8, 6, 5, 7, 9, 0, 0]
    found = read(layouts.deeplabcut(ALONE, tmp_path / "a.csv", names.split(), order))
    np.testing.assert_allclose(found.keypoints[:, 5:], np.array(ALONE)[:, 0, 5:])
    assert not found.keypoints[:, :5].any()


@pytest.mark.parametrize(
    ("delimiter", "point", "encoding"), [(";", ",", "utf-8-sig"), ("\t", ".", "utf-16")]
)
def test_a_csv_that_a_spreadsheet_saved_again_is_the_same(tmp_path, delimiter, point, encoding):
    clean = layouts.deeplabcut(ALONE, tmp_path / "a.csv")
    text = f"Trial 3\n\n{clean.read_text()},,,\n".replace(",", delimiter).replace(".", point)
    (tmp_path / "b.csv").write_text(text, encoding, newline="\r\n")
    np.testing.assert_array_equal(read(tmp_path / "b.csv").keypoints, read(clean).keypoints)


def test_a_pickle_runs_nothing(tmp_path):
    class Touch:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    np.savez(tmp_path / "a.npz", boxes=[], keypoints=np.array([Touch()]), metadata={"w": 9, "h": 9})
    with pytest.raises(InputError, match=r"asks to run \w+\.mkdir"):
        read(tmp_path / "a.npz")
    assert not (tmp_path / "ran").exists()


def result(image_id, joints=17):
    return {"image_id": image_id, "keypoints": [50, 50, 1] * joints}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ([result(0, 14)], "has 14 joints"),
        ([result(0), result(1, 26)], "51 or 78 numbers"),
        ([result(n) for n in (139, 285, 632, 724, 776)], "not of one video"),
        ([result("a/1.jpg"), result("b/1.jpg")], "several videos"),
        ([result("cat.jpg")], "has no number"),
        ([result(0), result(10**12)], "over the limit of 12 hours"),
        ([result(0)] * 201, "201 people at once is over the limit"),
        ([result(0) | {"keypoints": "x"}], r"\$\[0\]\.keypoints"),
        ({"people": []}, "give its folder"),
        ({"name": "x"}, "no AlphaPose, COCO or MMPose"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(layouts.dump(content, tmp_path / "a.json"))


def test_a_folder_of_mixed_layouts_lifts_each_and_passes_over_other_files(tmp_path):
    (folder := tmp_path / "in").mkdir()
    for name in ("openpose", "demo.json", "dlc.csv"):
        WRITERS[name](ALONE[:5], folder / name)
    (folder / "config.json").write_text("{}")
    assert "give --fps and --size WxH" in cli("lift", folder / "openpose", cwd=tmp_path).stderr
    for _ in range(2):  # The second time, the results are among the inputs.
        options = "--fps", 30, "--size", "1280x720", "--no-video", "--formats", "csv"
        assert cli("lift", ".", "-o", ".", *options, cwd=folder).returncode == 0
        reports = json.loads((folder / "vidlift-summary.json").read_text())["inputs"]
        frames = {report["input"]: report["frames"] for report in reports}
        assert frames == {"config.json": 0, "demo.json": 5, "dlc.csv": 5, "openpose": 5}


def test_files_over_the_limits_are_refused_in_little_memory_and_time(tmp_path):
    for name in ("a.json", "b.csv"):
        (tmp_path / name).touch()
        os.truncate(tmp_path / name, 2 << 30)
    with zipfile.ZipFile(tmp_path / "c.npz", "w") as archive:
        archive.writestr("keypoints.npy", b"")
        archive.getinfo("keypoints.npy").file_size = 5 << 30
    layouts.dump([result(0), result(10**15)], tmp_path / "d.json")

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    process = cli("lift", ".", "--fps", 30, "--size", "99x99", cwd=tmp_path, preexec_fn=cap)
    errors = [line for line in process.stderr.splitlines() if line.startswith("error")]
    assert ["limit" in line for line in errors] == [True] * 4
