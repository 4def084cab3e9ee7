"""The networks, described for the back ends."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from vidlift.core.files import sha256_of
from vidlift.models.backends import Network
from vidlift.models.lifter_file import LifterFile

if TYPE_CHECKING:
    from torch import nn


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


def lifter_network(file: LifterFile) -> Network:
    shape = 2, file.config.tokens, file.config.features
    example = np.zeros(shape, np.float32)
    title = f"{file.untold_frames}-frame lifter" if file.untold_frames else "lifter"
    return Network(title, file.sha256, file.load_network, example, (0,))
