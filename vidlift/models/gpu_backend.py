"""Networks on a GPU, run by torch."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from vidlift.core.arrays import Floats
from vidlift.core.errors import ModelError
from vidlift.models.backends import Network

MAX_BATCH = 64
RUNS_BEFORE_RECORDING = 3  # They also warm it up, as a recording needs.
MAX_RECORDINGS = 64
# A function that replays a CUDA graph, and the input and the output that every replay uses.
Recording = tuple[Callable[[], None], Tensor, Tensor]


def _recorder(device: torch.device) -> Callable[[nn.Module, Tensor], Recording] | None:
    """Its CUDA graphs share a pool of memory, so are captured on one stream and replayed singly."""
    if device.type != "cuda":
        return None
    pool, stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream(device)

    def record(module: nn.Module, example: Tensor) -> Recording:
        graph, held = torch.cuda.CUDAGraph(), example.clone()
        with torch.cuda.device(example.device):
            stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(stream):
                module(held)
            with torch.cuda.graph(graph, pool, stream, capture_error_mode="thread_local"):
                output = module(held)
        return graph.replay, held, output

    return record


class TorchBackend:
    """Joins the batches that have one shape, and replays a recording for a shape that recurs.

    For a small network, to launch its few hundred kernels one by one takes longer than to run them.
    """

    def __init__(self, network: Network, device: str, *, half: bool) -> None:
        self.device, self._network = torch.device(device), network
        self._max_rows = sys.maxsize
        self._load(half)

    def _load(self, half: bool) -> None:
        precision = torch.float16 if half else torch.float32
        self.module, self._half = self._network.load().to(self.device, precision), half
        # A new recorder, since torch can't capture into a pool whose graphs are all gone.
        self._record = _recorder(self.device) if self._network.is_2d else None
        self._runs: Counter[torch.Size] = Counter()
        self._recordings: dict[torch.Size, Recording] = {}

    def _run(self, batch: Tensor) -> Tensor:
        shape = batch.shape
        self._runs[shape] += 1
        is_due = self._runs[shape] == RUNS_BEFORE_RECORDING + 1
        if self._record and is_due and len(self._recordings) < MAX_RECORDINGS:
            self._recordings[shape] = self._record(self.module, batch)
        if shape not in self._recordings:
            return self.module(batch)
        replay, held, output = self._recordings[shape]
        held.copy_(batch)
        replay()
        return output.clone()

    def _start_rows(self, rows: list[np.ndarray]) -> Tensor:
        count, on_cuda = len(rows), self.device.type == "cuda"
        # Few sizes mean few recordings, so a batch is padded to a power of two.
        padded = 1 << (count - 1).bit_length() if self._record else count
        dtype = torch.tensor(rows[0].flat[0]).dtype
        staged = torch.empty(padded, *rows[0].shape, dtype=dtype, pin_memory=on_cuda)
        np.stack(rows, out=staged.numpy()[:count])
        staged.numpy()[count:] = 0
        return self._run(staged.to(self.device, non_blocking=on_cuda))[:count]

    def _start_joined(self, batches: list[np.ndarray]) -> list[Tensor]:
        """Their outputs, in as many pieces as the device's memory asks for."""
        rows, pieces = [row for batch in batches for row in batch], []
        while part := rows[: min(MAX_BATCH * len(batches[0]), self._max_rows)]:
            try:
                pieces.append(self._start_rows(part))
                del rows[: len(part)]
            except RuntimeError as error:
                # MPS has no class of its own for this error.
                if not (isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)):
                    raise
                if len(part) == 1 and not self._record:
                    cause = f"{self.device} has too little memory for the {self._network.title}"
                    raise ModelError(f"{cause}; give --device cpu") from error
                # Recordings hold on to memory, and their padding takes more.
                self._max_rows, self._record, self._recordings = max(len(part) // 2, 1), None, {}
        return pieces

    def start(self, batches: Sequence[np.ndarray]) -> Callable[[], list[Floats]]:
        by_shape, was_half = defaultdict(list), self._half
        for batch in batches:
            by_shape[batch.shape].append(batch)
        with torch.inference_mode():
            running = {shape: self._start_joined(same) for shape, same in by_shape.items()}

        def wait() -> list[Floats]:
            outputs = {}
            for shape, pieces in running.items():
                joined = np.concatenate([piece.float().cpu().numpy() for piece in pieces])
                # Some cards, and some weights, overflow in 16 bits.
                if was_half and not np.isfinite(joined).all():
                    if self._half:
                        self._load(half=False)
                    return self.start(batches)()
                outputs[shape] = iter(np.split(joined, len(by_shape[shape])))
            return [next(outputs[batch.shape]) for batch in batches]

        return wait
