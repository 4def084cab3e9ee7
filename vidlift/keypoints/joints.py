"""Other detectors' joints and confidences to COCO's order and a scale of 0 to 1."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.skeleton import COCO

SIDES = "left", "right"


def _pairs(*parts: str) -> list[str]:
    return [f"{side}_{part}" for part in parts for side in SIDES]


def _limbs(*parts: str) -> list[str]:
    return [f"{side}_{part}" for side in SIDES[::-1] for part in parts]


ARMS, LEGS = _limbs("shoulder", "elbow", "wrist"), _limbs("hip", "knee", "ankle")
FACE = _limbs("eye") + _limbs("ear")
BODY_25 = ["nose", "neck", *ARMS, "mid_hip", *LEGS, *FACE]
MEDIAPIPE = [
    "nose",
    *(f"{side}_eye{corner}" for side in SIDES for corner in ("_inner", "", "_outer")),
    *_pairs("ear", "mouth", "shoulder", "elbow", "wrist", "pinky", "index", "thumb"),
    *_pairs("hip", "knee", "ankle", "heel", "foot_index"),
]
NAMES_BY_COUNT: dict[int, Sequence[str]] = {18: ["nose", "neck", *ARMS, *LEGS, *FACE], 25: BODY_25}
# COCO, with feet, Halpe, COCO-WholeBody and OpenPose's BODY_135 all begin alike.
NAMES_BY_COUNT |= dict.fromkeys((17, 23, 26, 68, 133, 135, 136), COCO.names)
NAMES_BY_COUNT[len(MEDIAPIPE)] = MEDIAPIPE
# In each of OpenPose's skeletons of 25, joints that lie close to the midpoint of others: on the
# face, between the shoulders and the hips, and at the heels.
BODY_25_NEIGHBOURS = {0: [15], 16: [0], 17: [18], 1: [2, 5], 8: [9, 12], 21: [14], 24: [11]}
BODY_25B_NEIGHBOURS = {0: [1], 2: [0], 3: [4], 17: [5, 6], 11: [12], 21: [15], 24: [16]}
FILLERS = {"pose", "landmark", "landmarks", "lm", "keypoint", "kp"}
NEEDED = _limbs("shoulder", "hip")
SIDED = re.compile(
    r"(left|right|l|r)?(eye|ear|shoulder|elbow|wrist|hip|knee|ankle)(left|right|l|r)?"
)
MAX_PLAIN_CONFIDENCE = 1.2


class NoBodyError(ValueError):
    """The labelled points are not those of a body that vidlift knows."""


def _coco_name(name: str) -> str:
    """For LShoulder, shoulder_left, "Left Shoulder" and the like."""
    plain = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name)).lower()
    if (match := SIDED.fullmatch(plain)) and (side := match[1] or match[3]):
        return f"{'left' if side[0] == 'l' else 'right'}_{match[2]}"
    return plain


@lru_cache(4096)
def words_of(title: str) -> tuple[str, ...]:
    """Of "LEFT_HIP.x", "leftHipX" or "x12", in lower case."""
    words = re.findall(
        r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]{1,9}", unicodedata.normalize("NFKC", title)
    )
    return tuple(word.lower() for word in words)


def _spread_px(keypoints: Floats, neighbours: dict[int, list[int]]) -> float:
    """How far apart those joints usually are, wherever they are seen."""
    gaps_px = []
    for joint, others in neighbours.items():
        points_px = keypoints[(keypoints[:, [joint, *others], 2] > 0).all(1), :, :2]
        gaps_px.append(np.hypot(*(points_px[:, joint] - points_px[:, others].mean(1)).T))
    return float(np.mean(every_px)) if len(every_px := np.concatenate(gaps_px)) else np.inf


def _is_body_25b(keypoints: Floats) -> bool:
    """It has as many joints as BODY_25, but begins as COCO does."""
    sound = finite(keypoints)
    return _spread_px(sound, BODY_25B_NEIGHBOURS) < _spread_px(sound, BODY_25_NEIGHBOURS)


def to_coco(keypoints: Floats, names: Sequence[str] | None = None) -> Floats:
    """From (poses, joints, 3). Without their names, joints are known by their number."""
    count = keypoints.shape[1]
    if names is None and count not in NAMES_BY_COUNT:
        counts = ", ".join(map(str, sorted(NAMES_BY_COUNT)))
        raise ValueError(f"its skeleton has {count} joints, and vidlift knows those of {counts}")
    if names is None:
        names = COCO.names if count == 25 and _is_body_25b(keypoints) else NAMES_BY_COUNT[count]
    known = [_coco_name(name) for name in names[:count]]
    if missing := [name for name in NEEDED if name not in known]:
        raise ValueError(f"it has no joint named {missing[0]}, among {', '.join(names[:30])}")
    coco = np.zeros((len(keypoints), len(COCO), 3), np.float32)
    for joint, name in enumerate(COCO.names):
        if name in known:
            coco[:, joint] = keypoints[:, known.index(name)]
    if np.isnan(keypoints[..., 2]).all():  # It gives no confidence.
        coco[..., 2] = 0
    return finite(coco)


def _body_to_coco(keypoints: Floats, names: Sequence[str] | None = None) -> Floats:
    try:
        return to_coco(keypoints, names)
    except ValueError as error:
        raise NoBodyError(error) from error


def labelled_to_coco(keypoints: Floats, labels: Sequence[str]) -> Floats:
    """By labels that name the joints, or that number them beside those of faces and hands."""
    words = [words_of(label) for label in labels]
    names = ["_".join(w for w in own if w not in FILLERS and not w.isdigit()) for own in words]
    groups: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for joint, (name, own) in enumerate(zip(names, words, strict=True)):
        groups[name] += [(int(word), joint) for word in own if word.isdigit()][:1]
    if set(NEEDED) <= set(map(_coco_name, names)) or not any(groups.values()):
        return _body_to_coco(keypoints, names)
    known = [group for group in groups.values() if len(group) in NAMES_BY_COUNT]
    numbered = known[0] if known else max(groups.values(), key=len)
    numbered.sort()
    if numbered[0][0] > 1 or numbered[-1][0] - numbered[0][0] != len(numbered) - 1:
        raise NoBodyError("some of its numbered joints are left out; give them all, or their names")
    return _body_to_coco(keypoints[:, [joint for _, joint in numbered]])


def finite(keypoints: Floats) -> Floats:
    """With a joint that is no number, or no place in any picture, as unseen."""
    is_sound = (np.abs(keypoints) < 1e9).all(-1, keepdims=True)
    return np.where(is_sound, keypoints, 0).astype(np.float32)


def with_plain_confidence(keypoints: Floats) -> Floats:
    """AlphaPose's can reach 6, and COCO results may hold flags, or only zeros."""
    confidence = keypoints[..., 2]
    if not (claimed := confidence[confidence > 0]).size:
        confidence = np.abs(np.sign(keypoints[..., :2])).max(-1)
    elif (high := np.percentile(claimed, 95)) > MAX_PLAIN_CONFIDENCE:
        confidence = confidence / high
    return np.dstack([keypoints[..., :2], confidence.clip(0, 1)]).astype(np.float32)
