"""The input of `vidlift lift`: one person's COCO keypoints from any detector."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vidlift.core.camera import Camera
from vidlift.core.errors import InputError
from vidlift.core.motion import Footage, Track
from vidlift.core.skeleton import COCO
from vidlift.formats.npz import read_arrays

FPS_RANGE = 0.5, 10_000
SIDE_RANGE_PX = 16, 16_384
MOST_CONFIDENCE = 3  # Heat-map detectors go a little over 1; more than this is another scale.


@dataclass(frozen=True)
class KeypointFile:
    path: Path
    footage: Footage
    track: Track


def _scalar(
    path: Path, key: str, given: float | None, option: str, limits: tuple[float, float]
) -> float:
    if given is None:
        try:
            given = float(read_arrays(path, (key,))[key].item())
        except (InputError, ValueError, TypeError) as error:
            raise InputError(f"{path}: it has no number named {key}; give {option}") from error
    if not limits[0] <= given <= limits[1]:
        raise InputError(f"{path}: {key} is {given:g}, and must be from {limits[0]} to {limits[1]}")
    return float(given)


def read_keypoints(
    path: Path, fps: float | None = None, size_px: tuple[int, int] | None = None
) -> KeypointFile:
    """`fps` and `size_px` (width, height) take the place of the file's own."""
    keypoints = read_arrays(path, ("keypoints",))["keypoints"]
    if (
        keypoints.shape[1:] != (len(COCO), 3)
        or not len(keypoints)
        or keypoints.dtype.kind not in "fiu"
    ):
        raise InputError(
            f"{path}: keypoints must be numbers of shape (frames, 17, 3), "
            f"and they are {keypoints.dtype} of shape {keypoints.shape}"
        )
    fps = _scalar(path, "fps", fps, "--fps", FPS_RANGE)
    width_px, height_px = (
        round(_scalar(path, key, given, "--size WxH", SIDE_RANGE_PX))
        for key, given in zip(("width", "height"), size_px or (None, None), strict=True)
    )

    keypoints = np.where(np.isfinite(keypoints).all(-1, keepdims=True), keypoints, 0).astype(
        np.float32
    )
    points_px, confidence = keypoints[..., :2], keypoints[..., 2]
    if confidence.max() > MOST_CONFIDENCE:
        raise InputError(
            f"{path}: confidence must be from 0 to 1, and it reaches {confidence.max():g}"
        )
    claimed_px = points_px[(confidence > 0) & points_px.any(-1)]
    if len(claimed_px) and np.percentile(np.abs(claimed_px), 95) <= 2:
        raise InputError(
            f"{path}: x and y must be pixels, and these look like shares of the picture"
        )
    if len(claimed_px) and Camera.of_picture(width_px, height_px).shows(claimed_px).mean() < 0.2:
        raise InputError(
            f"{path}: most points lie outside the {width_px}x{height_px} picture; give --size WxH"
        )
    frames = np.arange(len(keypoints))
    track = Track(frames, points_px, confidence.clip(0, 1))
    return KeypointFile(path, Footage(width_px, height_px, fps, frames / fps), track)
