"""The API in processes that are forked after a run, as a Pool's and a DataLoader's are."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.support.helpers import EVERY_FORMAT, SAMPLE_KEYPOINTS

IN_A_POOL = """
import multiprocessing, sys, vidlift

def run(out):
    vidlift.run(sys.argv[1], out=out, formats=sys.argv[2], end=0.3, device="cpu")

run("parent")
with multiprocessing.get_context("fork").Pool(2) as pool:
    pool.map(run, ["first", "second"])
run("again")
"""
CONVERTS_IN_THE_CHILD = """
import multiprocessing, shutil, sys, vidlift
from vidlift.system.files import cache_folder

def lift():
    return vidlift.lift(sys.argv[1], end=0.3, device="cpu").keypoints_3d

before = lift()
shutil.rmtree(cache_folder())
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert (pool.apply(lift) == before).all()
"""
INHERITS_A_PIPELINE = """
import os, pathlib, sys
from vidlift.core.settings import Settings
from vidlift.keypoints.file import read_keypoints
from vidlift.pipeline import Pipeline

source = read_keypoints(pathlib.Path(sys.argv[1]))
used, loading = (Pipeline(Settings(end=0.3, device="cpu")) for _ in range(2))
before = used.run(source).keypoints_3d
loading.lifters.main
child = os.fork()
assert all((one.run(source).keypoints_3d == before).all() for one in (used, loading))
sys.exit(child and os.waitstatus_to_exitcode(os.wait()[1]))
"""


def status_of(code, *arguments, folder):
    command = [sys.executable, "-c", code, *arguments]
    with subprocess.Popen(command, cwd=folder, start_new_session=True) as process:
        try:
            return process.wait(timeout=240)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_a_pools_workers_write_what_their_parent_wrote(jumper, tmp_path):
    video = tmp_path / 'a "nan".mp4'
    video.symlink_to(jumper)
    assert status_of(IN_A_POOL, video, EVERY_FORMAT, folder=tmp_path) == 0
    parent, *others = (
        {path.name: path.read_bytes() for path in (tmp_path / out / video.stem).iterdir()}
        for out in ("parent", "first", "second", "again")
    )
    assert {"keypoints.csv", "angles.csv", "person-1.bvh", "overlay.mp4"} < parent.keys()
    assert [name for files in others for name in parent if files[name] != parent[name]] == []


@pytest.mark.parametrize(
    "code", [CONVERTS_IN_THE_CHILD, INHERITS_A_PIPELINE], ids=["converts", "inherits"]
)
def test_a_child_lifts_as_its_parent_did_and_ends(code, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert status_of(code, SAMPLE_KEYPOINTS, folder=tmp_path) == 0
