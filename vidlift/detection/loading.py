"""The 2D networks that the settings name, or fallbacks for the defaults, opened on a device."""

from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from vidlift.core.errors import ModelError
from vidlift.core.meta import ResultWarning
from vidlift.core.settings import DEFAULT_DETECTOR, QUALITIES, Settings
from vidlift.detection.detection import LandmarkModel, PersonDetector
from vidlift.models.catalog import DETECTORS, FINDER, LANDMARKS, Download, known_download
from vidlift.models.devices import open_backend
from vidlift.models.store import Fetcher, models_folder
from vidlift.system.files import describe_kept, sha256_of
from vidlift.system.progress import Progress

# For each default model: the one that stands in if it can't be fetched, and what is worse then.
FALLBACKS = {"lite": ("full", "is slower"), "heavy": ("full", "is a little less accurate")}
FINDER_DRAWBACK = "misses more of the people who are small, in a crowd or turned away"
FALLBACKS[DEFAULT_DETECTOR] = FINDER, FINDER_DRAWBACK


class ModelFile(NamedTuple):
    name: str
    path: Path


def _locate(name: str, role: str, known: dict[str, Download], suffix: str) -> Download | Path:
    if name in known:
        return known[name]
    if Path(name).is_file():
        return Path(name)
    file_name = name.removesuffix(suffix) + suffix
    if download := known_download(file_name):
        return download
    if (stored := models_folder() / file_name).is_file():
        return stored
    raise ModelError(f"{name}: no such {role}; give a file, or {', '.join(known)}")


def _fallback_warning(name: str) -> ResultWarning:
    fallback, drawback = FALLBACKS[name]
    lacking = f"the {name} landmark network" if name in LANDMARKS else name
    used = "Google's person finder" if fallback == FINDER else fallback
    cause = f"{lacking} could not be fetched, so {used} stood in, which {drawback}"
    remedy = "`vidlift models fetch` gets it, or says where to put it"
    return ResultWarning("fallback_model", f"{cause}; {remedy}")


def _runner(path: Path, known: dict[str, Download], default: str) -> Any:
    """A user's own file is run like the known model of that name, or else like a default one."""
    namesakes = (download for download in known.values() if download.file_name == path.name)
    return resolve_name(f"vidlift.detection.{next(namesakes, known[default]).runner}")


class Detectors:
    """The 2D networks that the settings name. Each is fetched and loaded when first needed."""

    def __init__(self, settings: Settings, device: str, progress: Progress) -> None:
        self._settings, self._device, self._progress = settings, device, progress
        self.warnings: tuple[ResultWarning, ...] = ()  # They name no folder, as results get shared.

    @cached_property
    def files(self) -> dict[str, ModelFile]:
        """By role. A named model is fetched if need be, and always checked."""
        detector, chosen = str(self._settings.detector), self._settings.landmarks
        landmarks = str(chosen or QUALITIES[self._settings.quality].landmarks)
        # Nothing stands in for a model that was asked for, and the finder needs landmarks.
        place = _locate(detector, "detector", DETECTORS, ".pt")
        wanted = [("detector", detector, place, landmarks != "none")]
        if landmarks != "none":
            place = _locate(landmarks, "landmark network", LANDMARKS, ".tflite")
            wanted.append(("landmarks", landmarks, place, not chosen))
        fetcher, files, warnings, missing = Fetcher(self._progress), {}, [], []
        for role, name, place, may_fall_back in wanted:
            fallback = FALLBACKS[name][0] if may_fall_back and name in FALLBACKS else ""
            if isinstance(place, Path):
                files[role] = ModelFile(name, place)
            elif found := fetcher.first_of(place, fallback):
                path = fetcher.folder / found.file_name
                files[role] = ModelFile(name if found == place else fallback, path)
                warnings += [] if found == place else [_fallback_warning(name)]
            else:
                missing.append(place)
        kept = describe_kept(fetcher.kept)
        if missing:
            has_yolo = any(file.path.suffix == ".pt" for file in files.values())
            remedy = ", or give --landmarks none" if has_yolo else ""
            raise fetcher.error(missing, ". ".join([remedy, *kept]))
        self.warnings = (*warnings, *(ResultWarning("model_file_kept", text) for text in kept))
        return files

    @cached_property
    def checksums(self) -> dict[str, tuple[str, str]]:
        """Each network's name and SHA-256, by its role."""
        return {role: (file.name, sha256_of(file.path)) for role, file in self.files.items()}

    @cached_property
    def networks(self) -> tuple[PersonDetector, LandmarkModel | None]:
        on_device = partial(open_backend, device=self._device, progress=self._progress)
        path, file = self.files["detector"].path, self.files.get("landmarks")
        landmarks = _runner(file.path, LANDMARKS, "full")(file.path, on_device) if file else None
        default = FINDER if path.suffix == ".tflite" else DEFAULT_DETECTOR
        return _runner(path, DETECTORS, default)(path, on_device, landmarks), landmarks

    def unload(self) -> None:
        vars(self).pop("networks", None)
