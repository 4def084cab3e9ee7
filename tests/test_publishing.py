"""A result's files arrive whole, whichever step on the disk is the last or fails."""

import subprocess
import sys

import pytest

from vidlift.core.progress import SILENT
from vidlift.publishing import turn_at

NAMES = ["keypoints.json", "keypoints.npz"]
# Each child is stopped one step later than the last, until one gets through.
STOP_AT_EVERY_STEP = f"""
import itertools, os, sys, filelock
from pathlib import Path
from vidlift.core.progress import SILENT
from vidlift.publishing import publish, turn_at

def write(folder, text):
    with turn_at(folder, SILENT) as draft:
        for name in {NAMES}:
            (draft / name).write_text(text)
        publish(draft, folder, replace=True)

def stop(event, arguments):
    if event in ("open", "os.mkdir", "os.remove", "os.rename", "os.rmdir") and next(steps) == last:
        os._exit(1) if sys.argv[2] == "killed" else os.stat("")

write(Path(sys.argv[1], "whole", "result"), "new")
for last in range(200):
    folder, steps = Path(sys.argv[1], str(last), "result"), itertools.count()
    if sys.argv[3] == "replacing":
        write(folder, "old")
    if not os.fork():
        sys.addaudithook(stop)
        try:
            write(folder, "new")
        finally:
            os._exit(next(steps) > last)
    if not os.wait()[1]:
        break
"""


@pytest.mark.parametrize("start", ["replacing", "adding"])
@pytest.mark.parametrize("how", ["killed", "failing"])
def test_the_next_turn_mends_a_stop_at_any_step(tmp_path, how, start):
    command = [sys.executable, "-c", STOP_AT_EVERY_STEP, tmp_path, how, start]
    subprocess.run(command, check=True, timeout=120)
    outcomes = set()
    for parent in tmp_path.iterdir():
        with turn_at(parent / "result", SILENT):
            pass
        assert list(parent.rglob(".*")) == []
        outcomes.add(tuple(path.read_text() for path in parent.glob("result/*")))
    assert outcomes == {("new", "new"), ("old", "old") if start == "replacing" else ()}
