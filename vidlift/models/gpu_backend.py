"""Networks on a GPU, run by torch."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from vidlift.core.arrays import Floats
from vidlift.core.errors import ModelError
from vidlift.models.backends import Network

MAX_BATCH = 64
RUNS_BEFORE_RECORDING = 3  # They also warm it up, as a recording needs.
MAX_RECORDINGS = 64


class Recording(NamedTuple):
    replay: Callable[[], None]
    """Fills `output` from what `input` holds."""
    input: Tensor
    output: Tensor


class CudaRecorder:
    """Makes CUDA graphs that share one pool of memory.

    They must therefore be captured on one stream, and replayed one at a time.
    """

    def __init__(self, device: torch.device) -> None:
        self._pool, self._stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream(device)

    def __call__(self, module: nn.Module, example: Tensor) -> Recording:
        graph, held, stream = torch.cuda.CUDAGraph(), example.clone(), self._stream
        with torch.cuda.device(example.device):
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
        self.device, self._network, self._half = torch.device(device), network, half
        self._max_batch = MAX_BATCH
        self.module = network.load().to(device, torch.float16 if half else torch.float32)
        self._on_cuda = self.device.type == "cuda"
        self.record: Callable[[nn.Module, Tensor], Recording] | None = None
        if self._on_cuda and network.replayable:
            self.record = CudaRecorder(self.device)
        self._runs: Counter[torch.Size] = Counter()
        self._recordings: dict[torch.Size, Recording] = {}

    def _run(self, batch: Tensor) -> Tensor:
        shape = batch.shape
        self._runs[shape] += 1
        is_due = self._runs[shape] == RUNS_BEFORE_RECORDING + 1
        if self.record and is_due and len(self._recordings) < MAX_RECORDINGS:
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

    def _start_parts(self, batches: Sequence[np.ndarray]) -> list[tuple[list[int], Tensor]]:
        """The indices of the batches that were joined, and their output."""
        by_shape = defaultdict(list)
        for index, batch in enumerate(batches):
            by_shape[batch.shape].append(index)
        while True:
            parts = [
                indices[start : start + self._max_batch]
                for indices in by_shape.values()
                for start in range(0, len(indices), self._max_batch)
            ]
            try:
                with torch.inference_mode():
                    return [(p, self._start_joined([batches[i] for i in p])) for p in parts]
            except torch.OutOfMemoryError as error:
                self._recordings.clear()
                self._max_batch = max(map(len, parts)) // 2
                if not self._max_batch:
                    self._max_batch = 1
                    cause = f"{self.device} has too little memory for the {self._network.title}"
                    raise ModelError(f"{cause}; give --device cpu") from error

    def start(self, batches: Sequence[np.ndarray]) -> Callable[[], list[Floats]]:
        was_half, running = self._half, self._start_parts(batches)

        def wait() -> list[Floats]:
            outputs: dict[int, Floats] = {}
            for part, output in running:
                pieces = np.split(output.float().cpu().numpy(), len(part))
                outputs.update(zip(part, pieces, strict=True))
            if was_half and not all(np.isfinite(output).all() for output in outputs.values()):
                self._use_32_bits()  # Some cards, and some weights, overflow in 16.
                return self.start(batches)()
            return [outputs[index] for index in range(len(batches))]

        return wait

    def _use_32_bits(self) -> None:
        if self._half:
            self.module, self._half = self._network.load().to(self.device), False
            self._recordings.clear()
            self._runs.clear()
