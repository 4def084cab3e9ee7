"""Feet: when they are planted, whether they slip, and how the legs reach them.

Planted feet slip on a treadmill or on skates, and seem to when the camera travels.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.bones import ANKLES, HEELS, HIPS, TOES, bone_lengths_m, has_feet, with_lengths
from vidlift.core.geometry import FLAT, unit
from vidlift.core.skeleton import BODY
from vidlift.core.timeline import interpolate, local_mean
from vidlift.world.segment import Segment
from vidlift.world.tuning import FEET

KNEES = BODY.pair("knee")
_norm = partial(np.linalg.norm, axis=-1, keepdims=True)


def steady_feet(segment: Segment) -> Segment:
    """Keeps a foot from wobbling while its ankle is at rest, so that heel and toe both stay put."""
    if not has_feet(segment.poses_m):
        return segment
    poses_m, times_s = segment.poses_m.copy(), segment.times_s
    lengths_m = bone_lengths_m(poses_m[:1], segment.motion.confidence[:1])
    for ankle, *sole, weight in zip(ANKLES, HEELS, TOES, segment.still.T, strict=True):
        bones_m = (poses_m[:, sole] - poses_m[:, [ankle]]).reshape(len(times_s), -1)
        mean = partial(local_mean, times_s, weights=weight + 1e-3, span_s=FEET.steady_span_s)
        change_m = mean(bones_m, at_s=times_s) - bones_m
        wobble_m = mean(np.linalg.norm(change_m, axis=-1, keepdims=True), at_s=times_s)
        noise = weight[:, None] / (1 + (wobble_m / FEET.wobble_m) ** 4)
        poses_m[:, sole] += (noise * change_m).reshape(-1, 2, 3)
    return replace(segment, poses_m=with_lengths(poses_m, lengths_m))


def _planted_m_s(segment: Segment, pelvis_m: Floats) -> tuple[Floats, Floats, Floats]:
    """The times between rows, the planted feet's mean velocity on that path, and its weight."""
    step_s, feet_m = np.diff(segment.times_s), pelvis_m[:, None] + segment.pivots_m
    weights = np.minimum(segment.planted[1:], segment.planted[:-1])[..., None] + 1e-9
    velocity_m_s = (weights * np.diff(feet_m, axis=0)).sum(1) / weights.sum(1) / step_s[:, None]
    return segment.times_s[1:] - step_s / 2, velocity_m_s * FLAT, weights.sum((1, 2)) * step_s


def gliding_m_s(segment: Segment, camera_m: Floats) -> Floats:
    """(rows, 3): the velocity of the ground under the feet, which is 0 unless it clearly moves.

    It moves if a person steps without travelling, or travels without stepping, by more than
    measurement errors could explain.
    """
    times_s, step_s = segment.times_s, np.diff(segment.times_s)
    if len(times_s) < 2:
        return np.zeros((1, 3))

    def smoothed(values: Floats, weights: Floats = step_s) -> Floats:
        return local_mean(times_s[1:] - step_s / 2, values, weights, FEET.slip_span_s, times_s)

    def planted_m_s(pelvis_m: Floats) -> Floats:
        _, velocities_m_s, weights_s = _planted_m_s(segment, pelvis_m)
        # A weak prior of zero velocity keeps a few uncertain frames from deciding.
        padded_s = weights_s + 0.02 * step_s
        return smoothed(velocities_m_s * (weights_s / padded_s)[:, None], padded_s)

    path_m, apart_m = segment.pelvis_m + camera_m, np.diff(segment.pivots_m, axis=1)[:, 0]
    travel_m_s, passing_m_s = np.diff([path_m, apart_m], axis=1) * FLAT / step_s[:, None]
    slip_m_s, steps_m_s = planted_m_s(path_m), np.linalg.norm(planted_m_s(0 * path_m), axis=-1)
    # In a walk, the feet pass each other at twice its speed, whichever of them is down.
    swing_m_s = smoothed(_norm(passing_m_s) / 2)[:, 0]
    seen_s = min(float(np.ptp(times_s)), 2 * FEET.slip_span_s)
    view_ray = unit(segment.pelvis_m * FLAT)
    depth_error_m_s = FEET.size_error_fraction * np.linalg.norm(segment.pelvis_m, axis=-1) / seen_s

    def speed_range_m_s(measured_m_s: Floats) -> tuple[Floats, Floats]:
        across_m_s = np.linalg.norm(np.cross(measured_m_s, view_ray), axis=-1)
        depth_m_s = np.abs((measured_m_s * view_ray).sum(-1))
        return (
            np.hypot(across_m_s, (depth_m_s / FEET.max_focal_ratio - depth_error_m_s).clip(0)),
            np.hypot(across_m_s, depth_m_s * FEET.max_focal_ratio + depth_error_m_s),
        )

    min_travel_m_s, max_travel_m_s = speed_range_m_s(smoothed(travel_m_s))
    in_place_m_s = FEET.min_step_ratio * steps_m_s - max_travel_m_s
    carried_m_s = min_travel_m_s - FEET.max_step_ratio * np.maximum(steps_m_s, swing_m_s)
    carried_m_s = np.minimum(carried_m_s, speed_range_m_s(slip_m_s)[0])
    unexplained_m_s = np.maximum(in_place_m_s, carried_m_s) - FEET.position_error_m / seen_s
    return slip_m_s * (unexplained_m_s / FEET.full_slip_m_s).clip(0, 1)[:, None]


def camera_path_m(segments: list[Segment], at_s: Floats) -> Floats:
    """(times, 3): a travelling camera's horizontal path, from how planted feet seem to move."""
    parts = [_planted_m_s(segment, segment.pelvis_m) for segment in segments]
    if sum(weights_s.sum() for *_, weights_s in parts) < FEET.min_planted_s:
        return np.zeros((len(at_s), 3))
    times_s, slip_m_s, weights_s = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(times_s)
    times_s, weights_s = times_s[order], weights_s[order]
    slip_m_s = local_mean(times_s, slip_m_s[order], weights_s, FEET.camera_span_s, at_s)
    # Where no foot is planted, the camera is assumed to be at rest.
    ends_s = at_s[:, None] + [-FEET.slip_span_s, FEET.slip_span_s]
    contact_s = np.interp(ends_s, times_s, np.cumsum(weights_s))
    slip_m_s *= (np.diff(contact_s) / FEET.min_planted_s).clip(0, 1)
    return -np.cumsum(slip_m_s * np.diff(at_s, prepend=at_s[0])[:, None], axis=0)


def refine_contacts(segment: Segment, gliding_m_s: Floats, camera_m: Floats) -> Segment:
    """Updates the lifter's probabilities by how fast the feet are seen to move.

    The lifter knows gaits but not whether the camera moves, so it is unsure even in a clear view.
    """
    times_s, contact = segment.times_s, segment.motion.contact
    ends_s = np.clip(times_s + FEET.half_step_s * np.array([[-1], [1]]), times_s[0], times_s[-1])
    step_s = np.ptp(ends_s, axis=0).clip(1e-6)[:, None, None]
    view_ray = unit(segment.pelvis_m[:, None] + segment.footprints_m)

    def speed_across_m_s(from_pelvis_m: Floats | float) -> Floats:
        points_m = (segment.pelvis_m + camera_m)[:, None] + from_pelvis_m
        before_m, after_m = (interpolate(times_s, points_m, end_s) for end_s in ends_s)
        velocity_m_s = (after_m - before_m) / step_s - gliding_m_s[:, None]
        return np.linalg.norm(np.cross(velocity_m_s, view_ray), axis=-1)

    foot_m_s, body_m_s = speed_across_m_s(segment.pivots_m), speed_across_m_s(0)

    def updated(probability: Floats, limit_m_s: float, max_log_odds: float) -> Floats:
        neutral_m_s = limit_m_s + FEET.body_speed_fraction * body_m_s
        evidence = FEET.log_odds_gain * (1 - foot_m_s / neutral_m_s)
        weight = probability * np.exp(evidence.clip(FEET.min_log_odds, max_log_odds))
        return weight / (weight + 1 - probability)

    down = updated(contact.down, FEET.down_m_s, FEET.max_down_log_odds)
    still = np.minimum(updated(contact.still, FEET.still_m_s, FEET.log_odds_gain), down)
    contact = replace(contact, down=down, still=still)
    return replace(segment, motion=replace(segment.motion, contact=contact))


def reach_for(poses_m: Floats, ankles_m: Floats) -> Floats:
    """Poses with their ankles as near to `ankles_m` (rows, 2, 3) as two-bone IK takes them."""
    hips_m = poses_m[:, HIPS]
    thighs_m, legs_m = poses_m[:, KNEES] - hips_m, poses_m[:, ANKLES] - hips_m
    thigh_m, shin_m, reach_m = map(_norm, (thighs_m, legs_m - thighs_m, legs_m))
    squares_m2, product_m2 = thigh_m**2 + shin_m**2, 2 * thigh_m * shin_m
    bend_rad, wanted_rad = (
        np.arccos(((length_m**2 - squares_m2) / product_m2).clip(-1, 1))
        for length_m in (reach_m, _norm(ankles_m - hips_m))
    )
    limit_rad = np.radians(np.interp(np.degrees(bend_rad), FEET.knee_deg, FEET.knee_change_deg))
    bend_rad += limit_rad * np.tanh((wanted_rad - bend_rad) / limit_rad)
    new_reach_m = np.sqrt((squares_m2 + product_m2 * np.cos(bend_rad)).clip(1e-9))
    along, new_along = unit(legs_m), unit(ankles_m - hips_m)
    down_m = (new_reach_m**2 + thigh_m**2 - shin_m**2) / (2 * new_reach_m)
    out_m = np.sqrt((thigh_m**2 - down_m**2).clip(0))

    # The knee keeps its direction, and any extra bend goes forwards.
    pointing_m = thighs_m - along * (thighs_m * along).sum(-1, keepdims=True)
    forward = np.cross(new_along, unit(hips_m[:, :1] - hips_m[:, 1:]))
    pointing_m = pointing_m + (out_m - _norm(pointing_m)).clip(0) * forward
    pointing_m -= new_along * (pointing_m * new_along).sum(-1, keepdims=True)
    moved_m = poses_m.copy()
    moved_m[:, KNEES] = hips_m + down_m * new_along + out_m * unit(pointing_m)
    moved_m[:, ANKLES] = hips_m + new_reach_m * new_along
    if has_feet(poses_m):  # A foot keeps its direction, so a flat one stays flat.
        moved_m[:, [HEELS, TOES]] += (moved_m - poses_m)[:, None, ANKLES]
    return moved_m
