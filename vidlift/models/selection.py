"""Which 2D models a run uses: those that the settings name, or fallbacks for the defaults."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from vidlift.core.errors import ModelError
from vidlift.core.meta import ResultWarning
from vidlift.core.quality import DEFAULT_QUALITY, QUALITIES
from vidlift.core.settings import DEFAULT_DETECTOR, Settings
from vidlift.models.catalog import DETECTORS, FINDER, LANDMARKS, known_download
from vidlift.models.download import Download
from vidlift.models.store import Fetcher, models_folder
from vidlift.system.files import describe_kept
from vidlift.system.progress import SILENT, Progress

DEFAULT_LANDMARKS, NO_LANDMARKS = QUALITIES[DEFAULT_QUALITY].landmarks, "none"
REMEDY = "`vidlift models fetch` gets it, or says where to put it"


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


class ModelFile(NamedTuple):
    name: str
    path: Path
    module: str
    """The module of `vidlift.detection` that runs it."""


@dataclass(frozen=True)
class Models2D:
    detector: ModelFile
    landmarks: ModelFile | None
    warnings: tuple[ResultWarning, ...]
    """About fallbacks and files set aside. They name no folder, since results get shared."""


class _Choice(NamedTuple):
    name: str
    place: Download | Path
    fallback: str = ""
    drawback: str = ""


def _choices(settings: Settings) -> list[_Choice]:
    """The detector, and any landmark network. Only defaults have fallbacks."""
    name = str(settings.detector)
    detector = _Choice(name, _locate(name, "detector", DETECTORS, ".pt"))
    if (name := str(settings.landmarks or QUALITIES[settings.quality].landmarks)) == NO_LANDMARKS:
        return [detector]
    landmarks = _Choice(name, _locate(name, "landmark network", LANDMARKS, ".tflite"))
    if detector.name == DEFAULT_DETECTOR:
        drawback = (
            f"{DEFAULT_DETECTOR} could not be fetched, so Google's person finder stood in, which "
            "misses more of the people who are small, in a crowd or turned away"
        )
        detector = detector._replace(fallback=FINDER, drawback=drawback)
    if not settings.landmarks and name != DEFAULT_LANDMARKS:
        drawback = (
            f"the {name} landmark network could not be fetched, so {DEFAULT_LANDMARKS} stood in, "
            f"which is {'slower' if name == 'lite' else 'a little less accurate'}"
        )
        landmarks = landmarks._replace(fallback=DEFAULT_LANDMARKS, drawback=drawback)
    return [detector, landmarks]


def _module_for(path: Path, is_detector: bool) -> str:
    """A user's own file is run like the known model of that name, or else like a default one."""
    for download in (DETECTORS if is_detector else LANDMARKS).values():
        if download.file_name == path.name:
            return download.module
    if not is_detector:
        return LANDMARKS[DEFAULT_LANDMARKS].module
    return DETECTORS[FINDER if path.suffix == ".tflite" else DEFAULT_DETECTOR].module


def find_2d_models(settings: Settings, progress: Progress = SILENT) -> Models2D:
    """A named model is fetched if need be, and always checked."""
    fetcher, files, warnings, missing = Fetcher(progress), [], [], []
    for index, (name, path, fallback, drawback) in enumerate(_choices(settings)):
        if isinstance(path, Download):
            if not (found := fetcher.first_of(path, fallback)):
                missing.append(path)
                continue
            if found != path:
                name = fallback
                warnings.append(ResultWarning("fallback_model", f"{drawback}; {REMEDY}"))
            path = fetcher.folder / found.file_name
        files.append(ModelFile(name, path, _module_for(path, is_detector=index == 0)))
    kept = describe_kept(fetcher.kept)
    if missing:
        has_yolo = any(file.path.suffix == ".pt" for file in files)
        remedy = ", or give --landmarks none" if has_yolo else ""
        raise fetcher.error(missing, ". ".join([remedy, *kept]))
    landmarks = files[1] if len(files) > 1 else None
    warnings += [ResultWarning("model_file_kept", text) for text in kept]
    return Models2D(files[0], landmarks, tuple(warnings))
