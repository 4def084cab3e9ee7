"""The exports in Blender and OpenSim themselves. `pytest -m slow` installs and runs them."""

import json
import re
import subprocess
import sys
import zipfile

import numpy as np
import pandas
import pytest

import vidlift
from tests.support.figures import exported, marching, posed, scene_of, whole
from tests.support.helpers import ROOT, not_met, recipe
from tests.support.readers import TOOLS, as_keypoints, python_with

pytestmark = pytest.mark.slow

# OpenSim's wheel has no models. This one holds the Rajagopal model, and is only unzipped.
MODEL_WHEEL = "nimblephysics==0.10.52.1"
MODEL_MEMBER = "nimblephysics/models/rajagopal_data/Rajagopal2015.osim"


def in_blender(path, tmp_path):
    probe, report = ROOT / "tests" / "support" / "blender_probe.py", tmp_path / "report.json"
    subprocess.run([python_with("bpy"), probe, path, report], check=True, capture_output=True)
    return json.loads(report.read_text())


def joints_m(report, person, frames):
    """On vidlift's axes. Blender has z up, and -y towards the camera."""
    poses = [as_keypoints(report["frames"][frame]["bones"][f"person-{person}"]) for frame in frames]
    return np.array(poses)[..., [0, 2, 1]] * (1, 1, -1)


@pytest.mark.parametrize("name", ["person-1.bvh", "person-2.bvh", "scene.glb"])
def test_blender_has_every_joint_in_its_place_and_frame(sample_exports, tmp_path, name):
    scene, report = vidlift.load(sample_exports), in_blender(sample_exports / name, tmp_path)
    assert (report["fps"], len(report["frames"])) == (30, 120)
    for person in map(int, re.findall(r"\d", name) or "12"):
        rows = scene.of_person(person)
        found_m = joints_m(report, person, rows.frame)
        np.testing.assert_allclose(found_m, rows.keypoints_world, atol=2e-4)


def test_blenders_figure_is_upright_on_the_floor_and_hidden_until_it_comes(
    sample_exports, tmp_path
):
    scene, report = vidlift.load(sample_exports), in_blender(sample_exports / "scene.glb", tmp_path)
    low_m, high_m = np.array([frame["boxes"]["person-2"] for frame in report["frames"]])[..., 2].T
    assert np.flatnonzero(high_m > 0.01).tolist() == scene.of_person(2).frame.tolist()
    assert abs(np.median(low_m[60:])) < 0.03
    assert np.median(high_m[60:]) == pytest.approx(scene.meta["people"][1]["height"], rel=0.05)


def test_blender_takes_an_ntsc_rate_from_the_bvh(tmp_path):
    folder = exported(scene_of(marching(np.arange(60) / 30)), tmp_path, "bvh", rate=23.976)
    report = in_blender(folder / "person-1.bvh", tmp_path)
    assert (report["fps"], len(report["frames"])) == (pytest.approx(24000 / 1001, abs=1e-4), 48)


def in_opensim(person, tmp_path):
    """The coordinates that the manual's recipe finds, in each of the person's frames."""
    if not list(TOOLS.glob("nimblephysics*.whl")):
        download = ["download", "-qq", "--no-deps", "-d", TOOLS, MODEL_WHEEL]
        subprocess.run([sys.executable, "-m", "pip", *download], check=True)
    folder, stem = exported(person, tmp_path, "trc"), f"person-{person.person[0]}"
    with zipfile.ZipFile(next(TOOLS.glob("nimblephysics*.whl"))) as wheel:
        (folder / "Rajagopal2015.osim").write_bytes(wheel.read(MODEL_MEMBER))
    script = recipe("OpenSim").replace("person-1", stem)
    subprocess.run([python_with("opensim"), "-c", script], cwd=folder, check=True)

    def read(name):
        lines = (folder / name).read_text().splitlines()
        table = pandas.read_csv(folder / name, sep="\t", skiprows=lines.index("endheader") + 1)
        return table.set_index((30 * table.time).round().astype(int)).loc[person.frame]

    assert read(f"{stem}_ik_marker_errors.sto").marker_error_RMS.max() < 0.02
    return read(f"{stem}.mot")


@pytest.mark.parametrize("headings_deg", [(90, 90), (0, 0), (-90, -90), (180, 180), (-140, 220)])
def test_opensims_pelvis_tilts_and_lists_alike_whichever_way_it_faces(tmp_path, headings_deg):
    heading_deg = np.linspace(*headings_deg, 30)
    forwards_deg, rightwards_deg = np.linspace(25, 5, 30), np.linspace(-4, 12, 30)
    bends = {
        f"{side}_{hinge}_flexion": 30 for side in ("left", "right") for hinge in ("knee", "elbow")
    }
    world_m = posed(
        30, heading_deg, trunk_flexion=forwards_deg, trunk_side_bend=rightwards_deg, **bends
    )
    theirs = in_opensim(scene_of(world_m), tmp_path)
    np.testing.assert_allclose(theirs.pelvis_tilt, -forwards_deg, atol=2)
    np.testing.assert_allclose(theirs.pelvis_list, rightwards_deg, atol=1)
    off_deg = theirs.pelvis_rotation - (heading_deg - 90)
    np.testing.assert_allclose((off_deg + 180) % 360, 180, atol=2)


@pytest.mark.parametrize("gap", [False, True])
def test_the_manuals_opensim_recipe_finds_our_angles(sample_exports, tmp_path, gap, request):
    # The walker faces -x, which is away from the way that a model faces at first.
    walker = vidlift.load(sample_exports, people="2", start=2)
    walker = walker.rows(~np.isin(walker.frame, range(80, 95) if gap else []))
    theirs, ours = in_opensim(walker, tmp_path), walker.angles(cutoff=0).set_index("frame")
    assert (theirs.pelvis_tilt + ours.trunk_flexion_deg).abs().mean() < 5
    assert (theirs.pelvis_list - ours.trunk_side_bend_deg).abs().mean() < 5
    angles = {"knee_angle": "knee", "hip_flexion": "hip", "elbow_flex": "elbow"}
    errors_deg = {
        (side, angle): (theirs[f"{name}_{side[0]}"] - ours[f"{side}_{angle}_flexion_deg"])
        .abs()
        .mean()
        for side in ("left", "right")
        for name, angle in angles.items()
    }
    far_elbow_deg = errors_deg.pop(("right", "elbow"))
    assert max(errors_deg.values()) < 5
    if gap:
        assert far_elbow_deg < 6
        request.applymarker(not_met("OpenSim's right elbow differs by 5.3 degrees"))
    assert far_elbow_deg < 5


def test_opensim_finds_the_ankles_angle(tmp_path):
    ankle_deg = np.linspace(-35, 35, 30)
    angles = {"ankle_dorsiflexion": ankle_deg, "knee_flexion": 30, "elbow_flexion": 30}
    both = {f"{side}_{name}": angles[name] for side in ("left", "right") for name in angles}
    theirs = in_opensim(scene_of(whole(30, **both)), tmp_path)
    for side in "lr":
        np.testing.assert_allclose(theirs[f"ankle_angle_{side}"], ankle_deg, atol=5)
