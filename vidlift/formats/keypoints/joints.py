"""Other detectors' joints and confidences to COCO's order and a scale of 0 to 1."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.skeleton import COCO


def _limbs(*parts: str) -> list[str]:
    return [f"{side}_{part}" for side in ("right", "left") for part in parts]


ARMS, LEGS = _limbs("shoulder", "elbow", "wrist"), _limbs("hip", "knee", "ankle")
FACE = _limbs("eye") + _limbs("ear")
BODY_25 = ["nose", "neck", *ARMS, "mid_hip", *LEGS, *FACE]
NAMES_BY_COUNT: dict[int, Sequence[str]] = {18: ["nose", "neck", *ARMS, *LEGS, *FACE], 25: BODY_25}
# COCO, with feet, Halpe and COCO-WholeBody all begin alike.
NAMES_BY_COUNT |= dict.fromkeys((17, 23, 26, 68, 133, 136), COCO.names)
NEEDED = _limbs("shoulder", "hip")
SIDED = re.compile(
    r"(left|right|l|r)?(eye|ear|shoulder|elbow|wrist|hip|knee|ankle)(left|right|l|r)?"
)
MOST_PLAIN_CONFIDENCE = 1.2


def _coco_name(name: str) -> str:
    """For LShoulder, shoulder_left, "Left Shoulder" and the like."""
    plain = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name)).lower()
    if (match := SIDED.fullmatch(plain)) and (side := match[1] or match[3]):
        return f"{'left' if side[0] == 'l' else 'right'}_{match[2]}"
    return plain


def _is_body_25b(keypoints: Floats) -> bool:
    """It has as many joints as BODY_25, but begins as COCO does: none is between the hips."""
    neck, middle, right, left = map(BODY_25.index, ("neck", "mid_hip", "right_hip", "left_hip"))
    points_px = keypoints[(keypoints[:, [neck, middle, right, left], 2] > 0).all(1), :, :2]
    between_px = points_px[:, [left, right]].mean(1)
    off_px, back_px = (np.hypot(*(points_px[:, joint] - between_px).T) for joint in (middle, neck))
    return bool(2 * (off_px > 0.1 * back_px).sum() > len(points_px))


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
    return finite(coco)


def finite(keypoints: Floats) -> Floats:
    """With a joint that is no number, or no place in any picture, as unseen."""
    is_sound = (np.abs(keypoints) < 1e9).all(-1, keepdims=True)
    return np.where(is_sound, keypoints, 0).astype(np.float32)


def with_plain_confidence(keypoints: Floats) -> Floats:
    """AlphaPose's can reach 6, and COCO results may hold flags, or only zeros."""
    confidence = keypoints[..., 2]
    if not (claimed := confidence[confidence > 0]).size:
        confidence = np.abs(np.sign(keypoints[..., :2])).max(-1)
    elif (high := np.percentile(claimed, 95)) > MOST_PLAIN_CONFIDENCE:
        confidence = confidence / high
    return np.dstack([keypoints[..., :2], confidence.clip(0, 1)]).astype(np.float32)
