from dataclasses import replace

import av
import numpy as np
import pytest

import vidlift
from tests.support.helpers import (
    SAMPLE_KEYPOINTS,
    decode,
    ffmpeg,
    pattern,
    sample_keypoints,
    save_keypoints,
)
from vidlift.core.colours import SIDE_COLOURS, person_colour
from vidlift.core.skeleton import BODY, COCO
from vidlift.render.pen import INK
from vidlift.render.stage import Stage
from vidlift.render.viewpoint import VIEW, Framing

pytestmark = pytest.mark.usefixtures("detector_path")


def overlay_of(video, **options):
    vidlift.run(video, out=video.parent / "out", **options)
    return video.parent / "out" / video.stem / "overlay.mp4"


def pixels_of(image, colour):
    return np.argwhere(np.abs(image.astype(int) - colour).max(-1) < 30)[:, ::-1]


def test_left_and_right_have_their_colours_in_both_panels(tmp_path):
    vidlift.lift(save_keypoints(tmp_path / "a.npz", sample_keypoints()[:1]), out=tmp_path)
    _, (image,) = decode(tmp_path / "a" / "overlay.mp4")
    assert image.shape == (720, 2000, 3)
    # He faces the camera, so his left is on the picture's right. The legend is cut off.
    for panel in (image[:650, :1280], image[:650, 1280:]):
        left, right = (pixels_of(panel, SIDE_COLOURS[side]) for side in ("left", "right"))
        assert min(len(left), len(right)) > 50
        assert left[:, 0].mean() > right[:, 0].mean() + 20


def test_no_limb_is_drawn_to_an_unseen_joint(tmp_path):
    keypoints = sample_keypoints()[:1]
    keypoints[:, COCO.indices("left_wrist")] = 0, 0, 0.1
    scene = vidlift.lift(save_keypoints(tmp_path / "a.npz", keypoints), out=tmp_path)
    _, (image,) = decode(tmp_path / "a" / "overlay.mp4")
    left_px, right_px = scene.keypoints_2d[0, BODY.pair("wrist")].round().astype(int)
    assert np.abs(image[left_px[1], left_px[0]].astype(int) - INK).max() < 20
    assert image[right_px[1], right_px[0]].min() > 150
    assert np.abs(image[:, :300].astype(int) - INK).max() < 20


def framing_of_a_walk(length_m):
    frames = np.arange(300)
    world_m = np.linspace((0, 0, 0), (0, 1.7, 0), 17) + frames[:, None, None] * (
        length_m / 300,
        0,
        0,
    )
    return world_m, Framing(world_m, np.ones(300), frames, frames / 30, np.array([400, 900]))


def test_the_3d_view_has_one_scale_across_and_up():
    view = framing_of_a_walk(1)[1].at(0)
    (centre_px, *ends_px), _ = view.project(view.target_m + np.vstack([np.zeros(3), VIEW[:2]]))
    np.testing.assert_allclose(ends_px - centre_px, view.px_per_m * np.diag([1, -1]), atol=1e-6)


@pytest.mark.parametrize(("length_m", "fixed"), [(0, True), (1.5, True), (14, False), (60, False)])
def test_the_view_stays_put_if_it_can_and_never_loses_the_person(length_m, fixed):
    world_m, framing = framing_of_a_walk(length_m)
    assert framing.is_fixed == fixed
    points_px = np.array([framing.at(n / 30).project(world_m[n])[0] for n in range(300)])
    assert ((points_px > 0) & (points_px < (400, 900))).all()
    assert np.ptp(points_px[..., 1], axis=1).min() > 130


def test_each_person_has_one_colour_in_both_panels_and_stands_where_they_are(sample_run):
    scene, image = vidlift.load(sample_run[1]), decode(sample_run[1] / "overlay.mp4")[1][60]
    for panel in (image[:, :1280], image[:, 1280:]):
        jumper_px, walker_px = (
            np.median(pixels_of(panel, person_colour(person)), axis=0)
            for person in sorted(scene.person_ids, key=lambda id_: scene.of_person(id_).frame[0])
        )
        assert (walker_px > jumper_px + 100).all()


@pytest.mark.parametrize(
    ("size", "shape"),
    [
        ("321x241", (242, 564)),
        ("1920x1080", (1080, 3000)),
        ("3840x2160", (1088, 3022)),
        ("1080x1920", (1920, 1800)),
    ],
)
def test_the_picture_keeps_its_size_and_colours(tmp_path, size, shape):
    video = ffmpeg(
        "-f",
        "lavfi",
        "-i",
        f"color=0xC04020:s={size},format=yuv444p",
        "-frames:v",
        2,
        tmp_path / "a.mp4",
    )
    _, images = decode(overlay_of(video))
    assert [image.shape[:2] for image in images] == [shape] * 2
    np.testing.assert_allclose(images[0][100, 100], (0x20, 0x40, 0xC0), atol=5)


@pytest.mark.parametrize(
    ("rate", "options"),
    [
        ("30000/1001", []),
        (30, ["-vf", "select='lt(n,10)+not(mod(n,4))'", "-fps_mode", "passthrough"]),
    ],
)
def test_the_overlay_has_the_sources_timing(tmp_path, rate, options):
    video = pattern(tmp_path / "a.mp4", *options, rate=rate)
    np.testing.assert_allclose(decode(overlay_of(video))[0], decode(video)[0], atol=1e-5)


@pytest.mark.parametrize(("name", "start"), [("a.mov", None), ("a.mov", 0.5), ("a.ts", None)])
def test_sound_stays_in_step_and_the_sources_tags_stay_behind(tmp_path, name, start):
    beep = [
        "-f",
        "lavfi",
        "-i",
        "aevalsrc='sin(3000*t)*gte(t,1)':d=2",
        "-metadata",
        "location=+48.85+002.29/",
    ]
    overlay = overlay_of(pattern(tmp_path / name, *beep, seconds=2, rate=25), start=start)
    with av.open(str(overlay)) as container:
        sound = list(container.decode(audio=0))
    loud = np.abs(np.hstack([frame.to_ndarray()[0] for frame in sound])) > 0.3
    assert sound[0].time + loud.argmax() / sound[0].sample_rate == pytest.approx(
        1 - (start or 0), abs=0.02
    )
    assert b"48.85" not in overlay.read_bytes()


def test_a_browser_plays_the_overlay(browser, sample_run):
    play = """async video => {
        video.muted = true;
        video.currentTime = 3.5;
        await video.play();
        await new Promise(resolve => video.addEventListener("ended", resolve));
        return [video.videoWidth, video.videoHeight, video.duration];
    }"""
    page = browser.new_page()
    page.goto((sample_run[1] / "overlay.mp4").as_uri())
    assert page.eval_on_selector("video", play) == pytest.approx([2000, 720, 4], abs=0.01)


def test_uncertainty_shows_as_a_disc_of_its_radius():
    scene = vidlift.lift(SAMPLE_KEYPOINTS, end=0.01)
    images, radius_m = [], np.zeros((1, 17))
    for wrist_m in (0, 0.3):
        radius_m[0, BODY.indices("left_wrist")] = wrist_m
        stage = Stage(replace(scene, uncertainty=radius_m), 900, 900)
        images.append(stage.draw(np.array([0]), 0, 0))
    changed_px = np.argwhere((images[0] != images[1]).any(-1))
    np.testing.assert_allclose(np.ptp(changed_px, axis=0), 0.6 * stage.framing.px_per_m, rtol=0.03)
