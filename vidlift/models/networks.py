"""The two networks, described for the back ends."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from vidlift.core.files import sha256_of
from vidlift.models.backends import Network
from vidlift.models.config import INPUT_FEATURES
from vidlift.models.lifter_file import LifterFile

if TYPE_CHECKING:
    from torch import nn


def detector_network(path: Path) -> Network:
    def load() -> "nn.Module":
        from vidlift.models.yolo import YoloPose

        return YoloPose(path)

    example = np.zeros((1, 64, 96, 3), np.uint8)
    return Network("detector", sha256_of(path), load, example, (1, 2), tolerates_half=True)


def lifter_network(file: LifterFile) -> Network:
    shape = 2, file.config.tokens, INPUT_FEATURES[file.config.input]
    example = np.zeros(shape, np.float32)
    return Network("lifter", file.sha256, file.load_network, example, (0,), tolerates_half=False)
