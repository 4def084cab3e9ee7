"""Feet, the floor and hills, given a lifter that knows the answer."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.helpers import needs_shared
from tests.support.staging import Act, Tripod, choose_acts
from tests.support.worlds import knee_extremes_deg, place_exactly, slide_m_s
from vidlift.core.bones import ANKLES, HEELS, TOES
from vidlift.world import gravity

pytestmark = needs_shared
TRIPOD = Tripod(np.array([0, 1.5, 6]), pitch_rad=0.1)
with_and_without_feet = pytest.mark.parametrize("feet", [True, False])


@pytest.fixture(scope="module")
def walk(unseen_subject):
    return choose_acts(unseen_subject, "walk", 1)[0].placed(0)


@pytest.fixture(scope="module")
def standing(unseen_subject):
    def flatness_m(act):
        return np.ptp(act.whole_body_m[0, HEELS + TOES, 1])

    acts = [act for act in choose_acts(unseen_subject, "any", 60) if act.contacts[0].all()]
    return min((act for act in acts if act.pelvis_m[0, 1] > 0.88), key=flatness_m).held(150)


def test_a_flat_foot_lies_2_cm_above_the_floor(standing):
    placed, _ = place_exactly(standing, TRIPOD, noise_m=0.01)
    np.testing.assert_allclose(placed.world_m[:, HEELS + TOES, 1], 0.02, atol=0.01)
    assert placed.foot_down.all()


@pytest.mark.parametrize("start_rad", [0, 0.7])
def test_somebody_on_tiptoe_is_not_pulled_down(standing, start_rad):
    pitch_rad = np.interp(standing.times_s, (1, 2), (start_rad, 0.7))
    act = standing.on_tiptoe(pitch_rad)
    act.contacts[..., 1] = np.gradient(pitch_rad)[:, None] == 0
    placed, _ = place_exactly(act, TRIPOD, noise_m=0.01)
    np.testing.assert_allclose(placed.world_m[:, TOES, 1], 0.02, atol=0.01)
    assert placed.world_m[-1, ANKLES, 1].min() > 0.135
    assert np.ptp(placed.world_m[:, TOES], axis=0).max() < 0.02
    assert placed.foot_down.all()


def test_a_runners_planted_feet_stay_put(unseen_subject):
    for act in choose_acts(unseen_subject, "run", 6):
        placed, _ = place_exactly(act.placed(0.5), TRIPOD, noise_m=0.01)
        assert slide_m_s(placed.world_m, act.contacts[..., 0]) < 0.08
        assert placed.world_m[..., 1].min() > -1e-6


@with_and_without_feet
@pytest.mark.parametrize("stairs", [True, False])
@pytest.mark.parametrize(("slope", "heading_rad"), [(0.3, 0), (-0.3, 0), (0.3, 1.2), (-0.3, -1.2)])
def test_a_hill_keeps_its_height(walk, slope, heading_rad, stairs, feet, monkeypatch):
    # Unlike a trained lifter's, this one's up does not lean with the hill.
    monkeypatch.setattr(gravity, "GRAVITY", replace(gravity.GRAVITY, hill_lean_fraction=0))
    act = walk.placed(heading_rad).climbing(slope, stairs=stairs)
    placed, _ = place_exactly(act, TRIPOD, feet=feet)
    height_m, true_m = (m[:, ANKLES, 1].min(1) for m in (placed.world_m, act.world_m))
    assert placed.world_m[..., 1].min() < (0.06 if feet else 0.12)
    assert np.ptp(height_m) == pytest.approx(np.ptp(true_m), rel=0.08)


@with_and_without_feet
def test_planting_the_feet_leaves_the_knees_extremes(walk, standing, feet):
    for act in (walk, standing.squatting(0.45)):
        placed, lifted_m = place_exactly(act, TRIPOD, feet=feet, noise_m=0.015)
        change_deg = knee_extremes_deg(placed.poses_m) - knee_extremes_deg(lifted_m)
        assert abs(change_deg).max() < 1.5


@with_and_without_feet
def test_a_treadmill_walker_stays_in_place_with_true_steps(walk, feet):
    belt_m = np.linspace(walk.pelvis_m[0], walk.pelvis_m[-1], len(walk.times_s)) * (1, 0, 1)
    act = Act(walk.points_m - belt_m[:, None], walk.contacts)
    placed, _ = place_exactly(act, TRIPOD, feet=feet)
    np.testing.assert_allclose(
        np.ptp(placed.world_m[:, [0, *ANKLES], 0], axis=0),
        np.ptp(act.world_m[:, [0, *ANKLES], 0], axis=0),
        atol=0.02,
    )
