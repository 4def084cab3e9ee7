"""Black bars around the picture: a pillarbox, a letterbox, or both."""

import math

import av
import numpy as np

from vidlift.core.arrays import Floats, Plane
from vidlift.core.camera import Box
from vidlift.video.frame import Display
from vidlift.video.picture import Picture

SAMPLE_STEP_S = 0.25  # Bars don't move, so a few frames a second are enough,
SCAN_LINES = 64  # and so are a few rows and columns of each.
MAX_BLACK = 20  # Grey levels, of 255. Bars encoded with the wrong range are at 16.
MAX_NOISE = 3  # Grey levels that compression adds within a bar.
MIN_CONTRAST = 8  # Grey levels above black at which the picture begins.
MIN_FLAT_FRACTION = 0.8  # Of a bar. The rest may be a logo or subtitles.
BLUR_PX = 3  # Scaling and compression smear a bar's edge this far.
MAX_ASYMMETRY = 0.01  # Of the frame's side. Unequal bars need more evidence.
MIN_PICTURE_FRACTION = 0.2  # Anything narrower is a light in a dark scene.


def _is_flat(lines: Floats, width_px: int) -> bool:
    bar, black = lines[:, : width_px - BLUR_PX], np.median(lines[:, 0])
    flat = np.abs(bar - black) <= MAX_NOISE
    return bool(black <= MAX_BLACK and flat.mean() >= MIN_FLAT_FRACTION)


def _bar_px(lines: Floats) -> int:
    """The width of the bar that the lines begin with: flat black, up to a sharp, straight edge."""
    if (black := np.median(lines[:, 0])) > MAX_BLACK:
        return 0
    lines = lines - black
    crossing = lines[lines.max(1) > MIN_CONTRAST]  # The rest lie in the other pair of bars.
    if len(crossing) < MIN_PICTURE_FRACTION * len(lines):
        return 0
    # The median over the lines finds the edge roughly, and ignores a logo.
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
    """Where the picture begins and ends along the lines, as fractions of their length."""
    sides = scan_lines.astype(np.float32), scan_lines[:, ::-1].astype(np.float32)
    length_px, bars_px = scan_lines.shape[1], [_bar_px(side) for side in sides]
    found_px = max(bars_px)
    if found_px and not min(bars_px) and all(_is_flat(side, found_px) for side in sides):
        bars_px = [found_px] * 2  # The other one's edge is lost in a dark part of the picture.
    if abs(bars_px[0] - bars_px[1]) > MAX_ASYMMETRY * length_px:
        # An unequal bar may be a night sky or a curtain, so it counts only if it is wholly empty.
        for index, (side, bar_px) in enumerate(zip(sides, bars_px, strict=True)):
            if bar_px and np.ptp(side[:, : bar_px - BLUR_PX]) > 2 * MIN_CONTRAST:
                bars_px[index] = 0
    start, end = bars_px[0] / length_px, 1 - bars_px[1] / length_px
    return (start, end) if end - start >= MIN_PICTURE_FRACTION else (0, 1)


def _scans(grey: Plane) -> list[Plane]:
    """A few rows, and a few columns."""
    return [a[np.linspace(0, len(a) - 1, SCAN_LINES).astype(int)] for a in (grey, grey.T)]


def _box(corners_px: Floats) -> Box:
    left, top, right, bottom = map(round, corners_px.ravel())
    return left, top, right, bottom


def between_bars(picture: Picture) -> Box:
    """The box is judged from one frame, so a flat black part of the picture may be cut off too."""
    grey, _ = picture.small_grey(max(picture.width_px, picture.height_px))
    return _box(np.array([_picture_span(scan) for scan in _scans(grey)]).T * picture.size_px)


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
        is_filled = all(np.median(s[:, [0, -1]], axis=0).min() > MAX_BLACK for s in scans)
        self._next_s = math.inf if is_filled else time_s + SAMPLE_STEP_S

    def picture_px(self) -> Box | None:
        """The part between the bars, as a player shows it. None if there are no bars."""
        spans = [_picture_span(scan) for scan in self._scans]
        if not self._display or all(span == (0, 1) for span in spans):
            return None
        orientation = self._display.orientation
        corners = np.array(spans[::-1] if orientation.transpose else spans).T
        return _box(np.where(orientation.flip, 1 - corners[::-1], corners) * self._display.size_px)
