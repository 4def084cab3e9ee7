"""`python -m benchmarks.runtimes`: each 2D network alone, on each CPU runtime."""

import importlib.util
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import typer

from benchmarks.report import describe_machine, print_table
from tests.support.detector_copy import provide_detector
from vidlift.detection.landmarks import LANDMARK_SIDE_PX, landmark_network
from vidlift.detection.person_detector import detector_networks
from vidlift.detection.person_finder import FINDER_SIDE_PX, finder_network
from vidlift.models.backends import Backend, Network
from vidlift.models.catalog import DETECTORS, FINDER, LANDMARKS
from vidlift.models.cpu_backend import OpenVinoBackend, cached_graph, has_bfloat16
from vidlift.models.gpu_backend import TorchBackend

IMAGES = 4


def onnx_runtime(network: Network) -> SimpleNamespace:
    """A request on each core, which is quicker than every core on one request."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = max(os.cpu_count() // IMAGES, 1)
    session = onnxruntime.InferenceSession(cached_graph(network), options)
    pool = ThreadPoolExecutor(min(os.cpu_count(), IMAGES))

    def start(batches):
        outputs = pool.map(lambda batch: session.run(None, {"input": batch})[0], batches)
        return lambda: list(outputs)

    return SimpleNamespace(start=start)


def milliseconds(backend: Backend, height: int, width: int, rounds: int) -> float:
    images = list(
        np.random.default_rng(0).integers(256, size=(IMAGES, 1, height, width, 3), dtype=np.uint8)
    )
    times_s = []
    for _ in range(rounds):
        started_s = time.perf_counter()
        backend.start(images)()
        times_s.append(time.perf_counter() - started_s)
    return 1000 * statistics.median(times_s) / IMAGES


def row(title: str, network: Network, width: int, height: int, rounds: int) -> dict[str, object]:
    backends = {
        "OpenVINO": OpenVinoBackend(network, half=False),
        "torch": TorchBackend(network, "cpu", half=False),
    }
    if importlib.util.find_spec("onnxruntime"):  # Of the `benchmark` extra.
        backends["ONNX Runtime"] = onnx_runtime(network)
    if has_bfloat16():
        backends["OpenVINO, bfloat16"] = OpenVinoBackend(network, half=True)
    times_ms = {
        name: milliseconds(backend, height, width, rounds) for name, backend in backends.items()
    }
    return {"ms an image": f"{title}, {width}x{height}"} | times_ms


def main(rounds: int = 25) -> None:
    whole, close_up = detector_networks(yolo := provide_detector())
    print(describe_machine())
    cases = [(close_up, 192, 384), (whole, 192, 384), (whole, 640, 384)]
    finder = finder_network(yolo.with_name(DETECTORS[FINDER].file_name))
    cases.append((finder, FINDER_SIDE_PX, FINDER_SIDE_PX))
    rows = [row(network.title, network, *size_px, rounds) for network, *size_px in cases]
    for name, download in LANDMARKS.items():
        network = landmark_network(yolo.with_name(download.file_name))
        rows.append(row(f"{name} landmarks", network, LANDMARK_SIDE_PX, LANDMARK_SIDE_PX, rounds))
    print_table(rows)


typer.run(main)
