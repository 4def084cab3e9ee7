"""The 2D models that vidlift knows by name: their files, their sources, and what runs them."""

import re
from dataclasses import dataclass
from pathlib import Path

from vidlift.core.settings import DEFAULT_DETECTOR
from vidlift.system.files import sha256_of

ULTRALYTICS = "https://github.com/ultralytics/assets/releases/download"
ULTRALYTICS_NAME = r"yolo(v8|11|26)[nsmlx]-pose|yolov8x-pose-p6"
GOOGLE = "https://storage.googleapis.com/mediapipe-assets"
FINDER = "pose_detection"
SHA256 = {
    "yolo": "869e83fcdffdc7371fa4e34cd8e51c838cc729571d1635e5141e3075e9319dc0",
    FINDER: "9ba9dd3d42efaaba86b4ff0122b06f29c4122e756b329d89dca1e297fd8f866c",
    "lite": "f17bfbecadb61c3be1baa8b8d851cc6619c870a87167b32848ad20db306b9d61",
    "full": "e9a5c5cb17f736fafd4c2ec1da3b3d331d6edbe8a0d32395855aeb2cdfd64b9f",
    "heavy": "59e42d71bcd44cbdbabc419f0ff76686595fd265419566bd4009ef703ea8e1fe",
}
YOLO_URLS = (
    f"{ULTRALYTICS}/v8.3.0/yolo11n-pose.pt",
    "https://huggingface.co/Ultralytics/YOLO11/resolve/main/yolo11n-pose.pt",
)
IN_WHEEL = "mediapipe/modules"
YOLO, TILED = "person_detector:YoloDetector", "person_finder:TiledFinder"


@dataclass(frozen=True)
class Download:
    runner: str  # The "module:Class" in `vidlift.detection` that runs this network.
    file_name: str
    size_bytes: int | None
    sha256: str | None
    urls: tuple[str, ...]
    wheel_folder: str | None = None  # Where it is in Google's wheel.

    def is_in(self, folder: Path) -> bool:
        path = folder / self.file_name
        return path.is_file() and self.sha256 in (None, sha256_of(path))


def _blazepose(name: str, size_bytes: int, generation: int) -> Download:
    file_name = f"pose_landmark_{name}.tflite"
    in_wheel = f"{IN_WHEEL}/pose_landmark" if name == "full" else None
    url = f"{GOOGLE}/{file_name}?generation={generation}"
    return Download("landmarks:BlazePose", file_name, size_bytes, SHA256[name], (url,), in_wheel)


DETECTORS = {
    DEFAULT_DETECTOR: Download(YOLO, "yolo11n-pose.pt", 6_255_593, SHA256["yolo"], YOLO_URLS),
    # The file of this name at Google's address is an older network.
    FINDER: Download(
        TILED, f"{FINDER}.tflite", 2_959_046, SHA256[FINDER], (), f"{IN_WHEEL}/{FINDER}"
    ),
}
LANDMARKS = {
    "lite": _blazepose("lite", 2_819_824, 1661875901231143),
    "full": _blazepose("full", 6_440_512, 1661875894245786),
    "heavy": _blazepose("heavy", 27_709_200, 1661875897944151),
}


def known_download(name: str) -> Download | None:
    """The model with that name, or with that file name."""
    for known, download in (DETECTORS | LANDMARKS).items():
        if name in (known, download.file_name):
            return download
    if not re.fullmatch(ULTRALYTICS_NAME, stem := name.removesuffix(".pt")):
        return None
    # Ultralytics publishes no checksums for its other models, so only HTTPS vouches for them.
    url = f"{ULTRALYTICS}/v8.4.0/{stem}.pt"
    return Download(YOLO, f"{stem}.pt", None, None, (url,))
