"""Files that another program, a spreadsheet or Windows has saved again."""

import json
from dataclasses import astuple

import numpy as np
import pandas
import pytest

import vidlift
from tests.support import layouts, mediapipe_layouts
from tests.support.helpers import SAMPLE_KEYPOINTS, sample_keypoints
from tests.support.walking_bvh import walking_bvh
from vidlift.core.errors import InputError, NoInputError
from vidlift.keypoints.file import read_keypoints
from vidlift.training.datasets.bvh import parse_bvh
from vidlift.training.datasets.mocap import load_mocap

KEYPOINTS = sample_keypoints()[:5]
LANDMARKS = mediapipe_layouts.landmarks(KEYPOINTS)


def read(path):
    return read_keypoints(path, 30, (1280, 720)).detections.keypoints[:, :17]


@pytest.mark.parametrize("name", ["named.csv", "long names.csv"])
@pytest.mark.parametrize(
    ("delimiter", "point", "encoding"),
    [(";", ",", "cp1252"), ("\t", ".", "utf-16"), (",", ",", "utf-8-sig")],
)
def test_a_table_of_landmarks_is_the_same(tmp_path, name, delimiter, point, encoding):
    text = mediapipe_layouts.WRITERS[name](LANDMARKS).to_csv(sep=delimiter, decimal=point)
    (tmp_path / name).write_text(f"Übung 3\n\n{text}{delimiter * 3}\n", encoding, newline="\r\n")
    np.testing.assert_allclose(read(tmp_path / name), KEYPOINTS, atol=1e-3)


UNNAMED = pandas.DataFrame(LANDMARKS.reshape(5, -1))
HEADED, BARE = (UNNAMED.to_csv(index=False, header=header) for header in (True, False))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(BARE, id="no header"),
        pytest.param(UNNAMED.to_csv(), id="an index"),
        pytest.param(UNNAMED.rename(columns=float).to_csv(index=False), id="0.0, 1.0"),
        pytest.param(HEADED.replace("\n", ",\n"), id="a last delimiter"),
        pytest.param(BARE.replace("\n", ",\n"), id="a last delimiter and no header"),
        pytest.param(f"sep=,\n{HEADED}", id="Excel's line"),
        pytest.param(f"Take 3{',' * 131}\n{',' * 131}\n{BARE}", id="a padded title"),
        pytest.param(HEADED.replace("-", "\N{MINUS SIGN}"), id="a typeset minus"),
    ],
)
def test_a_table_of_landmarks_without_names_is_the_same(tmp_path, text):
    (tmp_path / "a.csv").write_text(text, "utf-8")
    np.testing.assert_allclose(read(tmp_path / "a.csv"), KEYPOINTS, atol=1e-3)


def test_a_first_row_that_is_empty_is_a_frame(tmp_path):
    (tmp_path / "a.csv").write_text(f"{',' * 131}\n{BARE}")
    np.testing.assert_allclose(read(tmp_path / "a.csv")[1:], KEYPOINTS, atol=1e-3)


def test_a_header_alone_has_no_frames(tmp_path):
    UNNAMED[:0].to_csv(tmp_path / "a.csv")
    with pytest.raises(InputError, match="it has no frames"):
        read(tmp_path / "a.csv")


def test_a_comma_that_may_mark_thousands_is_not_guessed_at(tmp_path):
    table = mediapipe_layouts.WRITERS["timed pixels.csv"](LANDMARKS).assign(x_0="1,204")
    table.to_csv(tmp_path / "a.csv")
    with pytest.raises(InputError, match="line 2: the comma in '1,204'"):
        read(tmp_path / "a.csv")


def test_an_empty_column_of_visibility_loses_nobody(tmp_path):
    mediapipe_layouts.WRITERS["long.csv"](LANDMARKS).assign(visibility="").to_csv(
        tmp_path / "a.csv"
    )
    np.testing.assert_allclose(
        read(tmp_path / "a.csv"), np.insert(KEYPOINTS[..., :2], 2, 1, -1), atol=1e-3
    )


def test_deeplabcuts_columns_may_be_moved(tmp_path):
    path = layouts.deeplabcut(KEYPOINTS[:, None], tmp_path / "a.csv")
    pandas.read_csv(path, header=None).iloc[:, ::-1].to_csv(path, header=False, index=False)
    np.testing.assert_allclose(read(path), KEYPOINTS)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("force.csv", "time,x,y\n0,1,2\n"),
        ("markers.csv", "frame,LASI_x,LASI_y,RASI_x,RASI_y\n0,1,2,3,4\n"),
        ("colours.json", json.dumps(dict.fromkeys("abcd", (0, 0, 255)))),
        ("keypoints.json", json.dumps({"meta": {}, "keypoints_2d": [], "root": [[1, 2, 3]] * 33})),
    ],
)
def test_other_files_with_coordinates_are_no_input(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(NoInputError):
        read(tmp_path / name)


def test_a_result_with_no_whole_numbers_in_a_windows_code_page_is_the_same(tmp_path):
    scene = vidlift.lift(SAMPLE_KEYPOINTS, end=0.2, out=tmp_path, no_video=True)
    stored = json.loads((tmp_path / "park_2d" / "keypoints.json").read_text(), parse_int=float)
    (tmp_path / "a.json").write_text(
        json.dumps(stored | {"by": "Zoë"}, ensure_ascii=False), "cp1252"
    )
    again = vidlift.load(tmp_path / "a.json")
    pandas.testing.assert_frame_equal(again.table(), scene.table())
    assert again.meta == scene.meta


def test_a_bvh_with_decimal_commas_is_the_same():
    plain, other = (parse_bvh(walking_bvh(0).replace(".", point)) for point in ".,")
    assert other.fps == plain.fps
    np.testing.assert_equal(other.positions, plain.positions)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_bvh_that_windows_saved_is_the_same(tmp_path, encoding):
    def loaded(encoding, newline):
        (tmp_path / "a_1.bvh").write_text(walking_bvh(0), encoding, newline=newline)
        return astuple(load_mocap(tmp_path, held_out=False))

    np.testing.assert_equal(loaded(encoding, "\r\n"), loaded("ascii", "\n"))
