"""The tunable numbers of the 3D panel's view. Colours and line widths stay with their drawings."""

from dataclasses import dataclass


@dataclass(frozen=True)
class View:
    min_room_m: tuple[float, float] = 1.7, 2.6  # Width and height for a person with raised arms.
    margin_m: float = 0.7  # Keeps bodies and their badges off the panel's edges.
    min_eye_distance_m: float = 9.0  # From nearer, perspective would distort a body.
    eye_distance_per_room: float = 2.2  # Keeps the perspective as mild in a wide scene.
    min_fixed_fraction: float = 0.5  # If all paths fit only at a smaller scale, the view follows.
    following_fraction: float = 0.75  # Of the panel that people fill then, leaving room to lag.
    following_span_s: float = 1.5  # Longer than a stride, so that the view doesn't bob.
    max_lag_fraction: float = 0.2  # Of the room, so that a sprinter stays in view.
    min_size_fraction: float = 0.3  # Of the largest person; smaller ones may be out of view.


FRAMING = View()
