"""The 2D models that vidlift knows by name: their files, their sources, and what runs them."""

import re

from vidlift.core.settings import DEFAULT_DETECTOR
from vidlift.models.download import Download

ULTRALYTICS = "https://github.com/ultralytics/assets/releases/download"
ULTRALYTICS_NAME = r"yolo(v8|11|26)[nsmlx]-pose|yolov8x-pose-p6"
GOOGLE = "https://storage.googleapis.com/mediapipe-assets"
FINDER = "pose_detection"


def _blazepose(name: str, size_bytes: int, sha256: str, generation: int) -> Download:
    file_name = f"pose_landmark_{name}.tflite"
    in_wheel = "mediapipe/modules/pose_landmark" if name == "full" else None
    url = f"{GOOGLE}/{file_name}?generation={generation}"
    return Download("landmarks", file_name, size_bytes, sha256, (url,), in_wheel)


DETECTORS = {
    DEFAULT_DETECTOR: Download(
        "person_detector",
        "yolo11n-pose.pt",
        6_255_593,
        "869e83fcdffdc7371fa4e34cd8e51c838cc729571d1635e5141e3075e9319dc0",
        (
            f"{ULTRALYTICS}/v8.3.0/yolo11n-pose.pt",
            "https://huggingface.co/Ultralytics/YOLO11/resolve/main/yolo11n-pose.pt",
        ),
    ),
    # The file of this name at Google's address is an older network.
    FINDER: Download(
        "person_finder",
        "pose_detection.tflite",
        2_959_046,
        "9ba9dd3d42efaaba86b4ff0122b06f29c4122e756b329d89dca1e297fd8f866c",
        (),
        "mediapipe/modules/pose_detection",
    ),
}
LANDMARKS = {
    "lite": _blazepose(
        "lite",
        2_819_824,
        "f17bfbecadb61c3be1baa8b8d851cc6619c870a87167b32848ad20db306b9d61",
        1661875901231143,
    ),
    "full": _blazepose(
        "full",
        6_440_512,
        "e9a5c5cb17f736fafd4c2ec1da3b3d331d6edbe8a0d32395855aeb2cdfd64b9f",
        1661875894245786,
    ),
    "heavy": _blazepose(
        "heavy",
        27_709_200,
        "59e42d71bcd44cbdbabc419f0ff76686595fd265419566bd4009ef703ea8e1fe",
        1661875897944151,
    ),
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
    return Download("person_detector", f"{stem}.pt", None, None, (url,))
