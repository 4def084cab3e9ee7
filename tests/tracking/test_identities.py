"""Who is who, with the real detector, in videos whose answers are known."""

import cv2
import numpy as np
import pytest

import vidlift
from tests.support.helpers import SHARED, ffmpeg, needs_shared, pattern
from tests.support.scenes import WALK, empty_lawn, encode, park, paste_walker

pytestmark = pytest.mark.usefixtures("detector_path")


@pytest.mark.parametrize("recoloured", [False, True])
def test_two_walkers_who_cross_keep_their_ids(tmp_path, recoloured):
    images, true_px = [empty_lawn() for _ in WALK], []
    for image, frame in zip(images, WALK, strict=True):
        other_px = paste_walker(
            image, frame, mirrored=True, shift_px=(420, -9), recoloured=recoloured
        )
        true_px.append((other_px, paste_walker(image, frame)))
    scene = vidlift.run(encode(tmp_path / "a.mp4", images))
    assert scene.person_ids == [1, 2]
    for person in map(scene.of_person, scene.person_ids):
        assert person.frame.tolist() == list(range(len(WALK)))
        assert np.abs(person.keypoints_2d[:, :1, 0] - true_px).max(0).min() < 40


@pytest.mark.parametrize(("changes_clothes", "ids"), [(False, [1]), (True, [1, 2])])
def test_whoever_comes_out_from_behind_a_wall_is_known_by_their_colours(
    tmp_path, changes_clothes, ids
):
    images = [empty_lawn() for _ in WALK]
    for image, frame in zip(images, WALK, strict=True):
        paste_walker(image, frame, recoloured=changes_clothes and frame > 82)
        image[:, 720:1000] = 100
    scene = vidlift.run(encode(tmp_path / "a.mp4", images, fps=20))
    assert scene.person_ids == ids
    assert 1.2 < np.diff(np.sort(scene.time)).max() < 2


def test_a_small_latecomer_beside_somebody_large_is_found_from_their_first_frame(tmp_path):
    images = np.full((40, 720, 1280, 3), 120, np.uint8)
    for frame, image in enumerate(images):
        lawn = empty_lawn()
        if frame >= 20:
            paste_walker(lawn, 40 + frame)
        image[:, :500] = cv2.resize(park()[frame][:400, 300:580], (500, 720))
        image[400:514, 700:1084] = cv2.resize(lawn, (384, 114), interpolation=cv2.INTER_AREA)
    assert vidlift.run(encode(tmp_path / "a.mp4", images)).of_person(2).frame[0] == 20


def jumper_in(frames):
    return [park()[frame][:400, 200:680] for frame in frames]


def spans(scene):
    return sorted(scene.of_person(person).frame[[0, -1]].tolist() for person in scene.person_ids)


def test_no_track_runs_across_a_cut_or_a_jump_cut(tmp_path):
    elsewhere = [image[:, ::-1] for image in jumper_in(range(16, 32))]
    later = [image[:, ::-1] for image in jumper_in(range(16))]
    scene = vidlift.run(encode(tmp_path / "a.mp4", jumper_in(range(16)) + elsewhere + later))
    assert spans(scene) == [[0, 15], [16, 31], [32, 47]]
    assert [shot["first_frame"] for shot in scene.meta["shots"]] == [0, 16, 32]
    np.testing.assert_array_equal(scene.shot, scene.frame // 16)


@pytest.mark.parametrize("transition", ["fade", "fadeblack"])
def test_a_dissolve_is_a_cut_too(tmp_path, transition):
    clip = encode(tmp_path / "a.mp4", jumper_in(range(55, 95)))
    graph = f"[0]split[a][b];[b]hflip[b];[a][b]xfade={transition}:duration=0.6:offset=0.7"
    scene = vidlift.run(ffmpeg("-i", clip, "-filter_complex", graph, tmp_path / "b.mp4"))
    assert len(scene.person_ids) == 2
    assert spans(scene)[0][1] < 36
    assert spans(scene)[1][0] > 24


@needs_shared
def test_a_cut_to_another_take_in_the_same_room_moves_no_camera(tmp_path):
    takes = [SHARED / "truth" / f"{name}.mp4" for name in ("walk", "walk_trunk_sway")]
    both = ffmpeg(
        "-i",
        takes[0],
        "-i",
        takes[1],
        "-filter_complex",
        "concat",
        "-preset",
        "ultrafast",
        tmp_path / "a.mp4",
    )
    scene = vidlift.run(both)
    assert [shot["camera"] for shot in scene.meta["shots"]] == ["still", "still"]
    assert scene.person_ids == [1, 2]


def test_a_cut_is_found_between_black_bars(tmp_path):
    views = [park()[0][:, start : start + 300] for start in (0, 600)]
    images = [np.pad(view, [(0, 0), (490, 490), (0, 0)]) for view in views for _ in range(6)]
    shots = vidlift.run(encode(tmp_path / "a.mp4", images)).meta["shots"]
    assert [shot["first_frame"] for shot in shots] == [0, 6]


def test_repeated_frames_are_no_cuts(tmp_path):
    scene = vidlift.run(encode(tmp_path / "a.mp4", jumper_in(np.arange(0, 60, 4).repeat(4))))
    assert spans(scene) == [[0, 59]]


@pytest.mark.parametrize("covered", [np.s_[:, 100:380], np.s_[:]])
def test_a_sudden_cover_is_no_cut(tmp_path, covered):
    images = np.array(jumper_in(range(40, 110)))
    for image in images[12:57]:
        image[covered] = 0
    scene = vidlift.run(encode(tmp_path / "a.mp4", images))
    assert (len(scene.meta["shots"]), spans(scene)) == (1, [[0, 69]])


@pytest.mark.parametrize("size", ["2x2", "16x16", "1200x8"])
def test_a_tiny_picture_is_no_error(tmp_path, size):
    scene = vidlift.run(pattern(tmp_path / "a.mp4", size=size), out=tmp_path)
    assert (scene.person_ids, len(scene.meta["shots"])) == ([], 1)


def test_a_flash_and_a_caption_are_no_cuts(tmp_path):
    images = [image.copy() for image in jumper_in(range(40))]
    images[8], images[18][:] = cv2.add(images[8], (120, 120, 120, 0)), 255
    for image in images[30:]:
        image[-40:, :250] = 255
    scene = vidlift.run(encode(tmp_path / "a.mp4", images))
    assert (len(scene.meta["shots"]), spans(scene)) == (1, [[0, 39]])
