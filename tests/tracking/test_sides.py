import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.figures import filmed, posed
from tests.support.helpers import SAMPLE_KEYPOINTS, sample_keypoints, save_keypoints
from vidlift.core.skeleton import DETECTED
from vidlift.core.track import Track
from vidlift.detection.detection import FACE
from vidlift.tracking.sides import GROUPS, repair_swaps

CLEAN_ROWS = slice(42, 102)  # Just before these, the detector itself exchanged the arms.


def exchanged(keypoints, rows, parts):
    joints, changed = DETECTED.pair(*parts), keypoints.copy()
    changed[rows, joints] = keypoints[rows, np.take(DETECTED.mirror, joints)]
    return changed


def repaired(keypoints, fps=30):
    frames = np.arange(len(keypoints))
    points = np.pad(keypoints, [(0, 0), (0, len(DETECTED) - keypoints.shape[1]), (0, 0)])
    track = repair_swaps(Track(frames, points[..., :2], points[..., 2]), frames / fps)
    return np.dstack([track.keypoints_px, track.confidence])[:, : keypoints.shape[1]]


@given(st.integers(4, 10), st.integers(12, 45))
def test_a_flip_of_the_whole_body_is_undone_after_a_second_too(start, length):
    keypoints = sample_keypoints()[CLEAN_ROWS]
    flipped = exchanged(keypoints, slice(start, start + length), GROUPS[0])
    np.testing.assert_array_equal(repaired(flipped), keypoints)


def test_a_long_flip_is_undone_beside_a_brief_one():
    keypoints = sample_keypoints()[CLEAN_ROWS]
    flipped = exchanged(keypoints, np.r_[10:24, 29:31][:, None], GROUPS[0])
    np.testing.assert_array_equal(repaired(flipped), keypoints)


@given(st.integers(4, 48), st.integers(1, 9), st.sampled_from(GROUPS))
def test_a_brief_swap_is_undone(start, length, parts):
    keypoints = sample_keypoints()[CLEAN_ROWS]
    swapped = exchanged(keypoints, slice(start, start + length), parts)
    # Feet that are together may stay exchanged.
    np.testing.assert_allclose(repaired(swapped), keypoints, atol=0.15 * np.ptp(keypoints[0, :, 1]))


def test_a_swap_in_the_lower_arms_leaves_the_shoulders_alone():
    keypoints = sample_keypoints()[CLEAN_ROWS]
    swapped = exchanged(keypoints, slice(10, 15), ("elbow", "wrist"))
    np.testing.assert_array_equal(repaired(swapped), keypoints)


@pytest.mark.parametrize("parts", GROUPS[1:])
def test_the_frames_between_two_swaps_are_left_alone(parts):
    keypoints = sample_keypoints()[CLEAN_ROWS]
    corrected = repaired(
        exchanged(exchanged(keypoints, slice(20, 21), parts), slice(27, 28), parts)
    )
    np.testing.assert_array_equal(corrected[21:27], keypoints[21:27])
    shoulders = DETECTED.pair("shoulder")
    np.testing.assert_array_equal(corrected[:, shoulders], keypoints[:, shoulders])


def test_swaps_in_every_other_frame_are_undone():
    keypoints = sample_keypoints()[CLEAN_ROWS]
    swapped = exchanged(keypoints, slice(20, 31, 2), GROUPS[0])
    np.testing.assert_array_equal(repaired(swapped), keypoints)


@given(st.sampled_from([6, 10, 15, 24, 30, 60, 240]), st.floats(0.7, 2.4), st.floats(0, 6.3))
def test_legs_that_really_cross_are_left_alone(fps, strides_per_s, phase_rad):
    swing = np.sin(2 * np.pi * strides_per_s * np.arange(2 * fps) / fps + phase_rad)[:, None]
    keypoints = np.tile(sample_keypoints()[:1], (2 * fps, 1, 1))
    height_px = np.ptp(keypoints[0, :, 1])
    keypoints[..., 0] = 500
    for part, reach in (("knee", 0.15), ("ankle", 0.35), ("elbow", -0.1), ("wrist", -0.15)):
        keypoints[:, DETECTED.pair(part), 0] += reach * height_px * swing * (1, -1)
        keypoints[:, DETECTED.pair(part), 1] = keypoints[0, DETECTED.pair(part), 1].mean()
    np.testing.assert_array_equal(repaired(keypoints, fps), keypoints)


@pytest.mark.parametrize("has_face", [True, False])
@pytest.mark.parametrize(("arms_degrees", "noise_px"), [(0, 0), (0, 3), (80, 3)])
@pytest.mark.parametrize("turns_per_s", [1, 2, 2.75, 3.5, 4])
def test_a_fast_spin_is_left_alone(turns_per_s, arms_degrees, noise_px, has_face):
    """The track begins and ends at many headings, since its first and last rows are the hardest."""
    arms = {f"{side}_shoulder_abduction": arms_degrees for side in ("left", "right")}
    keypoints = filmed(posed(60, 7 + 360 * turns_per_s * np.arange(60) / 30, **arms))
    keypoints[..., :2] += np.random.default_rng(0).normal(0, noise_px, keypoints[..., :2].shape)
    keypoints[:, FACE, 2] *= has_face
    for first in range(15):
        np.testing.assert_array_equal(repaired(part := keypoints[first : first + 45]), part)


@pytest.mark.parametrize("row", [0, -1])
def test_a_flip_in_the_first_or_last_row_is_undone(row):
    keypoints = sample_keypoints()[CLEAN_ROWS]
    np.testing.assert_array_equal(repaired(exchanged(keypoints, row, GROUPS[0])), keypoints)


@pytest.mark.parametrize("parts", GROUPS[:3])
def test_a_swap_does_not_reach_the_result(tmp_path, parts):
    swapped = exchanged(sample_keypoints(), slice(60, 65), parts)
    scene = vidlift.lift(save_keypoints(tmp_path / "a.npz", swapped))
    np.testing.assert_array_equal(scene.keypoints_3d, vidlift.lift(SAMPLE_KEYPOINTS).keypoints_3d)
