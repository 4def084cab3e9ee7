"""What goes wrong on a GPU, brought about on the CPU."""

import subprocess
import sys
from contextlib import contextmanager, nullcontext
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from tests.support.helpers import ROOT, SAMPLE_KEYPOINTS, needs_cuda
from vidlift.core.errors import ModelError, OptionError
from vidlift.models import devices, gpu_backend
from vidlift.models.backends import Network
from vidlift.models.gpu_backend import TorchBackend

NO_KERNEL = "CUDA error: no kernel image is available for execution on the device"


def pretend_cards(monkeypatch, count, working=()):
    def ones(*shape, device):
        if device not in working:
            raise torch.AcceleratorError(f"{NO_KERNEL}\nCUDA kernel errors might be reported late")
        return torch.zeros(*shape)

    monkeypatch.setattr(devices, "_has_nvidia_driver", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: count)
    monkeypatch.setattr(torch, "ones", ones)


ON_AN_OLD_CARD = """
import pytest
from tests.models.test_gpu_faults import pretend_cards
from vidlift.cli.app import main

pretend_cards(pytest.MonkeyPatch(), 1)
main()
"""


def test_auto_leaves_a_card_without_kernels_for_the_cpu_in_one_line(tmp_path):
    arguments = "lift", SAMPLE_KEYPOINTS, "--end", "0.2", "--no-video", "-o", tmp_path
    command = [sys.executable, "-c", ON_AN_OLD_CARD, *arguments]
    process = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert process.returncode == 0, process.stderr
    lines = [line for line in process.stderr.splitlines() if "CUDA" in line]
    assert lines == [f"torch can't run on the GPU ({NO_KERNEL}); using the CPU"]
    assert (tmp_path / "park_2d" / "keypoints.npz").exists()


def test_a_card_that_was_asked_for_is_refused_with_the_cause(monkeypatch):
    pretend_cards(monkeypatch, 1)
    with pytest.raises(OptionError, match=rf"^--device cuda: .*\({NO_KERNEL}\)$"):
        devices.resolve_device("cuda")
    with pytest.raises(OptionError, match="no such device"):
        devices.resolve_device("cuda:1")


def test_workers_get_only_the_cards_that_work(monkeypatch, caplog):
    pretend_cards(monkeypatch, 3, working=("cuda", "cuda:0", "cuda:2"))
    assert devices.resolve_device("auto") == "cuda"
    assert devices.every_device("auto") == ["cuda:0", "cuda:2"]
    assert caplog.messages == []


def test_graphs_that_share_a_pool_are_captured_on_one_stream(monkeypatch):
    @contextmanager
    def graph(cuda_graph, pool=None, stream=None, capture_error_mode="global"):
        captures.append((pool, stream))
        yield

    captures = []
    for name in ("Stream", "CUDAGraph", "graph_pool_handle", "current_stream"):
        monkeypatch.setattr(torch.cuda, name, lambda *_: Mock())
    for name in ("device", "stream"):
        monkeypatch.setattr(torch.cuda, name, nullcontext)
    monkeypatch.setattr(torch.cuda, "graph", graph)
    record = gpu_backend._recorder(torch.device("cuda"))
    for rows in (1, 2, 4):
        record(torch.nn.Identity(), torch.zeros(rows))
    assert len(captures) == 3
    ((pool, stream),) = set(captures)
    assert None not in (pool, stream)


class Squares(torch.nn.Module):
    """Above 255, they overflow 16 bits. It has the memory for so many rows."""

    def __init__(self, max_rows=1000, error=None):
        super().__init__()
        self.register_buffer("one", torch.tensor(1.0))
        self.max_rows, self.error, self.sizes = max_rows, error or torch.OutOfMemoryError(), []

    def forward(self, rows):
        self.sizes.append(len(rows))
        if len(rows) > self.max_rows:
            raise self.error
        squares = rows.to(self.one.dtype) ** 2
        return (2 * squares - squares).float()


def backend_for(load, device="cpu", half=False):
    network = Network("squarer", "", load, np.zeros((1, 2), np.float32), is_2d=True)
    return TorchBackend(network, device, half=half)


def numbered(count, rows):
    return list(np.arange(count * rows * 2, dtype=np.float32).reshape(count, rows, 2))


@pytest.mark.parametrize(
    "error", [torch.OutOfMemoryError(), RuntimeError("MPS backend out of memory")]
)
@pytest.mark.parametrize(("count", "rows"), [(12, 1), (1, 12), (3, 4)])
def test_a_lack_of_memory_halves_the_batch_for_good(count, rows, error):
    module, batches = Squares(5, error), numbered(count, rows)
    backend = backend_for(lambda: module)
    for _ in range(2):
        np.testing.assert_array_equal(backend.start(batches)(), np.square(batches))
    assert module.sizes == [12, 6] + [3] * 8


def test_a_recording_that_lacks_memory_is_done_without(monkeypatch):
    record = Mock(side_effect=torch.OutOfMemoryError)
    monkeypatch.setattr(gpu_backend, "_recorder", lambda _: record)
    backend, batches = backend_for(Squares), numbered(1, 1)
    for _ in range(8):
        np.testing.assert_array_equal(backend.start(batches)(), np.square(batches))
    assert record.call_count == 1


def test_no_memory_for_one_row_names_the_remedy():
    with pytest.raises(ModelError, match=r"too little memory for the squarer; give --device cpu"):
        backend_for(lambda: Squares(0)).start(numbered(4, 1))


def test_another_error_is_not_taken_for_a_lack_of_memory():
    with pytest.raises(RuntimeError, match="illegal access"):
        backend_for(lambda: Squares(1, RuntimeError("illegal access"))).start(numbered(2, 1))


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_cuda)])
def test_nan_in_half_precision_is_redone_in_32_bits(monkeypatch, device):
    def record(module, example):
        held, output = example.clone(), module(example)
        return lambda: output.copy_(module(held)), held, output

    if device == "cpu":
        monkeypatch.setattr(gpu_backend, "_recorder", lambda _: record)
    load = Mock(side_effect=Squares)
    backend = backend_for(load, device, half=True)
    small, large = (np.full((1, 1, 2), value, np.float32) for value in (3, 300))
    for _ in range(5):
        np.testing.assert_array_equal(backend.start(list(small))(), small**2)
    assert (load.call_count, len(backend._recordings)) == (1, 1)
    for wait in [backend.start(list(large)) for _ in range(6)]:  # All begun in 16 bits.
        np.testing.assert_array_equal(wait(), large**2)
    assert (load.call_count, len(backend._recordings)) == (2, 1)
    assert np.isnan(backend.start(list(small * np.nan))()).all()  # With nothing left to try.
