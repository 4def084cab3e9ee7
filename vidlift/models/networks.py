"""The lifter, described for the back ends. Each 2D network describes itself, in `detection/`."""

import numpy as np

from vidlift.models.backends import Network
from vidlift.models.lifters.file import LifterFile


def lifter_network(file: LifterFile) -> Network:
    shape = 2, file.config.tokens, file.config.features
    example = np.zeros(shape, np.float32)
    title = f"{file.given_frames}-frame lifter" if file.given_frames else "lifter"
    return Network(title, file.sha256, file.load_network, example, (0,))
