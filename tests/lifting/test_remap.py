import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from vidlift.core.camera import Camera
from vidlift.core.skeleton import BODY, COCO
from vidlift.core.track import Track
from vidlift.lifting.remap import remap_points, remap_track
from vidlift.models.lifters.config import LifterConfig


def body():
    points = np.full((17, 2), 50.0)
    for part, across, down in (("ear", 5, 40), ("shoulder", 20, 60), ("hip", 10, 110)):
        points[COCO.pair(part)] = (100 + across, down), (100 - across, down)
    return points


def test_the_joint_order_is_human36m():
    assert " ".join(BODY.names) == (
        "pelvis right_hip right_knee right_ankle left_hip left_knee left_ankle spine thorax nose "
        "head left_shoulder left_elbow left_wrist right_shoulder right_elbow right_wrist"
    )
    assert BODY.parents == (-1, 0, 1, 2, 0, 4, 5, 0, 7, 8, 9, 8, 11, 12, 8, 14, 15)


def test_the_joints_that_coco_lacks():
    points, _ = remap_points(body(), np.ones(17))
    derived = points[BODY.indices("pelvis", "spine", "thorax", "head", "left_hip")]
    np.testing.assert_allclose(derived, [(100, 110), (100, 80), (100, 60), (100, 31), (110, 110)])


def test_a_point_at_the_corner_or_on_the_border_counts_for_nothing():
    points = body()
    points[COCO.indices("left_hip", "left_wrist")] = (0, 0), (199, 70)
    track = remap_track(
        Track(np.array([0]), points[None], np.ones((1, 17))),
        Camera.of_picture(200, 200),
        LifterConfig(),
    )
    assert track.confidence[0, BODY.indices("left_hip", "left_wrist", "pelvis")].tolist() == [
        0,
        0,
        0.5,
    ]
    assert track.keypoints_px[0, 0].tolist() == [90, 110]


@given(st.integers(0, 2**32 - 1))
def test_remapping_treats_left_and_right_alike(seed):
    rng = np.random.default_rng(seed)
    points, confidence = rng.normal(size=(17, 2)), rng.random(17) * (rng.random(17) > 0.3)
    swapped = remap_points(points[COCO.mirror], confidence[COCO.mirror])
    for plain, other in zip(remap_points(points, confidence), swapped, strict=True):
        np.testing.assert_allclose(plain[BODY.mirror], other)


def test_near_the_edge_only_a_sure_joint_counts():
    points, confidence = body(), np.ones(17)
    points[COCO.pair("knee")], confidence[COCO.pair("knee")] = [(90, 196), (110, 196)], (0.6, 0.97)
    points[COCO.pair("wrist")], confidence[COCO.pair("wrist")] = (100, 180), 0.6
    track = Track(np.array([0]), points[None], confidence[None])
    kept = remap_track(track, Camera.of_picture(200, 200), LifterConfig()).confidence[0]
    assert kept[BODY.pair("knee", "wrist")].tolist() == [0, 0.97, 0.6, 0.6]


def test_the_edge_is_where_a_black_bar_begins():
    points, confidence = body(), np.ones(17)
    points[COCO.pair("knee")], confidence[COCO.pair("knee")] = [(90, 196), (110, 196)], (0.6, 0.97)
    points[COCO.pair("wrist")], confidence[COCO.pair("wrist")] = [(4, 100), (20, 100)], 0.6
    track = Track(np.array([0]), points[None] + (300, 100), confidence[None])
    camera = Camera.of_picture(800, 400, picture_px=(300, 100, 500, 300))
    kept = remap_track(track, camera, LifterConfig()).confidence[0]
    assert kept[BODY.pair("knee", "wrist")].tolist() == [0, 0.97, 0, 0.6]
