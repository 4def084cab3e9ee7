"""A folder of motion capture, split by subject, and windows drawn from it."""

import hashlib
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import ClassVar

import numpy as np

from vidlift.core.arrays import Floats, Ints, Mask
from vidlift.core.errors import InputError
from vidlift.core.geometry import unit
from vidlift.core.timeline import interpolate
from vidlift.system.progress import SILENT, Progress
from vidlift.system.text import decode
from vidlift.training.datasets import body
from vidlift.training.datasets.body import MOCAP_BODY, SPINE
from vidlift.training.datasets.bvh import bvh_files, parse_bvh
from vidlift.training.datasets.foot_contact import label_trial, level_feet

MOCAP_FPS = 30.0
# Never trained on. A file's subject is its name up to the first underscore.
HELD_OUT_SUBJECTS = ("02", "86", "143", "Male1")
CMU_FILE_NAME = r"\d{2,3}_\d{2,3}\b|\d{2,3}_\d{2,3}_p\d"
MIN_JUMP_M, MAX_SPEED_M_S, MIN_TRIAL_S = 0.2, 40, 0.25
JOINTS = ~np.isin(MOCAP_BODY.parts, ("heel", "toe", "hand"))  # Those often flick about.
RARITY_POWER = 0.4  # 0 draws every frame alike; 1 draws every kind of posture alike.


@dataclass(frozen=True)
class Mocap:
    """Trials joined end to end, at `MOCAP_FPS`."""

    bones: Floats  # (frames, joints, 3); see `body.to_points`.
    trial_starts: Ints  # (trials + 1,), ending with the count of frames.
    fps: ClassVar[float] = MOCAP_FPS

    @classmethod
    def join(cls, trials: list[Floats]) -> "Mocap":
        return cls(np.concatenate(trials), np.cumsum([0, *map(len, trials)]))

    @property
    def frames(self) -> int:
        return len(self.bones)

    @property
    def fingerprint(self) -> str:
        """Of the trials' lengths, which don't depend on a machine's rounding."""
        return hashlib.sha256(self.trial_starts.astype("<i8").tobytes()).hexdigest()

    @cached_property
    def contacts(self) -> Mask:
        """(frames, 2, 2); see `foot_contact`."""
        trials = np.split(self.bones, self.trial_starts[1:-1])
        return np.concatenate([label_trial(trial, MOCAP_FPS) for trial in trials])

    @cached_property
    def _cumulative_probability(self) -> Floats:
        """Most capture is standing and walking, so rarer postures are drawn more often."""
        heights = unit(self.bones[:, [SPINE, *MOCAP_BODY.pair("knee", "ankle", "elbow")]])[..., 1]
        trunk, thighs, shins, arms = np.split(heights, [1, 3, 5], axis=1)
        posture = np.zeros(len(heights), int)
        for height in (-trunk[:, 0], thighs.min(1), thighs.max(1), shins.max(1), arms.max(1)):
            posture = 5 * posture + np.digitize(height, [-0.9, -0.6, -0.1, 0.5])
        # The floor on the count keeps a few glitched frames from being drawn again and again.
        probability = np.maximum(np.bincount(posture), 300)[posture] ** -RARITY_POWER
        return np.cumsum(probability) / probability.sum()

    def draw_moments(self, rng: np.random.Generator, margin_s: Floats) -> "Moments":
        """A random moment for each margin, that far from its trial's ends if there is room."""
        frame = np.searchsorted(self._cumulative_probability[:-1], rng.random(len(margin_s)))
        trial = np.searchsorted(self.trial_starts, frame, side="right")
        first, last = self.trial_starts[trial - 1], self.trial_starts[trial] - 1
        margin = np.minimum(margin_s * MOCAP_FPS, (last - first) / 2)
        return Moments(self, np.clip(frame, first + margin, last - margin), first, last)


@dataclass(frozen=True)
class Moments:
    """Frames of a capture, each with the first and last frame of its trial."""

    mocap: Mocap
    frame: Floats
    first: Ints
    last: Ints

    @property
    def room_s(self) -> Floats:
        """(2, moments): how long each trial runs before and after."""
        return np.stack([self.frame - self.first, self.last - self.frame]) / MOCAP_FPS

    def _frames(self, offsets_s: Floats) -> Floats:
        frames = self.frame[:, None] + offsets_s * MOCAP_FPS
        return frames.clip(self.first[:, None], self.last[:, None])

    def around(self, offsets_s: Floats) -> Floats:
        """Bones (moments, frames, joints, 3) at offsets (moments, frames)."""
        bones, frames = self.mocap.bones, self._frames(offsets_s)
        before = frames.astype(int)
        fraction = (frames - before).astype(np.float32)[..., None, None]
        return bones[before] * (1 - fraction) + bones[np.ceil(frames).astype(int)] * fraction

    def contacts(self, offsets_s: Floats) -> Mask:
        return self.mocap.contacts[self._frames(offsets_s).round().astype(int)]


def _subject(file_name: str) -> str:
    return PurePosixPath(file_name).stem.partition("_")[0]


def _unbroken_trials(bones: Floats, fps: float) -> list[Floats]:
    """At `MOCAP_FPS`, and cut where the body jumps: after a leading T-pose, or at a glitch."""
    step_m = np.linalg.norm(np.diff(body.to_points(bones)[:, JOINTS], axis=0), axis=-1).max(1)
    around_m = np.pad(step_m, 1)
    sudden = step_m > MIN_JUMP_M + 3 * np.maximum(around_m[:-2], around_m[2:])
    pieces = np.split(bones, np.flatnonzero(sudden | (step_m * fps > MAX_SPEED_M_S)) + 1)
    trials = []
    for piece in pieces:
        times_s = np.arange(len(piece)) / fps
        if times_s[-1] >= MIN_TRIAL_S or len(pieces) == 1:
            steady_s = np.arange(0, times_s[-1] + 1e-3, 1 / MOCAP_FPS)
            trials.append(interpolate(times_s, piece, steady_s))
    if not trials:
        raise ValueError("its joints jump about too fast to be a person's; check its Frame Time")
    return trials


def _read_subjects(data: Path, *, held_out: bool) -> dict[str, list[Floats]]:
    by_subject: dict[str, list[Floats]] = defaultdict(list)
    cmu_subjects = set()
    for name, content in bvh_files(data, lambda n: (_subject(n) in HELD_OUT_SUBJECTS) == held_out):
        try:
            capture = parse_bvh(decode(content))
            bones = body.bones_from_capture(capture)
            by_subject[_subject(name)] += _unbroken_trials(bones, capture.fps)
        except ValueError as error:
            raise InputError(f"{name}: {error}") from error
        if re.match(CMU_FILE_NAME, PurePosixPath(name).name):
            cmu_subjects.add(_subject(name))
    for subject, trials in by_subject.items():
        body.centre_spine(trials)
        level_feet(trials, MOCAP_FPS)
        if subject in cmu_subjects:
            body.remove_hinge_bias(trials)
    return by_subject


def load_mocap(data: Path, progress: Progress = SILENT, *, held_out: bool) -> Mocap:
    """The training or the held-out trials among a folder's BVH files and archives."""
    with progress.task("Reading the motion capture"):
        by_subject = _read_subjects(data, held_out=held_out)
    if not by_subject:
        whose = "of" if held_out else "other than those of"
        raise InputError(
            f"{data}: no BVH files {whose} the held-out subjects ({', '.join(HELD_OUT_SUBJECTS)})"
        )
    return Mocap.join([trial for trials in by_subject.values() for trial in trials])
