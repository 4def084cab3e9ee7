"""The lifter, described for the back ends. Each 2D network describes itself, in `detection/`."""

from pathlib import Path
from typing import Any

import numpy as np

from vidlift.models.backends import Network, image_network
from vidlift.models.lifters.file import LifterFile

FINDER_SIDE_PX = 224


def finder_network(path: Path) -> Network:
    def build() -> Any:
        from vidlift.models.blazepose import PersonFinder

        return PersonFinder(path, FINDER_SIDE_PX)

    return image_network("person finder", path, build, (FINDER_SIDE_PX, FINDER_SIDE_PX))


def lifter_network(file: LifterFile) -> Network:
    shape = 2, file.config.tokens, file.config.features
    example = np.zeros(shape, np.float32)
    title = f"{file.untold_frames}-frame lifter" if file.untold_frames else "lifter"
    return Network(title, file.sha256, file.load_network, example, (0,))
