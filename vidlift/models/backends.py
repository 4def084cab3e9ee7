"""Back ends. Each runs a network that is defined in torch, and does nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Protocol

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.system.files import sha256_of


@dataclass(frozen=True)
class Network:
    """A network, described so that a cached conversion of it can be used without torch."""

    title: str
    sha256: str  # Of its weights' file.
    load: Callable[..., Any]  # It returns the torch module.
    example: np.ndarray
    free_axes: tuple[int, ...] = ()  # The axes of the input whose size varies.
    is_2d: bool = False  # If so, 16 bits will do, and it never waits on the CPU, so can replay.
    max_streams: int = 4  # How many inputs a CPU works on at once. Each takes its own memory.


def image_network(title: str, name: str, path: Path, shape: Sequence[int], *sizes: int) -> Network:
    """A 2D network, whose input is images as bytes. `name` is its "module:Class" in `models`."""

    def load(**options: bool) -> Any:
        return resolve_name(f"vidlift.models.{name}")(path, *sizes, **options).eval()

    example = np.zeros((1, *shape, 3), np.uint8)
    return Network(title, sha256_of(path), load, example, is_2d=True)


class Backend(Protocol):
    def start(self, batches: Sequence[np.ndarray]) -> Callable[[], list[Floats]]:
        """Begin on batches of any shapes. The function returned waits for their outputs."""


OpenBackend = Callable[[Network], Backend]
