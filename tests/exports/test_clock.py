"""Formats with a fixed rate keep everything at its own time."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.figures import exported, marching, scene_of
from tests.support.helpers import cli
from tests.support.readers import Glb, read_bvh, read_trc
from vidlift.exports.clock import Clock


def read_all(folder):
    """Each format's times and joints."""
    bvh, glb = read_bvh(folder / "person-1.bvh"), Glb(folder / "scene.glb").take(1)
    trc, markers_m = read_trc(folder / "person-1.trc")
    assert trc["NumFrames"] == len(markers_m)
    takes = [(take.times_s, take.keypoints_m) for take in (bvh, glb)]
    return [*takes, (np.array(trc["Time"]), markers_m)]


def test_a_varying_rate_is_resampled_and_says_so(tmp_path):
    times_s = np.r_[np.arange(30) / 30, 1 + np.arange(10) / 10]
    scene = scene_of(marching(times_s), times_s, fps=20, duration=2.0)
    folder = exported(scene, tmp_path, "npz")
    assert "resampled to 30 fps" in cli("export", folder, "--formats", "bvh,glb,trc").stderr
    assert len(read_bvh(folder / "person-1.bvh").times_s) == 60
    for at_s, joints_m in read_all(folder):
        np.testing.assert_allclose(at_s[:58], np.arange(58) / 30, atol=1e-6)
        np.testing.assert_allclose(joints_m[:58], marching(at_s[:58]), atol=0.008)


@pytest.mark.parametrize(
    ("rate", "exact"),
    [(24, 24), (29.97, 30000 / 1001), ("24000/1001", 24000 / 1001), (59.94, 60000 / 1001)],
)
def test_a_chosen_rate_keeps_the_speed_and_the_length(tmp_path, rate, exact):
    folder = exported(scene_of(marching(np.arange(300) / 30)), tmp_path, "bvh,glb,trc", rate=rate)
    assert len(read_bvh(folder / "person-1.bvh").times_s) == round(10 * exact)
    assert read_trc(folder / "person-1.trc")[0]["DataRate"] == pytest.approx(exact, abs=1e-9)
    for at_s, joints_m in read_all(folder):
        np.testing.assert_allclose(at_s, np.arange(len(at_s)) / exact, atol=2e-6)
        np.testing.assert_allclose(joints_m[:-2], marching(at_s[:-2]), atol=0.002)


@given(
    st.sampled_from(["24000/1001", "25", "30000/1001", "30", "60000/1001", "25/2", "240"]),
    st.integers(200, 3000),
    st.sampled_from([3, 9]),
    st.sampled_from([1, 0.993]),
)
def test_a_steady_rate_is_found_exactly_from_rounded_times(rate, count, decimals, misstated):
    rate = Fraction(rate)
    times_s = np.round(np.arange(count) / float(rate), decimals)
    scene = scene_of(np.zeros((count, 17, 3)), times_s, fps=misstated * float(rate))
    clock = Clock.of(scene)
    assert (clock.ticks, clock.resamples) == (range(count), False)
    assert clock.rate == rate or (misstated != 1 and abs(clock.rate / rate - 1) < 1e-4)


def test_absences_are_held_hidden_or_bridged_and_nothing_shifts(tmp_path):
    times_s, there = np.arange(120) / 30, np.isin(range(120), np.r_[10:40, 80:110])
    world_m = marching(times_s)
    folder = exported(scene_of(world_m, present=there), tmp_path, "bvh,glb,trc")
    for at_s, joints_m in read_all(folder):
        frames = np.round(30 * at_s).astype(int)
        np.testing.assert_allclose(joints_m[there[frames]], world_m[there], atol=1e-4)
    (_, bvh_m), _, (_, markers_m) = read_all(folder)
    np.testing.assert_allclose(bvh_m[:, 0, 0], times_s.clip(10 / 30, 109 / 30), atol=1e-4)
    np.testing.assert_array_equal(Glb(folder / "scene.glb").is_shown(1, times_s), there)
    np.testing.assert_allclose(markers_m[:, 0, 0], times_s[10:110], atol=1e-4)
    assert "person 1's, are interpolated" in cli("export", folder, "--formats", "trc").stderr
    assert read_trc(folder / "person-1.trc")[0]["Frame#"] == [*range(11, 111)]


def test_nobody_blinks_out_at_a_cut_when_the_rate_is_raised(tmp_path):
    scene = scene_of(marching(np.arange(20) / 10), fps=10)
    scene.shot[10:] = 1
    folder = exported(scene, tmp_path, "glb", rate=60)
    assert Glb(folder / "scene.glb").is_shown(1, np.arange(114) / 60).all()


def test_a_part_starts_at_its_own_first_frame(tmp_path):
    world_m = marching(np.arange(90) / 30)
    folder = exported(scene_of(world_m), tmp_path, "bvh,glb,trc", start=1, end=1.5)
    assert folder.name == "park_2d-from-1-to-1.5"
    assert vidlift.load(folder).frame.tolist() == [*range(30, 45)]
    for (at_s, joints_m), first_s in zip(read_all(folder), (0, 0, 1), strict=True):
        assert at_s[0] == first_s
        np.testing.assert_allclose(joints_m, world_m[30:45], atol=1e-4)
