"""Skeletons as values. Every index list in vidlift is derived from these."""

from dataclasses import dataclass
from functools import cached_property

CROWN_REACH = 1.45  # From the shoulders, as a multiple of the way to the ears.
SIDE_SIGNS = {"left": 1, "right": -1}  # Along a body's own x axis, which points to its left.


@dataclass(frozen=True)
class Skeleton:
    """Named joints in a tree. Left and right are the person's own."""

    names: tuple[str, ...]
    parents: tuple[int, ...]  # The index of each joint's parent; -1 for the root.

    @classmethod
    def from_tree(cls, parent_of: dict[str, str | None]) -> "Skeleton":
        names = tuple(parent_of)
        return cls(names, tuple(names.index(p) if p else -1 for p in parent_of.values()))

    def extended(self, parent_of: dict[str, str]) -> "Skeleton":
        """With those of the joints that it lacks after its own, which keep their indices."""
        new = {name: parent for name, parent in parent_of.items() if name not in self.names}
        names = self.names + tuple(new)
        return Skeleton(names, self.parents + tuple(map(names.index, new.values())))

    def first(self, count: int) -> "Skeleton":
        return Skeleton(self.names[:count], self.parents[:count])

    def with_descendants(self, joints: list[int]) -> list[int]:
        found = list(joints)
        for parent, child in self.bones:
            found += [child] if parent in found and child not in found else []
        return found

    def __len__(self) -> int:
        return len(self.names)

    def indices(self, *names: str) -> list[int]:
        return [self.names.index(name) for name in names]

    def pair(self, *parts: str) -> list[int]:
        """The left and the right joint of each part, such as "hip"."""
        return self.indices(*(f"{side}_{part}" for part in parts for side in ("left", "right")))

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """ "left", "right" or "centre" for each joint."""
        prefixes = (name.partition("_")[0] for name in self.names)
        return tuple(prefix if prefix in ("left", "right") else "centre" for prefix in prefixes)

    @cached_property
    def parts(self) -> tuple[str, ...]:
        """Each joint's name without its side."""
        return tuple(name.removeprefix("left_").removeprefix("right_") for name in self.names)

    @cached_property
    def mirror(self) -> list[int]:
        """The permutation that exchanges left and right."""
        other = {"left": "right_", "right": "left_", "centre": ""}
        return self.indices(*(other[s] + p for s, p in zip(self.sides, self.parts, strict=True)))

    @cached_property
    def bones(self) -> list[tuple[int, int]]:
        """(parent, child) pairs."""
        return [(parent, child) for child, parent in enumerate(self.parents) if parent >= 0]


COCO = Skeleton.from_tree(
    {
        "nose": None,
        "left_eye": "nose",
        "right_eye": "nose",
        "left_ear": "left_eye",
        "right_ear": "right_eye",
        "left_shoulder": "nose",
        "right_shoulder": "nose",
        "left_elbow": "left_shoulder",
        "right_elbow": "right_shoulder",
        "left_wrist": "left_elbow",
        "right_wrist": "right_elbow",
        "left_hip": "left_shoulder",
        "right_hip": "right_shoulder",
        "left_knee": "left_hip",
        "right_knee": "right_hip",
        "left_ankle": "left_knee",
        "right_ankle": "right_knee",
    }
)

H36M = Skeleton.from_tree(
    {
        "pelvis": None,
        "right_hip": "pelvis",
        "right_knee": "right_hip",
        "right_ankle": "right_knee",
        "left_hip": "pelvis",
        "left_knee": "left_hip",
        "left_ankle": "left_knee",
        "spine": "pelvis",
        "thorax": "spine",
        "nose": "thorax",
        "head": "nose",
        "left_shoulder": "thorax",
        "left_elbow": "left_shoulder",
        "left_wrist": "left_elbow",
        "right_shoulder": "thorax",
        "right_elbow": "right_shoulder",
        "right_wrist": "right_elbow",
    }
)

# Points beyond the joints of a result, each with its parent. The toe is the ball of the foot, and
# the hand is the middle of the knuckles.
EXTRA_PARTS = {"heel": "{}_ankle", "toe": "{}_ankle", "hand": "{}_wrist", "ear": "head"}
EXTRA_POINTS = {
    f"{side}_{part}": parent.format(side)
    for part, parent in EXTRA_PARTS.items()
    for side in SIDE_SIGNS
}

# Stages use these, and ask them for joints by name. Only readers of a standard name it.
DETECTED = COCO.extended(EXTRA_POINTS)
"""The points of a 2D track. A source that lacks one gives it a confidence of 0."""
BODY = H36M
"""The joints of a result."""
WHOLE_BODY = BODY.extended(EXTRA_POINTS)
"""Those joints, and then the extra points. A lifter gives either skeleton."""
