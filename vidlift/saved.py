"""More files from a saved result, for some of its people or with ids joined. No model runs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from vidlift.core.errors import InputError, OptionError
from vidlift.core.files import sha256_of
from vidlift.core.progress import Progress
from vidlift.core.scene import Scene
from vidlift.core.settings import parse_ids, parse_people
from vidlift.formats.npz import read_npz
from vidlift.results import NPZ_NAME, Outcome, fill_folder, npz_path, refuse_to_replace
from vidlift.stages.selection import join_people, missing_id, select_people
from vidlift.video.reader import Video
from vidlift.whereabouts import find_video

LONGEST_LABEL = 40


@dataclass(frozen=True)
class Saved:
    """A saved result, as the options ask for it."""

    path: Path
    scene: Scene
    label: str
    """What the options changed, as part of a folder's name; empty if nothing."""

    @classmethod
    def open(cls, result: Path, people: str = "all", joins: Sequence[str] = ()) -> "Saved":
        chosen, groups = parse_people(people), [parse_ids(ids) or set() for ids in joins]
        if any(len(ids) < 2 for ids in groups):
            raise OptionError("--join takes two or more ids, such as 1,3")
        whole = scene = read_npz(path := npz_path(result))
        for ids in groups:
            scene = join_people(scene, ids)
        if isinstance(chosen, set) and (note := missing_id(scene, chosen)):
            raise OptionError(f"--people: {note}")
        changes: dict[str, object] = {}
        words = [f"join-{'-'.join(map(str, sorted(ids)))}" for ids in groups]
        if groups:
            changes["join"] = [*whole.meta["settings"].get("join", []), *map(sorted, groups)]
        if (selected := select_people(scene, people)).person_ids != scene.person_ids:
            scene, changes["people"] = selected, ",".join(map(str, selected.person_ids))
            words.append(f"people-{'-'.join(map(str, scene.person_ids))}")
        meta = scene.meta | {"settings": scene.meta["settings"] | changes}
        return cls(path, replace(scene, meta=meta), "-".join(words)[:LONGEST_LABEL])

    @property
    def is_of_video(self) -> bool:
        return "detector" in self.scene.meta["models"]

    def video(self, given: Path | None) -> Video | None:
        """The result's own video, if it can be found."""
        meta = self.scene.meta
        if given is None:
            found = find_video(meta, self.path) if self.is_of_video else None
            return Video(found) if found else None
        video = Video(given)
        if self.is_of_video and sha256_of(given) != meta["source_sha256"]:
            raise InputError(f"{given}: this is not the {meta['source']} that the result is of")
        if (video.width_px, video.height_px) != (meta["width"], meta["height"]):
            raise InputError(f"{given}: the result's picture is {meta['width']}x{meta['height']}")
        return video

    def folder(self, out: Path | None) -> Path:
        """The result's own, unless the options change what it holds."""
        own = self.path.parent if self.path.name == NPZ_NAME else self.path.with_suffix("")
        name = own.resolve().name
        if out is not None and (out / name).resolve() != own.resolve():
            return out / name
        return own.resolve().with_name(f"{name}-{self.label}") if self.label else own

    def write(
        self,
        out: Path | None,
        names: list[str],
        video: Video | None,
        progress: Progress,
        *,
        overwrite: bool,
    ) -> Outcome:
        folder = self.folder(out)
        if video:
            refuse_to_replace(video.path, folder)
        meta = self.scene.meta
        return fill_folder(
            folder, names, meta, lambda: self.scene, video, progress, overwrite=overwrite, keep=True
        )
