"""Other detectors' joints to our points, by name, and their confidences to a scale of 0 to 1."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.keypoints import skeletons
from vidlift.keypoints.skeletons import MEANS, NAMES_BY_COUNT, PART_ALIASES, SIDES

FILLERS = {"pose", "landmark", "landmarks", "lm", "keypoint", "kp"}
NEEDED = "right_shoulder", "right_hip", "left_shoulder", "left_hip"
PARTS = {part.replace("_", ""): part for part in (*DETECTED.parts, "small_toe")} | PART_ALIASES
WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]{1,9}")
SIDED = re.compile(rf"(left|right|l|r)?({'|'.join(PARTS)})(left|right|l|r)?")
MAX_UNIT_CONFIDENCE = 1.2  # Heat maps go a little over 1. More is rescaled.


class NoBodyError(ValueError):
    """The labelled points are not those of a body that vidlift knows."""


def _our_name(name: str) -> str:
    """Our name for LShoulder, shoulder_left, "Left Shoulder" and the like."""
    plain = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name)).lower()
    if (match := SIDED.fullmatch(plain)) and (side := match[1] or match[3]):
        return f"{'left' if side[0] == 'l' else 'right'}_{PARTS[match[2]]}"
    return plain


@lru_cache(4096)
def words_of(title: str) -> tuple[str, ...]:
    """The lower-case words of a title such as "LEFT_HIP.x", "leftHipX" or "x12"."""
    return tuple(word.lower() for word in WORD.findall(unicodedata.normalize("NFKC", title)))


def _spread_px(keypoints: Floats, names: list[str], groups: list[list[str]]) -> float:
    """The mean distance from each group's first joint to its others, where all are seen."""
    gaps_px = []
    for group in groups:
        points = finite(keypoints[:, list(map(names.index, group))])
        points_px = points[(points[..., 2] > 0).all(1), :, :2]
        gaps_px.append(np.hypot(*(points_px[:, 0] - points_px[:, 1:].mean(1)).T))
    return float(np.mean(every_px)) if len(every_px := np.concatenate(gaps_px)) else np.inf


def guess_names(keypoints: Floats) -> list[str]:
    """By the number of joints."""
    if (count := keypoints.shape[1]) not in NAMES_BY_COUNT:
        counts = ", ".join(map(str, sorted(NAMES_BY_COUNT)))
        raise ValueError(f"its skeleton has {count} joints, and vidlift knows those of {counts}")
    if count == len(skeletons.BODY_25B):
        as_25b_px = _spread_px(keypoints, skeletons.BODY_25B, skeletons.BODY_25B_NEAR)
        if as_25b_px < _spread_px(keypoints, skeletons.BODY_25, skeletons.BODY_25_NEAR):
            return skeletons.BODY_25B
    return NAMES_BY_COUNT[count]


def select_points(
    keypoints: Floats, names: Sequence[str] | None = None, *, rescale: bool = True
) -> Floats:
    """The points of `DETECTED` from (poses, joints, 3). Those that it lacks are all 0."""
    names = guess_names(keypoints) if names is None else names
    known = [_our_name(name) for name in names[: keypoints.shape[1]]]
    if missing := [name for name in NEEDED if name not in known]:
        raise ValueError(f"it has no joint named {missing[0]}, among {', '.join(names[:30])}")
    means = {tuple(f"{s}_{p}" for p in parts): f"{s}_{our}" for our, parts in MEANS for s in SIDES}
    means = {sources: name for sources, name in means.items() if {*sources} <= {*known}}
    wanted = list(dict.fromkeys(chain(DETECTED.names, *means)))
    points = np.zeros((len(keypoints), len(wanted), 3), np.float32)
    for joint, name in enumerate(wanted):
        if name in known:
            points[:, joint] = keypoints[:, known.index(name)]
    if np.isnan(keypoints[..., 2]).all():  # It gives no confidence.
        points[..., 2] = 0
    points = _with_unit_confidence(finite(points)) if rescale else finite(points)
    is_seen = (points[..., 2] >= SEEN_CONFIDENCE) & points[..., :2].any(-1)
    for sources, name in means.items():
        joints = list(map(wanted.index, sources))
        rows = is_seen[:, joints].all(1)
        points[rows, wanted.index(name)] = points[:, joints][rows].mean(1)
    return points[:, : len(DETECTED)]


def select_labelled(keypoints: Floats, labels: Sequence[str]) -> Floats:
    """The labels either name the joints, or number them, perhaps beside a face's and hands'."""
    words = [words_of(label) for label in labels]
    names = ["_".join(w for w in own if w not in FILLERS and not w.isdigit()) for own in words]
    groups: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for joint, (name, own) in enumerate(zip(names, words, strict=True)):
        groups[name] += [(int(word), joint) for word in own if word.isdigit()][:1]
    try:
        if set(NEEDED) <= set(map(_our_name, names)) or not any(groups.values()):
            for name, group in groups.items():
                # A finger's joints, or a hand's, differ only in their numbers.
                if len(group) > 1 and _our_name(name) not in COCO.names:
                    for rank, (_, joint) in enumerate(sorted(group), start=1):
                        names[joint] = f"{name}_{rank}"
            return select_points(keypoints, names)
        known = [group for group in groups.values() if len(group) in NAMES_BY_COUNT]
        numbered = known[0] if known else max(groups.values(), key=len)
        numbered.sort()
        if numbered[0][0] > 1 or numbered[-1][0] - numbered[0][0] != len(numbered) - 1:
            raise ValueError(
                "some of its numbered joints are left out; give them all, or their names"
            )
        return select_points(keypoints[:, [joint for _, joint in numbered]])
    except ValueError as error:
        raise NoBodyError(error) from error


def finite(keypoints: Floats) -> Floats:
    """Marks as unseen any joint that is NaN, or too far out to be in any picture."""
    is_valid = (np.abs(keypoints) < 1e9).all(-1, keepdims=True)
    return np.where(is_valid, keypoints, 0).astype(np.float32)


def _with_unit_confidence(keypoints: Floats) -> Floats:
    """Scales confidence to 0 to 1. AlphaPose's can reach 6, and COCO's may be flags or all 0."""
    confidence = keypoints[..., 2]
    of_body = confidence[:, : len(COCO)]  # Feet and hands may be scored in another way.
    if not (claimed := of_body[of_body > 0]).size:
        confidence = np.abs(np.sign(keypoints[..., :2])).max(-1)
    elif (high := np.percentile(claimed, 95)) > MAX_UNIT_CONFIDENCE:
        confidence = confidence / high
    return np.dstack([keypoints[..., :2], confidence.clip(0, 1)]).astype(np.float32)
