"""Recorded or synthetic 2D points with their 3D truth, and the pickled files that hold them."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy.io.matlab import MatReadError

from vidlift.core.arrays import Floats, Ints
from vidlift.core.camera import Camera
from vidlift.core.errors import InputError
from vidlift.core.skeleton import BODY
from vidlift.storage.archives import open_archive
from vidlift.storage.inert_pickle import read_objects


@dataclass(frozen=True)
class Take:
    """One camera's view of one trial, in Human3.6M joint order."""

    rays: Floats  # (frames, 17, 2)
    confidence: Floats  # (frames, 17)
    poses_m: Floats  # (frames, 17, 3), from the pelvis.
    actions: np.ndarray
    """(frames,): the row of the table that each counts in, or "" if it isn't scored."""
    focal_px: float
    focal_half_widths: float

    @classmethod
    def recorded(
        cls, points_px: Floats, joints_m: Floats, actions: np.ndarray | str, camera: Camera
    ) -> "Take":
        if not len(points_px) or points_px.shape != (len(joints_m), len(BODY), 2):
            raise ValueError("its 2D and 3D joints don't match")
        if not (np.isfinite(points_px).all() and np.isfinite(joints_m).all()):
            raise ValueError("it holds values that are not numbers")
        return cls(
            camera.to_rays(points_px).astype(np.float32),
            np.broadcast_to(np.float32(1), points_px.shape[:2]),
            (joints_m - joints_m[:, :1]).astype(np.float32),
            np.broadcast_to(actions, len(points_px)),
            camera.focal_px,
            camera.focal_half_widths,
        )


@dataclass(frozen=True)
class Corpus:
    takes: list[Take]
    fps: float
    averages_actions: bool = False
    """Whether its protocol weighs every action alike, and not every frame."""
    pck_joints: list[int] = field(default_factory=lambda: list(range(len(BODY))))

    @cached_property
    def trial_starts(self) -> Ints:
        """(takes + 1,), ending with the count of frames."""
        return np.cumsum([0, *(len(take.rays) for take in self.takes)])

    @property
    def frames(self) -> int:
        return int(self.trial_starts[-1])

    @cached_property
    def fingerprint(self) -> str:
        """It tells one detector's points from another's."""
        first_rays = np.array([take.rays[0] for take in self.takes], "<f2")
        return hashlib.sha256(
            self.trial_starts.astype("<i8").tobytes() + first_rays.data
        ).hexdigest()


def read_pickled(path: Path, key: str) -> Any:
    """The arrays inside it have yet to go through `plain`."""
    with open_archive(path) as archive, archive.open(f"{key}.npy") as member:
        return read_objects(member)


@contextmanager
def understood(path: Path, layout: str) -> Iterator[None]:
    """Whatever goes wrong in taking a file apart is put down to its layout."""
    try:
        yield
    except PermissionError:
        raise
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    except (LookupError, TypeError, AttributeError, OSError, MatReadError) as error:
        raise InputError(f"{path}: not {layout}, or damaged") from error
