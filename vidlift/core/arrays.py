"""Array aliases. Shapes are given beside each field or in each docstring."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Image = NDArray[np.uint8]
"""(height, width, 3), in OpenCV's BGR order."""
Plane = NDArray[np.uint8]
"""(height, width): brightness, or one of the two colour differences."""
