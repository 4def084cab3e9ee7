"""`vidlift export` and `vidlift render`."""

import json
import os
import shutil

import jsonschema
import numpy as np
import pytest

import vidlift
from tests.support.helpers import EVERY_FORMAT, ROOT, SAMPLE, cli, decode, ffmpeg
from vidlift.batch.plan import VIDEOS, plan_jobs
from vidlift.core.colours import person_colour
from vidlift.core.skeleton import BODY
from vidlift.render.pen import INK


@pytest.fixture
def result(sample_run, tmp_path):
    return shutil.copytree(sample_run[1], tmp_path / "park")


@pytest.fixture
def twice(jumper, tmp_path):
    """One man under two ids, since a cut lies between."""
    graph = "split[a][b];[b]hflip[b];[a][b]concat"
    video = ffmpeg("-i", jumper, "-filter_complex", graph, tmp_path / "twice.mp4")
    vidlift.run(video, out=tmp_path, no_video=True, height=1.5)
    return tmp_path / "twice"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_choosing_later_gives_what_choosing_at_once_does_and_keeps_the_original(result):
    before = contents(result)
    assert cli("export", result, "--people", 2).returncode == 0
    assert contents(result) == before
    later, at_once = (
        vidlift.load(result.with_name("park-people-2")),
        vidlift.run(SAMPLE, people="2"),
    )
    assert later.meta == at_once.meta
    assert [person["id"] for person in later.meta["people"]] == later.person_ids == [2]
    for name, column in at_once.columns.items():
        np.testing.assert_array_equal(later.columns[name], column)


def test_export_adds_only_what_is_missing(result):
    before = contents(result)
    (result / "keypoints.json").unlink()
    assert cli("export", result / "keypoints.npz").returncode == 0
    assert contents(result) == before
    assert cli("export", result, "--overwrite").returncode == 0
    assert contents(result)["overlay.mp4"] == before["overlay.mp4"]


def test_another_result_in_the_way_is_kept(result, tmp_path):
    assert cli("export", result, "--people", "main", "-o", tmp_path / "out").returncode == 0
    process = cli("export", result, "--people", 2, "-o", tmp_path / "out")
    assert (process.returncode, vidlift.load(tmp_path / "out" / "park").person_ids) == (1, [1])
    assert "--overwrite" in process.stderr


def test_render_finds_the_video_and_draws_only_the_chosen(result, tmp_path):
    assert cli("render", result, "--people", 2, "-o", "out", cwd=tmp_path).returncode == 0
    times_s, images = decode(tmp_path / "out" / "park" / "overlay.mp4")
    np.testing.assert_allclose(times_s, decode(SAMPLE)[0], atol=1e-5)
    assert np.abs(images[0][:, :1280].astype(int) - decode(SAMPLE)[1][0]).mean() < 5
    panel = images[90][:, 1280:].astype(int)
    shown = [(np.abs(panel - person_colour(person)).max(-1) < 25).sum() for person in (1, 2)]
    assert shown[0] < 5 < 200 < shown[1]


def test_a_lost_video_is_named_and_another_refused(twice, jumper, tmp_path):
    moved = (tmp_path / "twice.mp4").rename(tmp_path / "moved.mp4")
    assert "give it with --video" in cli("render", twice).stderr
    assert np.abs(decode(twice / "overlay.mp4")[1][0][-20:, :50].astype(int) - INK).max() < 9
    assert "not the twice.mp4" in cli("render", twice, "--video", jumper).stderr
    assert cli("render", twice, "--video", moved, "--overwrite").returncode == 0
    assert decode(twice / "overlay.mp4")[1][0][-20:, :50].mean() > 60
    assert "keypoints.json" in os.listdir(twice)


def test_joined_ids_are_one_person_with_one_body(twice):
    parts = vidlift.load(twice)
    assert [person["height"] == 1.5 for person in parts.meta["people"]] == [True, False]
    assert cli("export", twice, "--join", "2,1").returncode == 0
    folder = twice.with_name("twice-join-1-2")
    one = vidlift.load(folder)
    assert (one.person_ids, one.frame.tolist()) == ([1], list(range(30)))
    assert one.meta["people"][0]["shots"] == [0, 1]
    for points_m in (one.keypoints_3d, one.keypoints_world):
        assert (
            np.ptp(
                np.linalg.norm(points_m - points_m[:, np.maximum(BODY.parents, 0)], axis=-1), axis=0
            ).max()
            < 1e-5
        )
    lowest_m = [
        scene.keypoints_world[np.argsort(scene.frame), :, 1].min(1) for scene in (one, parts)
    ]
    np.testing.assert_allclose(*lowest_m, atol=0.01)
    schema = json.loads((ROOT / "docs" / "keypoints.schema.json").read_text())
    jsonschema.validate(json.loads((folder / "keypoints.json").read_text()), schema)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--join", "1,2"], "not one person"),
        (["--join", "1"], "two or more ids"),
        (["--join", "1,7"], "no person 7"),
        (["--people", "3"], "the ids go from 1 to 2"),
        (["--formats", "fbx"], "not 'fbx'"),
        (["--rate", "0"], "--rate takes"),
        (["--rate", "1/0"], "--rate takes"),
        (["--cutoff", "-1"], "--cutoff takes"),
        (["--start", "4"], "no frames between"),
    ],
)
def test_a_wrong_choice_gets_one_line_and_writes_nothing(result, tmp_path, options, cause):
    process = cli("export", result, *options)
    assert (process.returncode, process.stderr.count("\n")) == (2, 1)
    assert cause in process.stderr
    assert os.listdir(tmp_path) == ["park"]


def test_a_result_from_before_there_was_a_world_is_exported_and_drawn(tmp_path):
    released = ROOT / "tests" / "released" / "result-1.npz"
    assert cli("render", released, "-o", tmp_path).returncode == 0
    process = cli("export", released, "-o", tmp_path, "--formats", EVERY_FORMAT)
    assert (process.returncode, "has no floor" in process.stderr) == (0, True)
    copy, original = vidlift.load(tmp_path / "result-1"), vidlift.load(released)
    assert (copy.meta, copy.keypoints_world) == (original.meta, None)
    assert len(decode(tmp_path / "result-1" / "overlay.mp4")[1]) == len(original.frame)


def test_a_file_from_other_options_is_replaced_only_on_request(result):
    vidlift.export(result, formats="bvh,angles", rate=24)
    before = contents(result)
    vidlift.export(result, formats="bvh,csv", rate="24", cutoff=3)
    assert contents(result)["person-1.bvh"] == before["person-1.bvh"]
    for options, option in (({}, "rate"), ({"rate": 24, "in_place": True}, "in-place")):
        with pytest.raises(vidlift.VidliftError, match=f"another --{option}; use --overwrite"):
            vidlift.export(result, formats="bvh", **options)
    vidlift.export(result, formats="bvh", overwrite=True)
    assert "Frames: 120\n" in (result / "person-1.bvh").read_text()
    vidlift.export(result, formats="bvh,angles")
    assert contents(result)["angles.csv"] == before["angles.csv"]


def test_a_new_result_takes_away_our_old_files_and_none_of_the_users(result):
    vidlift.export(result, formats="bvh,trc")
    for name in ("angles.csv", "overlay.gif", "person-3.bvh"):
        (result / name).write_text("mine")
    with pytest.raises(vidlift.VidliftError, match=r"angles\.csv is not a file that vidlift"):
        vidlift.export(result, formats="angles")
    options = {"formats": "bvh", "no_video": True, "overwrite": True}
    vidlift.run(SAMPLE, out=result.parent, end=0.5, **options)
    mine = {name for name, content in contents(result).items() if content == b"mine"}
    assert mine == {"angles.csv", "overlay.gif", "person-3.bvh"}
    assert contents(result).keys() - mine == {
        "keypoints.npz",
        "person-1.bvh",
        "vidlift-manifest.json",
    }


def test_an_edited_result_is_never_taken_for_the_stored_one(result):
    scene = vidlift.load(result)
    scene.keypoints_world[..., 0] += 1
    with pytest.raises(vidlift.VidliftError, match="other keypoints; use --overwrite"):
        vidlift.export(scene, out=result.parent, formats="bvh")


def test_a_format_over_its_limit_is_refused_and_the_rest_is_kept(result):
    scene = vidlift.load(result)
    scene.meta.update(frames=5_000_000, duration=5_000_000 / 30)
    with pytest.raises(vidlift.VidliftError, match="written but for bvh"):
        vidlift.export(scene, out=result / "long", formats="bvh,glb")
    assert contents(result / "long" / "park").keys() == {
        "keypoints.npz",
        "scene.glb",
        "vidlift-manifest.json",
    }


def test_our_own_videos_are_not_taken_for_inputs(result):
    vidlift.export(result, formats="mp4,gif", layout="3d", end=0.1)
    shutil.copy(SAMPLE, result)
    jobs, _ = plan_jobs([result.parent], VIDEOS, result / "out")
    assert [job.path for job in jobs] == [result / "park.mp4"]


def test_the_api_joins_ids_as_the_command_does(twice):
    assert cli("export", twice, "--join", "2,1").returncode == 0
    stored, joined = vidlift.load(f"{twice}-join-1-2"), vidlift.load(twice, join=[(1, 2)])
    assert stored.meta == joined.meta
    np.testing.assert_array_equal(stored.keypoints_world, joined.keypoints_world)
