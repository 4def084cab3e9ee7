"""The 2D networks' files, opened on a device."""

from functools import cached_property

from vidlift.core.errors import OptionError
from vidlift.core.settings import Settings
from vidlift.detection.landmarks import LandmarkEstimator
from vidlift.detection.person_detector import PersonDetector, YoloDetector
from vidlift.detection.person_finder import TiledFinder
from vidlift.models.devices import open_backend
from vidlift.models.networks import detector_networks, finder_network, landmark_network
from vidlift.models.store import Models2D, find_2d_models
from vidlift.system.files import sha256_of
from vidlift.system.progress import SILENT, Progress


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


class Detectors:
    """The 2D networks that the settings name. Each is fetched and loaded when first needed."""

    def __init__(self, settings: Settings, device: str, progress: Progress) -> None:
        self._settings, self._device, self._progress = settings, device, progress

    @cached_property
    def files(self) -> Models2D:
        return find_2d_models(self._settings, self._progress)

    @cached_property
    def checksums(self) -> dict[str, tuple[str, str]]:
        """Each network's name and SHA-256, by its role."""
        files = {"detector": self.files.detector, "landmarks": self.files.landmarks}
        return {role: (file.name, sha256_of(file.path)) for role, file in files.items() if file}

    @cached_property
    def networks(self) -> tuple[PersonDetector, LandmarkEstimator | None]:
        return open_2d_networks(self.files, self._device, self._progress)

    def unload(self) -> None:
        vars(self).pop("networks", None)
