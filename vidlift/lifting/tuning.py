"""The tunable numbers of lifting, each with its reason."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lifting:
    # Detectors put a joint that is out of view just inside the picture's edge.
    edge_band: float = 0.1  # Of the body's size.
    edge_confidence: float = 0.95  # Of the frame's best: what a joint needs at the very edge.
    windows_per_frame: int = 3  # More cost time and gain nothing.
    tokens_per_batch: int = 256  # Small enough for a CPU's cache.
    windows_in_memory: int = 512  # So that memory does not grow with the video's length.
    max_pause_s: float = 3.0  # Frames that are further apart are lifted separately.
    fast_m_s2: float = 18.0  # A faster joint is not smoothed. A walker has less, a kick far more.


@dataclass(frozen=True)
class Reprojection:
    min_depth_m: float = 0.3  # No camera is nearer.
    whole_body_m2: float = 3.0  # The joints' summed squared spread. Less tells less about depth.
    typical_residual_m: float = 0.06  # A worse fit has invented joints, so its depth counts less.
    outlier_log_depth: float = 0.25  # A depth this far from the running median is pulled back.
    median_reach_s: float = 0.25  # Longer than a detector's glitch.
    max_median_reach_frames: int = 15  # It bounds the median's memory at high frame rates.
    min_weight: float = 1e-4  # It keeps the path's least squares solvable.
    confidence_range: tuple[float, float] = 0.5, 0.85  # From ignored to fully trusted.
    slow_span_s: float = 0.2  # An error that lasts this long is slow, and any other is quick.
    slow_fraction: float = 0.5  # The rest stays, since a 2D point isn't the joint's centre.
    quick_over_noise: float = 5.0  # A quick error is half closed at this multiple of the noise,
    min_quick_m: float = 0.012  # or at this size if that is larger.
    extra_spans_s: tuple[float, float] = 0.15, 4.0  # A shorter error is noise, a longer an offset.
    extra_fraction: float = 0.8  # Of the rest of a foot's or a hand's error, which is closed.


@dataclass(frozen=True)
class Uncertainty:
    joint_centre_m: float = 0.02  # Skeletons disagree on where in a body each joint is.
    landmark_px: float = 5.0  # A 2D network errs by some pixels, which is more on a small body.
    other_detector_factor: float = 1.2  # Its errors are less like those of training,
    other_detector_m: float = 0.03  # and it has its own idea of where the joints are.
    gap_growth_per_s: float = 6.0  # Of the radius, with the time from the nearest detection.
    max_gap_s: float = 0.4  # Further from a detection, a pose gets no less certain.


LIFTING, REPROJECTION, UNCERTAINTY = Lifting(), Reprojection(), Uncertainty()
