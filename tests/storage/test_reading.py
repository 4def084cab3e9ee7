"""JSON and NPZ: written, read back and checked."""

import json
from dataclasses import replace

import jsonschema
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.figures import exported, marching, posed, scene_of, whole
from tests.support.helpers import ROOT, cli
from vidlift.core.meta import Meta, PersonMeta, ShotMeta
from vidlift.core.scene import COLUMNS, EXTRA_KEYS
from vidlift.core.skeleton import BODY, WHOLE_BODY

RELEASED = sorted((ROOT / "tests" / "released").glob("result-*"))
SCHEMA = json.loads((ROOT / "docs" / "keypoints.schema.json").read_text())


def assert_same(first, second):
    assert (first.meta, first.columns.keys()) == (second.meta, second.columns.keys())
    for name, column in first.columns.items():
        np.testing.assert_array_equal(second.columns[name], column, strict=True)


def test_json_and_npz_give_one_another_back(sample_exports, tmp_path):
    nobody = vidlift.load(sample_exports).rows(slice(0))
    made_up = scene_of(whole(2)), scene_of(whole(2)[:, :21]), scene_of(whole(), present=slice(0))
    scenes = [*map(vidlift.load, [sample_exports, *RELEASED]), nobody, *made_up]
    for number, scene in enumerate(scenes):
        folder = exported(scene, tmp_path / str(number), "json")
        jsonschema.validate(json.loads((folder / "keypoints.json").read_text()), SCHEMA)
        (folder / "keypoints.npz").unlink()
        assert cli("export", folder).returncode == 0
        for name in ("keypoints.json", "keypoints.npz"):
            assert_same(scene, vidlift.load(folder / name))


def test_the_schema_and_the_reader_know_every_key():
    keys = set(vidlift.Scene.__dataclass_fields__) - {"meta"}
    labels = {"meta", "joint_names", "parents", "extra_names"}
    assert keys == set(COLUMNS) == SCHEMA["properties"].keys() - labels
    assert labels <= SCHEMA["properties"].keys()


def test_a_run_names_its_extra_points_and_their_units(sample_exports):
    stored = np.load(sample_exports / "keypoints.npz")
    assert (*stored["joint_names"], *stored["extra_names"]) == WHOLE_BODY.names
    assert json.loads(str(stored["meta"]))["units_and_axes"]["extra_world"] == "as keypoints_world"
    for key, extra in EXTRA_KEYS.items():
        assert stored[extra].shape == stored[key][:, : len(stored["extra_names"])].shape


@given(st.lists(st.floats(-(2**80), 2**80, width=32), min_size=3, max_size=3))
def test_json_keeps_every_bit_of_a_number(tmp_path_factory, values):
    scene = replace(scene_of(posed()), root=np.array([values], np.float32))
    folder = exported(scene, tmp_path_factory.mktemp("bits"), "json")
    assert_same(scene, vidlift.load(folder / "keypoints.json"))


def test_the_schema_knows_the_keys_of_meta():
    meta = SCHEMA["properties"]["meta"]["properties"]
    assert meta.keys() == Meta.__annotations__.keys()
    assert meta["shots"]["items"]["properties"].keys() == ShotMeta.__annotations__.keys()
    assert meta["people"]["items"]["properties"].keys() == PersonMeta.__annotations__.keys()


def test_json_has_the_shortest_digits(tmp_path):
    root = np.float32([[0.1, 196.20001, -0.0], [1e-6, -7.037352e-6, 1e-7]])
    folder = exported(replace(scene_of(posed(2)), root=root), tmp_path, "json")
    expected = '"root":[[0.1,196.20001,-0.0],[0.000001,-0.000007037352,1e-7]]'
    assert expected in (folder / "keypoints.json").read_text()


def test_the_npzs_meta_is_written_as_python_writes_json(tmp_path):
    scene = scene_of(posed(), source='é "跳" 🏃.mp4')
    stored = np.load(exported(scene, tmp_path, "npz") / "keypoints.npz")["meta"]
    assert str(stored) == json.dumps(scene.meta)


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
        ("meta", {"frames": "3"}, r"meta\.frames"),
        ("meta", {"warnings": [1]}, r"meta\.warnings"),
        ("meta", {"shots": [{"first_frame": 0}]}, r"meta\.shots"),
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


@pytest.mark.parametrize(
    ("key", "damage", "cause"),
    [
        ("extra_world", None, "only one of keypoints_world and extra_world"),
        ("uncertainty", None, "only one of uncertainty and extra_uncertainty"),
        ("extra_names", None, "extra points are not"),
        ("extra_names", lambda names: names[::-1], "extra points are not"),
        ("extra_names", lambda _: np.array(3), "extra points are not"),
        ("extra_names", lambda names: names[:4], "extra_2d has the shape"),
        ("extra_3d", lambda values: values[:, :6], "extra_3d has the shape"),
        ("extra_3d", lambda values: values[:1], "extra_3d has the shape"),
        ("extra_3d", lambda values: values.ravel()[:0], "extra_3d has the shape"),
        ("extra_confidence", lambda values: values * np.nan, "extra_confidence holds values"),
    ],
)
def test_damage_to_the_extra_points_is_named(tmp_path, key, damage, cause):
    arrays = dict(np.load(exported(scene_of(whole(2)), tmp_path, "npz") / "keypoints.npz"))
    values = arrays.pop(key)
    arrays |= {key: damage(values)} if damage else {}
    np.savez(tmp_path / "a.npz", **arrays)
    stored = {name: array.tolist() for name, array in arrays.items()}
    (tmp_path / "a.json").write_text(json.dumps(stored | {"meta": json.loads(stored["meta"])}))
    for name in ("a.npz", "a.json"):
        with pytest.raises(vidlift.VidliftError, match=cause):
            vidlift.load(tmp_path / name)
