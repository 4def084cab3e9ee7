"""The CPU's and the GPU's back ends give the same outputs, from the same files."""

import locale
import os
import subprocess
import sys

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

import vidlift
from tests.support.helpers import SAMPLE, SAMPLE_KEYPOINTS, mean_mm, needs_cuda, not_met
from vidlift.core.errors import ModelError
from vidlift.core.skeleton import COCO
from vidlift.detection import loading
from vidlift.detection.crops import CropRequest, Roi, cut_roi
from vidlift.detection.landmarks import landmark_network, refine
from vidlift.detection.person_detector import YoloDetector, detector_networks
from vidlift.detection.person_finder import finder_network
from vidlift.lifting import loading as lifter_loading
from vidlift.models import gpu_backend
from vidlift.models.cpu_backend import OpenVinoBackend, has_bfloat16, import_openvino
from vidlift.models.gpu_backend import TorchBackend
from vidlift.video.reader import Video

needs_mps = pytest.mark.skipif(not torch.backends.mps.is_available(), reason="needs Apple's GPU")
needs_bfloat16 = pytest.mark.skipif(not has_bfloat16(), reason="needs a processor with bfloat16")
DEVICES = ["cpu", pytest.param("cuda", marks=needs_cuda), pytest.param("mps", marks=needs_mps)]
HALF_BACKENDS = [
    pytest.param((TorchBackend, "cpu"), id="torch"),
    pytest.param((TorchBackend, "cuda"), id="cuda", marks=needs_cuda),
    pytest.param((OpenVinoBackend,), id="openvino", marks=needs_bfloat16),
]
coarse_in_bfloat16 = pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="bfloat16 moves the landmarks further"
)
SIZES = ["lite", "full", "heavy"]
# The sample's jumper, upright and askew, and its walker: the frame, the hips, and the way up.
PEOPLE = (0, (470, 185), (0, -175)), (0, (470, 185), (40, -170)), (119, (610, 515), (0, -185))


@pytest.fixture(autouse=True)
def no_tf32():
    """CUDA's convolutions otherwise keep only 10 bits of a 32-bit number."""
    cudnn, matmul = torch.backends.cudnn, torch.backends.cuda.matmul
    before = cudnn.allow_tf32, matmul.allow_tf32
    cudnn.allow_tf32 = matmul.allow_tf32 = False
    yield
    cudnn.allow_tf32, matmul.allow_tf32 = before


@pytest.fixture(autouse=True)
def quick_half_convolutions(monkeypatch):
    """torch's own are very slow on a CPU. These sum in 32 bits and then round, as a GPU's do."""

    def convolve(images, weight, bias, *options):
        if images.dtype != torch.float16 or not images.is_cpu:
            return torch.conv2d(images, weight, bias, *options)
        bias = None if bias is None else bias.float()
        return torch.conv2d(images.float(), weight.float(), bias, *options).half()

    monkeypatch.setattr(torch.nn.functional, "conv2d", convolve)


@pytest.fixture(scope="module")
def people():
    wanted = {frame for frame, *_ in PEOPLE}
    pictures = {n: frame.picture() for n, frame in enumerate(Video(SAMPLE).frames()) if n in wanted}
    return [(pictures[frame], Roi(*np.array(roi_px, float))) for frame, *roi_px in PEOPLE]


@pytest.fixture
def tflite(detector_path):
    return lambda name: detector_path.with_name(f"pose_{name}.tflite")


def read_directly(path, images):
    """The file's outputs by name, through none of vidlift's code."""
    options = {"INFERENCE_PRECISION_HINT": "f32"}
    model = import_openvino().Core().compile_model(path, "CPU", options)
    outputs = [model(image[None].astype(np.float32)) for image in images]
    return lambda name: np.concatenate([output[name] for output in outputs])


def outputs_of(network, device, crops):
    """From torch, which joins them in one batch, and from the CPU's back end."""
    backends = TorchBackend(network, device, half=False), OpenVinoBackend(network, half=False)
    return [np.concatenate(backend.start(list(crops[:, None]))()) for backend in backends]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("size", SIZES)
def test_the_landmark_network_gives_what_its_file_gives(tflite, people, size, device):
    path, crops = tflite(f"landmark_{size}"), np.stack([cut_roi(*one, 256).rgb for one in people])
    expected = read_directly(path, crops / 255)
    points = expected("Identity").reshape(-1, 39, 5)
    heat_maps = np.pad(expected("Identity_3"), [(0, 0), (3, 3), (3, 3), (0, 0)], "edge")
    assert (expected("Identity_1") > 0.9).all()
    for output in outputs_of(landmark_network(path), device, crops):
        np.testing.assert_allclose(output[..., :5], points, atol=0.01)
        np.testing.assert_allclose(output[..., 5], expected("Identity_1").repeat(39, 1), atol=1e-4)
        cells = output[..., 6:8].astype(int)
        assert abs(4 * cells + 2 - points[..., :2].clip(0, 256)).max() < 2.01
        for crop, point in np.ndindex(cells.shape[:2]):
            column, row = cells[crop, point]
            patch = heat_maps[crop, row : row + 7, column : column + 7, point]
            np.testing.assert_allclose(output[crop, point, 8:], patch.ravel(), atol=0.01)


@pytest.mark.parametrize("device", DEVICES)
def test_the_person_finder_gives_what_its_file_gives(tflite, people, device):
    path, tiles = tflite("detection"), np.stack([cut_roi(*one, 224).rgb for one in people])
    expected = read_directly(path, tiles / 127.5 - 1)
    anchors_px = [
        [(column + 0.5) * cell_px, (row + 0.5) * cell_px] * 2
        for cell_px, count in ((8, 2), (16, 2), (32, 6))
        for row, column, _ in np.ndindex(224 // cell_px, 224 // cell_px, count)
    ]
    scores = 0.5 + 0.5 * np.tanh(expected("Identity_1") / 2)
    for output in outputs_of(finder_network(path), device, tiles):
        np.testing.assert_allclose(output[..., :1], scores, atol=1e-3)
        np.testing.assert_allclose(
            output[..., 1:], expected("Identity")[..., 4:8] + anchors_px, atol=0.01
        )
        score, *hips_px = output[range(len(tiles)), output[..., 0].argmax(1), :3].T
        assert score.min() > 0.5
        np.testing.assert_allclose(hips_px, 112, atol=15)


def test_one_of_googles_networks_is_not_taken_for_the_other(tflite):
    for network in (landmark_network(tflite("detection")), finder_network(tflite("landmark_lite"))):
        with pytest.raises(ModelError, match="not a BlazePose network"):
            network.load()


@pytest.mark.parametrize("backend", HALF_BACKENDS)
@pytest.mark.parametrize("size", SIZES)
def test_half_precision_finds_the_same_landmarks(tflite, people, size, backend, request):
    if backend == (OpenVinoBackend,) and size != "full":
        request.applymarker(coarse_in_bfloat16)
    network, (kind, *arguments) = landmark_network(tflite(f"landmark_{size}")), backend
    crops = [cut_roi(*one, 256).rgb[None] for one in people]
    half, full = (
        np.array([refine(output[0])[0][:33] for output in backend.start(crops)()])
        for backend in (kind(network, *arguments, half=True), OpenVinoBackend(network, half=False))
    )
    assert 0 < np.linalg.norm(half - full, axis=-1).mean() < 0.4


def detector_on(path, backend, *arguments, half):
    return YoloDetector(path, lambda network: backend(network, *arguments, half=half))


@pytest.mark.parametrize("backend", HALF_BACKENDS)
def test_half_precision_finds_the_same_joints_in_the_same_crops(jumper, detector_path, backend):
    region_px = np.array([(150, 20), (420, 380)])
    frames = Video(jumper).frames((0, 0.1))
    requests = [CropRequest(frame.picture(), region_px, 384) for frame in frames]
    half, full = (
        np.array([found[0].keypoints_px[: len(COCO)] for found in detector.start(requests)()])
        for detector in (
            detector_on(detector_path, *backend, half=True),
            detector_on(detector_path, OpenVinoBackend, half=False),
        )
    )
    assert 0 < np.linalg.norm(half - full, axis=-1).mean() < 0.4


def record_on_the_cpu(module, example):
    """It has a CUDA graph's catch: one input and one output, which every replay overwrites."""
    held, output = example.clone(), module(example)
    return lambda: output.copy_(module(held)), held, output


@pytest.mark.parametrize("device", DEVICES[:2])
def test_the_gpu_back_end_keeps_mixed_and_replayed_batches_apart(
    detector_path, monkeypatch, device
):
    monkeypatch.setattr(gpu_backend, "MAX_BATCH", 4)
    if device == "cpu":
        monkeypatch.setattr(gpu_backend, "_recorder", lambda _: record_on_the_cpu)
    network, rng = detector_networks(detector_path)[1], np.random.default_rng(0)
    backend, reference = (
        TorchBackend(network, device, half=False),
        OpenVinoBackend(network, half=False),
    )
    rounds = [
        [rng.integers(256, size=(1, 64, width, 3), dtype=np.uint8) for width in widths]
        for widths in [(32, 64, 32, 32), (32,) * 7] * 3
    ]
    for wait, batches in [(backend.start(batches), batches) for batches in rounds]:
        np.testing.assert_allclose(
            np.dstack(wait()), np.dstack(reference.start(batches)()), rtol=2e-3, atol=2e-3
        )
    assert list(backend._recordings) == [(4, 64, 32, 3)]


@needs_cuda
def test_cuda_replays_the_landmark_network(tflite, people):
    network = landmark_network(tflite("landmark_full"))
    backend = TorchBackend(network, "cuda", half=False)
    reference = OpenVinoBackend(network, half=False)
    for turn in range(6):
        crops = [cut_roi(*one, 256).rgb[None] for one in (people * 3)[turn : turn + 3]]
        replayed, expected = (np.vstack(b.start(crops)())[..., :6] for b in (backend, reference))
        np.testing.assert_allclose(replayed, expected, atol=0.01)
    assert list(backend._recordings) == [(4, 256, 256, 3)]


def test_no_2d_network_waits_on_the_cpu_so_a_gpu_can_replay_it(detector_path, tflite):
    """Meta tensors have no values, so reading one raises; and any copy from the CPU is noted."""

    class NoteDevices(TorchDispatchMode):
        def __torch_dispatch__(self, operation, types, arguments=(), options=None):
            devices.update(a.device.type for a in tree_leaves(arguments) if torch.is_tensor(a))
            return operation(*arguments, **options or {})

    googles = landmark_network(tflite("landmark_full")), finder_network(tflite("detection"))
    for network in (*detector_networks(detector_path), *googles):
        module, devices = network.load().to("meta", torch.float16), set()
        images = torch.empty(2, *network.example.shape[1:], dtype=torch.uint8, device="meta")
        with NoteDevices():
            assert module(images).dtype == torch.float32
        assert devices == {"meta"}


def run_on(monkeypatch, video, backend, *arguments, half):
    def open_backend(network, *_, **__):
        opened.add(network.title)
        return backend(network, *arguments, half=half and network.is_2d)

    opened = set()
    for module in (loading, lifter_loading):
        monkeypatch.setattr(module, "open_backend", open_backend)
    scene = vidlift.run(video, device="cpu")
    assert opened >= {"detector", "landmark network", "lifter"}
    return scene


@pytest.mark.parametrize(
    "backend", [*HALF_BACKENDS, pytest.param((TorchBackend, "mps"), id="mps", marks=needs_mps)]
)
def test_a_run_on_each_back_end_agrees_with_the_cpus_in_32_bits(
    jumper, monkeypatch, backend, request
):
    if backend == (OpenVinoBackend,):
        request.applymarker(coarse_in_bfloat16)
    expected = run_on(monkeypatch, jumper, OpenVinoBackend, half=False)
    got = run_on(monkeypatch, jumper, *backend, half="mps" not in backend)
    assert mean_mm(got.keypoints_3d, expected.keypoints_3d) < 5


@pytest.mark.parametrize("backend", HALF_BACKENDS[:2])
def test_a_gpus_half_precision_is_within_5_mm_of_the_cpu_on_the_whole_sample(
    detector_path, monkeypatch, backend, request
):
    """Each crop is placed by an earlier pose, so rounding has four seconds to build up here."""
    expected = run_on(monkeypatch, SAMPLE, OpenVinoBackend, half=False)
    got = run_on(monkeypatch, SAMPLE, *backend, half=True)
    keys = [1000 * scene.person + scene.frame for scene in (got, expected)]
    assert len(np.setxor1d(*keys)) <= 2  # Rounding decides when somebody counts as having come in.
    _, rows, expected_rows = np.intersect1d(*keys, return_indices=True)
    errors_mm = list(map(mean_mm, got.keypoints_3d[rows], expected.keypoints_3d[expected_rows]))
    assert np.mean(errors_mm) < 10
    request.applymarker(not_met("the mean is 4 to 6 mm, and single frames differ by more"))
    assert got.keypoints_3d.shape == expected.keypoints_3d.shape
    assert mean_mm(got.keypoints_3d, expected.keypoints_3d) < 5
    assert max(errors_mm) < 5


@needs_cuda
@pytest.mark.parametrize("detector", ["yolo11n-pose", "pose_detection"])
def test_the_sample_runs_on_cuda(detector_path, detector):
    assert vidlift.run(SAMPLE, device="cuda", detector=detector).person_ids == [1, 2]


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
from vidlift.models.lifters.file import LifterFile
from vidlift.models.lifters.file import lifter_network

network = lifter_network(LifterFile.open("mhformer-small"))
backend = OpenVinoBackend(network, half=False)
sys.setswitchinterval(1e-6)
print(len(backend.start([network.example] * 4)()))
"""


@pytest.mark.parametrize("attempt", range(3))
def test_the_first_batches_of_a_process_do_not_deadlock(attempt):
    command = [sys.executable, "-c", FIRST_BATCHES_AT_ONCE]
    assert subprocess.check_output(command, text=True, timeout=120) == "4\n"
