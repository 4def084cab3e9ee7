"""When feet are down: the lifter's odds, weighed against how fast the ankles are seen to move.

The lifter knows gaits but not whether the camera moves, so it hedges where the picture is clear.
"""

from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import unit
from vidlift.core.timeline import interpolate
from vidlift.world.figure import Figure

HALF_STEP_S = 0.04
STILL_M_S, DOWN_M_S = 0.6, 1.2  # At these speeds, the odds stay as they were.
RUNNING_SHARE = 0.22  # Of the body's own speed, which blurs a runner's brief contacts.
LOG_ODDS_PER_SHARE = 3.0
MIN_LOG_ODDS = -5.0  # A slow ankle proves less than a fast one: it may move in depth.
MAX_DOWN_LOG_ODDS = 1.0


def weigh_footfalls(figure: Figure, gliding_m_s: Floats, camera_m: Floats) -> Figure:
    times_s, footing = figure.times_s, figure.motion.footing
    ends_s = np.clip(times_s + np.array([[-HALF_STEP_S], [HALF_STEP_S]]), times_s[0], times_s[-1])
    sight = unit(figure.ankles_m)

    def speed_across_m_s(points_m: Floats) -> Floats:
        before_m, after_m = (interpolate(times_s, points_m + camera_m[:, None], s) for s in ends_s)
        step_s = np.ptp(ends_s, axis=0).clip(1e-6)[:, None, None]
        velocity_m_s = (after_m - before_m) / step_s - gliding_m_s[:, None]
        return np.linalg.norm(np.cross(velocity_m_s, sight), axis=-1)

    ankle_m_s, body_m_s = map(speed_across_m_s, (figure.ankles_m, figure.pelvis_m[:, None]))

    def weighed(chance: Floats, limit_m_s: float, most: float) -> Floats:
        evidence = LOG_ODDS_PER_SHARE * (1 - ankle_m_s / (limit_m_s + RUNNING_SHARE * body_m_s))
        weight = chance * np.exp(evidence.clip(MIN_LOG_ODDS, most))
        return weight / (weight + 1 - chance)

    down = weighed(footing.down, DOWN_M_S, MAX_DOWN_LOG_ODDS)
    still = np.minimum(weighed(footing.still, STILL_M_S, LOG_ODDS_PER_SHARE), down)
    footing = replace(footing, down=down, still=still)
    return replace(figure, motion=replace(figure.motion, footing=footing))
