import json
import runpy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.claims import verdict
from tests.support.helpers import SHARED, cli, mean_mm, needs_shared
from vidlift.core.geometry import nearest_rotation
from vidlift.core.skeleton import BODY
from vidlift.evaluation.metrics import pose_metrics
from vidlift.evaluation.truth import score_result

MEDIAPIPE_MPJPE_MM, MEDIAPIPE_P_MPJPE_MM = 102, 69


def test_metrics_of_known_errors():
    truth_m = np.random.default_rng(0).normal(size=(3, 4, 3))
    errors_m = np.array([0.001, 0.051, 0.101, 0.247])[:, None] * (0, 1, 0)
    figures = pose_metrics(truth_m + errors_m, truth_m)
    assert figures["mpjpe_mm"] == pytest.approx(100)
    assert figures["pck_pct"] == 75
    assert figures["auc_pct"] == pytest.approx(100 * (30 + 20 + 10) / (4 * 31))


@given(st.integers(0, 2**32 - 1), st.floats(0.2, 5))
def test_alignment_forgives_size_and_turn_but_not_a_mirror(seed, scale):
    rng = np.random.default_rng(seed)
    truth_m = rng.normal(size=(2, 17, 3))
    moved_m = scale * truth_m @ nearest_rotation(rng.normal(size=(2, 3, 3))) + rng.normal(size=3)
    assert pose_metrics(moved_m, truth_m)["p_mpjpe_mm"] < 1e-6
    assert pose_metrics(-moved_m, truth_m)["p_mpjpe_mm"] > 100


def test_eval_scores_the_person_whom_the_truth_shows(sample_run, tmp_path):
    scene = vidlift.load(sample_run[1])
    person = scene.of_person(2)
    joints_m, pixels = np.full((120, 17, 3), np.nan), np.full((120, 17, 2), np.nan)
    joints_m[person.frame], pixels[person.frame] = person.keypoints_3d + 3, person.keypoints_2d
    joints_m[:, 13, 0] += 0.17
    np.savez(
        tmp_path / "truth.npz", joints=joints_m, pixels=pixels, joint_names=scene.skeleton.names
    )
    figures = json.loads(cli("eval", sample_run[1], "--truth", tmp_path / "truth.npz").stdout)
    assert (figures["frames"], figures["coverage"]) == (len(person.frame), 1)
    assert figures["mpjpe_mm"] == pytest.approx(10, abs=0.01)

    np.savez(
        tmp_path / "truth.npz",
        **dict(np.load(tmp_path / "truth.npz")) | {"pixels": pixels + (3, 4)},
    )
    both = sample_run[1], sample_run[1] / "keypoints.npz"
    process = cli("eval", *both, "--truth", tmp_path / "truth.npz", "--plots", tmp_path)
    runs = json.loads(process.stdout)["runs"]
    assert [(run["quality"], run["error_2d_px"]) for run in runs] == [("balanced", 5)] * 2
    assert (tmp_path / "detectors.png").exists()


@pytest.mark.parametrize(
    ("better", "words"),
    [([1, 2], "holds"), ([1, 3.5], "not shown"), ([5, 6], "reversed"), ([1], "one seed")],
)
def test_a_claim_holds_only_if_every_seed_bears_it_out(better, words):
    assert verdict(np.array(better), np.array([3, 4])) == words


@needs_shared
def test_real_videos_are_lifted_better_than_mediapipe_does(detector_path, tmp_path):
    reference_score = runpy.run_path(str(SHARED / "score.py"))["score"]
    scores = []
    for video in sorted((SHARED / "truth").glob("*.mp4")):
        vidlift.run(video, out=tmp_path, no_video=True)
        paths = tmp_path / video.stem / "keypoints.npz", video.with_suffix(".truth.npz")
        scores.append(reference_score(*(dict(np.load(path)) for path in paths)))
        ours, world = score_result(*paths), scores[-1]
        assert (world["identities"], world["bone_wobble_pct"]) == (1, 0)
        assert world["path_mm"] <= 60
        if video.stem.startswith("walk"):  # The others' cameras are poorly known.
            assert world["up_deg"] <= 3
        if video.stem == "squat":
            ankles_m = vidlift.load(paths[0]).keypoints_world[:, BODY.pair("ankle")]
            assert mean_mm(ankles_m, ankles_m.mean(0)) <= 20
            assert 0.05 < ankles_m[..., 1].min() < ankles_m[..., 1].max() < 0.12
        assert vidlift.load(paths[0]).meta["warnings"] == []
        for name in (
            "coverage",
            "mpjpe_mm",
            "p_mpjpe_mm",
            "centred_mm",
            "hinge_deg",
            "knee_peak_deg",
            "knee_straight_deg",
            "inside_uncertainty",
            "uncertainty_corr",
            "identities",
            "bone_wobble_pct",
            "path_mm",
            "up_deg",
        ):
            assert ours[name] == pytest.approx(scores[-1][name], abs=0.01)
    assert min(score["coverage"] for score in scores) >= 0.99
    assert np.mean([score["mpjpe_mm"] for score in scores]) <= 0.65 * MEDIAPIPE_MPJPE_MM
    assert np.mean([score["p_mpjpe_mm"] for score in scores]) <= 0.7 * MEDIAPIPE_P_MPJPE_MM
    limits = {"centred_mm": 44, "p_mpjpe_mm": 33.5, "hinge_deg": 7.3, "knee_peak_deg": 6}
    for name, limit in limits.items():
        assert np.mean([score[name] for score in scores]) <= limit
    assert max(score["knee_peak_deg"] for score in scores) <= 12
    assert 0.55 <= np.mean([score["inside_uncertainty"] for score in scores]) <= 0.8
    assert min(score["uncertainty_corr"] for score in scores) >= 0.4
