"""The model store and the back ends."""

import http.server
import locale
import os
import subprocess
import sys
import threading
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from vidlift.stages.crop import Look
from vidlift.stages.detect import Detector

import vidlift
from tests.helpers import ROOT, SAMPLE, SAMPLE_KEYPOINTS, cli, mean_mm, needs_cuda
from vidlift.core.errors import ModelError
from vidlift.core.settings import DEFAULT_DETECTOR, DEFAULT_LIFTER, Settings
from vidlift.models import gpu_backend, store
from vidlift.models.cpu_backend import OpenVinoBackend, has_bfloat16
from vidlift.models.gpu_backend import Recording, TorchBackend
from vidlift.models.lifter_file import LifterFile
from vidlift.models.networks import detector_networks, lifter_network
from vidlift.pipeline import Pipeline
from vidlift.stages.lift import Lifter
from vidlift.video.reader import Video


@pytest.fixture
def serve(detector_path, tmp_path, monkeypatch):
    """Point the default detector at paths on a local server, with an empty models folder."""
    (tmp_path / "good").write_bytes(detector_path.read_bytes())
    (tmp_path / "cut").write_bytes(detector_path.read_bytes()[:1000])
    monkeypatch.setenv("VIDLIFT_MODELS", str(tmp_path / "models"))
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()

        def point_at(*names):
            urls = tuple(f"http://127.0.0.1:{server.server_port}/{name}" for name in names)
            download = replace(store.DETECTORS[DEFAULT_DETECTOR], urls=urls)
            monkeypatch.setitem(store.DETECTORS, DEFAULT_DETECTOR, download)
            return urls

        yield point_at
        server.shutdown()


def test_the_detector_is_fetched_once_and_again_if_damaged(serve, detector_path):
    serve("absent", "cut", "good")
    path = store.find_detector(DEFAULT_DETECTOR)
    path.write_bytes(b"damaged")
    assert store.find_detector(DEFAULT_DETECTOR).read_bytes() == detector_path.read_bytes()
    serve("absent")
    assert store.find_detector(DEFAULT_DETECTOR) == path


@pytest.mark.parametrize(("name", "cause"), [("absent", "not found"), ("cut", "checksum is wrong")])
def test_a_failed_fetch_names_the_file_its_address_and_the_folder(serve, tmp_path, name, cause):
    (url,) = serve(name)
    with pytest.raises(ModelError) as raised:
        store.find_detector(DEFAULT_DETECTOR)
    for part in ("yolo11n-pose.pt", url, str(tmp_path / "models"), cause):
        assert part in str(raised.value)
    assert list(tmp_path.glob("models/*")) == []


def test_a_detector_given_by_path_needs_no_store(serve, jumper, tmp_path):
    serve("absent")
    assert vidlift.run(jumper, detector=tmp_path / "good").person_ids == [1]


@pytest.mark.parametrize("option", ["--detector", "--lifter"])
def test_a_file_that_is_no_model_gets_one_line(jumper, tmp_path, option):
    (tmp_path / "junk").write_text("not a model")
    process = cli("run", jumper, option, "junk", cwd=tmp_path)
    assert process.returncode == 1
    assert process.stderr.splitlines()[-1].startswith("error: junk: not a")
    assert "Traceback" not in process.stderr


def test_a_damaged_conversion_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    first = vidlift.lift(SAMPLE_KEYPOINTS)
    for path in tmp_path.glob("vidlift/graphs/*"):
        os.truncate(path, 100)
    np.testing.assert_array_equal(vidlift.lift(SAMPLE_KEYPOINTS).keypoints_3d, first.keypoints_3d)


def test_loading_leaves_the_locale_as_it_was(jumper):
    before = locale.setlocale(locale.LC_ALL)
    vidlift.run(jumper, end=0.1)
    assert locale.setlocale(locale.LC_ALL) == before


FIRST_BATCHES_AT_ONCE = """
import sys
from vidlift.models.cpu_backend import OpenVinoBackend
from vidlift.models.lifter_file import LifterFile
from vidlift.models.networks import lifter_network

network = lifter_network(LifterFile.open("mhformer-small"))
backend = OpenVinoBackend(network, half=False)
sys.setswitchinterval(1e-6)
print(len(backend.start([network.example] * 4)()))
"""


@pytest.mark.parametrize("attempt", range(3))
def test_the_first_batches_of_a_process_do_not_deadlock(attempt):
    command = [sys.executable, "-c", FIRST_BATCHES_AT_ONCE]
    assert subprocess.check_output(command, text=True, timeout=120) == "4\n"


def test_models_lists_what_would_be_used(detector_path):
    detector, lifter, device = (line.split() for line in cli("models").stdout.splitlines())
    assert detector[:3] == ["detector", DEFAULT_DETECTOR, "ready"]
    assert lifter[:3] == ["lifter", DEFAULT_LIFTER, "ready"]
    assert device == ["device", "cuda" if torch.cuda.is_available() else "cpu"]


def test_the_shipped_lifter_is_small():
    assert LifterFile.open(DEFAULT_LIFTER).path.stat().st_size <= 15e6


@pytest.mark.parametrize(
    ("version", "result"),
    [(1, "result-1.npz"), (2, "result-1-extras.npz"), (3, "result-1-world.npz")],
)
def test_a_released_lifter_gives_what_it_gave(version, result):
    released = ROOT / "tests" / "released"
    then = vidlift.load(released / result)
    lifter, end_s = released / f"lifter-{version}.safetensors", then.meta["settings"]["end"]
    now = vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter, end=end_s, raw=True)
    np.testing.assert_allclose(
        now.keypoints_3d_raw, then.columns.get("keypoints_3d_raw", then.keypoints_3d), atol=1e-6
    )


@pytest.mark.parametrize("family", ["mhformer", "poseformerv2", "mixste"])
def test_a_released_lifter_of_each_family_gives_what_it_gave(family):
    released = ROOT / "tests" / "released"
    lifter = released / f"lifter-4-{family}.safetensors"
    now = vidlift.lift(SAMPLE_KEYPOINTS, lifter=lifter, end=0.3, raw=True).keypoints_3d_raw
    np.testing.assert_allclose(now, np.load(released / "lifter-4-poses.npz")[family], atol=1e-4)


def record_on_the_cpu(module, example):
    """It has a CUDA graph's catch: one input and one output, which every replay overwrites."""
    held, output = example.clone(), module(example)
    return Recording(lambda: output.copy_(module(held)), held, output)


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_cuda)])
def test_the_gpu_back_end_keeps_mixed_and_replayed_batches_apart(
    detector_path, monkeypatch, device
):
    monkeypatch.setattr(gpu_backend, "MOST_IN_BATCH", 4)
    network, rng = detector_networks(detector_path)[1], np.random.default_rng(0)
    backend, reference = (
        TorchBackend(network, device, half=False),
        OpenVinoBackend(network, half=False),
    )
    backend.record = backend.record or record_on_the_cpu
    rounds = [
        [rng.integers(256, size=(1, 64, width, 3), dtype=np.uint8) for width in widths]
        for widths in [(32, 64, 32, 32), (32,) * 7] * 3
    ]
    for wait, batches in [(backend.start(batches), batches) for batches in rounds]:
        np.testing.assert_allclose(
            np.dstack(wait()), np.dstack(reference.start(batches)()), rtol=2e-3, atol=2e-3
        )
    assert list(backend._recordings) == [(4, 64, 32, 3)]


def test_the_detector_never_waits_on_the_cpu_so_a_gpu_can_replay_it(detector_path):
    """Meta tensors have no values, so reading one raises; and any copy from the CPU is noted."""

    class NoteDevices(TorchDispatchMode):
        def __torch_dispatch__(self, operation, types, arguments=(), options=None):
            devices.update(a.device.type for a in tree_leaves(arguments) if torch.is_tensor(a))
            return operation(*arguments, **options or {})

    for network in detector_networks(detector_path):
        module, devices = network.load().to("meta", torch.float16), set()
        images = torch.empty(2, 64, 96, 3, dtype=torch.uint8, device="meta")
        with NoteDevices():
            assert module(images).dtype == torch.float32
        assert devices == {"meta"}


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


def detector_on(path, backend, *arguments, half):
    return Detector(*(backend(part, *arguments, half=half) for part in detector_networks(path)))


HALF_BACKENDS = [
    pytest.param((TorchBackend, "cpu"), id="torch"),
    pytest.param((TorchBackend, "cuda"), id="cuda", marks=needs_cuda),
    pytest.param(
        (OpenVinoBackend,),
        id="openvino",
        marks=pytest.mark.skipif(not has_bfloat16(), reason="needs a processor with bfloat16"),
    ),
]


@pytest.mark.parametrize("backend", HALF_BACKENDS)
def test_half_precision_finds_the_same_joints_in_the_same_crops(jumper, detector_path, backend):
    region_px = np.array([(150, 20), (420, 380)])
    looks = [Look(frame.picture(), region_px, 384) for frame in Video(jumper).frames((0, 0.1))]
    half, full = (
        np.array([found[0].keypoints_px for found in detector(looks)])
        for detector in (
            detector_on(detector_path, *backend, half=True),
            detector_on(detector_path, OpenVinoBackend, half=False),
        )
    )
    assert 0 < np.linalg.norm(half - full, axis=-1).mean() < 0.4


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_cuda)])
def test_a_run_on_the_gpu_back_end_agrees_with_the_cpus(jumper, detector_path, device):
    settings, file = Settings(device="cpu"), LifterFile.open(DEFAULT_LIFTER)
    pipeline = Pipeline(settings)
    pipeline.detector = detector_on(detector_path, TorchBackend, device, half=True)
    pipeline.lifter = Lifter(TorchBackend(lifter_network(file), device, half=False), file.config)
    expected = Pipeline(settings).run(Video(jumper))
    assert mean_mm(pipeline.run(Video(jumper)).keypoints_3d, expected.keypoints_3d) < 5


@needs_cuda
def test_the_sample_runs_on_cuda(detector_path):
    assert vidlift.run(SAMPLE, device="cuda").person_ids == [1, 2]
