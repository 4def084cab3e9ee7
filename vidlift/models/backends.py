"""Back ends. Each runs a network that is defined in torch, and does nothing else."""

import importlib
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.files import written_whole
from vidlift.core.progress import SILENT, Progress
from vidlift.models.store import cache_folder

if TYPE_CHECKING:
    from torch import nn

GRAPH_VERSION = 2  # Raise it when a network's code changes, so that cached graphs are remade.
MOST_IN_GPU_BATCH = 64


@dataclass(frozen=True)
class Network:
    """A network, described so that a cached conversion of it can be used without torch."""

    title: str
    sha256: str
    load: "Callable[[], nn.Module]"
    example: np.ndarray
    free_axes: tuple[int, ...]
    """The axes of the input whose size varies."""
    tolerates_half: bool


class Backend(Protocol):
    def __call__(self, batches: Sequence[np.ndarray]) -> list[Floats]:
        """The output for each batch. Their shapes may differ."""
        ...


class TorchBackend:
    """For GPUs: joins the batches that have one shape into large ones."""

    def __init__(self, network: Network, device: str, *, half: bool) -> None:
        import torch

        self.device = device
        self.module = network.load().to(device, torch.float16 if half else torch.float32)

    def __call__(self, batches: Sequence[np.ndarray]) -> list[Floats]:
        import torch

        by_shape = defaultdict(list)
        for index, batch in enumerate(batches):
            by_shape[batch.shape].append(index)
        outputs: dict[int, Floats] = {}
        for indices in by_shape.values():
            for start in range(0, len(indices), MOST_IN_GPU_BATCH):
                part = indices[start : start + MOST_IN_GPU_BATCH]
                joined = torch.from_numpy(np.concatenate([batches[index] for index in part]))
                with torch.inference_mode():
                    output = self.module(joined.to(self.device)).float().cpu().numpy()
                outputs.update(zip(part, np.split(output, len(part)), strict=True))
        return [outputs[index] for index in range(len(batches))]


def import_openvino() -> ModuleType:
    """OpenVINO without its model converter, which sends telemetry as soon as it is imported."""
    if "openvino" not in sys.modules:
        sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
        try:
            importlib.import_module("openvino")
        finally:
            del sys.modules["openvino.tools.ovc"]
    return sys.modules["openvino"]


def cached_graph(network: Network, progress: Progress = SILENT) -> Path:
    """The network as an ONNX file, converted on first use."""
    path = cache_folder() / "graphs" / f"{network.sha256[:32]}-{GRAPH_VERSION}.onnx"
    if path.exists():
        return path
    with progress.task(f"Converting the {network.title}, once"), written_whole(path) as draft:
        import torch

        module = network.load()
        # The tracing exporter is deprecated and says so, but it needs no further packages.
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                module,
                (torch.from_numpy(network.example),),
                str(draft),
                input_names=["input"],
                dynamic_axes={"input": {axis: f"axis_{axis}" for axis in network.free_axes}},
                opset_version=18,
                dynamo=False,
            )
    return path


class OpenVinoBackend:
    """For CPUs: runs several batches at once, each on its own cores."""

    def __init__(self, network: Network, progress: Progress = SILENT, streams: int = 4) -> None:
        graph = cached_graph(network, progress)
        openvino = import_openvino()
        options = {
            "NUM_STREAMS": streams,
            # Left to itself, OpenVINO takes 16 bits where it can, which rounds pixel positions.
            "INFERENCE_PRECISION_HINT": "f32",
            "ENABLE_CPU_PINNING": False,
            "CACHE_DIR": str(graph.parent),
        }
        core = openvino.Core()
        try:
            model = core.compile_model(graph, "CPU", options)
        except RuntimeError:  # The cached graph is damaged.
            graph.unlink()
            model = core.compile_model(cached_graph(network, progress), "CPU", options)
        self._queue = openvino.AsyncInferQueue(model)
        self._queue.set_callback(self._collect)

    @staticmethod
    def _collect(request: Any, slot: tuple[dict[int, Floats], int]) -> None:
        outputs, index = slot
        outputs[index] = request.get_output_tensor().data.copy()

    def __call__(self, batches: Sequence[np.ndarray]) -> list[Floats]:
        outputs: dict[int, Floats] = {}
        try:
            for index, batch in enumerate(batches):
                self._queue.start_async(batch, (outputs, index))
        finally:
            self._queue.wait_all()
        return [outputs[index] for index in range(len(batches))]


def open_backend(network: Network, device: str, progress: Progress = SILENT) -> Backend:
    if device == "cpu":
        return OpenVinoBackend(network, progress)
    return TorchBackend(network, device, half=network.tolerates_half and device.startswith("cuda"))
