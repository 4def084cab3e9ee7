"""Choosing where networks run."""

import ctypes
import logging
import sys
import warnings

from vidlift.core.errors import OptionError
from vidlift.core.settings import check_device
from vidlift.models.backends import Backend, Network
from vidlift.models.cpu_backend import OpenVinoBackend, has_bfloat16
from vidlift.system.progress import SILENT, Progress


def _has_nvidia_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True


def _error_on(device: str) -> str | None:
    """Why torch can't run there, if so: it counts a card even if it has no kernels for it."""
    import torch

    try:
        with warnings.catch_warnings(action="ignore"):
            torch.ones(1, device=device).add(1).item()
    except (RuntimeError, torch.cuda.DeferredCudaCallError) as error:
        return str(error).strip().partition("\n")[0] or type(error).__name__
    return None


def resolve_device(device: str) -> str:
    """The torch name of the device that an option means."""
    check_device(device)
    # Asking torch costs seconds, which a run on the CPU would otherwise never spend.
    if device == "cpu" or (device == "auto" and not _has_nvidia_driver()):
        return "cpu"
    import torch

    kind, _, index = ("cuda" if device == "auto" else device).partition(":")
    if int(index or 0) >= torch.get_device_module(kind).device_count():
        if device == "auto":
            return "cpu"
        raise OptionError(f"--device {device}: torch finds no such device on this machine")
    if not (error := _error_on(chosen := kind if device == "auto" else device)):
        return chosen
    if device != "auto":
        raise OptionError(f"--device {device}: torch can't run on it ({error})")
    logging.getLogger("vidlift").warning("torch can't run on the GPU (%s); using the CPU", error)
    return "cpu"


def every_device(device: str) -> list[str]:
    """The devices for several workers: "auto" and "cuda" mean all the GPUs."""
    if (one := resolve_device(device)) != "cuda":
        return [one]
    import torch

    devices = (f"cuda:{index}" for index in range(torch.cuda.device_count()))
    return [device for device in devices if not _error_on(device)]


def open_backend(network: Network, device: str, progress: Progress = SILENT) -> Backend:
    """In 16 bits where the network allows it and the device gains by it."""
    if device == "cpu":
        return OpenVinoBackend(network, progress, half=network.is_2d and has_bfloat16())
    from vidlift.models.gpu_backend import TorchBackend

    return TorchBackend(network, device, half=network.is_2d and device.startswith("cuda"))
