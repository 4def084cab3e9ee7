"""Other detectors' joint lists, and how our points are picked from them."""

import numpy as np
import pytest

from vidlift.core.skeleton import DETECTED
from vidlift.keypoints import joints

# The left heel, right heel, left big toe and right big toe, as each detector's makers number them.
FEET = {
    23: [19, 22, 17, 20],
    133: [19, 22, 17, 20],
    26: [24, 25, 20, 21],
    68: [24, 25, 20, 21],
    136: [24, 25, 20, 21],
    135: [21, 24, 19, 22],
    33: [29, 30, 31, 32],
}


@pytest.mark.parametrize("count", FEET)
def test_a_skeleton_with_feet_finds_them_by_name(monkeypatch, count):
    monkeypatch.setattr(joints, "FILE_POINTS", DETECTED)
    numbered = np.ones((1, count, 3))
    numbered[0, :, 0] = np.arange(count)
    assert (
        joints.select_points(numbered)[0, DETECTED.pair("heel", "toe"), 0].tolist() == FEET[count]
    )
