"""What the shipped lifter promises beyond its mean error."""

import json

import jsonschema
import numpy as np
import pytest

import vidlift
from tests.support.helpers import (
    ROOT,
    SAMPLE_KEYPOINTS,
    cli,
    mean_mm,
    needs_shared,
    not_met,
    sample_keypoints,
    save_keypoints,
)
from tests.support.steadiness import measure_steadiness
from vidlift.core.settings import Settings
from vidlift.core.skeleton import BODY, COCO
from vidlift.evaluation.scoring import film_clips, score_lifter
from vidlift.keypoints.file import read_keypoints
from vidlift.lifting.lifter import remove_jitter
from vidlift.pipeline import Pipeline


@pytest.fixture(scope="module")
def figures(unseen_subject):
    return measure_steadiness(Pipeline(Settings()), unseen_subject, 5)


@needs_shared
def test_motion_is_steady_at_any_rate_and_on_any_canvas(figures):
    assert figures["10 against 50 fps, walks, mm"] < 30
    assert figures["10 against 50 fps, fast movement, mm"] < 30
    assert figures["Hinges on the worst other canvas, degrees"] < 3
    assert figures["Acceleration error, mean, mm/frame²"] < 2.5
    assert figures["Acceleration error, worst frame, mm/frame²"] < 15
    assert figures["Top speed kept, %"] > 85
    assert figures["Swing kept across the picture, %"] > 85
    assert figures["Swing kept with depth, %"] > 80


@needs_shared
@not_met("the fastest swings keep 88%")
@pytest.mark.parametrize("way", ["across the picture", "with depth"])
def test_a_fast_limb_keeps_its_swing(figures, way):
    assert figures[f"Swing kept {way}, %"] > 90


@needs_shared
def test_the_networks_radius_is_calibrated_on_an_unseen_subject(unseen_subject):
    figures = score_lifter(Pipeline(Settings()).lifters.main, film_clips(unseen_subject, 100))
    assert 0.6 < figures["inside_uncertainty"] < 0.8
    assert figures["uncertainty_corr"] > 0.5


def test_jitter_goes_and_a_kick_stays():
    times_s = np.arange(90)[:, None, None] / 30
    sway_m = 0.2 * np.sin(2 * np.pi * times_s) * np.ones(3)
    noise_m = np.random.default_rng(0).normal(0, 0.004, sway_m.shape)
    assert mean_mm(remove_jitter(sway_m + noise_m, 30), sway_m) < 0.7 * mean_mm(noise_m, 0)
    kick_m = 0.8 * np.exp(-0.5 * ((times_s - 1.5) / 0.05) ** 2) * (1, 0, 0)
    assert remove_jitter(kick_m, 30).max() > 0.79


@pytest.mark.parametrize("growth", [1.15, pytest.param(1.3, marks=not_met("it grows by 19%"))])
def test_what_was_not_seen_is_less_certain(tmp_path, growth):
    keypoints = sample_keypoints()
    keypoints[70:, COCO.indices("left_elbow", "left_wrist")] = keypoints[30:50] = 0
    radius_m = vidlift.lift(save_keypoints(tmp_path / "a.npz", keypoints)).uncertainty
    clean_m = vidlift.lift(SAMPLE_KEYPOINTS).uncertainty
    wrist, hip = BODY.indices("left_wrist", "left_hip")
    assert clean_m.shape == (120, 17)
    assert (clean_m[:, hip] > 0).all()
    assert (clean_m[:, hip] < clean_m[:, wrist]).all()
    assert radius_m[90:, wrist].mean() > growth * clean_m[90:, wrist].mean()
    assert radius_m[40].mean() > 1.3 * clean_m[40].mean()


def test_hypotheses_and_raw_poses_are_saved_on_request(tmp_path):
    process = cli("lift", SAMPLE_KEYPOINTS, "-o", tmp_path, "--no-video", "--hypotheses", "--raw")
    assert process.returncode == 0, process.stderr
    scene, plain = vidlift.load(tmp_path / "park_2d"), vidlift.lift(SAMPLE_KEYPOINTS)
    assert (plain.hypotheses, plain.keypoints_3d_raw) == (None, None)
    np.testing.assert_allclose(scene.keypoints_3d, plain.keypoints_3d, atol=1e-6)
    assert 0.1 < mean_mm(scene.keypoints_3d_raw, scene.keypoints_3d) < 20
    assert scene.of_person(1).hypotheses.shape == (120, 3, 17, 3)
    # What one camera leaves open is depth.
    across_m, down_m, depth_m = scene.hypotheses[:, :, BODY.pair("wrist")].std(1).mean((0, 1))
    assert depth_m > max(0.02, 1.5 * across_m, 1.5 * down_m)
    data = json.loads((tmp_path / "park_2d" / "keypoints.json").read_text())
    jsonschema.validate(data, json.loads((ROOT / "docs" / "keypoints.schema.json").read_text()))
    np.testing.assert_array_equal(np.float32(data["hypotheses"]), scene.hypotheses)


@not_met("fitting the bones, the rays and the feet moves a joint by 17 mm")
def test_the_networks_poses_need_little_correction():
    scene = vidlift.lift(SAMPLE_KEYPOINTS, raw=True)
    assert mean_mm(scene.keypoints_3d_raw, scene.keypoints_3d) < 5


def test_a_lifter_without_uncertainty_gives_none(tmp_path):
    lifter = ROOT / "tests" / "released" / "lifter-1.safetensors"
    vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter, end=0.2, out=tmp_path)
    assert "uncertainty" not in np.load(tmp_path / "park_2d" / "keypoints.npz")
    with pytest.raises(vidlift.VidliftError, match="no separate hypotheses"):
        vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter, hypotheses=True)


def test_another_programs_keypoints_are_less_certain_than_the_same_from_our_own_detector():
    pipeline, file = Pipeline(Settings()), read_keypoints(SAMPLE_KEYPOINTS)
    ours = pipeline.build(pipeline.track(file), {"models": {"detector": {}}}).points("uncertainty")
    theirs = pipeline.run(file).points("uncertainty")
    assert (theirs[:, 1:] > 1.2 * ours[:, 1:]).all()
    assert theirs[:, 0].max() < 0.01
