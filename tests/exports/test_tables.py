"""CSV and TRC."""

import csv
import shutil
import subprocess

import numpy as np
import pandas
import pytest

import vidlift
from tests.support.figures import exported, posed, scene_of
from tests.support.readers import read_trc
from vidlift.core.skeleton import BODY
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
        named = table[[f"{joint}_{ending}" for joint in BODY.names for ending in endings]]
        np.testing.assert_allclose(named, scene.columns[key].reshape(len(table), -1), atol=1e-5)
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
    trc, markers_m = read_trc(path := sample_exports / "person-2.trc")
    np.testing.assert_allclose(markers_m, person.keypoints_world, atol=1e-6)
    np.testing.assert_allclose(trc["Time"], person.time, atol=1e-6)
    assert (trc["DataRate"], trc["Units"], trc["NumMarkers"]) == (30, "m", 17)
    assert (trc["OrigDataStartFrame"], trc["OrigNumFrames"]) == (
        person.frame[0] + 1,
        len(markers_m),
    )
    cells = [len(line.split("\t")) for line in path.read_text().splitlines()]
    assert cells[:7] == [4, 8, 8, 53, 53, 1, 53]


def test_a_missing_number_is_an_empty_cell_whatever_the_source_is_called(tmp_path):
    table = {"frame": np.arange(2), "speed": np.array([np.nan, -0.5]), "seen": np.arange(2) > 0}
    write_csv(table, "nan 100%d.mp4", tmp_path / "a.csv")
    rows = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()[1:]
    assert rows == ['"nan 100%d.mp4",0,,0', '"nan 100%d.mp4",1,-0.50000,1']
