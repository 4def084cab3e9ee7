"""A result's files arrive whole, whichever step on the disk is the last or fails."""

import subprocess
import sys

import pytest

from vidlift.results.publishing import locked_draft
from vidlift.system.manifest import is_unchanged, read_manifest
from vidlift.system.progress import SILENT

NAMES = ["keypoints.json", "keypoints.npz"]
OUTCOMES = {
    "adding": {(), ("new", "new")},
    "replacing": {("old", "old"), ("new", "new")},
    "edited": {("mine", "old"), ("mine", "new", "new")},
}
# Each child is stopped one step later than the last, until one gets through.
STOP_AT_EVERY_STEP = f"""
import itertools, os, sys, filelock
from pathlib import Path
from vidlift.system.progress import SILENT
from vidlift.system.files import sha256_of
from vidlift.system.manifest import Entry
from vidlift.results.publishing import publish, locked_draft

def write(folder, text):
    with locked_draft(folder, SILENT) as draft:
        for name in {NAMES}:
            (draft / name).write_text(text)
        written = {{path.name: Entry(sha256_of(path)) for path in draft.iterdir()}}
        publish(draft, folder, written, replace=True)

def stop(event, arguments):
    if event in ("open", "os.mkdir", "os.remove", "os.rename", "os.rmdir") and next(steps) == last:
        os._exit(1) if sys.argv[2] == "killed" else os.stat("")

write(Path(sys.argv[1], "whole", "result"), "new")
for last in range(200):
    folder, steps = Path(sys.argv[1], str(last), "result"), itertools.count()
    if sys.argv[3] != "adding":
        write(folder, "old")
    if sys.argv[3] == "edited":
        (folder / "keypoints.json").write_text("mine")
    if not os.fork():
        sys.addaudithook(stop)
        try:
            write(folder, "new")
        finally:
            os._exit(next(steps) > last)
    if not os.wait()[1]:
        break
"""


@pytest.mark.parametrize("start", ["replacing", "adding", "edited"])
@pytest.mark.parametrize("how", ["killed", "failing"])
def test_the_next_run_repairs_a_stop_at_any_step(tmp_path, how, start):
    command = [sys.executable, "-c", STOP_AT_EVERY_STEP, tmp_path, how, start]
    subprocess.run(command, check=True, timeout=120)
    outcomes = set()
    for parent in tmp_path.glob("[0-9]*"):
        with locked_draft(parent / "result", SILENT):
            pass
        assert list(parent.rglob(".*")) == []
        paths = sorted(parent.glob("result/*keypoints.*"))
        outcomes.add(texts := tuple(path.read_text() for path in paths))
        manifest = read_manifest(parent / "result")
        assert [is_unchanged(path, manifest) for path in paths] == [t != "mine" for t in texts]
    assert outcomes == OUTCOMES[start]
