"""A result's warnings about the people in it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, repeat

import numpy as np

from vidlift.core.meta import ResultWarning, WarningCode
from vidlift.core.scene import Scene
from vidlift.core.track import SEEN_CONFIDENCE

MAX_NAMED = 12
TEMPLATES: dict[WarningCode, str] = {
    "legs_unseen": "the legs of {} are mostly out of view, so they are guessed",
    "no_ground_contact": (
        "no foot of {} is seen on the ground, so their height above the floor is assumed"
    ),
    "camera_travels": "the camera itself travels, so the path of {} can't be trusted",
    "feet_glide": (
        "the planted feet of {} keep moving, so their path can't be trusted, unless that is a "
        "treadmill or they glide: the camera may move, or --focal may be needed"
    ),
}


def _legs_are_unseen(person: Scene) -> bool:
    ankles = person.confidence[:, person.skeleton.pair("ankle")]
    return bool(np.median(ankles.max(1)) < SEEN_CONFIDENCE)


def with_warnings(scene: Scene, added: Iterable[ResultWarning] = ()) -> Scene:
    """Adds those warnings, and writes the ones about people anew for the people that it holds."""
    meta, people = scene.meta, scene.meta["people"]
    concerned = {
        "legs_unseen": [id_ for id_ in scene.person_ids if _legs_are_unseen(scene.of_person(id_))],
        "no_ground_contact": [one["id"] for one in people if one["stands_on"] == "assumed"],
        "camera_travels": [one["id"] for one in people if one["path_doubt"] == "camera travels"],
        "feet_glide": [one["id"] for one in people if one["path_doubt"] == "feet glide"],
    }
    # A script may have appended warnings of its own, without codes.
    stored = zip(chain(meta["warning_codes"], repeat("other")), meta["warnings"], strict=False)
    warnings = [(code, text) for code, text in stored if code not in TEMPLATES]
    warnings += [warning for warning in added if warning not in warnings]
    for code, template in TEMPLATES.items():
        if ids := concerned[code]:
            more = f" and {len(ids) - MAX_NAMED} more" if len(ids) > MAX_NAMED else ""
            named = f"person {', '.join(map(str, ids[:MAX_NAMED]))}{more}"
            warnings.append((code, template.format(named)))
    codes, texts = [code for code, _ in warnings], [text for _, text in warnings]
    return replace(scene, meta=meta | {"warnings": texts, "warning_codes": codes})
