"""Back ends. Each runs a network that is defined in torch, and does nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.system.files import sha256_of

if TYPE_CHECKING:
    from torch import nn


@dataclass(frozen=True)
class Network:
    """A network, described so that a cached conversion of it can be used without torch."""

    title: str
    sha256: str
    """Of its weights' file."""
    load: "Callable[[], nn.Module]"
    example: np.ndarray
    free_axes: tuple[int, ...]
    """The axes of the input whose size varies."""
    tolerates_half: bool = False
    """Whether 16-bit floats will do."""
    replayable: bool = False
    """Whether a GPU may record and replay it, for which it must never wait on the CPU."""
    max_streams: int = 4
    """How many inputs a CPU should work on at once. Each takes its own memory."""


def image_network(
    title: str,
    path: Path,
    load: "Callable[[], nn.Module]",
    shape_px: tuple[int, int],
    free_axes: tuple[int, ...] = (),
) -> Network:
    """A 2D network, whose input is a batch of images as bytes."""
    example, sha256 = np.zeros((1, *shape_px, 3), np.uint8), sha256_of(path)
    return Network(title, sha256, load, example, free_axes, tolerates_half=True, replayable=True)


class Backend(Protocol):
    def start(self, batches: Sequence[np.ndarray]) -> Callable[[], list[Floats]]:
        """Begin on batches of any shapes. The function returned waits for their outputs."""
