"""Each detector's joints, in the order of its files. `joints.py` picks ours from them by name."""

from vidlift.core.skeleton import COCO

SIDES = "left", "right"


def _pairs(*parts: str) -> list[str]:
    return [f"{side}_{part}" for part in parts for side in SIDES]


def _by_side(*parts: str, sides: tuple[str, ...] = SIDES) -> list[str]:
    return [f"{side}_{part}" for side in sides for part in parts]


_FEET = _by_side("big_toe", "small_toe", "heel")
_FACE = [f"face_{point}" for point in range(68)]
_FINGERS = [f"{f}_{n}" for f in ("thumb", "index", "middle", "ring", "pinky") for n in range(1, 5)]
_ARMS = _by_side("shoulder", "elbow", "wrist", sides=SIDES[::-1])
_LEGS = _by_side("hip", "knee", "ankle", sides=SIDES[::-1])
_HEAD = ["right_eye", "left_eye", "right_ear", "left_ear"]

HANDS = _by_side("hand_root", *_FINGERS)
COCO_FEET = [*COCO.names, *_FEET]
COCO_WHOLEBODY = [*COCO_FEET, *_FACE, *HANDS]
HALPE_26 = [*COCO.names, "head", "neck", "mid_hip", *_pairs("big_toe", "small_toe", "heel")]
HALPE_68 = [*HALPE_26, *HANDS]
HALPE_136 = [*HALPE_26, *_FACE, *HANDS]
OPENPOSE_18 = ["nose", "neck", *_ARMS, *_LEGS, *_HEAD]
BODY_25 = ["nose", "neck", *_ARMS, "mid_hip", *_LEGS, *_HEAD, *_FEET]
BODY_25B = [*COCO.names, "neck", "head", *_FEET]
BODY_135 = [*BODY_25B, *_by_side(*_FINGERS), *_FACE, "face_68", "face_69"]
MEDIAPIPE = [
    "nose",
    *_by_side("eye_inner", "eye", "eye_outer"),
    *_pairs("ear", "mouth", "shoulder", "elbow", "wrist", "pinky", "index", "thumb"),
    *_pairs("hip", "knee", "ankle", "heel", "foot_index"),
]

_KNOWN = [list(COCO.names), COCO_FEET, COCO_WHOLEBODY, HALPE_26, HALPE_68, HALPE_136]
_KNOWN += [OPENPOSE_18, BODY_25, BODY_135, MEDIAPIPE]
NAMES_BY_COUNT = {len(names): names for names in _KNOWN}

# Other names for parts, as one word. A finger stands for its knuckle, which is its first joint.
KNUCKLES = "index", "middle", "ring", "pinky"
PART_ALIASES = {"bigtoe": "toe", "footindex": "toe", "forefinger1": "index"}
PART_ALIASES |= {finger + end: finger for finger in KNUCKLES for end in ("", "1", "finger1")}
# Where all of some parts are seen, their mean is one of ours. Later rules override earlier ones.
MEANS = ("toe", ("toe", "small_toe")), ("hand", ("index", "pinky")), ("hand", KNUCKLES)

# BODY_25 and BODY_25B have as many joints, so they are told apart by which ones lie together.
# In each group, the first joint is close to the midpoint of the others.
_NEAR = [["nose", "left_eye"], ["nose", "right_eye"], _pairs("ear"), ["neck", *_pairs("shoulder")]]
_NEAR += [[f"{side}_heel", f"{side}_ankle"] for side in SIDES]
BODY_25_NEAR, BODY_25B_NEAR = [*_NEAR, ["mid_hip", *_pairs("hip")]], [*_NEAR, _pairs("hip")]
