"""Crops, cut from the decoder's planes, against ffmpeg's own conversion of the whole frame."""

import cv2
import numpy as np
import pytest

from tests.support.helpers import SAMPLE, ffmpeg
from vidlift.detection.crops import CropRequest, cut
from vidlift.video.reader import Video

SMALL = "crop=480:400:200:0,eq=saturation=2.5"
KINDS = {
    "709.mp4": ["-vf", f"{SMALL},scale=out_color_matrix=bt709", "-colorspace", "bt709"],
    "601.mp4": ["-vf", f"{SMALL},scale=out_color_matrix=bt601", "-colorspace", "smpte170m"],
    "2020.mkv": ["-vf", SMALL, "-pix_fmt", "yuv420p10le", "-colorspace", "bt2020nc"],
    "full.mp4": ["-vf", f"{SMALL},scale=out_range=pc", "-color_range", "pc"],
    "mjpeg.avi": ["-vf", SMALL, "-c:v", "mjpeg", "-pix_fmt", "yuvj422p"],
    "odd.mp4": ["-vf", f"{SMALL},scale=481:401", "-pix_fmt", "yuv444p"],
    "odd.webm": ["-vf", f"{SMALL},scale=481:401"],
    "prores.mov": ["-vf", SMALL, "-c:v", "prores"],
    "rgb.mov": ["-vf", SMALL, "-c:v", "png", "-pix_fmt", "rgb24"],
    "palette.gif": ["-vf", SMALL],
    "grey.mkv": ["-vf", SMALL, "-c:v", "ffv1", "-pix_fmt", "gray"],
    "wide.mp4": ["-vf", f"{SMALL},setsar=3/2"],
}


def assert_shown_as_by_ffmpeg(path):
    png = ffmpeg("-i", path, "-frames:v", 1, "-pix_fmt", "rgb24", path.with_name("shown.png"))
    frame = next(Video(path).frames())
    picture = frame.picture()
    shown = cv2.resize(cv2.imread(str(png)), (picture.width_px, picture.height_px))

    def assert_alike(image, expected):
        # Blurred, since scalers differ in their finest detail, and that is not the question.
        difference = cv2.blur(image.astype(np.float32) - expected, (5, 5))
        assert np.abs(difference).mean() < 2.5

    assert_alike(frame.image(), shown)
    region_px = np.array([(60, 40), (316, 360)])
    assert_alike(cut(CropRequest(picture, region_px, 320)).image, shown[40:360, 60:316])
    turned_px = -region_px[::-1]
    assert_alike(
        cut(CropRequest(picture, turned_px, 320, np.pi)).image, shown[359:39:-1, 315:59:-1]
    )
    small = cv2.resize(shown[:384, :384], (64, 64), interpolation=cv2.INTER_AREA)
    assert_alike(cut(CropRequest(picture, np.array([(0, 0), (384, 384)]), 64)).image, small)
    assert_alike(picture.sampled(200, 300), cv2.resize(shown, (200, 300)))
    grey, scale = picture.small_grey(400)
    expected = cv2.pyrDown(cv2.cvtColor(shown, cv2.COLOR_BGR2GRAY))
    assert (scale, grey.shape) == (2, expected.shape)
    assert np.corrcoef(grey.ravel(), expected.ravel())[0, 1] > 0.98


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_frame_has_its_colours(tmp_path, name):
    assert_shown_as_by_ffmpeg(ffmpeg("-i", SAMPLE, "-frames:v", 1, *KINDS[name], tmp_path / name))


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("flip", [[], ["-display_hflip"]])
def test_a_tagged_frame_is_turned(tmp_path, degrees, flip):
    plain = ffmpeg("-i", SAMPLE, "-frames:v", 1, *KINDS["709.mp4"], tmp_path / "plain.mp4")
    tag = ["-display_rotation", degrees, *flip]
    assert_shown_as_by_ffmpeg(ffmpeg(*tag, "-i", plain, "-c", "copy", tmp_path / "tagged.mov"))
