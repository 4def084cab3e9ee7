"""Whether the keypoints fit the picture that they are said to be in."""

from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats, Mask
from vidlift.core.detections import Detections
from vidlift.core.meta import ResultWarning
from vidlift.core.skeleton import COCO
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.core.video_info import VideoInfo
from vidlift.keypoints.tuning import GUESS


def _outside(points_px: Floats, width_px: int, height_px: int) -> Mask:
    return np.abs(points_px / (width_px, height_px) - 0.5).max(-1) > 0.5 + GUESS.border_fraction


def fit_picture(
    found: Detections, video_info: VideoInfo, *, is_certain: bool
) -> tuple[Detections, VideoInfo]:
    """Converts the points to pixels, and corrects a width and height that were swapped."""
    width_px, height_px = video_info.width_px, video_info.height_px
    if found.is_normalized:
        keypoints = found.keypoints * np.array([width_px, height_px, 1], np.float32)
        return replace(found, keypoints=keypoints, is_normalized=False), video_info
    body = found.keypoints[:, : len(COCO)]  # Feet and hands often reach out of the picture.
    claimed = body[(body[..., 2] > 0) & body[..., :2].any(-1)]
    if len(claimed) and np.percentile(np.abs(claimed[:, :2]), 95) <= 2:
        raise ValueError("x and y must be pixels, and these look like shares of the picture")
    if not len(seen := claimed[claimed[:, 2] >= SEEN_CONFIDENCE]):
        return found, video_info
    outside, size = _outside(seen[:, :2], width_px, height_px), f"{width_px}x{height_px}"
    if outside.mean() <= GUESS.max_stray_fraction:
        return found, video_info
    are_seen = np.median(seen[outside, 2]) > GUESS.max_guess_ratio * np.median(seen[:, 2])
    fit_swapped = _outside(seen[:, :2], height_px, width_px).mean() <= outside.mean() / 20
    if are_seen and fit_swapped and not (is_certain or found.guesses_unseen):
        text = f"the points don't fit a {size} picture, so it was taken as {height_px}x{width_px}"
        warnings = (ResultWarning("size_swapped", text),)
        return found, replace(video_info, width_px=height_px, height_px=width_px, warnings=warnings)
    if outside.mean() > GUESS.max_outside_fraction:
        raise ValueError(f"most points lie outside the {size} picture; give --size WxH")
    text = (
        f"{outside.mean():.0%} of the points lie outside the {size} picture and count as unseen; "
        "if that is not its size, give --size WxH"
    )
    warnings = (ResultWarning("points_outside_picture", text),)
    return found, replace(video_info, warnings=warnings) if are_seen else video_info
