"""Layouts, the GIF and the contact sheet."""

import shutil

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

import vidlift
from tests.support.figures import exported, marching, scene_of
from tests.support.helpers import SAMPLE, cli, decode
from vidlift.core.colours import person_colour


def shows(image, person):
    return (np.abs(np.asarray(image, int) - person_colour(person)[::-1]).max(-1) < 30).sum() > 40


@pytest.mark.parametrize(
    ("layout", "suffix", "width_px", "has_video"),
    [("side", "", 2000, True), ("overlay", "-2d", 1280, True), ("3d", "-3d", 1280, False)],
)
def test_render_makes_all_three_in_each_layout(
    sample_run, tmp_path, layout, suffix, width_px, has_video
):
    folder = shutil.copytree(sample_run[1], tmp_path / "park")
    assert cli("render", folder, "--layout", layout).returncode == 0
    times_s, images = decode(folder / f"overlay{suffix}.mp4")
    np.testing.assert_allclose(times_s, np.arange(120) / 30, atol=1e-5)
    assert images[90].shape == (720, width_px, 3)
    from_video = np.abs(images[90][:, :1280].astype(int) - decode(SAMPLE)[1][90]).mean()
    assert (from_video < 6) == has_video

    with av.open(folder / f"overlay{suffix}.gif") as gif:
        assert gif.duration / av.time_base == pytest.approx(4, abs=0.02)
    first, *_, last = ImageSequence.all_frames(
        Image.open(folder / f"overlay{suffix}.gif"), lambda f: f.convert("RGB")
    )
    assert first.width / first.height == pytest.approx(width_px / 720, rel=0.01)
    assert (shows(first, 1), shows(first, 2), shows(last, 2)) == (True, False, True)
    sheet = np.asarray(Image.open(folder / f"contact-sheet{suffix}.png"))
    assert (shows(sheet[:360, :640], 2), shows(sheet[-396:], 2)) == (False, True)


def test_a_long_results_gif_is_of_where_the_person_comes_in(tmp_path):
    scene = scene_of(marching(np.arange(300) / 5), fps=5, present=slice(100, 200))
    folder = exported(scene, tmp_path, "npz")
    process = cli("render", folder, "--no-video", "--layout", "3d")
    assert "the GIF shows 20.0 to 30.0 s" in process.stderr
    assert not list(folder.glob("*.mp4"))
    gif = Image.open(folder / "overlay-3d.gif")
    assert (gif.n_frames, gif.info["duration"], shows(gif.convert("RGB"), 1)) == (50, 200, True)


@pytest.mark.parametrize(("count", "present"), [(1, slice(1)), (7, slice(7)), (30, slice(0))])
def test_the_least_of_results_has_every_format(tmp_path, count, present):
    scene = scene_of(marching(np.arange(count) / 30), present=present)
    formats = "json,csv,bvh,glb,trc,html,angles,mp4,gif,sheet"
    paths = vidlift.export(scene, out=tmp_path, formats=formats)
    assert len(paths) == 11 + 4 * len(scene.person_ids)
    assert min(path.stat().st_size for path in paths) > 50
