"""The colours of every picture, figure and page, in OpenCV's BGR order."""

from collections.abc import Collection

from vidlift.core.skeleton import WHOLE_BODY

Colour = tuple[int, int, int]

# Orange and blue stay apart in every common kind of colour blindness.
SIDE_COLOURS: dict[str, Colour] = {
    "left": (50, 150, 255),
    "right": (255, 190, 70),
}
# For trunks, heads, trails and ids. None of them is near that orange or blue.
PERSON_COLOURS: list[Colour] = [
    (150, 230, 120),
    (200, 140, 255),
    (120, 240, 250),
    (255, 150, 185),
    (215, 235, 150),
    (115, 110, 250),
    (235, 235, 235),
    (70, 200, 170),
]
# The angles that share a chart.
CURVE_GROUPS: dict[str, dict[str, Colour]] = {
    f"{joint} {way}": {f"{side}_{joint}_{way}": colour for side, colour in SIDE_COLOURS.items()}
    for joint, ways in {
        "knee": ["flexion"],
        "hip": ["flexion", "abduction"],
        "ankle": ["dorsiflexion"],
        "foot": ["progression"],
        "elbow": ["flexion"],
        "shoulder": ["flexion", "abduction"],
    }.items()
    for way in ways
} | {
    "trunk": {
        "trunk_flexion": PERSON_COLOURS[0],
        "trunk_side_bend": PERSON_COLOURS[1],
        "trunk_rotation": (170, 170, 170),
    }
}


def curve_groups(angles: Collection[str]) -> dict[str, dict[str, Colour]]:
    """The charts of a result that has those angles."""
    return {group: curves for group, curves in CURVE_GROUPS.items() if curves.keys() <= {*angles}}


def person_colour(person: int) -> Colour:
    return PERSON_COLOURS[(person - 1) % len(PERSON_COLOURS)]


def joint_colours(centre: Colour) -> list[Colour]:
    return [SIDE_COLOURS.get(side, centre) for side in WHOLE_BODY.sides]


def as_hex(colour: Colour, brightness: float = 1) -> str:
    return f"#{bytes(round(brightness * part) for part in colour[::-1]).hex()}"
