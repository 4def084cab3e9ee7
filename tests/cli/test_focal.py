"""`--focal`, in pixels and in millimetres."""

import numpy as np
import pytest

import vidlift
from tests.support.helpers import SAMPLE, SAMPLE_KEYPOINTS, cli, ffmpeg
from vidlift.core.errors import InputError, OptionError


def lift(focal, **options):
    return vidlift.lift(SAMPLE_KEYPOINTS, focal=focal, end=0.3, **options)


@pytest.mark.parametrize("focal", ["27mm", "27 mm", "27.0MM", "960", "960px", np.float32(960)])
def test_every_way_to_give_one_lens_gives_one_result(focal):
    scene = lift(focal)
    assert (scene.meta["focal"], scene.meta["focal_source"]) == (960, "given")
    np.testing.assert_array_equal(scene.root, lift(960).root)


@pytest.mark.parametrize(
    ("focal", "error", "cause"),
    [
        (26, OptionError, "give 26mm"),
        (200, InputError, "1280 pixels long; give 200mm"),
        (1e6, InputError, "no ordinary lens"),
        ("4.2mm", OptionError, "35 mm equivalent"),
        ("26cm", OptionError, "such as 26mm"),
        ("mm", OptionError, "such as 26mm"),
        ("-26mm", OptionError, "positive"),
    ],
)
def test_a_lens_that_cannot_be_is_refused(focal, error, cause):
    with pytest.raises(error, match=cause):
        lift(focal)


def test_a_lens_that_no_video_of_that_size_has_is_refused_before_any_model_is_sought(tmp_path):
    with pytest.raises(InputError, match="1280 pixels long; give 200mm"):
        vidlift.run(SAMPLE, focal=200, detector=tmp_path / "absent.pt")


def test_a_lens_is_judged_by_the_picture_between_the_bars(jumper, tmp_path):
    padded = ffmpeg("-i", jumper, "-vf", "pad=1280:400:400:0", tmp_path / "a.mp4")
    assert vidlift.run(padded, focal=200, end=0.2).meta["focal"] == 200
    with pytest.raises(InputError, match="480 pixels long; give 100mm"):
        vidlift.run(padded, focal=100, detector=tmp_path / "absent.pt")


def test_pixels_that_are_called_so_are_believed():
    assert lift("200px").meta["focal"] == 200


def test_the_command_takes_millimetres_and_tells_them_from_pixels(tmp_path):
    def status(focal):
        options = "--focal", focal, "--end", 0.3, "--no-video", "-o", tmp_path
        return cli("lift", SAMPLE_KEYPOINTS, *options).returncode

    assert [status("26"), status("360mm"), status("360")] == [2, 0, 1]
    meta = vidlift.load(tmp_path / "park_2d").meta
    assert (meta["focal"], meta["settings"]["focal_mm"]) == (12_800, 360)
