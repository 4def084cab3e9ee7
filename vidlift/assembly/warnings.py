"""What a result warns of about the people in it."""

import re

import numpy as np

from vidlift.core.scene import Scene
from vidlift.core.skeleton import BODY
from vidlift.core.track import SEEN_CONFIDENCE

MAX_NAMED = 12
NOTES = {
    "legless": "the legs of {} are mostly out of view, so they are guessed",
    "assumed": "no foot of {} is seen on the ground, so their height above the floor is assumed",
    "camera travels": "the camera itself travels, so the path of {} can't be trusted",
    "feet glide": (
        "the planted feet of {} keep moving, so their path can't be trusted, unless that is a "
        "treadmill or they glide: the camera may move, or --focal may be needed"
    ),
}
_ANY_NOTE = "|".join(re.escape(note).replace(r"\{\}", ".*") for note in NOTES.values())


def _is_legless(person: Scene) -> bool:
    return bool(np.median(person.confidence[:, BODY.pair("ankle")].max(1)) < SEEN_CONFIDENCE)


def fresh_warnings(scene: Scene) -> list[str]:
    """Its warnings, with those about people made anew for the people that it holds."""
    cases = {"legless": [id_ for id_ in scene.person_ids if _is_legless(scene.of_person(id_))]}
    for person in scene.meta.get("people", []):
        for case in (person["stands_on"], person["path_doubt"]):
            cases.setdefault(case, []).append(person["id"])
    warnings = [note for note in scene.meta["warnings"] if not re.fullmatch(_ANY_NOTE, note)]
    for case, note in NOTES.items():
        if ids := cases.get(case):
            more = f" and {len(ids) - MAX_NAMED} more" if len(ids) > MAX_NAMED else ""
            warnings.append(note.format(f"person {', '.join(map(str, ids[:MAX_NAMED]))}{more}"))
    return warnings
