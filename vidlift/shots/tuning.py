"""The tunable numbers for finding cuts and the camera's movement."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CutTuning:
    min_change: float = 2.0  # PySceneDetect's two thresholds are set below its defaults,
    min_change_ratio: float = 2.0  # since each change that it proposes is then checked.
    same_correlation: float = 0.995  # Frames this alike differ only in exposure or compression.
    max_flash_s: float = 0.3  # A picture that returns within this time was hidden by a flash.
    dissolve_step_s: float = 0.13  # Dissolves are slow, so they are sought in spaced frames,
    dissolve_half_steps: tuple[int, ...] = (1, 3, 6)  # this many steps to each side.
    max_blend_residual: float = 0.25  # A frame in a dissolve is nearly all a mix of its two ends.
    min_dissolved_shot_s: float = 1.0  # Candidates nearer than this belong to one transition.
    jump_fraction: float = 0.035  # A jump cut moves a person by this much of their size,
    jump_step_ratio: float = 1.5  # plus this multiple of their fastest step nearby.
    nearby_rows: int = 9  # That step is sought this far to each side.
    steady_rows: int = 3  # A person counts only if they are found in this many rows on end,
    steady_score: float = 0.7  # with at least this score.
    side_px: int = 48  # Of a thumbnail. This averages out noise and small movements.
    max_shift_px: int = 6  # The camera may move this far between two frames.
    blank_contrast: float = 1.5  # Grey levels. A flatter picture is part of a fade.
    other_correlation: float = 0.6  # A dissolve's two ends are less alike than this.
    other_detail_correlation: float = 0.45  # Unrelated pictures' details are less alike than this.
    block_px: int = 6  # Blocks are compared to tell a partial cover from a cut.
    min_block_contrast: float = 4  # Grey levels. Flat blocks match in any two pictures.
    max_block_change: float = 0.3  # Relative to its contrast, for a block to count as unchanged.
    min_unchanged_fraction: float = 0.25  # With more blocks unchanged, it is no cut,
    logo_blocks: int = 6  # unless they are few enough to be a logo.
    min_blend_fraction: float = 0.3  # Near a dissolve's middle, both ends contribute this much.


@dataclass(frozen=True)
class CameraTuning:
    long_side_px: int = 640  # Frames are halved to at most this. Pixels below are at that scale.
    max_corners: int = 120  # More would cost time.
    min_corners: int = 12  # Fewer give no reliable homography.
    min_corner_strength: float = 2e-4  # Sensor noise on a plain wall stays below this.
    window_px: int = 15  # Lucas-Kanade's window,
    pyramid_levels: int = 3  # its pyramid,
    max_patch_error: float = 18  # and the error, in grey levels, at which a corner is lost.
    still_px: float = 0.35  # The camera is at rest if corners move less than this,
    still_fraction: float = 0.45  # or this fraction of them, since the others may be on traffic.
    inlier_px: float = 1.0  # RANSAC's threshold.
    min_parallax_shift_px: float = 5.0  # In less movement, parallax looks like moving objects.
    max_key_shift_fraction: float = 0.15  # A new key frame is taken after this much of the side,
    min_kept_fraction: float = 0.5  # or when too few corners are left,
    max_key_s: float = 2.0  # or after this time.
    retry_s: float = 0.3  # A picture with no usable corners is tried again after this time.
    resting_step_s: float = 0.09  # A camera at rest is checked only this often.
    min_spans: tuple[float, float] = 0.04, 0.3  # Of the side. A smaller cloud may be an object.
    person_margin: float = 0.15  # Of a person's box, for hair and clothes.
    view_error_fraction: float = 0.0003  # Of a tracked point, relative to the picture's long side.
    min_focal_sweep_rad: float = 0.25  # A wider pan gives a better focal length than the prior.
    min_movement: float = 0.004  # In radians, or as a fraction of zoom. Less counts as still.
    max_zoom: float = 40  # It bounds the drift of chained estimates.
    max_parallax: float = 0.05  # Lens distortion and a hand's sway give less.
    travel_fraction: float = 0.35  # The camera travels if so many measurable views have more,
    min_measurable_fraction: float = 0.3  # with at least this part of all views counted.
    min_tracked_fraction: float = 0.4  # With fewer frames tracked, the movement is unknown.
    min_edge_fraction: float = 0.03  # Of the long side. A shorter edge has no clear direction.
    border_fraction: float = 0.9  # An axis-aligned edge this long is a border around the video.
    max_edges: int = 250  # Only the longest of a frame are kept, to save time,
    max_edge_frames: int = 4  # and only this many frames of a shot.
    edges_every_s: float = 3.0  # Edges are slow to find, so they are sought this rarely,
    edges_after_cut_s: float = 0.5  # but sooner in a new shot.


CUTS = CutTuning()
CAMERA = CameraTuning()
