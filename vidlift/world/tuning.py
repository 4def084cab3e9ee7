"""The world stage's tunable numbers. An "error" is a standard deviation."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class GravityTuning:
    min_error_rad: float = np.radians(2)  # The lifter's bias is the same for everybody in a shot.
    roll_error_fraction: float = 0.4  # Of the lifter's stated error. The picture shows roll well,
    pitch_error_fraction: float = 0.8  # but pitch poorly.
    pitch_bias_fraction: float = 0.4  # The lifter underestimates a steep view by about this much.
    contact_error_m: float = 0.02  # Of a planted foot's height, to which is added
    size_error_fraction: float = 0.035  # the error of the person's apparent size.
    min_spread_m: float = 0.15  # Depth errors spread even a standing person's feet this far.
    independent_contacts: int = 4  # Errors drift slowly, so a whole path counts as this many.
    max_slope_stds: float = 2.0  # Ground that is further from level is a hill or stairs,
    roughness_weight: float = 2.0  # and so is ground that no plane fits.
    hill_lean_fraction: float = 0.33  # On a hill, the lifter's up leans by this much of the slope.
    camera_roll_rad: float = np.radians(3.4)  # The error of a camera that is meant to be level,
    max_roll_rad: float = np.radians(7)  # which one that seems to roll further is not.
    focal_tilt_rad: float = 0.4  # An assumed focal length tilts the floor this much from above.
    lean_span_s: float = 2.0  # The lifter's up is averaged over several strides.
    lean_fraction: float = 0.8  # How much of the lifter's false lean is removed.
    search_rad: float = np.radians(22)  # The edges' vanishing point is sought this near that up.
    search_steps: int = 45  # The first grid then has a point for each degree.
    edge_error_rad: float = np.radians(0.7)  # Of an edge's direction, however long it is.
    end_error_fraction: float = 0.0006  # Of an edge's ends, relative to the picture's long side.
    min_inliers: int = 8  # Fewer edges may agree by accident,
    min_inlier_fraction: float = 0.3  # and so may a smaller part of the near-vertical ones.
    fade_fraction: float = 0.25  # The estimate's weight rises from 0 to 1 this near those limits.
    sharpness: float = 14  # Of the softmax over the candidates' votes.
    lens_error_rad: float = np.radians(1)  # Lens distortion bends all edges alike.
    focal_error_fraction: float = 0.17  # Of an assumed focal length.
    min_up_in_picture: float = 0.5  # A camera that looks straight down has no upper side.
    max_support_height_m: float = 0.15  # In a headstand, the arms are no higher above the crown.
    upright_rise_m: float = 0.15  # An upright person's thorax is this far above their pelvis.
    min_unsupported_fraction: float = 0.2  # Of frames, for a video to count as upside down,
    max_upright_fraction: float = 0.1  # unless people are upright in more than this.
    head_down_fraction: float = 0.9  # From here on, the result warns that people are head down.


@dataclass(frozen=True)
class FloorTuning:
    min_contact_s: float = 0.03  # With less, a person's ground height is assumed.
    low_quantile: float = 0.15  # The floor is under the lowest contacts; others may be on a step.
    climb_m: float = 0.1  # Footprints are on a hill or stairs if their height changes by this,
    error_slope: float = 0.04  # and by this fraction of the distance, as the floor's error does,
    climb_reach_s: float = 1.5  # between this long before and after.
    tread_s: float = 0.4  # Their height is first averaged over about a step.
    hill_range: tuple[float, float] = 0.1, 0.4  # As this part of the contacts is on a hill,
    hill_quantile: float = 0.01  # the floor moves down to this quantile of the feet's heights.
    level_error_m: float = 0.03  # Of a ground's height, to which is added
    size_error_fraction: float = 0.025  # the error of the person's apparent size.
    adult_scale_std: float = 0.055  # How much adults' heights vary, relative to the mean.
    child_probability: float = 0.15  # The prior that a person is a child.
    max_child_scale: float = 0.9  # A reference person who seems taller keeps the assumed height.
    outlier_density: float = 0.1  # Per metre: the prior that somebody is on a step, or misread.
    max_scale_ratio: float = 1.8  # An adult beside a child who was taken for an adult.
    min_rise_m: float = 0.5  # A smaller difference in ground height is put down to body size.
    min_prominence_ratio: float = 0.1  # People less prominent than this can't define the floor.
    min_joint_height_m: float = 0.02  # A sunken joint is raised to this, an extra point to 0,
    raise_span_s: float = 0.2  # and the rise is smoothed over this time.


@dataclass(frozen=True)
class FeetTuning:
    flat_m: float = 0.025  # Heel and toe share the load while they are about this nearly level.
    planted_range: tuple[float, float] = 0.3, 0.9  # Of probability, over which a foot gets pinned.
    still_range: tuple[float, float] = 0.3, 0.7  # Over this, a foot's direction gets averaged,
    steady_span_s: float = 0.8  # for about a stance,
    wobble_m: float = 0.018  # unless heel and toe move more than this, as when a toe is tapped.
    knee_deg: tuple[float, ...] = 10, 40, 60, 100  # To plant a foot, a knee that is bent by these
    knee_change_deg: tuple[float, ...] = 0.01, 5, 5, 2  # may change by these, so extremes stay.
    half_step_s: float = 0.04  # Speed is measured from this long before a frame to this long after.
    still_m_s: float = 0.6  # At this foot speed, the lifter's odds of "still" are unchanged,
    down_m_s: float = 1.2  # and at this one, its odds of "down".
    body_speed_fraction: float = 0.22  # Added to those, since running blurs brief contacts.
    log_odds_gain: float = 3.0  # The evidence that a foot at rest gives.
    min_log_odds: float = -5.0  # A fast foot is strong evidence against contact.
    max_down_log_odds: float = 1.0  # A slow one proves less, since it may be moving in depth.
    slip_span_s: float = 1.5  # Planted feet's velocities are averaged over about a stride.
    camera_span_s: float = 0.7  # A travelling camera may change speed sooner.
    min_planted_s: float = 0.1  # With less foot contact nearby, the camera is taken to rest.
    min_step_ratio: float = 0.6  # True over measured step length is at least this,
    max_step_ratio: float = 2.5  # and at most this: a low rate or few pixels lose much of a swing.
    max_focal_ratio: float = 2.0  # Travel in depth is as wrong as the focal length,
    size_error_fraction: float = 0.04  # and as the person's apparent size.
    position_error_m: float = 0.15  # Of a foot or the pelvis. In a short track it looks like speed.
    full_slip_m_s: float = 0.15  # Slip that exceeds all those errors by this is believed in full.
    warning_m_s: float = 0.2  # The result warns of feet that slip faster than this,
    warning_fraction: float = 0.25  # if they do so for this fraction of the time.


@dataclass(frozen=True)
class PathTuning:
    rate_hz: int = 30  # The path is solved at this rate. Errors below are for one such frame.
    across_error_m: float = 0.012  # Of the pelvis, across the line of sight.
    standing_depth_error: float = 0.025  # A fraction of the distance. It depends on the pose,
    walking_depth_error: float = 0.01  # so strides average it out,
    walking_m_s: float = 0.5  # from this speed on.
    acceleration_m_s2: tuple[float, ...] = (4.0, 15.0, 4.0)  # In x, y and z. Landings are abrupt.
    ankle_across_error_m: float = 0.025  # Of an ankle relative to the pelvis, across the view
    ankle_depth_error_m: float = 0.1  # and along it.
    straight_leg_error_m: float = 0.006  # Of the distance from hip to ankle,
    bent_leg_error_m: float = 0.02  # which grows by this as the knee bends.
    ankle_step_error_m: float = 0.006  # Of an ankle's movement from one frame to the next.
    stride_error_fraction: float = 0.7  # The lifter sees little of a step along the view.
    slide_m: float = 0.0005  # How far a planted foot may move,
    glide_error_ratio: float = 2.0  # plus this multiple of a glide, so that one is not pinned.
    roll_noise_m: float = 0.003  # A resting ankle seems to roll over its foot by up to this.
    floor_error_m: float = 0.025  # Of a planted foot's height.
    unseen_floor_error_m: float = 0.15  # Of the lowest joint's height, where no foot is seen.
    max_flight_s: float = 1.5  # Feet that are unseen for less time may be in a somersault.
    shift_m: float = 1.0  # Floor and depth are never exact, so a path may shift up or down,
    shift_change_m: float = 0.0003  # but only by this much in a frame,
    shift_slope: float = 0.015  # and by this fraction of the distance travelled.
    step_up_m: float = 0.14  # A foot that is planted higher than this stands on an object.


GRAVITY = GravityTuning()
FLOOR = FloorTuning()
FEET = FeetTuning()
PATH = PathTuning()
