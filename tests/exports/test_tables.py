"""CSV and TRC."""

import csv
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pandas
import pytest

import vidlift
from tests.support.figures import exported, posed, scene_of, whole
from tests.support.readers import read_trc
from vidlift.core.skeleton import WHOLE_BODY
from vidlift.exports.csv_file import write_csv


def test_the_csv_names_every_value_of_the_result(sample_exports):
    scene, table = vidlift.load(sample_exports), pandas.read_csv(sample_exports / "keypoints.csv")
    assert table.columns[:4].tolist() == ["source", "person", "frame", "time"]
    assert set(table.source) == {"park.mp4"}
    for key, endings in {
        "keypoints_world": ["world_x_m", "world_y_m", "world_z_m"],
        "keypoints_3d": ["x_m", "y_m", "z_m"],
        "keypoints_2d": ["x_px", "y_px"],
        "confidence": ["confidence"],
        "uncertainty": ["uncertainty_m"],
    }.items():
        named = table[[f"{joint}_{ending}" for joint in WHOLE_BODY.names for ending in endings]]
        np.testing.assert_allclose(named, scene.points(key).reshape(len(table), -1), atol=1e-5)
    np.testing.assert_array_equal(table[["left_foot_down", "right_foot_down"]], scene.foot_down)


def test_the_apis_tables_are_the_csv_files(sample_exports):
    scene = vidlift.load(sample_exports)
    for name, table in (("keypoints.csv", scene.table()), ("angles.csv", scene.angles())):
        stored = pandas.read_csv(sample_exports / name).drop(columns="source")
        pandas.testing.assert_frame_equal(stored.astype(float), table.astype(float), atol=1e-5)
    assert scene.of_person(2).table().person.unique().tolist() == [2]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1.mp4", "'=1+1.mp4"),
        (" @a.mp4", "' @a.mp4"),
        ("-1.mp4", "'-1.mp4"),
        ('a,=1;"é".mp4', 'a,=1;"é".mp4'),
        ("a\n=1.mp4", r"a\n=1.mp4"),
    ],
)
def test_a_file_name_is_one_cell_of_text(tmp_path, name, cell):
    folder = exported(scene_of(posed(2), source=name), tmp_path, "csv")
    with (folder / "keypoints.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[:3] for row in csv.reader(file)][1:] == [[cell, "1", "0"], [cell, "1", "1"]]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice on the PATH")
def test_a_spreadsheet_reads_numbers_and_no_formula(tmp_path):
    folder = exported(scene_of(posed(2), source="=1+1+é.mp4"), tmp_path, "csv")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    options = ["--headless", "--infilter=CSV:44,34,76"]  # Commas, double quotes and UTF-8.
    command = ["soffice", profile, *options, "--convert-to", "fods", "keypoints.csv"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    sheet = (folder / "keypoints.fods").read_text()
    assert "table:formula" not in sheet
    assert sheet.count("=1+1+é.mp4</text:p>") == sheet.count('"float" office:value="1.7"') == 2


def test_the_trc_holds_the_world_and_a_true_header(sample_exports):
    person = vidlift.load(sample_exports).of_person(2)
    trc, markers_m = read_trc(path := sample_exports / "person-2.trc", WHOLE_BODY)
    np.testing.assert_allclose(markers_m, person.points("keypoints_world"), atol=1e-6)
    np.testing.assert_allclose(trc["Time"], person.time, atol=1e-6)
    assert (trc["DataRate"], trc["Units"], trc["NumMarkers"]) == (30, "m", 25)
    assert (trc["OrigDataStartFrame"], trc["OrigNumFrames"]) == (
        person.frame[0] + 1,
        len(markers_m),
    )
    cells = [len(line.split("\t")) for line in path.read_text().splitlines()]
    assert cells[:7] == [4, 8, 8, 77, 77, 1, 77]


def test_a_missing_number_is_an_empty_cell_whatever_the_source_is_called(tmp_path):
    table = {"frame": np.arange(2), "speed": np.array([np.nan, -0.5]), "seen": np.arange(2) > 0}
    write_csv(table, "nan 100%d.mp4", tmp_path / "a.csv")
    rows = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()[1:]
    assert rows == ['"nan 100%d.mp4",0,,0', '"nan 100%d.mp4",1,-0.50000,1']


def test_the_extra_points_columns_come_after_the_others():
    joints, everything = (scene_of(poses).table().columns for poses in (posed(), whole()))
    assert everything[: len(joints)].equals(joints)
    assert (everything[len(joints)], len(everything) - len(joints)) == ("left_heel_world_x_m", 80)
    assert scene_of(whole(), present=slice(0)).table().columns.equals(everything)


@pytest.mark.parametrize(("points", "count"), [(17, 13), (19, 13), (25, 17)])
def test_opensims_files_use_only_markers_that_the_trc_has(tmp_path, points, count):
    folder = exported(scene_of(whole(2)[:, :points]), tmp_path, "trc")
    names = "opensim-markers.xml", "person-1.ik.xml", "person-1.scale.xml"
    model, ik, scale = (ElementTree.parse(folder / name) for name in names)
    placed = {marker.get("name") for marker in model.iter("Marker")}
    assert placed == {task.get("name") for task in ik.iter("IKMarkerTask")}
    assert {name for pair in scale.iter("markers") for name in pair.text.split()} <= placed
    assert len(placed & set(read_trc(folder / "person-1.trc")[0]["Markers"])) == count
    bodies = [body.get("name") for body in scale.iter("BodyScale")]
    assert bodies.count("calcn_l") == bodies.count("tibia_r") == 1


def test_opensims_foot_at_an_ankle_angle_of_0_is_our_flat_foot(tmp_path):
    (world_m,) = whole(heading=90)  # A model faces +x.
    folder = exported(scene_of(world_m[None]), tmp_path, "trc")
    markers = ElementTree.parse(folder / "opensim-markers.xml")
    for side, outward in (("left", -1), ("right", 1)):
        subtalar_m = np.array([-0.04877, -0.04195, outward * 0.00792])  # In Rajagopal's talus.
        for part in ("heel", "toe"):
            marker = markers.find(f".//Marker[@name='{side}_{part}']")
            assert marker.findtext("socket_parent_frame") == f"/bodyset/calcn_{side[0]}"
            ankle_m, point_m = world_m[WHOLE_BODY.indices(f"{side}_ankle", f"{side}_{part}")]
            place_m = np.array(marker.findtext("location").split(), float)
            np.testing.assert_allclose(subtalar_m + place_m, point_m - ankle_m, atol=1e-5)
