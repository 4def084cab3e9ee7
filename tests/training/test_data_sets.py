"""Human3.6M and MPI-INF-3DHP, and what `vidlift eval` finds on them."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image

import vidlift
from tests.support.data_sets import in_camera, write_3dhp_download, write_3dhp_npz, write_human36m
from tests.support.helpers import SAMPLE_KEYPOINTS, cli, cli_here, mean_mm
from vidlift.core.skeleton import BODY, WHOLE_BODY
from vidlift.evaluation.attention_maps import attention_maps
from vidlift.evaluation.scoring import film_clips, with_fault
from vidlift.models.lifters.families import build_network
from vidlift.models.lifters.file import LifterFile
from vidlift.models.lifters.presets import preset_config
from vidlift.training.batches import Batches
from vidlift.training.datasets.body import to_points
from vidlift.training.datasets.data_folder import DataFolder
from vidlift.training.datasets.mocap import load_mocap
from vidlift.training.recipe import Recipe
from vidlift.training.synthesis.samples import true_poses_m

SMALL = "--channels", 8, "--hidden", 16, "--layers", 1


@pytest.fixture(scope="module")
def world_m(walks):
    points_m = to_points(load_mocap(walks, held_out=True).bones[:60])
    path_m = points_m[:, :1] - points_m[30, 0] + (0, 0.9, 0)
    return (true_poses_m(points_m) + path_m)[..., [2, 0, 1]]


@pytest.fixture(scope="module")
def human36m(world_m, tmp_path_factory):
    return write_human36m(tmp_path_factory.mktemp("h36m"), world_m)


@pytest.fixture(scope="module")
def trained(human36m, tmp_path_factory):
    out = tmp_path_factory.mktemp("trained")
    cli_here(
        "train", "--data", human36m, "-o", out, "--preset", "mhformer-9", "--epochs", 2, *SMALL
    )
    return out / "lifter.safetensors"


def evaluate(*arguments):
    return json.loads(cli_here("eval", *arguments))


def test_human36m_is_split_by_subject_and_its_people_stand_upright_in_the_picture(human36m):
    training, test = (DataFolder(human36m).load("h36m", held_out=held) for held in (False, True))
    assert (training.frames, test.frames) == (5 * 4 * 70, 4 * (70 + 60))
    for take in training.takes + test.takes:
        if len(take.rays) == 40:  # These cross the middle of the room.
            assert np.abs(take.rays[30, 0] * take.focal_px).max() < 200
        assert (take.poses_m[:, BODY.names.index("thorax"), 1] < -0.25).all()


@pytest.mark.parametrize("keypoints", ["sh_ft_h36m", "detectron_pt_coco"])
def test_every_detectors_layout_gives_the_same_limbs(human36m, keypoints):
    true, other = (
        DataFolder(human36m, name).load("h36m", held_out=True).takes[0]
        for name in ("gt", keypoints)
    )
    limbs = np.array(BODY.sides) != "centre"
    np.testing.assert_array_equal(other.rays[:, limbs], true.rays[:, limbs])
    assert np.abs(other.rays - true.rays).max() * true.focal_px < 50


def test_an_epoch_shows_every_frame_once_each_way_round(human36m):
    corpus = DataFolder(human36m).load("h36m", held_out=False)
    batches = Batches(corpus, Recipe(preset_config("poseformerv2-9-1-3"), batch_windows=100))
    epoch = [batches[step] for step in range(2 * corpus.frames // 100)]
    nose_x = torch.cat([batch.features[:, 4, 18] for batch in epoch]).numpy()
    every_x = np.concatenate([t.rays[:, 9, 0] * t.focal_half_widths for t in corpus.takes])
    np.testing.assert_allclose(np.sort(nose_x), np.sort([*every_x, *-every_x]), atol=1e-6)
    screen = epoch[0].features[:, 4].reshape(-1, 17, 2)
    sideways = (screen - screen[:, :1])[..., 0].ravel(), epoch[0].poses_m[..., 0].ravel()
    assert np.corrcoef(*sideways)[0, 1] > 0.9


def test_the_papers_protocol_is_a_window_for_each_frame_and_a_mean_of_actions(
    human36m, world_m, trained
):
    figures = evaluate("--data", human36m, "--lifter", trained, "--keypoints", "gt")
    network, errors_mm = LifterFile.open(trained).load_network(), []

    def centre_m(points):
        return network.outputs(points.flatten(2))["poses_m"][:, 4]

    for camera, height in enumerate((1002, 1000, 1000, 1002)):
        true_m = in_camera(world_m[50:], "S9", camera)
        screen = (true_m[..., :2] / true_m[..., 2:] * 1145 + 500) / 500 - (1, height / 1000)
        windows = torch.tensor(
            screen[(np.arange(10)[:, None] + np.arange(-4, 5)).clip(0, 9)]
        ).float()
        flip = torch.tensor([-1.0, 1, 1])
        flipped = centre_m(windows[:, :, BODY.mirror] * flip[:2])[:, BODY.mirror]
        poses_m = ((centre_m(windows) + flipped * flip) / 2).detach().numpy()
        poses_m[:, 0] = 0
        errors_mm.append(mean_mm(poses_m, true_m - true_m[:, :1]))
    photo, walking = figures["actions"].values()
    assert (photo["frames"], walking["frames"]) == (40, 480)
    assert photo["mpjpe_mm"] == pytest.approx(np.mean(errors_mm), abs=0.01)
    assert figures["mpjpe_mm"] == pytest.approx(
        (photo["mpjpe_mm"] + walking["mpjpe_mm"]) / 2, abs=0.01
    )


def test_a_lifter_from_a_data_set_keeps_its_rate_and_joints_and_lifts_the_sample(human36m, trained):
    config = LifterFile.open(trained).config
    assert (config.fps, config.joints) == (50, "h36m")
    assert vidlift.lift(SAMPLE_KEYPOINTS, lifter=trained).keypoints_3d.shape == (120, 17, 3)
    again = (
        "--data",
        human36m,
        "-o",
        trained.parent,
        "--preset",
        "mhformer-9",
        "--epochs",
        2,
        *SMALL,
    )
    with pytest.raises(vidlift.VidliftError, match="other data"):
        cli_here("train", *again, "--keypoints", "gt")


def test_3dhp_is_the_same_as_downloaded_and_as_npz(world_m, tmp_path):
    (tmp_path / "npz").mkdir()
    folders = (
        write_3dhp_download(tmp_path / "raw", world_m),
        write_3dhp_npz(tmp_path / "npz", world_m),
    )
    raw, npz = (DataFolder(folder).load("h36m", held_out=False) for folder in folders)
    assert (raw.frames, raw.fingerprint) == (8 * 60, npz.fingerprint)
    true_m = in_camera(world_m, "S9", 0)
    np.testing.assert_allclose(raw.takes[0].poses_m, true_m - true_m[:, :1], atol=1e-5)
    for take in DataFolder(folders[0]).load("h36m", held_out=True).takes:
        np.testing.assert_allclose(take.rays, true_m[..., :2] / true_m[..., 2:], atol=1e-5)
    by_activity, by_sequence = (evaluate("--data", folder) for folder in folders)
    assert {name: row["frames"] for name, row in by_activity.pop("actions").items()} == {
        "Sports": 60,
        "Standing/Walking": 20,
    }
    assert list(by_sequence.pop("actions")) == ["TS1", "TS5"]
    assert by_activity == by_sequence

    cli_here(
        "train", "--data", folders[0], "-o", tmp_path, "--from", "mhformer-small", "--steps", 1
    )
    config = LifterFile.open(tmp_path / "lifter.safetensors").config
    assert (config.fps, config.footing) == (30, False)


def test_a_study_scores_each_lifter_detector_and_fault_and_draws_them(human36m, trained, tmp_path):
    lifters = "--lifter", "mhformer-small", "--lifter", trained
    faults = "--noise", "10,3", "--missed", 0.5, "--switched", 0.3
    choice = "--keypoints", "gt,cpn_ft_h36m_dbb", "--clips", 3, "--plots", tmp_path
    process = cli("eval", "--data", human36m, *lifters, *faults, *choice)
    true, detected, *_ = runs = json.loads(process.stdout)["runs"]
    assert [run["window_frames"] for run in runs] == [15, 15, 9, 9]
    assert (true["error_2d_px"], detected["error_2d_px"]) == pytest.approx((0, 5), abs=0.2)
    assert [point["strength"] for point in true["noise"]] == [0, 3, 10]
    for fault in ("noise", "missed", "switched"):
        for figure in ("mpjpe_mm", "jitter_m_s2"):
            assert true[fault][0][figure] == true[figure] < true[fault][-1][figure]
    assert "Walking" in process.stderr
    plots = tmp_path.glob("*.png")
    drawn = {path.stem for path in plots if np.std(Image.open(path).convert("L")) > 9}
    assert drawn == {"faults", "windows", "detectors", "attention-1", "attention-2", "hypotheses-1"}


def test_faults_have_their_stated_strength(walks):
    clips = film_clips(load_mocap(walks, held_out=True), 100)
    clips = replace(clips, takes=[replace(t, confidence=t.confidence + 1) for t in clips.takes])

    def changes(fault, strength, part):
        pairs = zip(with_fault(clips, fault, strength).takes, clips.takes, strict=True)
        return np.array([part(faulty) - part(take) for faulty, take in pairs])

    assert changes("noise", 4, lambda t: t.rays * t.focal_px).std() == pytest.approx(4, rel=0.02)
    assert (changes("missed", 0.2, lambda t: t.confidence) < 0).mean() == pytest.approx(
        0.2, abs=0.02
    )
    moved = (changes("switched", 0.2, lambda t: t.rays[..., 0]) != 0).mean((0, 1))
    limbs = np.isin(WHOLE_BODY.parts, ["knee", "ankle", "heel", "toe", "elbow", "wrist", "hand"])
    np.testing.assert_allclose(moved, 0.2 * limbs, atol=0.03)


@pytest.mark.parametrize(
    ("preset", "shapes"),
    [
        ("mhformer-27", [(9, 34, 34)] * 3 + [(8, 27, 27)] * 6),
        ("poseformerv2-27-3-4", [(8, 17, 17), (8, 7, 7)]),
        ("mixste-9", [(8, 17, 17), (8, 9, 9)]),
    ],
)
def test_attention_maps_are_those_of_each_first_layer(human36m, preset, shapes):
    network = build_network(replace(preset_config(preset), channels=8)).eval()
    maps = attention_maps(network, DataFolder(human36m).load("h36m", held_out=True)).values()
    assert [weights.shape for weights in maps] == shapes
    assert all(np.allclose(weights.sum(-1), 1) for weights in maps)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("data_3d_h36m.npz", None, "no such file"),
        ("data_3d_h36m.npz", {"positions_3d": {"S1": {}}}, "lacks the subject S9"),
        ("data_3d_h36m.npz", {"positions_3d": np.zeros(3)}, "not Human3.6M"),
        ("data_3d_h36m.npz", {"positions_3d": {"S9": print}}, "damaged"),
        ("data_2d_h36m_cpn_ft_h36m_dbb.npz", None, "--keypoints can be"),
        ("data_2d_h36m_cpn_ft_h36m_dbb.npz", {"other": 1}, "not 2D joints"),
    ],
)
def test_a_faulty_data_set_gets_a_message(human36m, tmp_path, name, content, words):
    shutil.copytree(human36m, tmp_path, dirs_exist_ok=True)
    (tmp_path / name).unlink()
    if content:
        np.savez(tmp_path / name, **content)
    with pytest.raises(vidlift.VidliftError, match=words):
        evaluate("--data", tmp_path)
