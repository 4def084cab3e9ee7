"""The source, models and settings that decide a result. No folder is named: results get shared."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from vidlift.core.settings import Settings
from vidlift.detection.loading import Detectors
from vidlift.keypoints.file import KeypointFile
from vidlift.lifting.loading import Lifters
from vidlift.system.files import full_name, printable
from vidlift.video.reader import Video


def provenance_of(
    source: Video | KeypointFile, settings: Settings, detectors: Detectors, lifters: Lifters
) -> dict[str, Any]:
    models = lifters.checksums
    options = settings.as_recorded()
    if lifters.file.given_frames:
        options |= {"lifter_frames": lifters.file.given_frames}
    if isinstance(source, Video):
        models |= detectors.checksums
        options |= {"quality": settings.quality}
        options |= {"fps": float(settings.fps)} if settings.fps else {}
    else:
        video_info = source.video_info
        options |= {"fps": video_info.fps, "size": [video_info.width_px, video_info.height_px]}
    return {
        "vidlift_version": version("vidlift"),
        "source": printable(full_name(source.path)),
        "source_sha256": source.sha256,
        "models": {
            role: {"name": printable(Path(name).name), "sha256": sha256}
            for role, (name, sha256) in models.items()
        },
        "settings": options,
    }
