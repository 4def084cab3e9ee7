"""An image as the decoder would give it."""

import cv2
import numpy as np

from vidlift.video.picture import Orientation, Picture, bgr_from_yuv


def picture_of(image):
    matrix = bgr_from_yuv(0, True)
    yuv = cv2.transform(image, np.linalg.inv(np.vstack([matrix, (0, 0, 0, 1)]))[:3])
    planes = [np.asarray(plane, np.uint8) for plane in cv2.split(yuv)]
    return Picture(image.shape[1], image.shape[0], planes, matrix, Orientation())
