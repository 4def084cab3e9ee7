"""The networks, described for the back ends."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from vidlift.models.backends import Network
from vidlift.models.lifters.file import LifterFile
from vidlift.system.files import sha256_of

if TYPE_CHECKING:
    from torch import nn

LANDMARK_SIDE_PX, FINDER_SIDE_PX = 256, 224
HEAT_MAP_CELL_PX, PATCH_CELLS = 4, 7


def detector_networks(path: Path) -> tuple[Network, Network]:
    """The whole detector, and a quicker part of it for close-ups."""

    def load(close_up: bool) -> "nn.Module":
        from vidlift.models.yolo import YoloPose

        return YoloPose(path, close_up=close_up)

    example = np.zeros((1, 64, 96, 3), np.uint8)
    whole = Network("detector", sha256_of(path), partial(load, False), example, (1, 2))
    whole = replace(whole, tolerates_half=True, replayable=True)
    close_up = replace(whole, title="close-up detector", load=partial(load, True))
    return replace(whole, most_streams=2), close_up


def _blazepose_network(title: str, module: str, path: Path, side_px: int) -> Network:
    def load() -> "nn.Module":
        from vidlift.models import blazepose

        return getattr(blazepose, module)(path)

    example = np.zeros((1, side_px, side_px, 3), np.uint8)
    return Network(title, sha256_of(path), load, example, (), tolerates_half=True, replayable=True)


def landmark_network(path: Path) -> Network:
    return _blazepose_network("landmark network", "LandmarkNetwork", path, LANDMARK_SIDE_PX)


def finder_network(path: Path) -> Network:
    return _blazepose_network("person finder", "PersonFinder", path, FINDER_SIDE_PX)


def lifter_network(file: LifterFile) -> Network:
    shape = 2, file.config.tokens, file.config.features
    example = np.zeros(shape, np.float32)
    title = f"{file.untold_frames}-frame lifter" if file.untold_frames else "lifter"
    return Network(title, file.sha256, file.load_network, example, (0,))
