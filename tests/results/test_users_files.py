"""vidlift replaces or deletes only what it wrote and nobody has changed since."""

import hashlib
import json
import os
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import vidlift
from tests.support.helpers import ROOT, cli, sample_keypoints, save_keypoints
from vidlift.batch.plan import KEYPOINTS, VIDEOS, plan_jobs
from vidlift.batch.work import Report, write_summary
from vidlift.cli.app import app
from vidlift.results.formats import FORMATS
from vidlift.system.manifest import written_into

pytestmark = pytest.mark.filterwarnings("ignore:.* may hold your own work")

RELEASED = ROOT / "tests" / "released" / "folder-1"
MANIFEST = "vidlift-manifest.json"
PLAIN = {"keypoints.npz", "keypoints.json", MANIFEST}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return save_keypoints(tmp_path_factory.mktemp("in") / "clip.npz", sample_keypoints()[:5])


@pytest.fixture(scope="module")
def scenes(source):
    return [vidlift.load(RELEASED), vidlift.lift(source, focal=500)]


@pytest.fixture
def released(tmp_path):
    """From before there were checksums. Copying gives every file a new date."""
    return shutil.copytree(RELEASED, tmp_path / "clip", copy_function=shutil.copy)


def said(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stderr


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def edit(path):
    """One byte, so neither its size nor its date tells."""
    content, before = bytearray(path.read_bytes()), path.stat()
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    return bytes(content)


@pytest.mark.parametrize("mine", ["mine", "{}", '{"walk": {"by": "me"}}', '{"angles.csv": {}}'])
def test_a_users_exports_json_stays_as_it_is(source, tmp_path, mine):
    (folder := tmp_path / "clip").mkdir()
    (folder / "exports.json").write_text(mine)
    vidlift.lift(source, out=tmp_path, formats="bvh", no_video=True)
    vidlift.export(folder, formats="csv")
    vidlift.lift(source, out=tmp_path, focal=500, no_video=True, overwrite=True)
    assert set(os.listdir(folder)) == PLAIN | {"exports.json"}
    assert (folder / "exports.json").read_text() == mine


def test_a_users_file_with_the_manifests_name_is_kept(source, tmp_path):
    (folder := tmp_path / "clip").mkdir()
    (folder / MANIFEST).write_bytes(b"\xff mine")
    assert f"kept as kept-{MANIFEST}" in said("lift", source, "-o", tmp_path, "--no-video")
    assert (folder / f"kept-{MANIFEST}").read_bytes() == b"\xff mine"


def test_overwriting_keeps_edited_and_foreign_files_and_names_them(source, tmp_path):
    vidlift.lift(source, out=tmp_path, formats="json,bvh,trc", no_video=True)
    folder = tmp_path / "clip"
    bvh, setup = edit(folder / "person-1.bvh"), edit(folder / "person-1.ik.xml")
    for name in ("overlay.mp4", "overlay.gif", "kept-overlay.gif"):
        (folder / name).write_text(f"my {name}")
    options = "--formats", "json,bvh,gif", "--focal", 500, "--overwrite"
    messages = said("lift", source, "-o", tmp_path, *options)
    kept = {
        "kept-person-1.bvh": bvh,
        "person-1.ik.xml": setup,
        "kept-overlay.mp4": b"my overlay.mp4",
        "kept-2-overlay.gif": b"my overlay.gif",
    }
    assert kept.items() <= contents(folder).items()
    assert [name for name in kept if name not in messages] == []
    others = {"person-1.bvh", "overlay.mp4", "overlay.gif", "kept-overlay.gif"}
    assert contents(folder).keys() == PLAIN | kept.keys() | others
    assert plan_jobs([folder], VIDEOS, tmp_path / "out")[0] == []
    assert plan_jobs([folder], KEYPOINTS, tmp_path / "out")[0] == []


def test_the_api_warns_its_caller_of_what_was_kept(source, tmp_path):
    vidlift.lift(source, out=tmp_path, formats="bvh", no_video=True)
    edit(bvh := tmp_path / "clip" / "person-1.bvh")
    with pytest.warns(UserWarning, match=r"kept as kept-person-1\.bvh") as by_lift:
        vidlift.lift(source, out=tmp_path, formats="bvh", no_video=True, overwrite=True)
    edit(bvh)
    with pytest.warns(UserWarning, match=r"kept as kept-2-person-1\.bvh") as by_export:
        vidlift.export(bvh.parent, formats="bvh", overwrite=True)
    assert [warning.filename for warning in (*by_lift, *by_export)] == [__file__] * 2


def test_a_foreign_overlay_is_neither_taken_for_ours_nor_deleted(source, tmp_path):
    vidlift.lift(source, out=tmp_path, no_video=True)
    (overlay := tmp_path / "clip" / "overlay.mp4").write_text("mine")
    with pytest.raises(vidlift.VidliftError, match=r"overlay\.mp4 is not a file that vidlift"):
        vidlift.lift(source, out=tmp_path)
    vidlift.lift(source, out=tmp_path, no_video=True, overwrite=True)
    assert overlay.read_text() == "mine"


def test_links_and_folders_in_the_way_are_kept_too(source, tmp_path):
    (tmp_path / "clip" / "keypoints.csv").mkdir(parents=True)
    (tmp_path / "clip" / "person-1.bvh").symlink_to("unplugged")
    vidlift.lift(source, out=tmp_path, formats="csv,bvh", no_video=True, overwrite=True)
    assert (tmp_path / "clip" / "kept-keypoints.csv").is_dir()
    assert os.readlink(tmp_path / "clip" / "kept-person-1.bvh") == "unplugged"


def test_exporting_over_a_result_leaves_its_edited_npz_as_it_is(source, tmp_path):
    vidlift.lift(source, out=tmp_path, no_video=True)
    np.savez(npz := tmp_path / "clip" / "keypoints.npz", **dict(np.load(npz)), mine=[1])
    vidlift.export(npz, overwrite=True)
    assert ("mine" in np.load(npz), set(os.listdir(npz.parent))) == (True, PLAIN)


NAMES = ["keypoints.npz", "keypoints.json", "keypoints.csv", "person-1.bvh", "exports.json"]
STEPS = st.one_of(
    st.tuples(st.sampled_from(["edit", "delete"]), st.sampled_from([*NAMES, MANIFEST])),
    st.tuples(st.sampled_from([0, 1]), st.sampled_from(["npz", "json,csv", "bvh"])),
)


@given(st.booleans(), st.lists(STEPS, min_size=4, max_size=10))
def test_no_order_of_edits_and_runs_loses_an_edit(scenes, is_released, steps):
    with tempfile.TemporaryDirectory() as out:
        folder, mine = Path(out, "clip"), set()
        if is_released:
            shutil.copytree(RELEASED, folder)
        folder.mkdir(exist_ok=True)
        for number, (action, what) in enumerate([*steps, (0, "json,csv,bvh")]):
            if action in ("edit", "delete"):
                before = contents(folder).get(what, b"")
                mine.discard(before)
                (folder / what).unlink(missing_ok=True)
                if action == "edit":
                    (folder / what).write_bytes(after := before + b"edit %d" % number)
                    mine.add(after)
            else:
                vidlift.export(scenes[action], out=out, formats=what, overwrite=True)
            assert mine <= set(contents(folder).values())


def test_an_untouched_released_result_is_replaced_without_a_trace(source, released):
    vidlift.lift(source, out=released.parent, focal=500, no_video=True, overwrite=True)
    assert set(os.listdir(released)) == PLAIN


def test_a_released_result_is_added_to_and_keeps_its_options(source, released):
    before = contents(released)
    vidlift.export(released, formats="bvh,glb", rate=24)
    assert before.items() < contents(released).items()
    with pytest.raises(vidlift.VidliftError, match="another --rate"):
        vidlift.export(released, formats="bvh")
    vidlift.export(released, formats="bvh", overwrite=True)
    vidlift.lift(source, out=released.parent, focal=500, no_video=True, overwrite=True)
    assert set(os.listdir(released)) == PLAIN


def test_a_released_results_edited_and_foreign_files_are_kept(source, released):
    (released / "overlay.mp4").write_text("mine")
    mine = {"kept-overlay.mp4": b"mine", "kept-person-1.bvh": edit(released / "person-1.bvh")}
    vidlift.lift(source, out=released.parent, focal=500, formats="json,bvh", overwrite=True)
    assert mine.items() <= contents(released).items()
    assert contents(released).keys() == PLAIN | mine.keys() | {"overlay.mp4", "person-1.bvh"}


@pytest.mark.parametrize("key", ["confidence", "mine"])
def test_a_released_results_edited_npz_is_kept(source, released, key):
    arrays = dict(np.load(released / "keypoints.npz"))
    np.savez(released / "keypoints.npz", **arrays | {key: arrays["confidence"] / 2})
    mine = (released / "keypoints.npz").read_bytes()
    vidlift.lift(source, out=released.parent, focal=500, no_video=True, overwrite=True)
    assert (released / "kept-keypoints.npz").read_bytes() == mine


def test_every_format_without_a_checksum_is_known_again(jumper, tmp_path):
    """Pictures differ between machines, so these are made here, and listed as a release did."""
    options = {"formats": list(FORMATS), "cutoff": 4, "in_place": True, "end": 0.2}
    vidlift.run(jumper, out=tmp_path, **options)
    vidlift.export(folder := tmp_path / "jumper", formats="gif", layout="3d")
    files = json.loads((folder / MANIFEST).read_text())["files"]
    extras = sorted(files.keys() - PLAIN - {"overlay.mp4"})
    listed = {name: files[name].get("options", {}) for name in extras}
    (folder / "exports.json").write_bytes(json.dumps(listed, indent=2).encode() + b"\n")
    (folder / MANIFEST).unlink()
    vidlift.run(jumper, out=tmp_path, end=0.1, overwrite=True)
    assert set(os.listdir(folder)) == PLAIN | {"overlay.mp4"}


def test_the_drawn_files_of_a_result_from_before_shots_are_known_again(source, tmp_path):
    (folder := tmp_path / "clip").mkdir()
    shutil.copy(RELEASED.parent / "result-1.npz", npz := folder / "keypoints.npz")
    assert "shots" not in json.loads(str(np.load(npz)["meta"]))
    vidlift.export(folder, formats="mp4,gif,sheet")
    listed = json.dumps({"overlay.gif": {}, "contact-sheet.png": {}}, indent=2)
    (folder / "exports.json").write_bytes(listed.encode() + b"\n")
    (folder / MANIFEST).unlink()
    vidlift.lift(source, out=tmp_path, focal=500, no_video=True, overwrite=True)
    assert set(os.listdir(folder)) == PLAIN | {"kept-keypoints.npz"}  # No JSON vouches for it.


@pytest.mark.parametrize("is_link", [False, True])
def test_no_result_is_written_over_another_input(jumper, tmp_path, is_link):
    vidlift.run(jumper, out=tmp_path, end=0.1)
    other, before = tmp_path / "jumper" / "overlay.mp4", contents(tmp_path / "jumper")
    if is_link:
        (other := tmp_path / "link.mp4").symlink_to("jumper/overlay.mp4")
    options = "--overwrite", "--no-video", "--jobs", 1
    process = cli("run", jumper, other, "-o", tmp_path, *options)
    assert (process.returncode, "overlay.mp4 is an input" in process.stderr) == (1, True)
    assert contents(tmp_path / "jumper") == before
    assert (tmp_path / other.stem / "keypoints.npz").exists()


def test_a_batchs_summary_names_what_was_kept(source, tmp_path):
    (tmp_path / "clip").mkdir()
    for path in (tmp_path / "clip" / "keypoints.json", tmp_path / "vidlift-summary.json"):
        path.write_text("mine")
    process = cli("lift", source, "absent.npz", "-o", tmp_path, "--no-video", "--overwrite")
    report = json.loads((tmp_path / "vidlift-summary.json").read_text())["inputs"][0]
    assert report["kept"] == {"keypoints.json": "kept-keypoints.json"}
    assert "kept as kept-vidlift-summary.json" in process.stderr
    assert (tmp_path / "kept-vidlift-summary.json").read_text() == "mine"


def test_only_an_edited_summary_is_kept(tmp_path):
    reports = [Report("é\udcff.mp4", "done", seconds=0.1, notes=["slow"])]
    assert [write_summary(reports[:count], tmp_path) for count in (0, 1, 1)] == [{}] * 3
    summary = tmp_path / "vidlift-summary.json"
    summary.write_text(mine := summary.read_text().replace("slow", "limps"))
    write_summary(reports, tmp_path)
    assert (tmp_path / "kept-vidlift-summary.json").read_text() == mine


def test_training_keeps_a_lifter_that_it_did_not_write(walks, tmp_path):
    train = "train", "--data", walks, "-o", tmp_path, "--steps", 1, "--channels", 8, "--batch", 2
    (tmp_path / "checkpoint.pt").write_text("another project's")
    assert "kept as kept-checkpoint.pt" in said(*train, "--overwrite")
    assert "kept" not in said(*train, "--overwrite", "--seed", 1)
    mine = edit(tmp_path / "lifter.safetensors")
    assert "kept as kept-lifter.safetensors" in said(*train, "--seed", 1)
    assert contents(tmp_path)["kept-lifter.safetensors"] == mine
    assert contents(tmp_path)["kept-checkpoint.pt"] == b"another project's"


def test_plots_replace_only_unchanged_plots(walks, tmp_path):
    (tmp_path / "attention.png").write_text("mine")
    plot = "eval", "--data", walks, "--plots", tmp_path, "--clips"
    assert "kept as kept-attention.png" in said(*plot, 1)
    assert "kept" not in said(*plot, 2)
    assert (tmp_path / "kept-attention.png").read_text() == "mine"


def test_a_summary_that_a_release_wrote_counts_as_unchanged(tmp_path):
    inputs = [{"input": 'é\udcff😀\\ud", .mp4', "seconds": 1e-05, "notes": [], "kept": {}}]
    sha256 = hashlib.sha256(json.dumps(inputs).encode()).hexdigest()
    summary = tmp_path / "vidlift-summary.json"
    summary.write_bytes(json.dumps({"inputs": inputs, "sha256": sha256}, indent=1).encode() + b"\n")
    assert write_summary([Report(inputs[0]["input"], "done")], tmp_path) == {}
    assert json.loads(summary.read_bytes())["inputs"][0]["input"] == inputs[0]["input"]


def test_a_released_result_stays_known_beside_a_later_manifest(source, released):
    with written_into(released, {}) as draft:
        (draft / "attention.png").write_text("a figure")
    vidlift.lift(source, out=released.parent, focal=500, no_video=True, overwrite=True)
    assert set(os.listdir(released)) == PLAIN | {"attention.png"}
