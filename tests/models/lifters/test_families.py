"""The networks of every family, and the papers' ways of training them."""

import json
from dataclasses import replace

import numpy as np
import pytest
import scipy.fft
import torch
from hypothesis import given
from hypothesis import strategies as st

import vidlift
from tests.support.helpers import SAMPLE_KEYPOINTS, cli, cli_here, needs_cuda
from vidlift.core.errors import OptionError
from vidlift.models.devices import open_backend
from vidlift.models.lifters.base import unproject
from vidlift.models.lifters.blocks import Drops, ResidualMlp
from vidlift.models.lifters.config import LifterConfig
from vidlift.models.lifters.families import build_network, count_cost
from vidlift.models.lifters.file import LifterFile, lifter_network
from vidlift.models.lifters.frequency import low_frequencies
from vidlift.models.lifters.presets import PRESETS, preset_config
from vidlift.training.losses import lifting_loss
from vidlift.training.optimisers import rate_fraction
from vidlift.training.recipe import choose_recipe

NARROW = {"channels": 256, "hidden_channels": 512}


@pytest.mark.parametrize(
    ("changes", "millions", "gigaflops"),
    [
        ({}, 18.92, 1.03),
        ({"layers": 2}, 18.91, 1.03),
        ({"hypotheses": 1}, 6.32, 0.34),
        ({"hypotheses": 2}, 12.61, 0.69),
        ({"hypotheses": 4}, 25.22, 1.38),
        (NARROW, 4.72, 0.26),
        ({"refinement_layers": 1, "interaction_layers": 3}, 25.20, 1.38),
        ({"cross_attention": "shared"}, 22.07, 1.21),
    ],
)
def test_mhformer_costs_what_its_tables_say(changes, millions, gigaflops):
    config = replace(preset_config("mhformer-27"), **changes)
    network = build_network(config)
    layers = [*network.refinement.parameters(), *network.interaction.parameters()]
    assert sum(map(torch.numel, layers)) / 1e6 == pytest.approx(millions, abs=0.05)
    assert count_cost(config).linear_flops / 1e9 == pytest.approx(gigaflops, abs=0.01)


@pytest.mark.parametrize(
    ("preset", "megaflops"),
    [
        ("poseformerv2-27-1-3", 77.2),
        ("poseformerv2-81-3-3", 117.3),
        ("poseformerv2-81-9-9", 351.7),
        ("poseformerv2-243-27-27", 1054.8),
        ("mixste-27", 30_800),
        ("mixste+-27-3-3", 5_100),
    ],
)
def test_the_others_cost_what_their_authors_say(preset, megaflops):
    cost = count_cost(preset_config(preset))
    assert cost.linear_flops / 1e6 == pytest.approx(megaflops, rel=0.007)
    assert cost.flops > cost.linear_flops


def test_show_prints_a_presets_cost():
    assert json.loads(cli("models", "show", "mhformer-27").stdout)["parameters"] == 19_184_517


@st.composite
def configs(draw):
    frames = draw(st.integers(3, 12))
    config = PRESETS[draw(st.sampled_from(list(PRESETS)))]
    changes = {
        "window_frames": frames,
        "channels": 4,
        "heads": 2,
        "hidden_channels": 4,
        "layers": 1,
    }
    changes["input"] = draw(st.sampled_from(["screen", "rays", "scored_rays"]))
    changes["refine_module"] = draw(st.booleans())
    if config.coefficients:
        changes["coefficients"] = draw(st.integers(1, frames))
    if config.central_frames:
        changes["central_frames"] = draw(st.sampled_from(range(1, frames + 1, 2)))
    if config.family == "mhformer":
        changes["hypotheses"] = draw(st.integers(1, 5))
        changes["cross_attention"] = draw(st.sampled_from(["distinct", "shared"]))
        for flag in ("uncertainty", "footing", "parallel_generation"):
            changes[flag] = draw(st.booleans())
    return replace(config, **changes)


@given(configs())
def test_every_weight_of_any_network_reaches_its_output_and_windows_stay_apart(config):
    network, features = build_network(config).eval(), torch.rand(3, config.tokens, config.features)
    output, named = network(features), network.outputs(features)
    assert named["poses_m"].shape == (3, config.answered_frames, 17, 3)
    assert ("radius_m" in named, "up" in named) == (config.uncertainty, config.footing)
    torch.testing.assert_close(config.unpack(output), named)
    torch.testing.assert_close(network(features[1:2]), output[1:2], atol=2e-3, rtol=1e-3)
    output.square().sum().backward()
    assert [name for name, weight in network.named_parameters() if weight.grad is None] == []


@pytest.mark.parametrize("preset", ["poseformerv2", "frequency-only", "mixste+", "mhformer+"])
def test_outside_its_central_frames_a_network_sees_only_low_frequencies(preset):
    config = replace(preset_config(preset), channels=8, layers=2)
    network, features = build_network(config).eval(), torch.rand(1, 27, 34)
    seen = np.vstack([scipy.fft.dct(np.eye(27), axis=0)[:3], np.eye(27)[12:15]])
    unseen = torch.tensor(np.linalg.svd(seen)[2][-1], dtype=torch.float32)[:, None]
    first_frame = torch.eye(27)[:, :1]
    torch.testing.assert_close(network(features + unseen), network(features), atol=1e-4, rtol=0)
    assert (network(features + first_frame) - network(features)).abs().max() > 1e-3


def test_the_dct_is_scipys():
    values = torch.rand(2, 81, 5)
    found = low_frequencies(preset_config("poseformerv2-81-9-9"))(values)
    np.testing.assert_allclose(found, scipy.fft.dct(values.numpy(), axis=1)[:, :9], atol=1e-4)


@pytest.mark.parametrize("parallel", [False, True])
def test_only_chained_hypotheses_build_on_the_first(parallel):
    generator = build_network(LifterConfig(parallel_generation=parallel)).generator
    generator(torch.rand(1, 31, 60))[2].sum().backward()
    assert (generator.stages[0].expand.weight.grad is None) == parallel


@given(st.integers(0, 2**32 - 1), st.floats(1.5, 9), st.floats(0.5, 4))
def test_unprojection_finds_true_joints_without_knowing_the_camera(seed, distance_m, focal):
    poses_m = torch.tensor(np.random.default_rng(seed).uniform(-0.5, 0.5, (17, 3)))
    points = focal * (poses_m[:, :2] + 0.4) / (poses_m[:, 2:] + distance_m)
    weights, wrong_m = torch.ones(17, 1), poses_m.clone()
    weights[3], points[3] = 0, 9
    wrong_m[5, 0] += 0.1
    np.testing.assert_allclose(unproject(points, poses_m, weights), poses_m[:, :2], atol=1e-3)
    assert abs(unproject(points, wrong_m, weights)[5, 0] - poses_m[5, 0]) < 0.05


def test_drop_path_skips_whole_windows_and_only_in_training():
    torch.manual_seed(0)
    block, x = ResidualMlp(4, 8, Drops(branch=0.25)), torch.rand(2000, 3, 4)
    skipped = (block(x) == x).flatten(1).float().mean(1)
    assert (set(skipped.tolist()), skipped.mean()) == ({0, 1}, pytest.approx(0.25, abs=0.03))
    assert not (block.eval()(x) == x).any()


def test_presets_follow_their_papers_schedules():
    mhformer, poseformer, mixste = (
        choose_recipe({"preset": name}, {}) for name in ("mhformer", "poseformerv2", "mixste-243")
    )
    assert (mhformer.steps_on(1280), poseformer.steps_on(1024), mixste.steps_on(486)) == (
        190,
        160,
        120,
    )
    shares = [rate_fraction(mhformer, step, 190) for step in (9, 10, 49, 50, 60)]
    assert shares == pytest.approx([1, 0.95, 0.95**4, 0.95**4 / 2, 0.95**5 / 2])
    assert rate_fraction(poseformer, 159, 160) == pytest.approx(0.99**79)
    assert choose_recipe({"preset": "mhformer", "epochs": 2}, {}).steps_on(1280) == 20
    assert choose_recipe({"epochs": 2}, {}).steps_on(1280) == 40
    assert choose_recipe({}, {}, unfinished=mixste) == mixste


@pytest.mark.parametrize(("method", "loss_m"), [("mhformer", 0.1), ("mixste", 0.1 * 36.5 / 17)])
def test_the_papers_losses_for_a_steady_error(method, loss_m):
    output = torch.zeros(2, 27, 17, 3) + torch.tensor([0.06, 0.08, 0])
    loss, error_m = lifting_loss({"poses_m": output}, 0 * output, preset_config(method), method)
    assert (loss, error_m) == pytest.approx((loss_m, 0.1))


@pytest.mark.parametrize(
    ("preset", "network", "words"),
    [
        ("poseformer", {}, "no such preset"),
        ("mhformer-27-3", {}, "window_frames"),
        ("poseformerv2-27-2-3", {}, "odd"),
        ("poseformerv2-9-3-27", {}, "--window"),
        ("mixste", {"hypotheses": 2}, "no hypotheses"),
        ("mixste", {"uncertainty": True}, "only MHFormer"),
        (None, {"coefficients": 3}, "together"),
        (None, {"window_frames": 10**6}, "at most"),
    ],
)
def test_a_network_that_makes_no_sense_is_refused(preset, network, words):
    with pytest.raises(OptionError, match=words):
        choose_recipe({"preset": preset}, network)


MODELS = [
    *PRESETS,
    "mhformer-351",
    "mhformer-1",
    "poseformerv2-28-1-4 --input scored_rays --method vidlift",
    "mhformer-9 --parallel-generation --cross-attention shared --hypotheses 2",
    "mhformer-9 --refine-module --hypothesis-heads --footing",
]


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_cuda)])
@pytest.mark.parametrize("model", MODELS)
def test_every_model_trains_and_then_lifts_the_sample(walks, tmp_path, model, device):
    small = "--channels", 8, "--heads", 2, "--layers", 1, "--steps", 3, "--batch", 4
    cli_here(
        "train",
        "--data",
        walks,
        "-o",
        tmp_path,
        "--device",
        device,
        *small,
        "--preset",
        *model.split(),
    )
    file = LifterFile.open(tmp_path / "lifter.safetensors")
    scene = vidlift.lift(SAMPLE_KEYPOINTS, lifter=file.path, device=device)
    assert scene.keypoints_3d.shape == (120, 17, 3)
    assert np.isfinite(scene.keypoints_world).all()

    features = torch.rand(3, file.config.tokens, file.config.features)
    (output,) = open_backend(lifter_network(file), device).start([features.numpy()])()
    np.testing.assert_allclose(output, file.load_network()(features).detach(), atol=1e-3)


def test_fine_tuning_can_add_heads_and_the_refinement_module(walks, tmp_path):
    train = "train", "--data", walks, "--steps", 2, "--batch", 4
    cli_here(*train, "-o", tmp_path / "a", "--preset", "mhformer-9", "--channels", 8)
    first = LifterFile.open(tmp_path / "a" / "lifter.safetensors")
    cli_here(*train, "-o", tmp_path, "--from", first.path, "--hypothesis-heads", "--refine-module")
    second = LifterFile.open(tmp_path / "lifter.safetensors")
    torch.testing.assert_close(
        *(f.load_network().head.weight for f in (first, second)), atol=1e-4, rtol=0
    )
    scene = vidlift.lift(SAMPLE_KEYPOINTS, lifter=second.path, hypotheses=True)
    assert scene.hypotheses.shape == (120, 3, 17, 3)
