"""The tunable numbers of lifting, each with its reason."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Remapping:
    edge_band: float = 0.1
    """Of the body's size. Detectors put a joint that is out of view just inside the picture."""
    edge_confidence: float = 0.95
    """Across that band, the confidence that a joint needs rises to this fraction of the best."""


@dataclass(frozen=True)
class Windowing:
    windows_per_frame: int = 3
    """Each frame is blended from so many windows. More cost time and gain nothing."""
    tokens_per_batch: int = 256
    """Small enough for a CPU's cache."""
    windows_in_memory: int = 512
    """So that memory does not grow with the video's length."""
    max_pause_s: float = 3.0
    """Frames that are further apart than this are lifted separately."""


@dataclass(frozen=True)
class Smoothing:
    fast_m_s2: float = 18.0
    """Above this acceleration a joint is not smoothed. A walker has less, a kick far more."""


@dataclass(frozen=True)
class PelvisDepth:
    min_depth_m: float = 0.3
    whole_body_m2: float = 3.0
    """The joints' summed squared distances from their middle. With less, depth is less certain."""
    typical_residual_m: float = 0.06
    """A pose that fits its rays worse than this has invented joints, so its depth counts less."""
    outlier_log_depth: float = 0.25
    """A depth that is this far from the running median is pulled back to it."""
    median_reach_s: float = 0.25
    max_median_reach_frames: int = 15
    min_weight: float = 1e-4
    """It keeps the path's least squares solvable."""


@dataclass(frozen=True)
class Reprojection:
    confidence_range: tuple[float, float] = 0.5, 0.85
    """Across these, a 2D point goes from being ignored to being fully trusted."""
    slow_span_s: float = 0.2
    """An error that lasts this long is slow, and any other is quick."""
    slow_fraction: float = 0.5
    """Only this much of a slow error is closed, since a 2D point isn't the joint's centre."""
    quick_over_noise: float = 4.0
    min_quick_m: float = 0.012
    """A quick error is half closed at that multiple of the noise, or at this size if larger."""


@dataclass(frozen=True)
class Uncertainty:
    real_video_factor: float = 1.15
    """Midway between what synthetic input needs (1) and what four hard real views need (1.35)."""
    gap_growth_per_s: float = 6.0
    """The radius grows by this multiple for each second from the nearest detection."""
    max_gap_s: float = 0.4
    """Further from a detection, a pose gets no less certain."""


REMAPPING, WINDOWING, SMOOTHING = Remapping(), Windowing(), Smoothing()
PELVIS_DEPTH, REPROJECTION, UNCERTAINTY = PelvisDepth(), Reprojection(), Uncertainty()
