"""Where models are kept, and how detectors get there."""

import http.client
import os
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from vidlift.core.errors import ModelError
from vidlift.core.files import cache_folder, sha256_of, written_whole
from vidlift.core.progress import SILENT, Progress
from vidlift.core.settings import DEFAULT_DETECTOR

TIMEOUT_S = 20


@dataclass(frozen=True)
class Download:
    file_name: str
    size_bytes: int
    sha256: str
    urls: tuple[str, ...]


DETECTORS = {
    DEFAULT_DETECTOR: Download(
        "yolo11n-pose.pt",
        6_255_593,
        "869e83fcdffdc7371fa4e34cd8e51c838cc729571d1635e5141e3075e9319dc0",
        (
            "https://github.com/ultralytics/assets/releases/download/v8.3.0/yolo11n-pose.pt",
            "https://huggingface.co/Ultralytics/YOLO11/resolve/main/yolo11n-pose.pt",
        ),
    )
}


def models_folder() -> Path:
    return Path(os.environ.get("VIDLIFT_MODELS") or cache_folder() / "models").expanduser()


def imported_lifter(name: str) -> Path:
    return models_folder() / f"{name}.safetensors"


def imported_lifters() -> dict[str, Path]:
    return {path.stem: path for path in sorted(models_folder().glob(imported_lifter("*").name))}


def is_present(download: Download) -> bool:
    path = models_folder() / download.file_name
    return path.is_file() and sha256_of(path) == download.sha256


def _fetch(url: str, download: Download, path: Path, progress: Progress) -> None:
    with (
        urllib.request.urlopen(url, timeout=TIMEOUT_S) as response,
        written_whole(path) as draft,
        progress.task(f"Fetching {path.name}", download.size_bytes / 1000, "kB") as advance,
    ):
        with draft.open("wb") as file:
            while file.tell() <= download.size_bytes and (block := response.read(1 << 16)):
                file.write(block)
                advance(file.tell() / 1000)
        if sha256_of(draft) != download.sha256:
            raise ValueError("its checksum is wrong")


def find_detector(name_or_path: str | Path, progress: Progress = SILENT) -> Path:
    """The weights' file. A named model is fetched if need be, and always checked."""
    download = DETECTORS.get(str(name_or_path).removesuffix(".pt"))
    if name_or_path not in DETECTORS and Path(name_or_path).is_file():
        return Path(name_or_path)
    if download is None:
        if (stored := models_folder() / f"{str(name_or_path).removesuffix('.pt')}.pt").is_file():
            return stored
        raise ModelError(
            f"{name_or_path}: no such detector; give a file, or {', '.join(DETECTORS)}"
        )

    path = models_folder() / download.file_name
    if is_present(download):
        return path
    for url in download.urls:
        try:
            _fetch(url, download, path, progress)
        except (OSError, ValueError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error)
        else:
            return path
    state = "has the wrong checksum, and " if path.exists() else ""
    raise ModelError(
        f"{download.file_name} {state}can't be fetched ({cause}). "
        f"Download it from {download.urls[0]} and put it in {path.parent}"
    )
