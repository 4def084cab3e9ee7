"""Tone mapping from HDR to standard range, which the detector expects and every screen shows."""

from functools import cache

import cv2
import numpy as np

from vidlift.core.arrays import Image, Plane

PQ, HLG = 16, 18  # FFmpeg's numbers for the two transfer curves of ITU-R BT.2100.
WHITE_NITS, HLG_PEAK_NITS = 203, 1000  # By BT.2408.
KNEE = 0.6  # Light above this fraction of white is compressed into the remaining range.
GAMMA = 2.4
# BT.2020's primaries to BT.709's, in BGR order. Meant for linear light, it is near enough.
TO_BT_709 = np.array([[1.119, -0.101, -0.018], [-0.008, 1.133, -0.125], [-0.073, -0.588, 1.661]])


@cache
def _curve(transfer: int) -> Plane:
    signal = np.linspace(0, 1, 256)
    if transfer == PQ:
        root = signal ** (1 / 78.84375)
        nits = 1e4 * ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** 6.277394636
    else:
        upper = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = HLG_PEAK_NITS * np.where(signal <= 0.5, signal**2 / 3, upper) ** 1.2
    light = nits / WHITE_NITS
    light = np.minimum(light, KNEE) + (1 - KNEE) * np.tanh((light - KNEE).clip(0) / (1 - KNEE))
    return np.round(255 * light ** (1 / GAMMA)).astype(np.uint8)


def to_standard_range(image: Image, transfer: int) -> Image:
    if transfer not in (PQ, HLG):
        return image
    return np.asarray(cv2.transform(cv2.LUT(image, _curve(transfer)), TO_BT_709))
