"""The tunable numbers of the exports. Each pair is the ends of a ramp."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    max_rounding_s: float = 0.001  # Matroska stores whole milliseconds.
    max_jitter_ticks: float = 0.25  # Frames this near their ticks need no resampling.
    typical_step_fraction: float = 0.2  # In a varying rate, steps this alike count as one rate.
    min_bend_deg: tuple[float, float] = 8, 40  # A straighter limb doesn't show its plane.
    max_twist_deg: tuple[float, float] = 115, 160  # From mid-range; more is a wrong estimate.
    bent_twist_s: float = 0.025  # A bent limb shows its twist, which may then change this fast.
    straight_twist_s: float = 0.12  # A straight limb's twist is mostly noise, so it is smoothed.
    relax_twist_s: float = 0.6  # A twist that is no longer seen returns to 0 in this time.
    max_ankle_deg: float = 45  # How far an ankle, or the toes, may bend to lie flat on the floor.
    heel_lift_m: float = 0.06  # An ankle rises this much while its foot is still on the ground.
    inverted_shin_deg: tuple[float, float] = 90, 140  # A foot above its knee ignores the floor.


TUNING = Tuning()
