"""`vidlift models`, and the models' files."""

import shutil

import numpy as np
import pytest
import torch

import vidlift
from tests.support.helpers import ROOT, SAMPLE_KEYPOINTS, cli, cli_here
from tests.support.published_files import save_as_authors
from vidlift.core.settings import DEFAULT_DETECTOR, DEFAULT_LIFTER
from vidlift.models.lifters.file import LifterFile, shipped_lifter
from vidlift.system.files import cache_folder


@pytest.fixture
def new_user(tmp_path, monkeypatch):
    monkeypatch.delenv("VIDLIFT_MODELS", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    return save_as_authors("poseformerv2-27-1-3", tmp_path_factory.mktemp("p") / "1_27_48.7.bin")


def test_models_lists_what_would_be_used(detector_path, new_user):
    (folder := cache_folder() / "models").mkdir(parents=True)
    for name in (detector_path.name, "pose_landmark_full.tflite"):
        shutil.copy(detector_path.with_name(name), folder)
    (folder / "pose_landmark_lite.tflite").write_text("not a model")
    assert [" ".join(line.split("/")[0].split()) for line in cli_here("models").splitlines()] == [
        f"detector {DEFAULT_DETECTOR} ready",
        "detector pose_detection not fetched",
        "landmarks lite damaged",
        "landmarks full ready",
        "landmarks heavy not fetched",
        f"lifter {DEFAULT_LIFTER} ready",
        f"device {'cuda' if torch.cuda.is_available() else 'cpu'}",
    ]


@pytest.mark.parametrize(
    ("option", "name"),
    [
        ("--detector", "junk"),
        ("--detector", "junk.tflite"),
        ("--landmarks", "junk"),
        ("--landmarks", "junk.tflite"),
        ("--lifter", "junk"),
    ],
)
def test_a_file_that_is_no_model_gets_one_line(jumper, tmp_path, option, name):
    (tmp_path / name).write_text("not a model")
    process = cli("run", jumper, option, name, cwd=tmp_path)
    assert process.returncode == 1
    assert process.stderr.splitlines()[-1].startswith(f"error: {name}: not a")
    assert "Traceback" not in process.stderr


def test_an_imported_lifter_goes_to_the_data_folder(checkpoint, new_user, tmp_path):
    cli_here("models", "import", checkpoint)
    shutil.rmtree(tmp_path / "cache", ignore_errors=True)
    assert LifterFile.open("1_27_48.7").path.parent == tmp_path / "data" / "vidlift" / "lifters"


def test_lifters_are_found_in_each_folder_and_last_in_the_cache(new_user, tmp_path, monkeypatch):
    monkeypatch.setenv("VIDLIFT_MODELS", str(tmp_path / "chosen"))
    for folder in ("cache/vidlift/models", "data/vidlift/lifters", "chosen"):
        (path := tmp_path / folder / "mine.safetensors").parent.mkdir(parents=True)
        shutil.copy(shipped_lifter(), path)
        assert LifterFile.open("mine").path == path


@pytest.mark.parametrize("own", ["notes", "lifter"])
def test_an_import_keeps_the_file_in_its_way(checkpoint, tmp_path, own):
    content = b"my notes" if own == "notes" else shipped_lifter().read_bytes()
    (path := tmp_path / "a.safetensors").write_bytes(content)
    arguments = "models", "import", checkpoint, "-o", path, "--overwrite"
    assert "kept as kept-a.safetensors" in cli(*arguments).stderr
    cli_here(*arguments)  # The same bytes again, which need no keeping.
    assert {path.name for path in tmp_path.iterdir()} == {"a.safetensors", "kept-a.safetensors"}
    assert (tmp_path / "kept-a.safetensors").read_bytes() == content
    assert LifterFile.open(path).config.family == "poseformerv2"


def test_the_shipped_lifter_is_small():
    assert LifterFile.open(DEFAULT_LIFTER).path.stat().st_size <= 15e6


@pytest.mark.parametrize(
    ("version", "result"),
    [
        (1, "result-1.npz"),
        (2, "result-1-extras.npz"),
        (3, "result-1-world.npz"),
        (5, "result-1-whole-body.npz"),
    ],
)
def test_a_released_lifter_gives_what_it_gave(version, result):
    released = ROOT / "tests" / "released"
    then = vidlift.load(released / result)
    lifter, end_s = released / f"lifter-{version}.safetensors", then.meta["settings"]["end"]
    now = vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter, end=end_s, raw=True)
    np.testing.assert_allclose(
        now.keypoints_3d_raw, then.columns.get("keypoints_3d_raw", then.keypoints_3d), atol=1e-6
    )


@pytest.mark.parametrize("family", ["mhformer", "poseformerv2", "mixste"])
def test_a_released_lifter_of_each_family_gives_what_it_gave(family):
    released = ROOT / "tests" / "released"
    lifter = released / f"lifter-4-{family}.safetensors"
    now = vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter, end=0.3, raw=True).keypoints_3d_raw
    np.testing.assert_allclose(now, np.load(released / "lifter-4-poses.npz")[family], atol=1e-4)
