"""CSV, TRC and JSON."""

import csv
import json
import shutil
import subprocess
from dataclasses import replace

import jsonschema
import numpy as np
import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.figures import exported, marching, posed, scene_of
from tests.support.helpers import ROOT, cli
from tests.support.readers import read_trc
from vidlift.core.skeleton import BODY
from vidlift.storage.validation import LAYOUT

RELEASED = sorted((ROOT / "tests" / "released").glob("result-*"))
SCHEMA = json.loads((ROOT / "docs" / "keypoints.schema.json").read_text())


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


def assert_same(first, second):
    assert (first.meta, first.columns.keys()) == (second.meta, second.columns.keys())
    for name, column in first.columns.items():
        np.testing.assert_array_equal(second.columns[name], column, strict=True)


def test_json_and_npz_give_one_another_back(sample_exports, tmp_path):
    nobody = vidlift.load(sample_exports).rows(slice(0))
    for number, scene in enumerate([*map(vidlift.load, [sample_exports, *RELEASED]), nobody]):
        folder = exported(scene, tmp_path / str(number), "json")
        jsonschema.validate(json.loads((folder / "keypoints.json").read_text()), SCHEMA)
        (folder / "keypoints.npz").unlink()
        assert cli("export", folder).returncode == 0
        for name in ("keypoints.json", "keypoints.npz"):
            assert_same(scene, vidlift.load(folder / name))


def test_the_schema_and_the_reader_know_every_key():
    keys = set(vidlift.Scene.__dataclass_fields__) - {"meta"}
    assert keys == set(LAYOUT) == SCHEMA["properties"].keys() - {"meta", "joint_names", "parents"}


@given(st.lists(st.floats(-(2**80), 2**80, width=32), min_size=3, max_size=3))
def test_json_keeps_every_bit_of_a_number(tmp_path_factory, values):
    scene = replace(scene_of(posed()), root=np.array([values], np.float32))
    folder = exported(scene, tmp_path_factory.mktemp("bits"), "json")
    assert_same(scene, vidlift.load(folder / "keypoints.json"))


@pytest.fixture
def stored(tmp_path):
    folder = exported(scene_of(marching(np.arange(3) / 30)), tmp_path, "json")
    return json.loads((folder / "keypoints.json").read_text())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_that_an_editor_saved_again_opens(stored, tmp_path, encoding):
    (tmp_path / "a.JSON").write_text(json.dumps(stored, indent=1, sort_keys=True), encoding)
    assert_same(vidlift.load(tmp_path / "park_2d"), vidlift.load(tmp_path / "a.JSON"))


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("frame", [0, 2, 1], "not in order"),
        ("frame", [0, 1.5, 2], "frame holds values"),
        ("time", [0, None, 1], "time holds values"),
        ("time", [0, float("nan"), 1], "time holds values"),
        ("person", [0, 0, 0], "people from 1"),
        ("root", [[0, 0, 0]] * 2, "root has the shape"),
        ("root", [[0, 0, 0], [0], [0]], "rows of root differ"),
        ("joint_names", sorted(BODY.names), "joints are not"),
        ("meta", {"fps": "30"}, r"meta\.fps"),
        ("meta", {"fps": 0}, r"meta\.fps"),
        ("meta", {"format_version": 2}, "newer vidlift"),
        ("meta", {"format_version": None}, "not a vidlift result"),
    ],
)
def test_damage_is_named(stored, tmp_path, key, value, cause):
    stored[key] = stored[key] | value if key == "meta" else value
    (tmp_path / "a.json").write_text(json.dumps(stored))
    np.savez(
        tmp_path / "a.npz",
        **{k: v for k, v in stored.items() if k not in ("meta", "root")},
        meta=json.dumps(stored["meta"]),
        root=np.zeros((2 + (key != "root"), 3)),
    )
    with pytest.raises(vidlift.VidliftError, match=cause):
        vidlift.load(tmp_path / "a.json")
    with pytest.raises(vidlift.VidliftError, match=r"damaged|newer|not a vidlift"):
        vidlift.load(tmp_path / "a.npz")


def test_a_cut_off_json_gets_one_line(stored, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(stored)[:-99])
    process = cli("export", tmp_path / "a.json", "--formats", "bvh")
    assert (process.returncode, process.stderr.count("\n")) == (1, 1)
    assert "a.json: not JSON, or damaged" in process.stderr
