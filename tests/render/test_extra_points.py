"""Feet, hands and ears in the pictures, and the feet's angles in the figure."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.figures import posed, scene_of
from tests.support.whole_body import standing
from vidlift.core.colours import SIDE_COLOURS
from vidlift.core.skeleton import WHOLE_BODY
from vidlift.render import pen
from vidlift.render.angle_figure import draw_angles
from vidlift.render.overlay import Moment, Panels

# Each is drawn nowhere else than between its two points.
EDGES = ("ankle", "heel"), ("heel", "toe"), ("ankle", "toe"), ("wrist", "hand")


def drawn(scene, layout):
    panels = Panels(scene, None, layout, (1280, 720))
    return panels.draw(Moment(0, 0, None)).astype(int), panels.stage


def along_edges(points, side):
    ends = np.array([points[WHOLE_BODY.indices(*(f"{side}_{p}" for p in edge))] for edge in EDGES])
    return 0.3 * ends[:, 0] + 0.7 * ends[:, 1]


def colours_at(image, points_px):
    return image[*points_px.round().astype(int).T[::-1]]


def test_the_picture_has_a_closed_foot_and_a_hand_where_they_were_seen():
    scene = standing(unseen=("right_heel", "right_toe", "right_hand"))
    image, points_px = drawn(scene, "overlay")[0], scene.points("keypoints_2d")[0]
    left, right = (colours_at(image, along_edges(points_px, side)) for side in SIDE_COLOURS)
    assert np.abs(left - SIDE_COLOURS["left"]).max() < 30
    assert (right == pen.INK).all()


def test_the_3d_panel_has_them_too_and_is_faint_where_they_were_not_seen():
    scene = standing(unseen=("right_heel", "right_toe", "right_hand"))
    image, stage = drawn(scene, "3d")
    points_px = stage.framing.at(0).project(scene.points("keypoints_world")[0])[0]
    left, right = (colours_at(image, along_edges(points_px, side)) for side in SIDE_COLOURS)
    assert np.abs(left - SIDE_COLOURS["left"]).max() < 90  # A limb's rim is 35% darker.
    assert np.abs(right - pen.blend(SIDE_COLOURS["right"], pen.FLOOR, 0.6)).max() < 45


@pytest.mark.parametrize("layout", ["overlay", "3d"])
def test_the_ears_are_not_drawn(layout):
    near, apart = (drawn(standing(ear=(0, y_m, 0.1)), layout)[0] for y_m in (-0.4, -0.6))
    np.testing.assert_array_equal(near, apart)


def test_a_footprint_lies_around_the_heel_and_the_toe():
    scene = standing()
    plain, stage = drawn(scene, "3d")
    marked = drawn(replace(scene, foot_down=np.array([[True, False]] * 2)), "3d")[0]
    print_px = np.argwhere((plain != marked).any(-1))[:, ::-1]
    sole_m = scene.points("keypoints_world")[0, WHOLE_BODY.indices("left_heel", "left_toe")]
    view = stage.framing.at(0)
    middle_px = view.project(sole_m.mean(0) - (0, 0.02, 0))[0]
    assert (print_px.min(0) + print_px.max(0)) / 2 == pytest.approx(middle_px, abs=3)
    assert np.ptp(print_px[:, 0]) > np.ptp(view.project(sole_m)[0][:, 0]) + 0.1 * view.px_per_m


def test_the_feets_angles_are_charted_only_for_a_result_with_feet():
    def charts(scene):
        return {axes.get_ylabel(): axes for axes in draw_angles(scene, 0).axes}

    scene = standing()
    without, with_feet = charts(scene_of(posed(2))), charts(scene)
    assert with_feet.keys() - without.keys() == {"ankle dorsiflexion", "foot progression"}
    left = with_feet["ankle dorsiflexion"].lines[0].get_ydata()
    np.testing.assert_allclose(left, scene.angles().left_ankle_dorsiflexion_deg, atol=0.1)
