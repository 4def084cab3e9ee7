"""Choosing where networks run."""

import ctypes
import sys

from vidlift.core.errors import OptionError
from vidlift.core.progress import SILENT, Progress
from vidlift.core.settings import check_device
from vidlift.models.backends import Backend, Network
from vidlift.models.cpu_backend import OpenVinoBackend, has_bfloat16


def _has_nvidia_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True


def resolve_device(device: str) -> str:
    """The torch name of the device that an option means."""
    check_device(device)
    # Asking torch costs seconds, which a run on the CPU would otherwise never spend.
    if device == "cpu" or (device == "auto" and not _has_nvidia_driver()):
        return "cpu"
    import torch

    if device == "auto":
        return "cuda" if torch.cuda.is_available() else "cpu"
    kind, _, index = device.partition(":")
    if int(index or 0) >= torch.get_device_module(kind).device_count():
        raise OptionError(f"--device {device}: torch finds no such device on this machine")
    return device


def every_device(device: str) -> list[str]:
    """For several workers: "auto" and "cuda" mean all the GPUs."""
    if (one := resolve_device(device)) != "cuda":
        return [one]
    import torch

    return [f"cuda:{index}" for index in range(torch.cuda.device_count())]


def open_backend(network: Network, device: str, progress: Progress = SILENT) -> Backend:
    """In 16 bits where the network allows it and the device gains by it."""
    if device == "cpu":
        return OpenVinoBackend(network, progress, half=network.tolerates_half and has_bfloat16())
    from vidlift.models.gpu_backend import TorchBackend

    return TorchBackend(network, device, half=network.tolerates_half and device.startswith("cuda"))
