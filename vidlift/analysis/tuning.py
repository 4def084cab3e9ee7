"""The tunable numbers of the joint angles."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hinges:
    """Whether a knee or an elbow is flexed or hyperextended. Each pair is the ends of a ramp."""

    max_hyperextension_deg: tuple[float, float] = 30, 45  # A deeper bend can only be flexion.
    leg_twist_deg: tuple[float, float] = 95, 135  # Beyond a hip's range, the bend is backwards.
    arm_twist_deg: tuple[float, float] = 100, 150  # A shoulder twists further than a hip.
    twist_span_s: float = 1.0  # A straight limb takes its twist from bent frames this near.
    neutral_twist_weight: float = 0.25  # Against 1 for a limb that is bent all through that span.


HINGES = Hinges()
