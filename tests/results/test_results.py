"""Result folders: running again, and what must never be lost."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.helpers import ROOT, sample_keypoints, save_keypoints
from vidlift.batch.plan import VIDEOS, plan_jobs

RELEASED = ROOT / "tests" / "released"
PLAIN = ["keypoints.json", "keypoints.npz", "vidlift-manifest.json"]


@pytest.fixture
def source(tmp_path):
    return save_keypoints(tmp_path / "clip.npz", sample_keypoints()[:5])


def test_running_again_writes_only_what_is_missing(source, tmp_path):
    vidlift.lift(source, out=tmp_path, formats="npz", no_video=True)
    before = (tmp_path / "clip" / "keypoints.npz").stat()
    vidlift.lift(source, out=tmp_path)
    assert sorted(os.listdir(tmp_path / "clip")) == [
        "keypoints.json",
        "keypoints.npz",
        "overlay.mp4",
        "vidlift-manifest.json",
    ]
    assert (tmp_path / "clip" / "keypoints.npz").stat().st_mtime_ns == before.st_mtime_ns


def test_another_result_is_replaced_only_on_request(source, tmp_path):
    first = vidlift.lift(source, out=tmp_path)
    (tmp_path / "clip" / "notes.txt").write_text("mine")
    with pytest.raises(vidlift.VidliftError, match="other settings; use --overwrite"):
        vidlift.lift(source, out=tmp_path, focal=500)
    save_keypoints(source, sample_keypoints()[:7])
    with pytest.raises(vidlift.VidliftError, match="another source; use --overwrite"):
        vidlift.lift(source, out=tmp_path)
    assert vidlift.load(tmp_path / "clip").meta == first.meta

    vidlift.lift(source, out=tmp_path, overwrite=True, no_video=True)
    assert len(vidlift.load(tmp_path / "clip").frame) == 7
    assert sorted(os.listdir(tmp_path / "clip")) == sorted([*PLAIN, "notes.txt"])


def test_a_users_file_of_the_same_name_is_kept(source, tmp_path):
    (tmp_path / "clip").mkdir()
    (tmp_path / "clip" / "keypoints.json").write_text("mine")
    with pytest.raises(vidlift.VidliftError, match="--overwrite"):
        vidlift.lift(source, out=tmp_path)
    assert (tmp_path / "clip" / "keypoints.json").read_text() == "mine"


def test_an_input_is_never_replaced_by_its_own_result(source, tmp_path):
    (tmp_path / "keypoints").mkdir()
    inside = shutil.copy(source, tmp_path / "keypoints" / "keypoints.npz")
    with pytest.raises(vidlift.VidliftError, match="would replace it"):
        vidlift.lift(inside, out=tmp_path, overwrite=True)


def test_a_failed_overlay_leaves_the_earlier_result_whole(source, tmp_path, monkeypatch):
    first = vidlift.lift(source, out=tmp_path, no_video=True)
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", shutil.which("false"))
    with pytest.raises(vidlift.VidliftError, match=r"overlay\.mp4 can't be written"):
        vidlift.lift(source, out=tmp_path, focal=500, overwrite=True)
    assert sorted(os.listdir(tmp_path / "clip")) == PLAIN
    assert vidlift.load(tmp_path / "clip").meta == first.meta


def test_a_long_results_json_holds_every_row(tmp_path):
    source = save_keypoints(tmp_path / "long.npz", np.tile(sample_keypoints(), (20, 1, 1)))
    vidlift.lift(source, out=tmp_path, no_video=True)
    assert json.loads((tmp_path / "long" / "keypoints.json").read_text())["frame"] == list(
        range(2400)
    )


@given(
    st.lists(
        st.tuples(
            st.sampled_from("xy"),
            st.text("aA.-2", min_size=1, max_size=3),
            st.sampled_from([".mp4", ".mov"]),
        )
    )
)
def test_no_two_inputs_share_a_folder_and_none_leaves_the_output(parts):
    paths = [Path("/nowhere", folder, stem + suffix) for folder, stem, suffix in parts]
    jobs, _ = plan_jobs(paths, VIDEOS, Path("/out"))
    folders = {os.path.normpath(job.folder).lower() for job in jobs}
    assert len(folders) == len(set(paths))
    assert all(Path(folder).parent == Path("/out") for folder in folders)


@pytest.mark.parametrize("name", ["result-1.npz", "result-1-extras.npz", "result-1-world.npz"])
def test_a_version_1_result_opens_whole(name):
    scene, stored = vidlift.load(RELEASED / name), np.load(RELEASED / name)
    for key in set(stored) - {"meta", "joint_names", "parents"}:
        np.testing.assert_array_equal(getattr(scene, key), stored[key])
    assert scene.frame[:3].tolist() == [0, 1, 2]


def test_a_newer_or_damaged_result_gets_a_clear_message(tmp_path):
    np.savez(tmp_path / "new.npz", meta=json.dumps({"format_version": 999}))
    with pytest.raises(vidlift.VidliftError, match="newer vidlift"):
        vidlift.load(tmp_path / "new.npz")
    whole = dict(np.load(RELEASED / "result-1.npz"))
    for part in ({"meta": json.dumps({"format_version": 1})}, {"time": whole["time"][1:]}):
        np.savez(tmp_path / "part.npz", **whole | part)
        with pytest.raises(vidlift.VidliftError, match="the result is damaged"):
            vidlift.load(tmp_path / "part.npz")
    (tmp_path / "cut.npz").write_bytes((RELEASED / "result-1.npz").read_bytes()[:2000])
    with pytest.raises(vidlift.VidliftError, match="damaged"):
        vidlift.load(tmp_path / "cut.npz")
