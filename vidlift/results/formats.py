"""The table of output formats. The help text, the manifest and the exporter all read it.

To add a format, write a module in `exports/` and add a row here. `Exporter.write` lists the
arguments that a writer can ask for.
"""

import re
from typing import NamedTuple

from vidlift.system.manifest import JSON_NAME, NPZ_NAME

LAYOUT_SUFFIXES = {"side": "", "overlay": "-2d", "3d": "-3d"}


class Format(NamedTuple):
    writers: dict[str, str]
    """For each file's name, vidlift's `module:function` that writes it. It is imported on use.
    A name with `{id}` gives a file for each person, and `{layout}` is a suffix for the layout."""
    options: tuple[str, ...] = ()
    """The options that change what is in its files. With "rate", it has a constant frame rate."""
    spans_clip: bool = False
    """Whether it has a pose for each person throughout the clip, even before they appear."""
    is_drawn: bool = False
    """Whether it is drawn over the video, which makes it a format of `vidlift render`."""
    about: str = ""  # An explanation for the help text.


FORMATS = {
    "npz": Format({NPZ_NAME: "exports.result_files:write_npz"}),
    "json": Format({JSON_NAME: "exports.result_files:write_json"}),
    "csv": Format({"keypoints.csv": "results.exporter:write_keypoint_table"}),
    "bvh": Format(
        {"person-{id}.bvh": "exports.bvh:write_bvh"}, ("rate", "in_place"), spans_clip=True
    ),
    "glb": Format({"scene.glb": "exports.glb:write_glb"}, ("rate", "in_place")),
    "trc": Format(
        {
            "person-{id}.trc": "exports.trc:write_trc",
            "person-{id}.scale.xml": "exports.opensim:write_scale_setup",
            "person-{id}.ik.xml": "exports.opensim:write_ik_setup",
            "opensim-markers.xml": "exports.opensim:write_marker_set",
        },
        ("rate",),
    ),
    "html": Format({"viewer.html": "viewer.page:write_viewer"}, ("cutoff",)),
    "angles": Format(
        {
            "angles.csv": "results.exporter:write_angle_table",
            "angles.png": "render.angle_figure:write_angle_figure",
        },
        ("cutoff",),
    ),
    "mp4": Format(
        {"overlay{layout}.mp4": "render.overlay:write_overlay"}, is_drawn=True, about="the overlay"
    ),
    "gif": Format({"overlay{layout}.gif": "render.previews:write_gif"}, is_drawn=True),
    "sheet": Format(
        {"contact-sheet{layout}.png": "render.previews:write_sheet"},
        is_drawn=True,
        about="a contact sheet",
    ),
}
DRAWN_FORMATS = tuple(name for name, row in FORMATS.items() if row.is_drawn)


class Output(NamedTuple):
    """One file to be written."""

    name: str
    format: str
    writer: str
    person: int
    options: dict[str, str]


def list_formats(*, drawn: bool) -> str:
    *others, last = (
        f"{name} ({row.about})" if row.about else name
        for name, row in FORMATS.items()
        if row.is_drawn == drawn
    )
    return f"{', '.join(others)} and {last}"


def is_own_name(name: str) -> bool:
    """Whether vidlift gives that name to a file in a result's folder."""
    names = "|".join(file for row in FORMATS.values() for file in row.writers).replace(".", r"\.")
    layouts = "|".join(LAYOUT_SUFFIXES.values())
    return bool(re.fullmatch(names.format(id="[1-9][0-9]*", layout=f"({layouts})"), name))
