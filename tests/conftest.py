import os
import shutil

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.support.detector_copy import provide_detector
from tests.support.helpers import EVERY_FORMAT, SAMPLE, SHARED, cli, ffmpeg
from tests.support.walking_bvh import walking_bvh
from vidlift.training.datasets.mocap import load_mocap

settings.register_profile("quick", max_examples=25, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def empty_cache(tmp_path_factory):
    """So that converting the networks is tested too."""
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def detector_path():
    return provide_detector()


@pytest.fixture(scope="session")
def sample_run(detector_path, tmp_path_factory):
    """The README's command: its process, and its result folder."""
    folder = tmp_path_factory.mktemp("sample")
    process = cli("run", SAMPLE, cwd=folder)
    assert process.returncode == 0, process.stderr
    return process, folder / "vidlift-out" / "park"


@pytest.fixture(scope="session")
def sample_exports(sample_run, tmp_path_factory):
    """A copy of that folder, with every format in it."""
    folder = shutil.copytree(sample_run[1], tmp_path_factory.mktemp("exports") / "park")
    process = cli("export", folder, "--formats", EVERY_FORMAT)
    assert process.returncode == 0, process.stderr
    return folder


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def jumper(detector_path, tmp_path_factory):
    """Half a second of one person, 480x400."""
    path = tmp_path_factory.mktemp("jumper") / "jumper.mp4"
    return ffmpeg("-i", SAMPLE, "-frames:v", 15, "-vf", "crop=480:400:200:0", "-crf", 12, path)


@pytest.fixture(scope="session")
def unseen_subject():
    return load_mocap(SHARED / "mocap" / "accad-01.tar.xz", held_out=True)


@pytest.fixture(scope="session")
def walks(tmp_path_factory):
    """A folder of motion capture, whose last subject is held out."""
    folder = tmp_path_factory.mktemp("mocap")
    for seed, name in enumerate(["a_1", "a_2", "b_1", "86_1"]):
        (folder / f"{name}.bvh").write_text(walking_bvh(seed, frames=60 + seed))
    return folder
