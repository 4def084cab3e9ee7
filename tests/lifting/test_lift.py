from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.helpers import SAMPLE_KEYPOINTS, mean_mm, sample_keypoints, save_keypoints
from vidlift.core.camera import Camera
from vidlift.core.geometry import homogeneous, unit
from vidlift.core.skeleton import BODY, COCO
from vidlift.core.timeline import interpolate, interpolate_cubic
from vidlift.lifting.lifter import Lifter
from vidlift.lifting.lifter_input import Windows, encode, window_offsets
from vidlift.lifting.reprojection import locate_pelvis
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.presets import preset_config


@pytest.fixture(scope="module")
def clean():
    return vidlift.lift(SAMPLE_KEYPOINTS)


@pytest.fixture
def lift(tmp_path):
    return lambda keypoints, **scalars: vidlift.lift(
        save_keypoints(tmp_path / "in.npz", keypoints, **scalars)
    )


def directions_backend(batches):
    """In place of a network: each joint's direction from the pelvis, which needs no context."""
    offsets = [batch[..., :34].reshape(*batch.shape[:2], 17, 2) for batch in batches]
    return [
        np.pad(unit(offset - offset[..., :1, :]), [(0, 0)] * 3 + [(0, 1)]).reshape(
            *offset.shape[:2], -1
        )
        for offset in offsets
    ]


@given(st.integers(1, 200), st.sampled_from([2, 9, 27, 81]), st.sampled_from([0, 2, 16]))
def test_windows_put_each_pose_on_its_own_frame(frames, window, context):
    rays = np.random.default_rng(frames).normal(0, 1e-4, (frames, 17, 2)).astype(np.float32)
    times_s = np.arange(frames) / 30
    lifter = Lifter(
        SimpleNamespace(start=lambda batches: lambda: directions_backend(batches)),
        LifterConfig(window, context, uncertainty=False, footing=False),
        keeps_raw=True,
    )
    poses = lifter.lift(times_s, rays, np.ones((frames, 17)), times_s).raw_m
    np.testing.assert_allclose(poses[..., :2], unit(rays - rays[:, :1]), atol=2e-3)


@given(
    st.integers(1, 40),
    st.sampled_from(["poseformerv2-27-3-3", "poseformerv2-8-1-3", "mixste+-28-5-3", "mhformer-9"]),
    st.booleans(),
)
def test_so_do_networks_that_answer_for_only_the_central_frames(frames, preset, centre_only):
    config, times_s = preset_config(preset), np.arange(frames) / 50
    rays = np.random.default_rng(frames).normal(0, 1, (frames, 17, 2)).astype(np.float32)

    def start(batches):
        return lambda: directions_backend([batch[:, config.answered] for batch in batches])

    lifter = Lifter(SimpleNamespace(start=start), config, keeps_raw=True, centre_only=centre_only)
    poses = lifter.lift(times_s, rays, np.ones((frames, 17)), times_s).raw_m
    np.testing.assert_allclose(poses[..., :2], unit(rays - rays[:, :1]), atol=2e-3)


def test_in_the_papers_input_an_unseen_joint_keeps_its_place_by_its_parent():
    rays = np.random.default_rng(0).normal(size=(17, 2)) + np.arange(9)[None, :, None, None]
    confidence = np.ones((1, 9, 17))
    confidence[0, :2, 2] = confidence[0, 4:7, 2:4] = confidence[0, :, 16] = 0
    windows = Windows(rays, confidence, np.arange(9)[None])
    screen = encode(windows, preset_config("mhformer-9"), 3)[0].reshape(rays.shape)
    np.testing.assert_allclose(screen, 3 * rays[:, :, [*range(16), 15]], atol=1e-5)


@given(st.integers(0, 400), st.integers(0, 400))
def test_the_context_fills_the_clip_up_to_eight_seconds_each_way(before, after):
    config = LifterConfig()
    (offsets,) = window_offsets(config, np.array([before]), np.array([after]))
    assert (np.diff(offsets) >= 0).all()
    assert (offsets[0], offsets[-1]) == (-min(before, 240), min(after, 240))
    np.testing.assert_array_equal(offsets[config.window], np.arange(-7, 8).clip(-before, after))


def test_cubic_resampling_keeps_a_peak_and_does_not_overshoot_in_a_gap():
    times_s, fine_s = np.arange(21) / 10, np.linspace(0.2, 1.8, 161)
    curve = interpolate_cubic(times_s, np.sin(7 * times_s), fine_s)
    np.testing.assert_allclose(curve, np.sin(7 * fine_s), atol=0.01)
    gapped = interpolate_cubic(np.array([0, 0.03, 2, 2.03]), np.array([0.0, 1, 1, 0]), fine_s)
    assert gapped.max() < 1.3


@given(st.floats(-0.8, 0.8), st.floats(-0.8, 0.8))
def test_the_virtual_camera_looks_at_the_person(x, y):
    rays = np.broadcast_to(np.float32([x, y]), (1, 2, 17, 2))
    features, axes = encode(
        Windows(rays, np.ones((1, 2, 17)), np.array([[-1, 0]])), LifterConfig(2, 0)
    )
    assert np.isfinite(features).all()
    np.testing.assert_allclose(axes[0, 0] @ unit(homogeneous(rays[0, 0, 0])), [0, 0, 1], atol=1e-5)
    assert np.linalg.det(axes[0, 0]) == pytest.approx(1, abs=1e-5)


@given(st.floats(-2, 2), st.floats(1.5, 20))
def test_the_pelvis_is_found_where_it_was_put(x_m, z_m):
    rng = np.random.default_rng(0)
    poses_m, root_m = rng.normal(0, 0.3, (5, 17, 3)), np.array([x_m, 0.4, z_m])
    rays = (poses_m + root_m)[..., :2] / (poses_m + root_m)[..., 2:]
    found_m, _ = locate_pelvis(np.arange(5) / 30, poses_m, rays, rng.random((5, 17)) > 0.3)
    np.testing.assert_allclose(found_m, np.tile(root_m, (5, 1)), atol=1e-3)


@pytest.mark.parametrize("frames", [1, 2, 14, 15, 16, 40])
def test_any_length_gives_one_pose_a_frame(lift, clean, frames):
    scene = lift(sample_keypoints()[:frames])
    assert scene.frame.tolist() == list(range(frames))
    assert mean_mm(scene.keypoints_3d, clean.keypoints_3d[:frames]) < 50


@pytest.mark.parametrize("fps", [15, 24, 59.94, 240])
def test_the_frame_rate_does_not_change_the_motion(lift, clean, fps):
    times_s = np.arange(0, clean.time[-1], 1 / fps)
    scene = lift(interpolate(clean.time, sample_keypoints(), times_s), fps=fps)
    np.testing.assert_allclose(scene.time, times_s)
    assert mean_mm(scene.keypoints_3d, interpolate(clean.time, clean.keypoints_3d, times_s)) < 12


def test_a_mirrored_person_gives_the_mirrored_pose(lift, clean):
    keypoints = sample_keypoints()[:, COCO.mirror]
    keypoints[..., 0] = 1280 - keypoints[..., 0]
    mirrored_m = lift(keypoints).keypoints_3d[:, BODY.mirror] * (-1, 1, 1)
    assert mean_mm(mirrored_m, clean.keypoints_3d) < 0.1


def test_the_pose_projects_onto_the_keypoints(clean):
    camera = Camera(1280, 720, clean.meta["focal"])
    error_px = camera.project(clean.keypoints_3d + clean.root[:, None]) - clean.keypoints_2d
    assert np.linalg.norm(error_px, axis=-1).mean() < 0.03 * np.ptp(clean.keypoints_2d[0, :, 1])


@pytest.mark.parametrize(
    "missing", [(0, 0, 0.1), (0, 0, 0.9), (np.nan, np.nan, 0.9), (900, 600, 0)]
)
def test_a_missing_wrist_is_inferred_and_flagged(lift, clean, missing):
    keypoints = sample_keypoints()
    keypoints[75:80, COCO.indices("left_wrist")] = missing
    scene, (wrist,) = lift(keypoints), BODY.indices("left_wrist")
    assert scene.confidence[75:80, wrist].max() == 0
    assert np.abs(scene.keypoints_2d - clean.keypoints_2d)[:, wrist].max() < 30
    assert mean_mm(scene.keypoints_3d[75:80], clean.keypoints_3d[75:80]) < 25


def test_short_gaps_are_bridged_and_long_ones_left_out(lift):
    keypoints = sample_keypoints()
    keypoints[:5] = keypoints[20:25] = keypoints[50:100] = 0
    scene = lift(keypoints)
    assert scene.frame.tolist() == [*range(5, 50), *range(100, 120)]
    assert scene.frame[scene.confidence.max(1) == 0].tolist() == [20, 21, 22, 23, 24]
    assert scene.person_ids == [1]


def test_legs_out_of_view_are_guessed_and_the_result_says_so(lift):
    keypoints = sample_keypoints()
    keypoints[:, COCO.pair("knee", "ankle"), 2] = 0.05
    scene = lift(keypoints)
    assert "legs of person 1" in scene.meta["warnings"][0]
    thighs_m = scene.keypoints_3d[:, BODY.pair("knee")] - scene.keypoints_3d[:, BODY.pair("hip")]
    assert np.linalg.norm(thighs_m, axis=-1).mean() == pytest.approx(0.41, abs=0.07)


def test_no_keypoints_at_all_give_an_empty_result(lift):
    scene = lift(np.zeros((4, 17, 3)))
    assert scene.keypoints_3d.shape == (0, 17, 3)
    assert scene.meta["warnings"] == ["no person was found"]


@pytest.mark.parametrize(
    ("change", "scalars", "cause"),
    [
        (lambda k: k[..., :2], {}, "shape"),
        (lambda k: k[:0], {}, "shape"),
        (lambda k: k.astype(object), {}, "plain arrays"),
        (lambda k: k / (1280, 720, 1), {}, "must be pixels"),
        (lambda k: k * (1, 1, 100), {}, "confidence must be"),
        (lambda k: k, {"fps": 0}, "fps is 0"),
        (lambda k: k, {"fps": "fast"}, "give --fps"),
        (lambda k: k, {"width": np.nan}, "width is nan"),
        (lambda k: k, {"width": 100, "height": 100}, "outside the 100x100 picture"),
    ],
)
def test_a_wrong_keypoint_file_is_refused_with_its_cause(lift, change, scalars, cause):
    with pytest.raises(vidlift.VidliftError, match=rf"in\.npz: .*{cause}"):
        lift(change(sample_keypoints()), **scalars)


def test_options_stand_in_for_a_files_rate_and_size(tmp_path, clean):
    np.savez(tmp_path / "bare.npz", keypoints=sample_keypoints())
    scene = vidlift.lift(tmp_path / "bare.npz", fps=30, size=(1280, 720))
    np.testing.assert_array_equal(scene.keypoints_3d, clean.keypoints_3d)


def test_the_scale_of_a_detectors_confidence_changes_nothing(lift, clean):
    scene = lift(sample_keypoints() * np.where(sample_keypoints()[..., 2:] > 0.5, (1, 1, 0.7), 1))
    assert mean_mm(scene.keypoints_3d, clean.keypoints_3d) < 5


def test_a_body_with_no_face_points_keeps_its_limbs(lift, clean):
    keypoints = sample_keypoints()
    keypoints[:, :5] = 0
    limbs = BODY.pair("hip", "knee", "ankle", "shoulder", "elbow", "wrist")
    assert mean_mm(lift(keypoints).keypoints_3d[:, limbs], clean.keypoints_3d[:, limbs]) < 30
