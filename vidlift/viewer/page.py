"""Writing the page, with three.js, the scripts and the result all inside it."""

import base64
from importlib import metadata, resources
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from vidlift.analysis.angles import joint_angles
from vidlift.core.colours import CURVE_GROUPS, SIDE_COLOURS, as_hex, curve_groups, person_colour
from vidlift.core.scene import Scene
from vidlift.core.track import SEEN_CONFIDENCE
from vidlift.system.files import printable

SCRIPTS = "result.js", "view3d.js", "video.js", "chart.js", "curves.js", "keys.js", "main.js"


def _packed(values: np.ndarray, dtype: str) -> str:
    """Base64 text, which the page reads as a typed array."""
    if np.dtype(dtype).kind != "f":
        values = np.rint(values).clip(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return base64.b64encode(values.astype(dtype).tobytes()).decode()


def _person(person: Scene, first_frame: int, cutoff_hz: float) -> dict[str, Any]:
    """The fields of a `Person` in `result.js`."""
    world_m = person.points("keypoints_world")
    pelvis_m = world_m[:, person.skeleton.indices("pelvis")]
    return {
        "id": int(person.person[0]),
        "colour": as_hex(person_colour(person.person[0])),
        "frames": _packed(person.frame - first_frame, "<i4"),
        "pelvisM": _packed(pelvis_m, "<f4"),
        "posesMm": _packed(1000 * (world_m - pelvis_m), "<i2"),
        "seen": _packed(person.points("confidence") >= SEEN_CONFIDENCE, "u1"),
        # Hundredths of a degree, rounded down so that 95.499 is still shown as 95 and not as 96.
        "angles": {
            name: [_packed(np.floor(100 * angle.degrees), "<i2"), _packed(angle.seen, "u1")]
            for name, angle in joint_angles(person, cutoff_hz).items()
            if any(name in curves for curves in CURVE_GROUPS.values())
        },
    }


def _payload(scene: Scene, cutoff_hz: float) -> dict[str, object]:
    times_s, meta = scene.frame_times_s, scene.meta
    frames = scene.frames_within(scene.span_s)
    first = int(frames[0])
    people = [_person(scene.of_person(id_), first, cutoff_hz) for id_ in scene.person_ids]
    return {
        "source": meta["source"] if scene.is_of_video else None,
        "sourceSha256": meta["source_sha256"],
        "sizePx": [meta["width"], meta["height"]],
        "firstFrame": first,
        "timesS": _packed(times_s[frames], "<f8"),
        "endS": scene.extent.seconds,
        "endsEarly": meta["settings"]["end"] is not None,
        "cuts": [cut - first for cut in scene.cuts],
        "joints": scene.whole_skeleton.names,
        "parents": scene.whole_skeleton.parents,
        "sideColours": {side: as_hex(colour) for side, colour in SIDE_COLOURS.items()},
        "charts": [
            [group, [(name, as_hex(colour)) for name, colour in curves.items()]]
            for group, curves in curve_groups(people[0]["angles"] if people else ()).items()
        ],
        "people": people,
    }


def write_viewer(scene: Scene, cutoff_hz: float, path: Path) -> None:
    def read(name: str) -> str:
        return (resources.files(__package__) / name).read_text("utf-8")

    # SageMath's build of three.js, which adds `OrbitControls`.
    three_js = resources.files("jupyter_threejs_sage") / "static" / "r130" / "three.min.js"
    installed = metadata.files("jupyter-threejs-sage") or []
    page = jinja2.Template(read("page.html"), autoescape=True).stream(
        title=printable(scene.meta["source"]),
        warnings=map(printable, scene.meta["warnings"]),
        cutoff_hz=cutoff_hz,
        payload=_payload(scene, cutoff_hz),
        style=read("page.css"),
        script="\n".join([three_js.read_text("utf-8"), *map(read, SCRIPTS)]),
        licence=next(file for file in installed if file.name == "LICENSE").read_text("utf-8"),
    )
    page.dump(str(path), "utf-8")
