"""`python -m benchmarks.runtimes`: the detector's network alone, on each CPU runtime."""

import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from benchmarks.report import describe_machine, print_table
from tests.detector_copy import provide_detector
from vidlift.models.backends import Backend, Network, OpenVinoBackend, TorchBackend, cached_graph
from vidlift.models.networks import detector_network

IMAGES, ROUNDS = 4, 25


def onnx_runtime(network: Network) -> Backend:
    """A request on each core, which is quicker than every core on one request."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = max(os.cpu_count() // IMAGES, 1)
    session = onnxruntime.InferenceSession(cached_graph(network), options)
    pool = ThreadPoolExecutor(min(os.cpu_count(), IMAGES))
    return lambda batches: list(
        pool.map(lambda batch: session.run(None, {"input": batch})[0], batches)
    )


def milliseconds(backend: Backend, height: int, width: int) -> float:
    images = list(
        np.random.default_rng(0).integers(256, size=(IMAGES, 1, height, width, 3), dtype=np.uint8)
    )
    times_s = []
    for _ in range(ROUNDS):
        started_s = time.perf_counter()
        backend(images)
        times_s.append(time.perf_counter() - started_s)
    return 1000 * statistics.median(times_s) / IMAGES


network = detector_network(provide_detector())
backends = {
    "OpenVINO": OpenVinoBackend(network),
    "ONNX Runtime": onnx_runtime(network),
    "torch": TorchBackend(network, "cpu", half=False),
}
print(describe_machine())
print_table(
    [
        {"ms an image": f"{width}x{height}"}
        | {name: milliseconds(backend, height, width) for name, backend in backends.items()}
        for width, height in ((192, 384), (640, 384))
    ]
)
