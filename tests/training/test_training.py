import json
import shutil
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.helpers import ROOT, SAMPLE_KEYPOINTS, cli, mean_mm, needs_cuda
from vidlift.analysis.angles import flexion_rad
from vidlift.core.geometry import rotation_about, unit
from vidlift.core.skeleton import BODY
from vidlift.evaluation.metrics import hinge_angles_deg
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.file import LifterFile
from vidlift.system.progress import Progress
from vidlift.training import trainer
from vidlift.training.checkpoint import Checkpoint
from vidlift.training.datasets.body import MOCAP_BODY, feet_axes, set_feet, straighten, to_points
from vidlift.training.datasets.foot_contact import label_trial, level_feet
from vidlift.training.datasets.mocap import Mocap, load_mocap
from vidlift.training.losses import lifting_loss
from vidlift.training.optimisers import orthogonalise
from vidlift.training.recipe import Recipe, choose_recipe
from vidlift.training.synthesis.people import _put_on_hill
from vidlift.training.synthesis.postures import BAR_M, generate_postures
from vidlift.training.synthesis.samples import draw_samples
from vidlift.training.synthesis.sampling import bursts, drift

TINY = Recipe(LifterConfig(5, 4, channels=8, hidden_channels=8, heads=1), steps=8, batch_windows=4)


@pytest.fixture(scope="module")
def mocap(walks):
    return load_mocap(walks, held_out=False)


def test_held_out_subjects_are_never_trained_on(walks, mocap):
    assert np.diff(mocap.trial_starts).tolist() == [60, 61, 62]
    assert np.diff(load_mocap(walks, held_out=True).trial_starts).tolist() == [63]


@given(st.integers(0, 2**32 - 1))
def test_straightening_opens_a_hinge_and_keeps_its_bones(seed):
    upper, lower = np.random.default_rng(seed).normal(size=(2, 3))
    opened = straighten(upper, lower, np.array(0.2))
    assert 0 < flexion_rad(upper, lower) - flexion_rad(*opened) <= 0.2
    np.testing.assert_allclose(
        np.linalg.norm(opened, axis=1), np.linalg.norm([upper, lower], axis=1)
    )


def test_samples_are_upright_right_handed_and_seen_where_they_are(mocap):
    samples, *_ = draw_samples(np.random.default_rng(0), mocap, 300, LifterConfig())
    left, right, thorax, nose = BODY.indices("left_shoulder", "right_shoulder", "thorax", "nose")
    poses_m = samples.poses_m[:, 13]
    assert (poses_m[:, thorax, 1] < 0).mean() > 0.9
    assert np.median((unit(poses_m[:, thorax]) * samples.up[:, 13]).sum(-1)) > 0.9
    forward = np.cross(poses_m[:, left] - poses_m[:, right], poses_m[:, thorax])
    assert ((forward * (poses_m[:, nose] - poses_m[:, thorax])).sum(-1) > 0).mean() > 0.9

    whole = (samples.confidence[:, 13] > 0.3).all(1)
    rays = samples.rays[whole, 13] - samples.rays[whole, 13, :1]
    fits = [
        np.corrcoef(a.ravel(), b[:, :2].ravel())[0, 1]
        for a, b in zip(rays, poses_m[whole], strict=True)
    ]
    assert np.median(fits) > 0.97


@pytest.mark.parametrize("shape", [(2, 8, 24), (2, 24, 8)])
def test_muon_evens_out_singular_values(shape):
    matrices = torch.randn(shape, generator=torch.Generator().manual_seed(0)) * 37
    np.testing.assert_allclose(torch.linalg.svdvals(orthogonalise(matrices)), 1, atol=0.35)


class StopAtStep4(Progress):
    @contextmanager
    def task(self, *_, **__):
        def advance(done, note=""):
            if done == 4:
                raise KeyboardInterrupt

        yield advance


@pytest.mark.parametrize("generator", ["per_frame", "published"])
def test_a_resumed_run_ends_with_the_same_weights(mocap, tmp_path, monkeypatch, generator):
    monkeypatch.setattr(trainer, "CHECKPOINT_EVERY_S", 0)
    recipe = replace(TINY, config=replace(TINY.config, generator=generator))
    straight = trainer.Trainer(recipe, tmp_path / "straight", "cpu").train(mocap)
    with pytest.raises(KeyboardInterrupt):
        trainer.Trainer(recipe, tmp_path / "stopped", "cpu").train(mocap, StopAtStep4())
    resumed = trainer.Trainer(recipe, tmp_path / "stopped", "cpu")
    assert resumed.step == 3
    assert resumed.train(mocap).read_bytes() == straight.read_bytes()
    with pytest.raises(vidlift.VidliftError, match="other data"):
        trainer.Trainer(recipe, tmp_path / "stopped", "cpu").train(Mocap.join([mocap.bones]))
    with pytest.raises(vidlift.VidliftError, match="other settings"):
        trainer.Trainer(replace(recipe, seed=1), tmp_path / "stopped", "cpu")


def test_a_batch_that_is_taken_in_parts_gives_the_same_gradient(mocap, tmp_path, monkeypatch):
    recipe, gradients = replace(TINY, steps=1, batch_windows=5), []
    for most_flops in (1e12, 1):
        monkeypatch.setattr(trainer, "MAX_FLOPS_AT_ONCE", most_flops)
        run, passes = trainer.Trainer(recipe, tmp_path, "cpu", overwrite=True), []
        run.network.generator.register_forward_hook(lambda *_, passes=passes: passes.append(1))
        run.train(mocap)
        gradients.append(run.network.generator.stem.weight.grad)
    assert len(passes) == 5
    torch.testing.assert_close(*gradients, atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_a_released_checkpoint_resumes(walks, tmp_path, version):
    released = ROOT / "tests" / "released" / f"checkpoint-{version}.bin"
    shutil.copy(released, tmp_path / "checkpoint.pt")
    process = cli("train", "--data", walks, "-o", tmp_path, "--steps", 8, "--channels", 8)
    assert "Resuming at step 3 of 8" in process.stderr
    assert Checkpoint.find(tmp_path).step == 8


def test_the_published_generator_needs_no_other_option():
    config = choose_recipe({}, {"generator": "published"}).config
    assert (config.generator, config.tokens) == ("published", 27)


def test_fine_tuning_starts_from_the_shipped_lifter_and_learns_the_users_data(walks, tmp_path):
    tune = ["train", "--data", walks, "--from", "mhformer-small", "--steps", 30, "--batch", 16]
    assert cli(*tune, "-o", tmp_path, "--channels", 8).returncode == 2
    assert cli(*tune, "-o", tmp_path).returncode == 0
    lifter = tmp_path / "lifter.safetensors"
    tuned, shipped = vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter), vidlift.lift(SAMPLE_KEYPOINTS)
    assert 0 < mean_mm(tuned.keypoints_3d, shipped.keypoints_3d) < 60
    recipe = Recipe(LifterFile.open(lifter).config, seed=1)
    features, poses_m, *_ = trainer.Batches(load_mocap(walks, held_out=False), recipe)[0]
    with torch.no_grad():
        after_mm, before_mm = (
            mean_mm(LifterFile.open(name).load_network().outputs(features)["poses_m"], poses_m)
            for name in (lifter, "mhformer-small")
        )
    assert after_mm < before_mm - 1
    assert "would replace it" in cli(*tune, "-o", tmp_path, "--from", lifter).stderr


def test_generated_postures_keep_their_bones_and_rest_on_the_floor_or_a_bar(mocap):
    rng, times_s = np.random.default_rng(0), np.tile(np.arange(5.0), (200, 1))
    bones = mocap.draw_moments(rng, np.zeros(200)).around(0 * times_s)
    posed, contacts = generate_postures(rng, bones, times_s)
    np.testing.assert_allclose(*np.linalg.norm([posed, bones], axis=-1)[..., 1:], atol=1e-5)
    points_m = to_points(posed)
    on_bar = np.isclose(points_m[:, :, MOCAP_BODY.pair("wrist")].mean(2), BAR_M, atol=1e-5).all(
        (1, 2)
    )
    assert 0.1 < on_bar.mean() < 0.35
    assert not contacts[on_bar].any()
    np.testing.assert_allclose(points_m[~on_bar, ..., 1].min(-1), 0, atol=1e-5)
    assert 0.15 < (points_m[~on_bar, :, 0, 1] < 0.2).mean() < 0.6
    assert hinge_angles_deg(points_m, MOCAP_BODY.names).max() < 156


def test_feet_are_labelled_down_on_the_floor_and_on_a_step_but_not_atop_a_jump(mocap):
    bones, flight_s = np.tile(mocap.bones[0], (90, 1, 1)), np.arange(16) / 30
    bones[:, MOCAP_BODY.pair("knee", "ankle")] = 0, -0.4, 0
    bones[:, MOCAP_BODY.pair("hip"), 1] = 0
    bones[20:36, 0, 1] += 3 * flight_s - 4.9 * flight_s**2
    bones[36:, 0, 1] += 0.275
    down, still = label_trial(bones, 30).all(1).T
    assert still[:20].all()
    assert not down[21:35].any()
    assert still[37:].all()


def test_noise_has_its_stated_size_and_repeats_for_a_repeated_frame():
    rng, times_s = np.random.default_rng(0), np.tile([0, 0, 0.02, 5], (2000, 1))
    noise = drift(rng, times_s, 0.5, 8)
    assert noise.std() == pytest.approx(1, abs=0.05)
    np.testing.assert_allclose(np.corrcoef(noise[..., 0].T)[0], [1, 1, 1, 0], atol=0.1)
    assert bursts(rng, times_s, 0.2, 1.0, 8).mean() == pytest.approx(0.2, abs=0.02)


def test_the_loss_is_least_for_a_radius_that_holds_68_percent():
    config, errors_m = LifterConfig(2, 0, hypotheses=1), torch.linspace(0, 0.1, 101)
    poses_m = errors_m[:, None, None, None] * torch.ones(2, 17, 1) * torch.tensor([1, 0, 0])
    outputs, losses = {"poses_m": poses_m, "offsets_m": 0 * poses_m[:, :, None]}, []
    for radius_m in errors_m[1:]:
        outputs["radius_m"] = radius_m.expand(101, 2, 17)
        losses.append(lifting_loss(outputs, 0 * poses_m, config)[0])
    assert errors_m[1:][np.argmin(losses)] == pytest.approx(0.068, abs=0.002)


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_cuda)])
def test_the_command_trains_a_lifter_that_learns_and_lifts(walks, mocap, tmp_path, device):
    small = [
        "--window",
        9,
        "--context",
        2,
        "--channels",
        16,
        "--hidden",
        32,
        "--hypotheses",
        2,
        "--batch",
        32,
    ]
    process = cli(
        "train", "--data", walks, "-o", tmp_path, "--steps", 300, "--device", device, *small
    )
    assert process.returncode == 0, process.stderr
    lifter = tmp_path / "lifter.safetensors"
    figures = json.loads(cli("eval", "--data", walks, "--lifter", lifter).stdout)
    poses_m = draw_samples(np.random.default_rng(0), mocap, 200, TINY.config)[0].poses_m
    assert figures["mpjpe_mm"] < 0.85 * mean_mm(poses_m, poses_m.mean((0, 1)))
    assert vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter).keypoints_3d.shape == (120, 17, 3)


def test_extra_points_are_added_to_a_lifter_without_changing_its_joints(mocap, tmp_path):
    start = LifterFile.open(ROOT / "tests" / "released" / "lifter-3.safetensors")
    recipe = choose_recipe({"batch_windows": 4}, {"extra_points": 8}, start)
    features = trainer.Batches(mocap, recipe)[0].features
    grown = trainer.Trainer(recipe, tmp_path, "cpu", start=start).network.eval().outputs(features)
    before = start.load_network().outputs(features[..., : start.config.features])
    assert grown["poses_m"].shape[2] == 25
    torch.testing.assert_close(grown["poses_m"][:, :, :17], before["poses_m"])


def test_only_a_network_that_can_take_extra_points_gets_them():
    assert choose_recipe({}, {}).config.extra_points == 8
    assert choose_recipe({}, {"refine_module": True}).config.extra_points == 0
    assert choose_recipe({"preset": "mhformer"}, {}).config.extra_points == 0
    assert choose_recipe({}, {}, corpus_fps=50).config.extra_points == 0
    with pytest.raises(vidlift.VidliftError, match="--whole-body needs"):
        choose_recipe({}, {"input": "rays", "extra_points": 8})


@pytest.mark.parametrize(("pitch_deg", "toe_out_deg"), [(15, 8), (-12, 8), (0, 25)])
def test_a_rigs_own_foot_axes_are_levelled_where_it_stands(pitch_deg, toe_out_deg):
    bones = np.zeros((30, len(MOCAP_BODY), 3), np.float32)
    bones[:, MOCAP_BODY.pair("hip")] = [(0.09, 0, 0), (-0.09, 0, 0)]
    bones[:, MOCAP_BODY.indices("spine")], bones[:, MOCAP_BODY.pair("knee", "ankle")] = (
        (0, 0.3, 0),
        (0, -0.4, 0),
    )
    out = rotation_about(1, np.radians([toe_out_deg, -toe_out_deg]))
    set_feet(bones, (out @ rotation_about(0, np.radians(pitch_deg))).mT)
    level_feet([bones], 30)
    left, up, forward = feet_axes(bones)[0, :, 2].T
    np.testing.assert_allclose(up, 0, atol=1e-5)
    np.testing.assert_allclose(
        np.degrees(np.arctan2(left, forward)) * (1, -1), 8 + 0.3 * (toe_out_deg - 8), atol=0.5
    )


def test_a_body_on_a_hill_keeps_its_bones_and_its_feet_rise_with_the_ground(mocap):
    rng, times_s = np.random.default_rng(0), np.tile(np.arange(-15, 16) / 30, (50, 1))
    level = mocap.draw_moments(rng, np.full(50, 0.5)).around(times_s)
    hill = _put_on_hill(rng, level.copy())
    np.testing.assert_allclose(*np.linalg.norm([hill, level], axis=-1)[..., 1:], atol=2e-3)
    before_m, after_m = (
        to_points(b)[:, :, MOCAP_BODY.pair("ankle")].reshape(50, -1, 3) for b in (level, hill)
    )
    np.testing.assert_allclose(after_m[..., ::2], before_m[..., ::2], atol=1e-5)
    rise_m = (after_m - before_m)[..., 1:2]
    slopes = np.linalg.pinv(before_m[..., ::2]) @ rise_m
    np.testing.assert_allclose(before_m[..., ::2] @ slopes, rise_m, atol=1e-4)
    assert 0.3 < np.linalg.norm(slopes, axis=1).max() <= 0.45
