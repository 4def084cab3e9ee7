"""A picture of a person is nobody, and somebody who hardly moves is somebody."""

import cv2
import numpy as np
import pytest

import vidlift
from tests.support.scenes import encode, park, turned_view
from vidlift.tracking.stillness import MOTIONLESS_WARNING

pytestmark = pytest.mark.usefixtures("detector_path")
FRAMES = range(66)


def with_figure(image, lean=0.0):
    """The jumper's first pose at the left, leaning about his feet."""
    figure, image = park()[0][20:380, 380:580], image.copy()
    shear = np.float32([[1, -lean, 360 * lean], [0, 1, 0]])
    image[200:560, 70:270] = cv2.warpAffine(
        figure, shear, (200, 360), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return image


def filmed(images, path):
    noise = np.random.default_rng(0).normal(0, 2, (4, *images[0].shape))
    noisy = (np.uint8((image + noise[n % 4]).clip(0, 255)) for n, image in enumerate(images))
    return vidlift.run(encode(path, noisy))


def leftmost_px(scene):
    return scene.keypoints_2d[:, 0, 0].min()


@pytest.mark.parametrize("pan_rad", [0, 0.03])
def test_a_poster_is_left_out(tmp_path, pan_rad):
    images = [
        turned_view(with_figure(park()[n]), pan_rad * np.sin(n / 9), 0, 1024, (1280, 720))[0]
        for n in FRAMES
    ]
    scene = filmed(images, tmp_path / "a.mp4")
    assert len(scene.person_ids) == 2
    assert leftmost_px(scene) > 320
    assert MOTIONLESS_WARNING.text in scene.meta["warnings"]


def test_somebody_who_sways_by_a_centimetre_is_kept(tmp_path):
    images = [with_figure(park()[n], 0.006 * np.sin(n / 20)) for n in FRAMES]
    scene = filmed(images, tmp_path / "a.mp4")
    assert leftmost_px(scene) < 270
    assert MOTIONLESS_WARNING.text not in scene.meta["warnings"]


def test_a_video_of_one_photograph_gives_its_person(tmp_path):
    scene = filmed([park()[0]] * len(FRAMES), tmp_path / "a.mp4")
    assert scene.frame.tolist() == list(FRAMES)
