"""The 2D networks' files, opened on a device."""

from functools import cached_property, partial
from importlib import import_module
from typing import Any

from vidlift.core.settings import Settings
from vidlift.detection.interfaces import LandmarkModel, PersonDetector
from vidlift.models.devices import open_backend
from vidlift.models.selection import ModelFile, Models2D, find_2d_models
from vidlift.system.files import sha256_of
from vidlift.system.progress import Progress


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
    def networks(self) -> tuple[PersonDetector, LandmarkModel | None]:
        landmarks = self._load(self.files.landmarks) if self.files.landmarks else None
        return self._load(self.files.detector, landmarks), landmarks

    def _load(self, file: ModelFile, *landmarks: LandmarkModel | None) -> Any:
        on_device = partial(open_backend, device=self._device, progress=self._progress)
        module = import_module(f"vidlift.detection.{file.module}")
        return module.load(file.path, on_device, *landmarks)

    def unload(self) -> None:
        vars(self).pop("networks", None)
