"""`vidlift lift` on the files of other detectors."""

import json
import os
import resource
import zipfile

import numpy as np
import pytest

import vidlift
from tests.support import layouts
from tests.support.helpers import (
    SHARED,
    cli,
    mean_mm,
    needs_shared,
    sample_keypoints,
    save_keypoints,
)
from tests.support.layouts import WRITERS
from vidlift.core.errors import InputError
from vidlift.core.skeleton import H36M
from vidlift.keypoints.file import read_keypoints
from vidlift.keypoints.json_layouts import holds_one_frame

FACTS = {"fps": 30, "size": (1280, 720)}
ALONE = [[pose] for pose in sample_keypoints()[:40]]


def read(path):
    return read_keypoints(path, 30, (1280, 720)).detections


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


@pytest.mark.parametrize(
    ("key", "ids"),
    [
        ("idx", ([0.0], [[0.0], [0.0]])),
        ("idx", (0, [0.0])),
        ("idx", (2, [2.0])),
        ("idx", (0, 1)),
        ("track_id", (3, -1)),
    ],
)
def test_what_is_no_identity_makes_no_second_person(tmp_path, key, ids):
    results = json.loads(layouts.alphapose(ALONE, tmp_path / "a.json").read_text())
    for number, result in enumerate(results):
        result[key] = ids[number % 7 == 0]
    assert vidlift.lift(layouts.dump(results, tmp_path / "a.json"), **FACTS).person_ids == [1]


@pytest.mark.parametrize("order", [layouts.BODY_25, layouts.BODY_25B], ids=["25", "25b"])
def test_openposes_two_skeletons_are_told_apart_whatever_is_hidden(tmp_path, order):
    rng = np.random.default_rng(0)
    hidden = [[0, 1, 2], [0, 1, 2, 3, 4], range(11, 17), [0, 1, 2, *range(11, 17)], range(1, 17, 2)]
    for index, joints in enumerate(hidden + [rng.choice(17, 5) for _ in range(30)]):
        (folder := tmp_path / str(index)).mkdir()
        pose = ALONE[index][0]
        points = np.reshape(layouts.flat(layouts.with_feet(pose), order), (-1, 3))
        feet = [*range(17, 20)] * (15 in joints) + [*range(20, 23)] * (16 in joints)
        points[[np.isin(source, [*joints, *feet]).any() for source in order]] = 0
        layouts.dump(
            {"people": [{"pose_keypoints_2d": points.ravel().tolist()}]}, folder / "0.json"
        )
        np.testing.assert_allclose(
            read(folder).keypoints[0, :17], pose * ~np.isin(range(17), joints)[:, None]
        )


def test_mmposes_image_demo_gives_one_frame_and_its_3d_demo_is_named(tmp_path):
    demo = json.loads(layouts.mmpose_demo(ALONE[:1], tmp_path / "a.json").read_text())
    assert not holds_one_frame(layouts.mmpose_demo(ALONE[:2], tmp_path / "b.json"))
    (person,) = demo["instance_info"][0]["instances"]
    path = layouts.dump(demo | {"instance_info": [person]}, tmp_path / "a.json")
    assert holds_one_frame(path)
    np.testing.assert_allclose(read(path).keypoints[:, :17], ALONE[0])
    person["keypoints"] = [[0.1, 0.2, 0.3]] * 17
    with pytest.raises(InputError, match=r"MMPose's 3D poses.*give the file of its 2D demo"):
        read(layouts.dump(demo, path))


@needs_shared
def test_the_tools_own_files_are_read_right():
    real = SHARED / "failing"
    back = vidlift.lift(real / "openpose_body25b_back_view", fps=60, size=(1080, 1920))
    # The first file's LKnee and RKnee, which are BODY_25B's 13 and 14.
    knees_px = back.keypoints_2d[0, H36M.pair("knee")]
    np.testing.assert_allclose(knees_px, [[510.5, 1083.6], [521, 1157.1]], atol=1)
    assert (back.person_ids, len(back.frame)) == ([1], 100)
    one = vidlift.lift(real / "alphapose_idx.json", fps=30, size=(360, 640))
    assert (one.person_ids, one.frame.tolist()) == ([1], [*range(300, 400)])
    image = read(real / "mmpose_image_demo.json")
    assert (image.frame.tolist(), image.keypoints[0, 0, 0]) == ([0] * 6, pytest.approx(78.154053))
    with pytest.raises(InputError, match="MMPose's 3D poses"):
        read(real / "mmpose_3d_demo.json")


def in_portrait(tmp_path, **scalars):
    """The legs reach past row 720."""
    keypoints = sample_keypoints()[:40]
    keypoints[..., :2] += (360, 700) - keypoints[:, 11, :2].mean(0)
    return keypoints, save_keypoints(tmp_path / "a.npz", keypoints, **scalars)


@pytest.mark.parametrize("is_given", [False, True])
@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_an_exchanged_width_and_height_are_put_right(tmp_path, size, is_given):
    keypoints = (
        in_portrait(tmp_path)[0] if size[0] < size[1] else np.array(ALONE)[:, 0] + (300, 0, 0)
    )
    path = save_keypoints(tmp_path / "a.npz", keypoints, width=size[0], height=size[1])
    right = vidlift.lift(path)
    if not is_given:
        save_keypoints(path, keypoints, width=size[1], height=size[0])
    scene = vidlift.lift(path, size=size[::-1] if is_given else None)
    assert (scene.meta["width"], scene.meta["height"]) == size
    assert "taken as {}x{}".format(*size) in scene.meta["warnings"][0]
    np.testing.assert_array_equal(scene.keypoints_world, right.keypoints_world)


def test_legs_that_are_really_out_of_the_picture_exchange_nothing(tmp_path):
    keypoints, path = in_portrait(tmp_path)
    confirmed = read_keypoints(path, size_px=(1280, 720)).video_info
    assert (confirmed.width_px, "give --size" in confirmed.warnings[0].text) == (1280, True)
    keypoints[keypoints[..., 1] > 720, 2] = 0.4
    guessed = read_keypoints(save_keypoints(path, keypoints)).video_info
    assert (guessed.width_px, guessed.warnings) == (1280, ())


def test_a_result_that_is_lifted_again_keeps_its_focal_length(tmp_path):
    scene = vidlift.lift(save_keypoints(tmp_path / "a.npz", np.array(ALONE)[:, 0]), focal=600)
    assert vidlift.lift(*vidlift.export(scene, out=tmp_path, formats="npz")).meta["focal"] == 600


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
    np.testing.assert_allclose(found.keypoints[:, 5:17], np.array(ALONE)[:, 0, 5:])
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
