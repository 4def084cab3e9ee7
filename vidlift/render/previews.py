"""A result at a glance: a short GIF, and a contact sheet."""

import math
from pathlib import Path

import numpy as np
import PIL.Image

from vidlift.core.arrays import Image
from vidlift.core.scene import Scene
from vidlift.render import pen
from vidlift.render.overlay import Moment, Panels
from vidlift.system.progress import Progress
from vidlift.system.threads import read_ahead
from vidlift.video.reader import Video

GIF_S, GIF_STEP_S, GIF_PX = 10, 0.06, (560, 320)
PALETTE_FRAMES = 8
TILES, TILE_PX, GAP_PX, CAPTION_PX = 12, (640, 360), 8, 28
SHEET_ASPECT = 1.6


def _as_pil(image: Image) -> PIL.Image.Image:
    return PIL.Image.fromarray(image[..., ::-1])


def gif_span_s(scene: Scene) -> tuple[float, float]:
    """All of a short result. Of a long one, a part from where the main person comes in."""
    start_s, end_s = scene.span_s[0], min(scene.span_s[1], scene.extent.seconds)
    if len(scene.time):
        start_s = max(min(float(scene.time[0]), end_s - GIF_S), start_s)
    return start_s, min(start_s + GIF_S, end_s)


def write_gif(
    scene: Scene, video: Video | None, layout: str, path: Path, progress: Progress
) -> None:
    panels, span_s = Panels(scene, video, layout, GIF_PX), gif_span_s(scene)
    images: list[Image] = []
    times_s: list[float] = []
    with progress.task("Drawing the GIF"):
        for moment in read_ahead(panels.moments(span_s), 2):
            if not times_s or moment.time_s >= times_s[-1] + GIF_STEP_S:
                images.append(panels.draw(moment))
                times_s.append(moment.time_s)
        # One palette and no dithering, so that what keeps still neither flickers nor takes room.
        sampled = np.vstack(images[:: math.ceil(len(images) / PALETTE_FRAMES)])
        palette = _as_pil(sampled).quantize(255, PIL.Image.Quantize.FASTOCTREE)
        first, *rest = (
            _as_pil(image).quantize(palette=palette, dither=PIL.Image.Dither.NONE)
            for image in images
        )
        # GIF counts in hundredths of a second, and browsers slow down anything under two.
        hundredths = np.diff(np.round(100 * np.r_[times_s, span_s[1]])).clip(2)
        duration = (10 * hundredths).tolist()
        first.save(path, save_all=True, append_images=rest, duration=duration, loop=0)


def _tile(panels: Panels, moment: Moment) -> Image:
    tile = np.pad(panels.draw(moment), [(GAP_PX, CAPTION_PX), (GAP_PX, GAP_PX), (0, 0)])
    place_px = tile.shape[1] / 2, len(tile) - CAPTION_PX / 2
    pen.text(tile, f"frame {moment.frame}, {moment.time_s:.2f} s", place_px, pen.WHITE, 14)
    return tile


def write_sheet(
    scene: Scene, video: Video | None, layout: str, path: Path, progress: Progress
) -> None:
    """Frames that are spread evenly over those with people in them."""
    panels, frames = Panels(scene, video, layout, TILE_PX), np.unique(scene.frame)
    frames = frames if len(frames) else scene.frames_within(scene.span_s)
    chosen = frames[((np.arange(TILES) + 0.5) * len(frames) / TILES).astype(int)]
    times_s = dict(zip(chosen.tolist(), scene.frame_times_s[chosen].tolist(), strict=True))
    with progress.task("Drawing the contact sheet"):
        sources = panels.video.frames_at(times_s) if panels.video else []
        source_of = {source.index: source for source in sources}
        tiles = [_tile(panels, Moment(*item, source_of.get(item[0]))) for item in times_s.items()]
    height, width, _ = tiles[0].shape
    columns = min(
        (count for count in range(1, TILES + 1) if len(tiles) % count == 0),
        key=lambda count: abs(math.log(count**2 * width / (len(tiles) * height) / SHEET_ASPECT)),
    )
    rows = [np.hstack(tiles[start : start + columns]) for start in range(0, len(tiles), columns)]
    _as_pil(np.vstack(rows)).save(path, compress_level=3)
