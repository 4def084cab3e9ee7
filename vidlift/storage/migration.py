"""Brings the `meta` of an earlier release up to date. No array is ever made up."""

import re
from contextlib import suppress
from typing import Any

from vidlift.core.meta import WarningCode

# Words that identify each warning, as it was written before there were codes.
OLD_WORDS: dict[WarningCode, str] = {
    "damaged_file": "^the file is damaged or cut off",
    "slow_motion": r"^the file says that it was filmed at \S+ fps$",
    "possible_slow_motion": "; if it is slow motion, give --fps",
    "size_swapped": r"^the points don't fit a \S+ picture, so it was taken as",
    "points_outside_picture": r"% of the points lie outside the \S+ picture",
    "fallback_model": " could not be fetched, so .* stood in",
    "model_file_kept": " may hold your own work, so it is kept ",
    "motionless_figure": "^a figure that never moves was taken for a poster",
    "upside_down": "^the picture seems to be upside down",
    "head_down": "^the people are head down throughout",
    "no_person": "^no person was found$",
    "unknown_person": r"^there is no person \d+: the ids",
    "legs_unseen": "^the legs of person .* are mostly out of view, so they are guessed$",
    "no_ground_contact": "^no foot of person .* above the floor is assumed$",
    "camera_travels": "^the camera itself travels, so the path of person .* can't be trusted$",
    "feet_glide": "^the planted feet of person .* or --focal may be needed$",
}


def _code_of(text: str) -> WarningCode:
    return next((code for code, words in OLD_WORDS.items() if re.search(words, text)), "other")


def _warning_codes(texts: list[str], stored: Any) -> list[str]:
    """The stored codes, unless there are none or a user's edit has put them out of step."""
    recognised: list[str] = [_code_of(text) for text in texts]
    if not isinstance(stored, list) or len(stored) != len(texts):
        return recognised
    pairs = zip(stored, recognised, strict=True)
    in_step = all(isinstance(code, str) and known in (code, "other") for code, known in pairs)
    return stored if in_step else recognised


def migrate(stored: dict[str, Any]) -> dict[str, Any]:
    """Results from before there was a world are one shot, with no floor and nobody described."""
    meta = dict(stored)
    with suppress(AttributeError, KeyError, TypeError):  # Validation then names the damage.
        meta.setdefault("people", [])
        meta["warning_codes"] = _warning_codes(meta["warnings"], meta.get("warning_codes"))
        meta.setdefault("focal_source", "given" if meta["settings"].get("focal") else "assumed")
        shot = {"first_frame": 0, "last_frame": meta["frames"] - 1, "camera": "unknown"}
        meta.setdefault("shots", [shot | {key: meta[key] for key in ("focal", "focal_source")}])
    return meta
