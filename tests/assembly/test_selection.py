"""The extra points go with their rows."""

import numpy as np
import pytest

import vidlift
from tests.support.figures import exported, marching, scene_of
from vidlift.core.scene import EXTRA_KEYS
from vidlift.core.skeleton import WHOLE_BODY


@pytest.fixture
def folder(tmp_path):
    """Person 1 marches for a second, and then person 2, who is a fifth smaller."""
    world_m = marching(np.arange(60) / 30, WHOLE_BODY)
    world_m[30:] *= 0.8
    scene = scene_of(world_m)
    scene.person[30:] = 2
    return exported(scene, tmp_path, "npz")


@pytest.mark.parametrize(
    ("options", "rows"), [({"people": "2"}, slice(30, 60)), ({"start": 0.5}, slice(15, 60))]
)
def test_a_selection_has_its_own_extra_points(folder, options, rows):
    everything, part = vidlift.load(folder), vidlift.load(folder, **options)
    for key in EXTRA_KEYS.values():
        np.testing.assert_array_equal(part.columns[key], everything.columns[key][rows])


def test_joined_people_have_one_size_of_foot_and_hand_and_keep_their_angles(folder):
    apart, joined = vidlift.load(folder), vidlift.load(folder, join=["1,2"])
    assert (joined.person_ids, joined.extra_names) == ([1], apart.extra_names)
    for key in ("keypoints_3d", "keypoints_world"):
        bones_m = np.diff(joined.points(key)[:, np.array(WHOLE_BODY.bones)], axis=2)
        assert np.ptp(np.linalg.norm(bones_m, axis=-1), axis=0).max() < 1e-5
    ankles = (scene.angles(cutoff=0).left_ankle_dorsiflexion_deg for scene in (apart, joined))
    np.testing.assert_allclose(*ankles, atol=0.01)
    soles_m = (scene.extra_world[..., 1].min(1) for scene in (apart, joined))
    np.testing.assert_allclose(*soles_m, atol=0.005)
    np.testing.assert_allclose(*np.split(joined.extra_uncertainty, 2), atol=1e-4)
