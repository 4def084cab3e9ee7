"""A folder of motion capture, split by subject, and windows drawn from it."""

import tarfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.errors import InputError
from vidlift.core.geometry import unit
from vidlift.core.progress import SILENT, Progress
from vidlift.core.timeline import interpolate
from vidlift.training.body import BODY, SPINE, bones_from_capture, remove_marker_bias
from vidlift.training.bvh import parse_bvh

MOCAP_FPS = 30.0
# Never trained on. A file's subject is its name up to the first underscore.
HELD_OUT_SUBJECTS = ("02", "86", "143", "Male1")
RARITY_POWER = 0.45  # 0 draws every frame alike; 1 draws every kind of posture alike.


@dataclass(frozen=True)
class Mocap:
    """Trials joined end to end, at `MOCAP_FPS`."""

    bones: Floats
    """(frames, joints, 3); see `body.to_points`."""
    trial_starts: Ints
    """(trials + 1,), ending with the count of frames."""

    @classmethod
    def join(cls, trials: list[Floats]) -> "Mocap":
        return cls(np.concatenate(trials), np.cumsum([0, *map(len, trials)]))

    @cached_property
    def _cumulative_chance(self) -> Floats:
        """Most capture is standing and walking, so rarer postures are drawn more often."""
        heights = unit(self.bones[:, [SPINE, *BODY.pair("knee", "ankle", "elbow")]])[..., 1]
        trunk, thighs, shins, arms = np.split(heights, [1, 3, 5], axis=1)
        posture = np.zeros(len(heights), int)
        for height in (-trunk[:, 0], thighs.min(1), thighs.max(1), shins.max(1), arms.max(1)):
            posture = 5 * posture + np.digitize(height, [-0.9, -0.6, -0.1, 0.5])
        # The floor on the count keeps a few glitched frames from being drawn again and again.
        chance = np.maximum(np.bincount(posture), 300)[posture] ** -RARITY_POWER
        return np.cumsum(chance) / chance.sum()

    def draw_windows(self, rng: np.random.Generator, offsets_s: Floats) -> Floats:
        """Bones (windows, frames, joints, 3) at times (windows, frames) from random moments."""
        chance = self._cumulative_chance
        centres = np.searchsorted(chance[:-1], rng.random(len(offsets_s)))
        trial = np.searchsorted(self.trial_starts, centres, side="right")
        first, last = self.trial_starts[trial - 1, None], self.trial_starts[trial, None] - 1
        frames = np.clip(centres[:, None] + offsets_s * MOCAP_FPS, first, last)
        before = frames.astype(int)
        share = (frames - before).astype(np.float32)[..., None, None]
        return self.bones[before] * (1 - share) + self.bones[np.minimum(before + 1, last)] * share


def _bvh_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() == ".bvh":
            yield path.as_posix(), path.read_bytes()
        elif ".tar" in path.suffixes:
            try:
                with tarfile.open(path) as archive:
                    for member in archive:
                        if member.name.lower().endswith(".bvh") and (
                            file := archive.extractfile(member)
                        ):
                            yield f"{path.as_posix()}/{member.name}", file.read()
            except (tarfile.TarError, EOFError) as error:
                raise InputError(f"{path}: the archive is damaged") from error


def _read_subjects(folder: Path, *, held_out: bool) -> dict[str, list[Floats]]:
    by_subject: dict[str, list[Floats]] = defaultdict(list)
    for name, content in _bvh_files(folder):
        subject = PurePosixPath(name).stem.partition("_")[0]
        if (subject in HELD_OUT_SUBJECTS) != held_out:
            continue
        try:
            capture = parse_bvh(content.decode("utf-8-sig"))
            bones = bones_from_capture(capture)
        except ValueError as error:
            raise InputError(f"{name}: {error}") from error
        times_s = np.arange(len(bones)) / capture.fps
        steady_times_s = np.arange(0, times_s[-1] + 1e-3, 1 / MOCAP_FPS)
        by_subject[subject].append(interpolate(times_s, bones, steady_times_s))
    return by_subject


def load_mocap(folder: Path, progress: Progress = SILENT, *, held_out: bool) -> Mocap:
    """The training or the held-out trials among a folder's BVH files and tar archives."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    with progress.task("Reading the motion capture"):
        by_subject = _read_subjects(folder, held_out=held_out)
    if not by_subject:
        whose = "of" if held_out else "other than those of"
        raise InputError(
            f"{folder}: no BVH files {whose} the held-out subjects ({', '.join(HELD_OUT_SUBJECTS)})"
        )
    for trials in by_subject.values():
        remove_marker_bias(trials)
    return Mocap.join([trial for trials in by_subject.values() for trial in trials])
