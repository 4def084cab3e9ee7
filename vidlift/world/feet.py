"""Foot contact: the lifter's probabilities, updated by how fast the ankles are seen to move.

The lifter knows gaits but not whether the camera moves, so it is unsure even in a clear picture.
"""

from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.core.timeline import interpolate
from vidlift.world.segment import Segment
from vidlift.world.tuning import CONTACT


def refine_contacts(segment: Segment, gliding_m_s: Floats, camera_m: Floats) -> Segment:
    times_s, contact = segment.times_s, segment.motion.contact
    offsets_s = CONTACT.half_step_s * np.array([[-1], [1]])
    ends_s = np.clip(times_s + offsets_s, times_s[0], times_s[-1])
    view_ray = unit(segment.ankles_m)

    def speed_across_m_s(points_m: Floats) -> Floats:
        before_m, after_m = (interpolate(times_s, points_m + camera_m[:, None], s) for s in ends_s)
        step_s = np.ptp(ends_s, axis=0).clip(1e-6)[:, None, None]
        velocity_m_s = (after_m - before_m) / step_s - gliding_m_s[:, None]
        return np.linalg.norm(np.cross(velocity_m_s, view_ray), axis=-1)

    ankle_m_s, body_m_s = map(speed_across_m_s, (segment.ankles_m, segment.pelvis_m[:, None]))

    def updated(probability: Floats, limit_m_s: float, max_log_odds: float) -> Floats:
        neutral_m_s = limit_m_s + CONTACT.body_speed_fraction * body_m_s
        evidence = CONTACT.log_odds_gain * (1 - ankle_m_s / neutral_m_s)
        weight = probability * np.exp(evidence.clip(CONTACT.min_log_odds, max_log_odds))
        return weight / (weight + 1 - probability)

    down = updated(contact.down, CONTACT.down_m_s, CONTACT.max_down_log_odds)
    still = np.minimum(updated(contact.still, CONTACT.still_m_s, CONTACT.log_odds_gain), down)
    contact = replace(contact, down=down, still=still)
    return replace(segment, motion=replace(segment.motion, contact=contact))
