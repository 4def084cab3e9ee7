"""Results of earlier releases, and the codes of warnings."""

import json

import numpy as np
import pytest

import vidlift
from tests.support.figures import exported
from tests.support.helpers import ROOT
from vidlift.assembly.selection import TEMPLATES, select_people
from vidlift.storage.reading import read_npz

RELEASED = ROOT / "tests" / "released"
NO_FOOT = TEMPLATES["no_ground_contact"].format("person 1")
DAMAGED = "the file is damaged or cut off: 3 frames were decoded, and it declares 9"
FILMED = "the file says that it was filmed at 240 fps"


def edited(folder, **changes):
    arrays = dict(np.load(RELEASED / "result-1-world.npz"))
    meta = json.loads(str(arrays["meta"])) | changes
    np.savez(folder / "edited.npz", **arrays | {"meta": json.dumps(meta)})
    return folder / "edited.npz"


@pytest.mark.parametrize("path", sorted(RELEASED.glob("result-*")), ids=lambda path: path.stem)
def test_migration_only_adds_to_meta(path):
    stored, meta = json.loads(str(np.load(path)["meta"])), vidlift.load(path).meta
    assert read_npz(path).meta == stored == {key: meta[key] for key in stored}
    assert len(meta["warning_codes"]) == len(meta["warnings"])


def test_a_result_without_a_world_is_given_no_floor_or_foot_contact(tmp_path):
    folder = exported(vidlift.load(RELEASED / "result-1.npz"), tmp_path, "csv")
    assert not {"keypoints_world", "foot_down", "shot"} & set(np.load(folder / "keypoints.npz"))
    assert "world" not in (folder / "keypoints.csv").read_text("utf-8")
    shot = {"first_frame": 0, "last_frame": 2, "camera": "unknown"}
    assert vidlift.load(folder).meta["shots"] == [shot | {"focal": 1024, "focal_source": "assumed"}]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("damaged_file", DAMAGED),
        ("slow_motion", FILMED),
        ("possible_slow_motion", f"{FILMED}, but it holds 9; if it is slow motion, give --fps 240"),
        ("size_swapped", "the points don't fit a 640x360 picture, so it was taken as 360x640"),
        ("no_person", "no person was found"),
        ("unknown_person", "there is no person 3: the ids go from 1 to 2"),
        ("other", "filmed on a treadmill"),
        *((code, template.format("person 1, 2")) for code, template in TEMPLATES.items()),
    ],
)
def test_a_warning_from_before_the_codes_gets_its_code(tmp_path, code, text):
    assert vidlift.load(edited(tmp_path, warnings=[text])).meta["warning_codes"] == [code]


@pytest.mark.parametrize(
    ("texts", "stored", "codes"),
    [
        ([], ["damaged_file"], []),
        (["mine", DAMAGED], ["damaged_file"], ["other", "damaged_file"]),
        (["mine", DAMAGED], ["damaged_file", "other"], ["other", "damaged_file"]),
        (["in other words"], ["damaged_file"], ["damaged_file"]),
        (["from a later release"], ["new_code"], ["new_code"]),
        (["mine"], [None], ["other"]),
        (["mine"], "x", ["other"]),
    ],
)
def test_edited_warnings_keep_a_code_each(tmp_path, texts, stored, codes):
    meta = vidlift.load(edited(tmp_path, warnings=texts, warning_codes=stored)).meta
    assert (meta["warnings"], meta["warning_codes"]) == (texts, codes)


def test_warnings_about_people_are_renewed_by_their_code(tmp_path):
    path = edited(tmp_path, warnings=["reworded", "mine"], warning_codes=["feet_glide", "other"])
    scene = vidlift.load(path)
    scene.meta["warnings"].append("appended")
    meta = select_people(scene, "main").meta
    assert meta["warnings"] == ["mine", "appended", NO_FOOT]
    assert meta["warning_codes"] == ["other", "other", "no_ground_contact"]
