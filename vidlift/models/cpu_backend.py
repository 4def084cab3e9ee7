"""Networks on a CPU: converted once to ONNX, and run by OpenVINO."""

import importlib
import sys
import threading
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.errors import ModelError
from vidlift.core.files import cache_folder, scratch_folder
from vidlift.core.progress import SILENT, Progress
from vidlift.core.threads import cores
from vidlift.models.backends import Network

GRAPH_VERSION = 3  # Raise it when a network's code changes, so that cached graphs are remade.
# OpenVINO keeps kernels for each shape of input, at about 5 MB a shape and stream.
MOST_KERNELS = 900  # For some 15 shapes.
# OpenVINO sets the process's locale while it loads, and two loads at once would not restore it.
_LOADER = ThreadPoolExecutor(1)


def import_openvino() -> ModuleType:
    """OpenVINO without its model converter, which sends telemetry as soon as it is imported."""
    if "openvino" not in sys.modules:
        sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
        try:
            importlib.import_module("openvino")
        finally:
            del sys.modules["openvino.tools.ovc"]
    return sys.modules["openvino"]


@cache
def _core() -> Any:
    return import_openvino().Core()


def has_bfloat16() -> bool:
    return "BF16" in _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def read_graph(path: Path, outputs: Sequence[str]) -> Any:
    """The part of a TensorFlow Lite file's graph that gives those outputs."""
    try:
        graph = _core().read_model(path)
        return import_openvino().Model(list(map(graph.output, outputs)), graph.get_parameters())
    except RuntimeError as error:
        raise ModelError(f"{path}: not a BlazePose network, or damaged") from error


def cached_graph(network: Network, progress: Progress = SILENT) -> Path:
    """The network as an ONNX file, converted on first use."""
    name = f"{network.title}-{network.sha256[:32]}-{GRAPH_VERSION}.onnx"
    path = cache_folder() / "graphs" / name.replace(" ", "-")
    if path.exists():
        return path
    with progress.task(f"Converting the {network.title}, once"), scratch_folder(path) as scratch:
        if path.exists():  # Another process was first.
            return path
        import torch

        module = network.load()
        # The tracing exporter is deprecated and says so, but it needs no further packages.
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                module,
                (torch.from_numpy(network.example),),
                str(scratch / name),
                input_names=["input"],
                dynamic_axes={"input": {axis: f"axis_{axis}" for axis in network.free_axes}},
                opset_version=18,
                dynamo=False,
            )
        (scratch / name).replace(path)
    return path


def _compile(core: Any, graph: Path, options: dict[str, object]) -> Any:
    # The bindings set up their NumPy types on first use, and deadlock if two threads are first.
    _ = import_openvino().Tensor(np.zeros(1, np.float32), shared_memory=True).data
    return core.compile_model(graph, "CPU", options)


class OpenVinoBackend:
    """Runs several batches at once, each on its own cores. It loads in the background."""

    def __init__(self, network: Network, progress: Progress = SILENT, *, half: bool) -> None:
        self._network, self._progress = network, progress
        self._graph = cached_graph(network, progress)
        streams = min(cores(), network.most_streams)
        self._options = {
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": cores(),
            "CPU_RUNTIME_CACHE_CAPACITY": str(MOST_KERNELS),
            "INFERENCE_PRECISION_HINT": "bf16" if half else "f32",
            "ENABLE_CPU_PINNING": False,
            "CACHE_DIR": str(self._graph.parent),
        }
        self._loading = self._load(self._graph)
        self._threads, self._own = ThreadPoolExecutor(streams), threading.local()

    def _load(self, graph: Path) -> Future[Any]:
        return _LOADER.submit(_compile, _core(), graph, self._options)

    @cached_property
    def _model(self) -> Any:
        try:
            return self._loading.result()
        except RuntimeError:  # The cached graph is damaged.
            self._graph.unlink(missing_ok=True)
            graph = cached_graph(self._network, self._progress)
            return self._load(graph).result()

    def _run(self, model: Any, batch: np.ndarray) -> Floats:
        if not hasattr(self._own, "request"):
            self._own.request = model.create_infer_request()
        request, batch = self._own.request, np.ascontiguousarray(batch)
        request.set_input_tensor(import_openvino().Tensor(batch, shared_memory=True))
        request.start_async()
        request.wait()
        return request.get_output_tensor().data.copy()

    def start(self, batches: Sequence[np.ndarray]) -> Callable[[], list[Floats]]:
        running = [self._threads.submit(self._run, self._model, batch) for batch in batches]
        return lambda: [output.result() for output in running]
