"""Reads a keypoint file of any layout, checks it, and works out its frames' size and times."""

import csv
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.errors import InputError, NoInputError
from vidlift.core.inputs import Detections, VideoInfo
from vidlift.core.meta import ResultWarning
from vidlift.core.settings import FPS_RANGE
from vidlift.core.skeleton import COCO
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.keypoints.joints import NoBodyError
from vidlift.keypoints.json_layouts import read_folder, read_json
from vidlift.keypoints.npz_layouts import read_any_npz, read_npy
from vidlift.keypoints.tables import read_csv
from vidlift.system import limits
from vidlift.system.files import check_readable, sha256_of
from vidlift.system.numbered import only_series, sha256_of_series

SIDE_RANGE_PX = 16, 16_384
SIZE_OPTION = "--size WxH", SIDE_RANGE_PX
FACTS = {"fps": ("--fps", FPS_RANGE), "width": SIZE_OPTION, "height": SIZE_OPTION}
READERS = {".json": read_json, ".csv": read_csv, ".npy": read_npy}
BORDER_FRACTION = 0.02  # Detectors place joints a little beyond the picture's border.
MAX_STRAY_FRACTION = 0.005  # So few points outside the picture need no warning,
MAX_OUTSIDE_FRACTION = 0.8  # and so many mean that its size is wrong.
MAX_GUESS_RATIO = 0.7  # Of the median confidence. Guessed joints score less.


@dataclass(frozen=True)
class KeypointFile:
    path: Path
    sha256: str
    video_info: VideoInfo
    detections: Detections


def _read(path: Path) -> tuple[Detections, str]:
    if path.is_dir():
        series = only_series(path, frozenset({".json"}))
        limits.check_text(path, sum(part.stat().st_size for part in series.values()))
        return read_folder(series), sha256_of_series(series)
    check_readable(path)
    if (read := READERS.get(path.suffix.lower(), read_any_npz)) in (read_json, read_csv):
        limits.check_text(path, path.stat().st_size)
    return read(path), sha256_of(path)


def _video_info(found: Detections, fps: float | None, size_px: tuple[int, int] | None) -> VideoInfo:
    given = dict(zip(FACTS, (fps, *(size_px or (None, None))), strict=True))
    facts = found.stated | {key: value for key, value in given.items() if value is not None}
    if missing := [key for key in FACTS if key not in facts]:
        options = " and ".join(dict.fromkeys(FACTS[key][0] for key in missing))
        raise ValueError(f"it has no number named {' or '.join(missing)}; give {options}")
    for key, (_, (low, high)) in FACTS.items():
        if not low <= facts[key] <= high:
            raise ValueError(f"{key} is {facts[key]:g}, and must be from {low} to {high}")
    times_s = np.arange(found.frames) / facts["fps"]
    if found.times_s is not None:
        times_s = found.times_s * (found.stated["fps"] / facts["fps"])
    size = round(facts["width"]), round(facts["height"])
    return VideoInfo(*size, float(facts["fps"]), times_s, focal_px=facts.get("focal"))


def _check_people(found: Detections) -> None:
    if not found.frames:
        raise ValueError("it has no frames")
    if (peak := np.bincount(found.frame).max(initial=0)) > limits.MAX_PEOPLE_AT_ONCE:
        raise ValueError(f"{peak} people at once is over the limit of {limits.MAX_PEOPLE_AT_ONCE}")
    if found.identity is not None:
        pairs, counts = np.unique(np.c_[found.frame, found.identity], axis=0, return_counts=True)
        if (counts > 1).any():
            raise ValueError(f"frame {pairs[counts.argmax(), 0]} comes twice")


def _outside(points_px: Floats, width_px: int, height_px: int) -> Mask:
    return np.abs(points_px / (width_px, height_px) - 0.5).max(-1) > 0.5 + BORDER_FRACTION


def _fit_picture(found: Detections, video_info: VideoInfo, *, is_certain: bool) -> VideoInfo:
    """Checks that the points lie in the picture, and corrects sides that were swapped."""
    width_px, height_px = video_info.width_px, video_info.height_px
    body = found.keypoints[:, : len(COCO)]  # Feet and hands often reach out of the picture.
    claimed = body[(body[..., 2] > 0) & body[..., :2].any(-1)]
    if len(claimed) and np.percentile(np.abs(claimed[:, :2]), 95) <= 2:
        raise ValueError("x and y must be pixels, and these look like shares of the picture")
    seen = claimed[claimed[:, 2] >= SEEN_CONFIDENCE]
    outside, size = _outside(seen[:, :2], width_px, height_px), f"{width_px}x{height_px}"
    if outside.sum() <= MAX_STRAY_FRACTION * len(seen):
        return video_info
    are_seen = np.median(seen[outside, 2]) > MAX_GUESS_RATIO * np.median(seen[:, 2])
    fit_swapped = _outside(seen[:, :2], height_px, width_px).mean() <= outside.mean() / 20
    if are_seen and fit_swapped and not (is_certain or found.guesses_unseen):
        text = f"the points don't fit a {size} picture, so it was taken as {height_px}x{width_px}"
        warnings = (ResultWarning("size_swapped", text),)
        return replace(video_info, width_px=height_px, height_px=width_px, warnings=warnings)
    if outside.mean() > MAX_OUTSIDE_FRACTION:
        raise ValueError(f"most points lie outside the {size} picture; give --size WxH")
    text = (
        f"{outside.mean():.0%} of the points lie outside the {size} picture and count as unseen; "
        "if that is not its size, give --size WxH"
    )
    warnings = (ResultWarning("points_outside_picture", text),)
    return replace(video_info, warnings=warnings) if are_seen else video_info


def read_keypoints(
    path: Path, fps: float | None = None, size_px: tuple[int, int] | None = None
) -> KeypointFile:
    """`fps` and `size_px` (width, height) take the place of the file's own."""
    try:
        with np.errstate(all="ignore"):  # Values that aren't finite count as unseen.
            found, sha256 = _read(path)
        limits.check_length(path, found.frames, 0)
        limits.check_poses(path, len(found.frame))
        _check_people(found)
        video_info = _video_info(found, fps, size_px)
        limits.check_length(path, found.frames, video_info.times_s[-1])
        is_certain = tuple(size_px or ()) == (found.stated.get("width"), found.stated.get("height"))
        if found.is_normalized:
            scale = np.array([video_info.width_px, video_info.height_px, 1], np.float32)
            found = replace(found, keypoints=found.keypoints * scale, is_normalized=False)
        else:
            video_info = _fit_picture(found, video_info, is_certain=is_certain)
    except NoBodyError as error:  # Any table may have an x and a y.
        raise NoInputError(f"{path}: {error}") from error
    except (ValueError, csv.Error, msgspec.ValidationError) as error:
        raise InputError(f"{path}: {error}") from error
    return KeypointFile(path, sha256, video_info, found)
