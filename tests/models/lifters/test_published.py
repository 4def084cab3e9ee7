"""Checkpoints in the layout of MHFormer's and PoseFormerV2's authors."""

import json
import os
import pty
import zipfile

import numpy as np
import pytest
import torch

import vidlift
from tests.support.figures import posed
from tests.support.helpers import (
    SAMPLE_KEYPOINTS,
    SHARED,
    cli,
    needs_shared,
    sample_keypoints,
    save_keypoints,
)
from tests.support.paper_models import paper_forward, poseformerv2
from tests.support.published_files import authors_shapes, authors_state, save_as_authors
from vidlift.core.skeleton import BODY
from vidlift.models.lifters.families import count_cost
from vidlift.models.lifters.file import LifterFile
from vidlift.models.lifters.presets import preset_config
from vidlift.training.recipe import choose_recipe
from vidlift.training.trainer import Trainer

FILE_NAMES = {
    "mhformer-27": "model_4590.pth",
    "mhformer-81": "model_4450.pth",
    "mhformer-351": "model_4294.pth",
    "poseformerv2-27-1-3": "1_27_48.7.bin",
    "poseformerv2-81-9-9": "9_81_46.0 (1).bin",
    "poseformerv2-243-27-27": "27_243_45.2.bin",
}


@pytest.fixture(scope="module")
def poseformer(tmp_path_factory):
    return save_as_authors("poseformerv2-27-1-3", tmp_path_factory.mktemp("p") / "1_27_48.7.bin")


def imported_output(name, state, poses, folder):
    """What vidlift's network gives for one window, once it has read those weights from a file."""
    file = LifterFile.open(save_as_authors(name, folder / FILE_NAMES[name], state))
    assert file.config == preset_config(name)
    with torch.no_grad():
        features = torch.from_numpy(poses).float().flatten(1)[None]
        output = file.load_network().outputs(features)["poses_m"]
    file.path.unlink()
    return output[0]


@pytest.mark.parametrize("name", FILE_NAMES)
def test_a_published_file_gives_the_papers_output(name, tmp_path):
    frames = preset_config(name).window_frames
    state, poses = authors_state(name), np.random.default_rng(1).normal(0, 0.3, (frames, 17, 2))
    expected = paper_forward(name, state, poses)
    np.testing.assert_allclose(imported_output(name, state, poses, tmp_path), expected, atol=1e-4)


@needs_shared
@pytest.mark.parametrize("name", FILE_NAMES)
def test_vidlift_and_the_numpy_networks_give_the_authors_output(name, tmp_path):
    vector, state = np.load(SHARED / "parity" / f"{name}.npz"), {}
    for seed, (key, shape, scale, offset) in enumerate(json.loads(str(vector["tensors"]))):
        values = np.random.RandomState(seed).standard_normal(shape) * scale + offset
        state[key] = torch.tensor(values, dtype=torch.float32)
    assert authors_shapes(name) == {key: values.shape for key, values in state.items()}
    poses, expected = vector["input"][0], vector["output"][0]
    np.testing.assert_allclose(paper_forward(name, state, poses), expected, atol=1e-4)
    np.testing.assert_allclose(imported_output(name, state, poses, tmp_path), expected, atol=1e-3)
    parameters = json.loads(str(vector["config"]))["parameters"]
    assert count_cost(preset_config(name)).parameters == parameters


def test_a_file_from_a_gpu_and_an_older_numpy_is_read(poseformer, tmp_path):
    with (
        zipfile.ZipFile(poseformer) as new,
        zipfile.ZipFile(tmp_path / poseformer.name, "w") as old,
    ):
        for name in new.namelist():
            content = new.read(name)
            if name.endswith("data.pkl"):
                assert (b"numpy._core" in content, b"X\3\0\0\0cpu" in content) == (True, True)
                content = content.replace(b"numpy._core", b"numpy.core")
                content = content.replace(b"X\3\0\0\0cpu", b"X\6\0\0\0cuda:0")
            old.writestr(name, content)
    assert LifterFile.open(tmp_path / poseformer.name).config == LifterFile.open(poseformer).config


def demo_input(coco_px, width, height):
    """The demos' steps, joint by joint."""
    joints = coco_px[:, [0, 12, 14, 16, 11, 13, 15, 0, 0, 0, 0, 5, 7, 9, 6, 8, 10]].copy()
    nose, shoulders, eyes_y = coco_px[:, 0], coco_px[:, 5:7].mean(1), coco_px[:, 1:3, 1].mean(1)
    joints[:, 0] = coco_px[:, 11:13].mean(1)
    joints[:, 8] = shoulders + (nose - shoulders) / 3
    joints[:, 7] = coco_px[:, [5, 6, 11, 12]].mean(1)
    middle_x = joints[:, [0, 8], 0].mean(1)
    joints[:, 7, 0] = middle_x + 3 * (joints[:, 7, 0] - middle_x)
    joints[:, 8, 1] += 2 / 3 * (nose[:, 1] - eyes_y)
    joints[:, 9] = 0.75 * nose + 0.25 * shoulders
    joints[:, 10] = np.c_[coco_px[:, 1:5, 0].mean(1), 2 * eyes_y - nose[:, 1]]
    return joints / width * 2 - (1, height / width)


def test_a_published_lifter_gets_its_own_input_at_its_own_rate(tmp_path):
    # Its poses stay near an upright one, or vidlift would take the picture to be upside down.
    state = authors_state("poseformerv2-27-1-3")
    state["head.1.weight"] /= 20
    state["head.1.bias"] = torch.tensor((posed() - posed()[:, :1]) * (1, -1, -1)).float().flatten()
    lifter = save_as_authors("poseformerv2-27-1-3", tmp_path / "1_27_48.7.bin", state)
    keypoints = sample_keypoints()[:20]
    keypoints[..., 2] = 1
    path = save_keypoints(tmp_path / "in.npz", keypoints, fps=50)
    scene = vidlift.lift(path, lifter=lifter, raw=True)

    screen = demo_input(keypoints[..., :2], 1280, 720)
    windows = screen[(np.arange(20)[:, None] + np.arange(-13, 14)).clip(0, 19)]
    flip = np.array([-1, 1, 1])
    plain, flipped = (
        np.concatenate([poseformerv2(state, window) for window in inputs])
        for inputs in (windows, windows[:, :, BODY.mirror] * flip[:2])
    )
    expected = (plain + flipped[:, BODY.mirror] * flip) / 2
    expected[:, 0] = 0
    np.testing.assert_allclose(scene.keypoints_3d_raw, expected, atol=1e-4)
    assert scene.uncertainty is None


def test_import_gives_a_name_that_lifts_the_same(poseformer, tmp_path, monkeypatch):
    monkeypatch.setenv("VIDLIFT_MODELS", str(tmp_path))
    assert "research only" in cli("models", "import", poseformer).stderr
    assert "1_27_48.7 ready" in " ".join(cli("models").stdout.split())
    imported, direct = (
        vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter, end=0.5)
        for lifter in ("1_27_48.7", poseformer)
    )
    np.testing.assert_allclose(imported.keypoints_3d, direct.keypoints_3d, atol=1e-5)
    assert "--overwrite" in cli("models", "import", poseformer).stderr
    assert cli("models", "import", poseformer, "-o", poseformer, "--overwrite").returncode == 1


def test_a_renamed_poseformer_is_asked_for_its_length(poseformer, tmp_path):
    os.link(poseformer, renamed := tmp_path / "best_epoch.bin")
    with pytest.raises(vidlift.VidliftError, match="--frames N"):
        vidlift.lift(SAMPLE_KEYPOINTS, lifter=renamed)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"81\n")
    assert cli("models", "import", renamed, "-o", tmp_path, stdin=terminal).returncode == 0
    assert LifterFile.open(tmp_path / "best_epoch.safetensors").config.window_frames == 81


def test_one_file_under_two_lengths_is_two_lifters(poseformer, tmp_path):
    os.link(poseformer, longer := tmp_path / "1_81_47.6.bin")
    first = vidlift.lift(SAMPLE_KEYPOINTS, lifter=poseformer, end=0.2, out=tmp_path, no_video=True)
    with pytest.raises(vidlift.VidliftError, match="other settings"):
        vidlift.lift(SAMPLE_KEYPOINTS, lifter=longer, end=0.2, out=tmp_path, no_video=True)
    second = vidlift.lift(SAMPLE_KEYPOINTS, lifter=longer, end=0.2)
    assert not np.allclose(first.keypoints_3d, second.keypoints_3d, atol=1e-3)


@pytest.mark.parametrize(
    ("name", "extra", "like"),
    [
        ("mhformer-27", "refine.weight", "norm_1.weight"),
        ("mhformer-27", "module.norm_1.weight", "norm_1.weight"),
        ("mhformer-27", "embedding_1.weight", "embedding_1.0.weight"),
        ("poseformerv2-27-1-3", "blocks.0.attn.scale", "Spatial_norm.bias"),
        ("poseformerv2-27-1-3", "blocks.0.mlp.fc1.bias", "blocks.0.mlp1.fc1.bias"),
    ],
)
def test_a_weight_that_would_go_unused_is_named(name, extra, like, tmp_path):
    state = authors_state(name)
    torch.save({"model_pos": {extra: state[like] + 1} | state}, path := tmp_path / FILE_NAMES[name])
    with pytest.raises(vidlift.VidliftError, match=f"no use for 1 of its weights, such as {extra}"):
        LifterFile.open(path)


@pytest.mark.parametrize("name", ["mhformer-27", "poseformerv2-27-1-3"])
def test_fine_tuning_starts_from_every_published_weight(name, tmp_path):
    start = LifterFile.open(save_as_authors(name, tmp_path / FILE_NAMES[name]))
    recipe = choose_recipe({}, {"dropout": 0, "drop_path": 0, "refine_module": True}, start)
    weights = Trainer(recipe, tmp_path, "cpu", start=start).network.state_dict()
    assert all(weights[key].equal(x.to(weights[key])) for key, x in start.published_state.items())


class Planted:
    def __init__(self, function, *arguments):
        self.call = function, arguments

    def __reduce__(self):
        return self.call


def test_no_code_in_a_file_is_run(tmp_path):
    path, proof = tmp_path / "1_27_48.7.bin", str(tmp_path / "ran.npy")
    save_as_authors("poseformerv2-27-1-3", path, lr=Planted(np.save, proof, 1))
    assert LifterFile.open(path).config.window_frames == 27
    torch.save({"model_pos": Planted(os.mkdir, proof)}, path)
    with pytest.raises(vidlift.VidliftError, match="more than weights"):
        LifterFile.open(path)
    assert not os.path.exists(proof)


def test_other_and_damaged_files_get_a_message(poseformer, detector_path, tmp_path):
    state = authors_state("poseformerv2-27-1-3")
    torch.save(state, tmp_path / "1_27_27.8.pth")
    torch.save({"model_pos": dict(list(state.items())[:-1])}, tmp_path / "1_27_1.0.bin")
    torch.save([1, 2], tmp_path / "list.pt")
    (tmp_path / "cut.bin").write_bytes(poseformer.read_bytes()[:100_000])
    for path in [*tmp_path.iterdir(), SAMPLE_KEYPOINTS, detector_path]:
        cause = {"1_27_27.8.pth": "3DHP", detector_path.name: "more than"}.get(path.name, "damaged")
        with pytest.raises(vidlift.VidliftError, match=cause):
            LifterFile.open(path)
