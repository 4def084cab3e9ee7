"""The tunable numbers of vidlift's own training method, each with its reason.

The numbers that describe people, cameras and detectors are with their models, in `synthesis/`.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class LossWeights:
    """Each is against the joints' mean error in metres."""

    velocity: float = 1.0  # On the change from frame to frame, so that poses are steady.
    bone: float = 0.5  # On the limb bones' vectors, which decide the angles that users measure.
    hinge_m_per_rad: float = 0.1  # On the flexion of knees and elbows.
    extreme_hinge: float = 1.5  # More for a straight or deep bend, or it is drawn to the mean.
    extra_bone: float = 0.4  # On the bones to the extra points, which are short.
    sole: float = 0.25  # On the line from heel to toe.
    hypothesis: float = 0.15  # Enough to make them differ.
    losers_fraction: float = 0.1  # Of that, for all hypotheses, so that none strays.
    radius_m: float = 0.01  # Small, so that learning the radius takes nothing from the pose.
    up_m_per_rad: float = 0.15
    contact_m: float = 0.04


@dataclass(frozen=True)
class Optimisation:
    warm_up_steps: int = 50
    decay_fraction: float = 0.7  # The rate falls linearly to 0 over this last part of the run.
    head_start_scale: float = 0.03  # Not 0, or the hypotheses would stay alike.


LOSS_WEIGHTS, OPTIMISATION = LossWeights(), Optimisation()
