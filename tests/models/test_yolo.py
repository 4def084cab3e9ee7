"""Ultralytics' checkpoints, run without the rest of its library."""

import subprocess
import sys
import zipfile
from pathlib import PureWindowsPath

import numpy as np
import pytest
import torch

from vidlift.core.errors import ModelError
from vidlift.detection.person_detector import detector_networks
from vidlift.models.cpu_backend import OpenVinoBackend
from vidlift.models.yolo import YoloPose
from vidlift.video.reader import Video


@pytest.fixture(scope="module")
def ultralytics(detector_path):
    """Imported by vidlift, which keeps it off the network."""
    YoloPose(detector_path)
    return sys.modules["ultralytics"]


@pytest.fixture(scope="module")
def picture(jumper):
    return next(Video(jumper).frames()).image()[None]


def random_model(ultralytics, name, picture, **options):
    """Its batch norms are measured on the picture, or it would give just the head's biases."""
    torch.manual_seed(0)
    model = ultralytics.nn.tasks.PoseModel(name, **{"nc": 1, "verbose": False} | options)
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum, layer.eps = 1.0, 0.01  # So that it doesn't magnify rounding.
            torch.nn.init.constant_(layer.weight, 0.3)
    with torch.no_grad():
        model.train()(torch.from_numpy(picture[:, :384, :448]).flip(-1).permute(0, 3, 1, 2) / 255)
    return model.eval()


def test_the_detector_gives_what_ultralytics_gives(jumper, detector_path):
    whole, close_up = (network.load() for network in detector_networks(detector_path))
    images = torch.from_numpy(next(Video(jumper).frames()).image()[None, :384, 96:416].copy())
    stock = torch.load(detector_path, weights_only=False)["model"].float().eval()
    with torch.inference_mode():
        expected = stock(images.flip(-1).permute(0, 3, 1, 2) / 255)[0]
        torch.testing.assert_close(whole(images), expected, rtol=1e-3, atol=1e-2)
        finest = 48 * 40
        torch.testing.assert_close(close_up(images), expected[..., finest:], rtol=1e-3, atol=1e-2)
    assert expected[0, 4, :finest].max() < 0.2 < expected[0, 4].max()


IMPORT = """
import os, sys, pathlib, cv2, numpy
from vidlift.models.yolo import YoloPose

def state():
    return cv2.getNumThreads(), numpy.get_printoptions(), dict(os.environ)

cv2.setNumThreads(3)
before = state()
YoloPose(pathlib.Path(sys.argv[1]))
assert state() == before, (state(), before)
print(cv2.getNumThreads())
"""


def test_its_import_leaves_opencvs_threads_and_the_rest_as_they_were(detector_path):
    command = [sys.executable, "-c", IMPORT, detector_path]
    assert subprocess.check_output(command, text=True) == "3\n"


@pytest.mark.parametrize(("name", "stride_px"), [("yolov8n-pose-p6", 64), ("yolo26n-pose", 32)])
def test_other_families_take_any_crop(ultralytics, picture, tmp_path, name, stride_px):
    stock = random_model(ultralytics, f"{name}.yaml", picture)
    stock.model[-1].end2end = True  # As YOLO26's checkpoints have it.
    torch.save({"model": stock}, tmp_path / "model.pt")
    stock.model[-1].end2end = False
    whole, close_up = detector_networks(tmp_path / "model.pt")
    backend, module = OpenVinoBackend(whole, half=False), close_up.load()
    for height, width in [(128, 192), (160, 96), (64, 224)]:
        images = picture[:, :height, 200 : 200 + width].copy()
        padding = (0, 0), (0, -height % stride_px), (0, -width % stride_px), (0, 0)
        padded = torch.from_numpy(np.pad(images, padding, constant_values=114))
        with torch.inference_mode():
            expected = stock(padded.flip(-1).permute(0, 3, 1, 2) / 255)[0]
            coarser = module(torch.from_numpy(images))
        assert expected[0, 7].std() > 1e-3
        np.testing.assert_allclose(backend.start([images])()[0], expected, rtol=1e-3, atol=1e-2)
        finest = padded[0, ::8, ::8, 0].numel()
        np.testing.assert_allclose(coarser, expected[..., finest:], rtol=1e-3, atol=1e-2)


def test_a_pose_model_with_other_joints_is_refused(ultralytics, picture, tmp_path):
    hands = random_model(ultralytics, "yolo11n-pose.yaml", picture, data_kpt_shape=(21, 3))
    torch.save({"model": hands}, tmp_path / "hands.pt")
    with pytest.raises(ModelError, match="COCO's 17 joints"):
        YoloPose(tmp_path / "hands.pt")


@pytest.mark.parametrize(
    ("now", "then"),
    [
        ("ultralytics.utils\nIterable", "ultralytics.yolo.utils\nIterable"),
        ("ultralytics.models.yolo\nYOLO", "ultralytics.yolo.v8\nYOLO"),
        ("ultralytics.nn.modules.conv\n", "ultralytics.nn.modules\n"),
        ("pathlib\nPureWindowsPath", "pathlib\nWindowsPath"),
        ("pathlib\nPureWindowsPath", "pathlib._local\nWindowsPath"),
    ],
)
def test_a_checkpoint_that_names_moved_modules_loads(
    ultralytics, detector_path, picture, tmp_path, now, then
):
    checkpoint = torch.load(detector_path, weights_only=False)
    checkpoint["model"].args = ultralytics.utils.IterableSimpleNamespace(data=PureWindowsPath("a"))
    torch.save(checkpoint | {"maker": ultralytics.YOLO}, tmp_path / "new.pt")
    with (
        zipfile.ZipFile(tmp_path / "new.pt") as new,
        zipfile.ZipFile(tmp_path / "old.pt", "w") as old,
    ):
        for member in new.namelist():
            content = new.read(member)
            if member.endswith("data.pkl"):
                content = content.replace(b"yolo.model\n", b"yolo\n").replace(b"._local\n", b"\n")
                assert now.encode() in content
                content = content.replace(now.encode(), then.encode())
            old.writestr(member, content)
    images = torch.from_numpy(picture[:, :64, :96].copy())
    with torch.inference_mode():
        assert torch.equal(YoloPose(tmp_path / "old.pt")(images), YoloPose(detector_path)(images))
