"""Black bars around the picture: a pillarbox, a letterbox, or both."""

import math

import av
import numpy as np

from vidlift.core.arrays import Floats, Plane
from vidlift.core.camera import Box
from vidlift.video.frame import Display
from vidlift.video.picture import Picture

SAMPLE_STEP_S = 0.25
SCAN_LINES = 64
# Grey levels, of 255. Bars that were encoded with the wrong range are at 16.
MAX_BLACK, MAX_NOISE, MIN_CONTRAST = 20, 3, 8
MIN_FLAT_SHARE = 0.8  # Of a bar. The rest may be a logo or subtitles.
BLUR_PX = 3  # Scaling and compression smear a bar's edge this far.
MAX_ASYMMETRY = 0.01  # Of the frame's side.
MIN_PICTURE_SHARE = 0.2


def _is_flat(lines: Floats, width_px: int) -> bool:
    bar, black = lines[:, : width_px - BLUR_PX], np.median(lines[:, 0])
    return bool(black <= MAX_BLACK and (np.abs(bar - black) <= MAX_NOISE).mean() >= MIN_FLAT_SHARE)


def _bar_px(lines: Floats) -> int:
    """The width of the bar that the lines begin with: flat black, up to a sharp, straight edge."""
    if (black := np.median(lines[:, 0])) > MAX_BLACK:
        return 0
    lines = lines - black
    crossing = lines[lines.max(1) > MIN_CONTRAST]  # The others run within the other pair of bars.
    if len(crossing) < MIN_PICTURE_SHARE * len(lines):
        return 0
    # Most lines, which a logo is too small for, tell about where the edge is.
    start = int(np.argmax(np.median(crossing, axis=0) > MIN_CONTRAST)) - BLUR_PX
    if start <= 0:
        return 0
    bright = np.percentile(crossing, 90, axis=0)
    nearby = bright[start : start + 3 * BLUR_PX]
    edge = start + int(np.argmax(nearby > nearby.max() / 2))
    if edge <= BLUR_PX:
        return 0
    before, after, further = bright.take(edge + BLUR_PX * np.array([-1, 1, 3]), mode="clip")
    is_straight = before < after / 3
    is_sharp = after - before > 2 * (further - after)  # Light that falls off is a ramp.
    return edge if is_straight and is_sharp and _is_flat(lines, edge) else 0


def _picture_span(scan_lines: Plane) -> tuple[float, float]:
    """Where the picture begins and ends along the lines, as shares of their length."""
    sides = scan_lines.astype(np.float32), scan_lines[:, ::-1].astype(np.float32)
    length_px, bars_px = scan_lines.shape[1], [_bar_px(side) for side in sides]
    found_px = max(bars_px)
    if found_px and not min(bars_px) and all(_is_flat(side, found_px) for side in sides):
        bars_px = [found_px] * 2  # The other one's edge is lost in a dark part of the picture.
    if abs(bars_px[0] - bars_px[1]) > MAX_ASYMMETRY * length_px:
        # This may be a night sky or a curtain, so nothing may ever show in it.
        bars_px = [
            bar_px if bar_px and np.ptp(side[:, : bar_px - BLUR_PX]) <= 2 * MIN_CONTRAST else 0
            for side, bar_px in zip(sides, bars_px, strict=True)
        ]
    start, end = bars_px[0] / length_px, 1 - bars_px[1] / length_px
    return (start, end) if end - start >= MIN_PICTURE_SHARE else (0, 1)


def _scans(grey: Plane) -> list[Plane]:
    """A few rows, and a few columns."""
    return [a[np.linspace(0, len(a) - 1, SCAN_LINES).astype(int)] for a in (grey, grey.T)]


def between_bars(picture: Picture) -> Box:
    """By one frame alone, so a part of the picture that is flat black may be left out too."""
    grey, _ = picture.small_grey(max(picture.width_px, picture.height_px))
    corners = np.array([_picture_span(scan) for scan in _scans(grey)]).T
    left, top, right, bottom = map(round, (corners * picture.size_px).ravel())
    return left, top, right, bottom


class BarFinder:
    """Keeps the brightest value so far along a few rows and columns, so a fade hides nothing."""

    def __init__(self) -> None:
        self._next_s = 0.0
        self._scans: list[Plane] = []
        self._display: Display | None = None

    def add(self, time_s: float, frame: av.VideoFrame, display: Display) -> None:
        if time_s < self._next_s:
            return
        scans = _scans(np.asarray(frame.to_ndarray(format="gray"), np.uint8))
        if self._display and self._scans:
            is_resized = any(a.shape != b.shape for a, b in zip(scans, self._scans, strict=True))
            if is_resized or display.orientation != self._display.orientation:
                self._scans, self._next_s = [], math.inf
                return
            scans = list(map(np.maximum, scans, self._scans))
        self._scans, self._display = scans, display
        is_filled = all(np.median(scan[:, [0, -1]], axis=0).min() > MAX_BLACK for scan in scans)
        self._next_s = math.inf if is_filled else time_s + SAMPLE_STEP_S

    def picture_px(self) -> Box | None:
        """The part between the bars, as a player shows it. None if there are no bars."""
        spans = [_picture_span(scan) for scan in self._scans]
        if not self._display or all(span == (0, 1) for span in spans):
            return None
        turn = self._display.orientation
        corners = np.array(spans[::-1] if turn.transpose else spans).T
        corners_px = np.where(turn.flip, 1 - corners[::-1], corners) * self._display.size_px
        left, top, right, bottom = map(round, corners_px.ravel())
        return left, top, right, bottom
