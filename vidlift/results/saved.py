"""More files from an existing result, or from some of its people or a part. No model runs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from vidlift.assembly.selection import join_people, missing_id, select_people, select_span
from vidlift.core.errors import InputError, OptionError
from vidlift.core.scene import Scene
from vidlift.core.settings import parse_ids, parse_people
from vidlift.results.folder import Outcome, fill_folder
from vidlift.results.formats import FORMATS
from vidlift.results.options import ExportRequest, LoadOptions, WriteOptions
from vidlift.results.source_index import find_video
from vidlift.storage.reading import read_result, result_file
from vidlift.system.manifest import JSON_NAME, NPZ_NAME
from vidlift.system.progress import SILENT, Progress
from vidlift.video.images import open_video
from vidlift.video.reader import Video

MAX_LABEL_LENGTH = 40


def _groups(joins: Iterable[str | Iterable[int]]) -> list[set[int]]:
    """Each join is the ids that are one person: "1,3" or (1, 3)."""
    texts = [joins] if isinstance(joins, str) else joins
    groups = [
        parse_ids(",".join(map(str, ids)) if isinstance(ids, list | tuple | set) else ids) or set()
        for ids in texts
    ]
    if any(len(ids) < 2 for ids in groups):
        raise OptionError("--join takes two or more ids, such as 1,3")
    return groups


def _dashed(ids: Iterable[int]) -> str:
    return "-".join(map(str, sorted(ids)))


@dataclass(frozen=True)
class Saved:
    scene: Scene
    home: Path  # The folder that its files go to, unless another is asked for.
    label: str = ""  # What the options changed, as part of a folder's name.

    @classmethod
    def open(cls, result: Path) -> "Saved":
        path = result_file(result)
        home = path.parent if path.name in (NPZ_NAME, JSON_NAME) else path.with_suffix("")
        return cls(read_result(path), home)

    def select(self, options: LoadOptions) -> "Saved":
        chosen, groups = parse_people(options.people), _groups(options.join or ())
        scene = self.scene
        for ids in groups:
            scene = join_people(scene, ids)
        if isinstance(chosen, set) and (reason := missing_id(scene, chosen)):
            raise OptionError(f"--people: {reason}")
        changes: dict[str, Any] = {}
        words = [f"join-{_dashed(ids)}" for ids in groups]
        if groups:
            changes["join"] = [*scene.meta["settings"].get("join", []), *map(sorted, groups)]
        if (selected := select_people(scene, options.people)).person_ids != scene.person_ids:
            scene, changes["people"] = selected, ",".join(map(str, selected.person_ids))
            words.append(f"people-{_dashed(scene.person_ids)}")
        part = select_span(scene, options.start, options.end)
        edges = zip(("from", "to"), scene.span_s, part.span_s, strict=True)
        words = [f"{word}-{new_s:g}" for word, old_s, new_s in edges if new_s != old_s] + words
        settings: Any = {**part.meta["settings"], **changes}
        meta = part.meta | {"settings": settings}
        return Saved(replace(part, meta=meta), self.home, "-".join(words)[:MAX_LABEL_LENGTH])

    def _video(self, given: Path | None) -> Video | None:
        """The result's own video, if it can be found."""
        meta, is_of_video = self.scene.meta, self.scene.is_of_video
        if given is None:
            return find_video(meta, self.home) if is_of_video else None
        # The rate of a keypoint file applies to its video only if that is a folder of images.
        video = open_video(
            given, meta["settings"].get("fps") if is_of_video or given.is_dir() else None
        )
        if is_of_video and video.sha256 != meta["source_sha256"]:
            raise InputError(f"{given}: this is not the {meta['source']} that the result is of")
        if (video.width_px, video.height_px) != (meta["width"], meta["height"]):
            raise InputError(f"{given}: the result's picture is {meta['width']}x{meta['height']}")
        return video

    def _folder(self, out: Path | None) -> Path:
        """The result's own folder, unless the options change what the result holds."""
        own = self.home.resolve()
        if out is not None and (out / own.name).resolve() != own:
            return out / own.name
        return own.with_name(f"{own.name}-{self.label}") if self.label else self.home

    def write(self, options: WriteOptions, progress: Progress = SILENT) -> Outcome:
        request, selected = ExportRequest.of(options), self.select(options)
        out, video_path = (Path(path) if path else None for path in (options.out, options.video))
        scene, folder = selected.scene, selected._folder(out)
        draws = any(FORMATS[name].is_drawn for name in request.format_names)
        video = self._video(video_path) if draws else None
        inputs = [video.path] if video else []
        outcome = fill_folder(folder, request, scene.meta, scene, video, progress, inputs)
        if draws and request.layout != "3d" and scene.is_of_video and not video:
            lost = f"{scene.meta['source']} was not found, so the ground is plain"
            outcome.warnings.append(f"{lost}; give it with --video")
        return outcome
