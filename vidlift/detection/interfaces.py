"""What the tracker asks of the 2D networks.

A landmark network's module has `load(path, open_backend)`, which returns a `LandmarkModel`. A
person detector's has `load(path, open_backend, landmarks)`, which returns a `PersonDetector`.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from vidlift.detection.crops import CropRequest
from vidlift.detection.detection import Detection, Roi
from vidlift.models.backends import Backend, Network
from vidlift.video.picture import Picture

OpenBackend = Callable[[Network], Backend]


class PersonDetector(Protocol):
    def start(self, requests: Sequence[CropRequest]) -> Callable[[], list[list[Detection]]]:
        """Begin to search. The function returned waits for the people in each, best first."""


class LandmarkModel(Protocol):
    def start(self, jobs: Sequence[tuple[Picture, Roi]]) -> Callable[[], list[Detection | None]]:
        """The function returned waits for each region's person, if any, with `next_roi` set."""
