"""Networks on a CPU: converted once to ONNX, and run by OpenVINO."""

import ctypes
import importlib
import os
import sys
import threading
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any
from weakref import WeakSet

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.models.backends import Network
from vidlift.system.files import cache_folder, scratch_folder
from vidlift.system.progress import SILENT, Progress
from vidlift.system.shortage import shortage
from vidlift.system.threads import at_fork, cores, in_background

GRAPH_VERSION = 4  # Raise it when a network's code changes, so that cached graphs are remade.
# OpenVINO keeps kernels for each shape of input, at about 5 MB a shape and stream.
MAX_KERNELS = 900  # For some 15 shapes.
# OpenVINO sets the process's locale while it loads, and two loads at once would not restore it.
_LOADING = threading.Lock()
_backends: "WeakSet[OpenVinoBackend]" = WeakSet()


def import_openvino() -> ModuleType:
    """OpenVINO without its model converter, which sends telemetry as soon as it is imported."""
    if "openvino" not in sys.modules:
        sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
        try:
            importlib.import_module("openvino")
        finally:
            del sys.modules["openvino.tools.ovc"]
    return sys.modules["openvino"]


def new_core() -> Any:
    """Always a new one, since a core reuses its models' threads, which a fork does not copy."""
    return import_openvino().Core()


@cache
def has_bfloat16() -> bool:
    return "BF16" in new_core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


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

        # The tracing exporter is deprecated and says so, but it needs no further packages.
        with warnings.catch_warnings(action="ignore"), ExitStack() as stack:
            # Once OpenMP has started its threads, it hangs in any process that is forked.
            stack.callback(torch.set_num_threads, torch.get_num_threads())
            torch.set_num_threads(1)
            torch.onnx.export(
                network.load(),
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
    with _LOADING:
        # The bindings set up their NumPy types on first use, and deadlock if two threads are first.
        _ = import_openvino().Tensor(np.zeros(1, np.float32), shared_memory=True).data
        return core.compile_model(graph, "CPU", options)


class OpenVinoBackend:
    """Runs several batches at once, each on its own cores. It loads in the background."""

    def __init__(self, network: Network, progress: Progress = SILENT, *, half: bool) -> None:
        self._network, self._progress = network, progress
        self._graph = cached_graph(network, progress)
        self._streams = min(cores(), network.max_streams)
        self._options = {
            "NUM_STREAMS": self._streams,
            "INFERENCE_NUM_THREADS": cores(),
            "CPU_RUNTIME_CACHE_CAPACITY": str(MAX_KERNELS),
            "INFERENCE_PRECISION_HINT": "bf16" if half else "f32",
            "ENABLE_CPU_PINNING": False,
            "CACHE_DIR": str(self._graph.parent),
        }
        self._open()
        _backends.add(self)

    def _open(self) -> None:
        self._process = os.getpid()
        self._loading: Future[Any] = in_background(_compile, new_core(), self._graph, self._options)
        self._threads = ThreadPoolExecutor(self._streams)
        self._requests: dict[int, Any] = {}  # One for each thread.

    def _model(self) -> Any:
        if self._process != os.getpid():
            self._open()
        try:
            return self._loading.result()
        except RuntimeError as error:
            if shortage(error):
                raise
        self._graph.unlink(missing_ok=True)  # It is damaged.
        cached_graph(self._network, self._progress)
        self._open()
        return self._loading.result()

    def _run(self, model: Any, batch: np.ndarray) -> Floats:
        if (thread := threading.get_ident()) not in self._requests:
            self._requests[thread] = model.create_infer_request()
        request, batch = self._requests[thread], np.ascontiguousarray(batch)
        request.set_input_tensor(import_openvino().Tensor(batch, shared_memory=True))
        request.start_async()
        request.wait()
        return request.get_output_tensor().data.copy()

    def start(self, batches: Sequence[np.ndarray]) -> Callable[[], list[Floats]]:
        model = self._model() if batches else None
        running = [self._threads.submit(self._run, model, batch) for batch in batches]
        return lambda: [output.result() for output in running]


def _abandon_inherited() -> None:
    """Freeing a model joins its threads, which a forked process lacks. So none is ever freed."""
    for backend in _backends:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(vars(backend).copy()))


at_fork(after_in_child=_abandon_inherited)
