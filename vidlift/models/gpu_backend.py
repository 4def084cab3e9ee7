"""Networks on a GPU, run by torch."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from vidlift.core.arrays import Floats
from vidlift.models.backends import Network

MOST_IN_BATCH = 64
RUNS_BEFORE_RECORDING = 3  # They also warm it up, as a recording needs.
MOST_RECORDINGS = 64


class Recording(NamedTuple):
    replay: Callable[[], None]
    """Fills `output` from what `input` holds."""
    input: Tensor
    output: Tensor


class CudaRecorder:
    """Makes CUDA graphs, which share one pool of memory and so must be replayed one at a time."""

    def __init__(self) -> None:
        self._pool = torch.cuda.graph_pool_handle()

    def __call__(self, module: nn.Module, example: Tensor) -> Recording:
        graph, held = torch.cuda.CUDAGraph(), example.clone()
        with torch.cuda.device(example.device):
            stream = torch.cuda.Stream()
            stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(stream):
                module(held)
            with torch.cuda.graph(graph, self._pool, stream, capture_error_mode="thread_local"):
                output = module(held)
        return Recording(graph.replay, held, output)


class TorchBackend:
    """Joins the batches that have one shape, and replays a recording for a shape that recurs.

    For a small network, to launch its few hundred kernels one by one takes longer than to run them.
    """

    def __init__(self, network: Network, device: str, *, half: bool) -> None:
        self.device = torch.device(device)
        self.module = network.load().to(device, torch.float16 if half else torch.float32)
        self._on_cuda = self.device.type == "cuda"
        self.record: Callable[[nn.Module, Tensor], Recording] | None = None
        if self._on_cuda and network.replayable:
            self.record = CudaRecorder()
        self._runs: Counter[torch.Size] = Counter()
        self._recordings: dict[torch.Size, Recording] = {}

    def _run(self, batch: Tensor) -> Tensor:
        shape = batch.shape
        self._runs[shape] += 1
        is_due = self._runs[shape] == RUNS_BEFORE_RECORDING + 1
        if self.record and is_due and len(self._recordings) < MOST_RECORDINGS:
            self._recordings[shape] = self.record(self.module, batch)
        if not (recording := self._recordings.get(shape)):
            return self.module(batch)
        recording.input.copy_(batch)
        recording.replay()
        return recording.output.clone()

    def _start_joined(self, batches: list[np.ndarray]) -> Tensor:
        joined = torch.from_numpy(np.concatenate(batches))
        count = len(joined)
        # Few sizes mean few recordings, so a batch is padded to a power of two.
        rows = 1 << (count - 1).bit_length() if self.record else count
        staged = torch.empty(rows, *joined.shape[1:], dtype=joined.dtype, pin_memory=self._on_cuda)
        staged.numpy()[:count], staged.numpy()[count:] = joined.numpy(), 0
        return self._run(staged.to(self.device, non_blocking=self._on_cuda))[:count]

    def start(self, batches: Sequence[np.ndarray]) -> Callable[[], list[Floats]]:
        by_shape = defaultdict(list)
        for index, batch in enumerate(batches):
            by_shape[batch.shape].append(index)
        parts = [
            indices[start : start + MOST_IN_BATCH]
            for indices in by_shape.values()
            for start in range(0, len(indices), MOST_IN_BATCH)
        ]
        with torch.inference_mode():
            running = [self._start_joined([batches[index] for index in part]) for part in parts]

        def wait() -> list[Floats]:
            outputs: dict[int, Floats] = {}
            for part, output in zip(parts, running, strict=True):
                pieces = np.split(output.float().cpu().numpy(), len(part))
                outputs.update(zip(part, pieces, strict=True))
            return [outputs[index] for index in range(len(batches))]

        return wait
