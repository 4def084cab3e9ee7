"""The 2D networks' files, opened on a device."""

from vidlift.core.errors import OptionError
from vidlift.core.progress import SILENT, Progress
from vidlift.detection.landmarks import LandmarkEstimator
from vidlift.detection.person_detector import PersonDetector, YoloDetector
from vidlift.detection.person_finder import TiledFinder
from vidlift.models.devices import open_backend
from vidlift.models.networks import detector_networks, finder_network, landmark_network
from vidlift.models.store import Models2D


def open_2d_networks(
    files: Models2D, device: str, progress: Progress = SILENT
) -> tuple[PersonDetector, LandmarkEstimator | None]:
    path, is_finder = files.detector.path, files.detector.path.suffix == ".tflite"
    if is_finder and not files.landmarks:
        raise OptionError(f"--landmarks none: {path.name} gives no points of its own")
    networks = [finder_network(path)] if is_finder else detector_networks(path)
    backends = [open_backend(network, device, progress) for network in networks]
    if not files.landmarks:
        return YoloDetector(*backends), None
    backend = open_backend(landmark_network(files.landmarks.path), device, progress)
    landmarks = LandmarkEstimator(backend)
    return TiledFinder(backends[0], landmarks) if is_finder else YoloDetector(*backends), landmarks
