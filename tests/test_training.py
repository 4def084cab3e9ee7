import json
import shutil
import tarfile
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pybvh
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.helpers import ROOT, SAMPLE_KEYPOINTS, cli, mean_mm, needs_cuda
from tests.walking_bvh import walking_bvh
from vidlift.core.progress import Progress
from vidlift.core.skeleton import H36M
from vidlift.models.config import LifterConfig
from vidlift.training import trainer
from vidlift.training.body import flexion_rad, straighten
from vidlift.training.bvh import parse_bvh
from vidlift.training.mocap import load_mocap
from vidlift.training.muon import orthogonalise
from vidlift.training.recipe import Recipe
from vidlift.training.samples import draw_samples

TINY = Recipe(LifterConfig(9, channels=8, hidden_channels=8, heads=1), steps=8, batch_windows=4)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mocap")
    for seed, name in enumerate(["a_1", "a_2", "b_1", "86_1"]):
        (folder / f"{name}.bvh").write_text(walking_bvh(seed, frames=60 + seed))
    return folder


@pytest.fixture(scope="module")
def mocap(data):
    return load_mocap(data, held_out=False)


def test_forward_kinematics_agrees_with_an_independent_reader(data):
    theirs, ours = pybvh.read_bvh_file(data / "a_1.bvh"), parse_bvh((data / "a_1.bvh").read_text())
    positions = np.stack([ours.positions[name] for name in theirs.joint_names], axis=1)
    np.testing.assert_allclose(positions, theirs.joint_positions(), atol=1e-3)


def test_held_out_subjects_are_never_trained_on(data, mocap):
    assert np.diff(mocap.trial_starts).tolist() == [60, 61, 62]
    assert np.diff(load_mocap(data, held_out=True).trial_starts).tolist() == [63]


def test_archives_other_rates_and_windows_text_read_alike(data, tmp_path):
    (tmp_path / "86_1.BVH").write_text(walking_bvh(3, 249, 120), "utf-8-sig", newline="\r\n")
    (tmp_path / "packed").mkdir()
    with tarfile.open(tmp_path / "packed" / "all.tar.xz", "w:xz") as archive:
        archive.add(tmp_path / "86_1.BVH", "trials/86_1.BVH")
    packed, plain = (load_mocap(folder, held_out=True) for folder in (tmp_path / "packed", data))
    np.testing.assert_allclose(packed.bones, plain.bones, atol=5e-3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not a BVH"),
        (walking_bvh(0).replace("LeftFoot", "Paw"), "has no left_ankle"),
        (walking_bvh(0)[:-100], "frames"),
        (walking_bvh(0, frames=0), "frames"),
        (walking_bvh(0).replace("90.000", "nan"), "frames"),
    ],
    ids=["text", "skeleton", "cut off", "no frames", "nan"],
)
def test_a_bad_capture_is_named_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.bvh").write_text(text)
    with pytest.raises(vidlift.VidliftError, match=rf"bad\.bvh: .*{cause}"):
        load_mocap(tmp_path, held_out=False)


@given(st.integers(0, 2**32 - 1))
def test_straightening_opens_a_hinge_and_keeps_its_bones(seed):
    upper, lower = np.random.default_rng(seed).normal(size=(2, 3))
    opened = straighten(upper, lower, np.array(0.2))
    assert 0 < flexion_rad(upper, lower) - flexion_rad(*opened) <= 0.2
    np.testing.assert_allclose(
        np.linalg.norm(opened, axis=1), np.linalg.norm([upper, lower], axis=1)
    )


def test_samples_are_upright_right_handed_and_seen_where_they_are(mocap):
    samples = draw_samples(np.random.default_rng(0), mocap, 300, LifterConfig())
    left, right, thorax, nose = H36M.indices("left_shoulder", "right_shoulder", "thorax", "nose")
    poses_m = samples.poses_m[:, 13]
    assert (poses_m[:, thorax, 1] < 0).mean() > 0.97
    forward = np.cross(poses_m[:, left] - poses_m[:, right], poses_m[:, thorax])
    assert ((forward * (poses_m[:, nose] - poses_m[:, thorax])).sum(-1) > 0).mean() > 0.9

    whole = samples.seen[:, 13].all(1)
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
    with pytest.raises(vidlift.VidliftError, match="other settings"):
        trainer.Trainer(replace(recipe, seed=1), tmp_path / "stopped", "cpu")


def test_a_version_1_checkpoint_resumes(mocap, tmp_path):
    shutil.copy(ROOT / "tests" / "released" / "checkpoint-1.bin", tmp_path / "checkpoint.pt")
    resumed = trainer.Trainer(TINY, tmp_path, "cpu")
    assert resumed.step == 3
    resumed.train(mocap)
    assert resumed.step == 8


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_cuda)])
def test_the_command_trains_a_lifter_that_learns_and_lifts(data, mocap, tmp_path, device):
    small = ["--window", 9, "--channels", 16, "--hidden", 32, "--hypotheses", 2, "--batch", 32]
    process = cli(
        "train", "--data", data, "-o", tmp_path, "--steps", 200, "--device", device, *small
    )
    assert process.returncode == 0, process.stderr
    lifter = tmp_path / "lifter.safetensors"
    figures = json.loads(cli("eval", "--data", data, "--lifter", lifter).stdout)
    poses_m = draw_samples(np.random.default_rng(0), mocap, 200, TINY.config).poses_m
    assert figures["mpjpe_mm"] < 0.85 * mean_mm(poses_m, poses_m.mean((0, 1)))
    assert vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter).keypoints_3d.shape == (120, 17, 3)
