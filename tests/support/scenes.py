"""New videos with known answers, made from the sample's pictures."""

from functools import cache

import av
import cv2
import numpy as np

from tests.support.helpers import SAMPLE, decode
from vidlift.core.geometry import rotation_about

WALK = range(44, 120)  # The frames in which the walker is wholly in view.


def encode(path, images, fps=30):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", fps, {"crf": "16", "preset": "ultrafast"})
        for index, image in enumerate(images):
            if not index:
                stream.cctx.height, stream.cctx.width = image.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image.copy(), format="bgr24")))
        container.mux(stream.encode())
    return path


@cache
def park():
    return decode(SAMPLE)[1]


@cache
def walker(frame):
    """Her picture, her mask and her middle's x, in the part of the sample below the jumper."""
    image, empty = park()[frame][340:], park()[0][340:]
    change = cv2.blur(cv2.absdiff(image, empty).max(-1), (5, 5))
    mask = cv2.morphologyEx(np.uint8(change > 22), cv2.MORPH_CLOSE, np.ones((9, 9)))
    _, labels, stats, centres = cv2.connectedComponentsWithStats(mask)
    largest = 1 + stats[1:, cv2.CC_STAT_AREA].argmax()
    return image, labels == largest, centres[largest, 0]


def paste_walker(canvas, frame, *, mirrored=False, shift_px=(0, 0), recoloured=False):
    """Draw her on a canvas of that part, and return her x."""
    image, mask, x_px = walker(frame)
    if recoloured:
        image = cv2.add(image // 2, (0, 10, 110, 0))
    if mirrored:
        image, mask, x_px = image[:, ::-1], mask[:, ::-1], image.shape[1] - x_px
    image, mask = (np.roll(values, shift_px[::-1], (0, 1)) for values in (image, mask))
    canvas[mask] = image[mask]
    return x_px + shift_px[0]


def empty_lawn():
    return park()[0][340:].copy()


def turned_view(image, pan_rad, tilt_rad, focal_px, size_px, source_focal_px=1024):
    """What a camera in the same place sees when it turns right and down. Also the homography."""

    def intrinsics(focal_px, size_px):
        return np.array([[focal_px, 0, size_px[0] / 2], [0, focal_px, size_px[1] / 2], [0, 0, 1]])

    turn = rotation_about(0, tilt_rad) @ rotation_about(1, -pan_rad)
    source = intrinsics(source_focal_px, image.shape[1::-1])
    homography = intrinsics(focal_px, size_px) @ turn @ np.linalg.inv(source)
    return cv2.warpPerspective(
        image, homography, size_px, borderMode=cv2.BORDER_REFLECT
    ), homography


def room_view(from_world, place_m, focal_px):
    """A 640x360 picture of a papered room, 24 m by 24, from a camera of `tests.support.staging`."""
    intrinsics = np.array([[focal_px / 2, 0, 320], [0, focal_px / 2, 180], [0, 0, 1]])
    rays = np.dstack([*np.meshgrid(np.arange(640.0), np.arange(360.0)), np.ones((360, 640))])
    rays = np.float32(rays + (0.5, 0.5, 0)) @ np.float32(np.linalg.inv(intrinsics).T @ from_world)
    rays[rays == 0] = -1e-9
    walls_m = np.where(rays > 0, np.float32([12, 9, 12]), np.float32([-12, 0, -12]))
    hit_m = place_m + rays * ((walls_m - place_m) / rays).min(-1, keepdims=True)
    x_m, y_m, z_m = np.float32(hit_m).transpose(2, 0, 1)
    across_px, down_px = 90 * (x_m + 0.6 * z_m), 90 * (z_m - y_m - 0.3 * x_m * (y_m < 1e-3))
    paper = cv2.blur(park()[0], (3, 3))
    return cv2.remap(paper, across_px, down_px, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
