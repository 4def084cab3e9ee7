"""`python -m benchmarks.runtimes`: the detector's network alone, on each CPU runtime."""

import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np

from benchmarks.report import describe_machine, print_table
from tests.detector_copy import provide_detector
from vidlift.models.backends import Network
from vidlift.models.cpu_backend import OpenVinoBackend, cached_graph, has_bfloat16
from vidlift.models.gpu_backend import TorchBackend
from vidlift.models.networks import detector_networks

IMAGES, ROUNDS = 4, 25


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


def milliseconds(backend, height: int, width: int) -> float:
    images = list(
        np.random.default_rng(0).integers(256, size=(IMAGES, 1, height, width, 3), dtype=np.uint8)
    )
    times_s = []
    for _ in range(ROUNDS):
        started_s = time.perf_counter()
        backend.start(images)()
        times_s.append(time.perf_counter() - started_s)
    return 1000 * statistics.median(times_s) / IMAGES


def row(network: Network, width: int, height: int) -> dict[str, object]:
    backends = {
        "OpenVINO": OpenVinoBackend(network, half=False),
        "ONNX Runtime": onnx_runtime(network),
        "torch": TorchBackend(network, "cpu", half=False),
    }
    if has_bfloat16():
        backends["OpenVINO, bfloat16"] = OpenVinoBackend(network, half=True)
    times_ms = {name: milliseconds(backend, height, width) for name, backend in backends.items()}
    return {"ms an image": f"{network.title}, {width}x{height}"} | times_ms


whole, close_up = detector_networks(provide_detector())
print(describe_machine())
print_table([row(close_up, 192, 384), row(whole, 192, 384), row(whole, 640, 384)])
