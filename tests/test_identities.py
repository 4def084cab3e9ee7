"""Who is who, with the real detector, in videos whose answers are known."""

import cv2
import numpy as np
import pytest

import vidlift
from tests.helpers import ffmpeg
from tests.scenes import WALK, empty_lawn, encode, park, paste_walker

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
def test_whoever_comes_out_from_behind_a_wall_is_known_by_their_looks(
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


def test_repeated_frames_are_no_cuts(tmp_path):
    scene = vidlift.run(encode(tmp_path / "a.mp4", jumper_in(np.arange(0, 60, 4).repeat(4))))
    assert spans(scene) == [[0, 59]]


def test_a_flash_and_a_caption_are_no_cuts(tmp_path):
    images = [image.copy() for image in jumper_in(range(40))]
    images[8], images[18][:] = cv2.add(images[8], (120, 120, 120, 0)), 255
    for image in images[30:]:
        image[-40:, :250] = 255
    scene = vidlift.run(encode(tmp_path / "a.mp4", images))
    assert (len(scene.meta["shots"]), spans(scene)) == (1, [[0, 39]])
