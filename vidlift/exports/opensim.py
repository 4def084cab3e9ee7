"""What OpenSim needs beside a TRC: where its markers sit on a model, and two tools' settings."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, indent

from vidlift.core.scene import Scene
from vidlift.core.skeleton import SIDE_SIGNS
from vidlift.exports.clock import Clock

MARKERS_NAME, MODEL_NAME = "opensim-markers.xml", "model.osim"
# In the Rajagopal model and its kin, each of these bodies has its origin at that joint's centre.
BODY_AT = {
    "hip": "femur",
    "knee": "tibia",
    "ankle": "talus",
    "shoulder": "humerus",
    "elbow": "ulna",
    "wrist": "hand",
}
# Two hips alone would leave the pelvis free to tilt. This is 30 cm above their midpoint.
SPINE_IN_PELVIS_M = "-0.056 0.22 0"
SPINE_WEIGHT = 0.2
# A pair of joints, and the bodies that are scaled by their distance.
LIMB_MEASURES = {
    ("hip", "knee"): ("femur", "patella"),
    ("knee", "ankle"): ("tibia", "talus", "calcn", "toes"),
    ("shoulder", "elbow"): ("humerus",),
    ("elbow", "wrist"): ("ulna", "radius", "hand"),
}


def _node(tag: str, *children: Element, name: str | None = None, **texts: object) -> Element:
    node = Element(tag, {"name": name} if name else {})
    for field, text in texts.items():
        node.append(child := Element(field))
        child.text = str(text)
    node.extend(children)
    return node


def _set(tag: str, members: list[Element]) -> Element:
    return _node(tag, _node("objects", *members))


def _write(content: Element, path: Path) -> None:
    document = Element("OpenSimDocument", Version="40000")
    document.append(content)
    indent(document)
    ElementTree(document).write(path, encoding="utf-8", xml_declaration=True)


def _places() -> dict[str, tuple[str, str]]:
    """Each marker's body, and its place in that."""
    return {"spine": ("pelvis", SPINE_IN_PELVIS_M)} | {
        f"{side}_{part}": (f"{body}_{side[0]}", "0 0 0")
        for side in SIDE_SIGNS
        for part, body in BODY_AT.items()
    }


def write_marker_set(path: Path) -> None:
    markers = [
        _node("Marker", name=name, socket_parent_frame=f"/bodyset/{body}", location=place)
        for name, (body, place) in _places().items()
    ]
    _write(_set("MarkerSet", markers), path)


def _measurement(pairs: list[str], bodies: list[str], axes: str = "X Y Z") -> Element:
    return _node(
        "Measurement",
        _set("MarkerPairSet", [_node("MarkerPair", markers=pair) for pair in pairs]),
        _set("BodyScaleSet", [_node("BodyScale", name=body, axes=axes) for body in bodies]),
        name=f"{bodies[0]}_{axes.replace(' ', '')}",
    )


def _time_range(clock: Clock, *ticks: int) -> str:
    return " ".join(f"{tick / float(clock.rate):.6f}" for tick in ticks)


def write_scale_setup(person: Scene, clock: Clock, path: Path) -> None:
    stem = f"person-{person.person[0]}"
    firsts, lasts = clock.run_ticks(person)
    sides = [f"{side}_hip {side}_shoulder" for side in SIDE_SIGNS]
    measurements = [
        _measurement(sides, ["pelvis", "torso"], "X Y"),
        _measurement(["left_hip right_hip"], ["pelvis"], "Z"),
        _measurement(["left_shoulder right_shoulder"], ["torso"], "Z"),
    ] + [
        _measurement([f"{side}_{start} {side}_{end}"], [f"{body}_{side[0]}" for body in bodies])
        for side in SIDE_SIGNS
        for (start, end), bodies in LIMB_MEASURES.items()
    ]
    scaler = _node(
        "ModelScaler",
        _set("MeasurementSet", measurements),
        scaling_order="measurements",
        marker_file=f"{stem}.trc",
        time_range=_time_range(clock, firsts[0], lasts[0]),  # Gaps would bias the lengths.
        output_model_file=f"{stem}.osim",
    )
    maker = _node("GenericModelMaker", model_file=MODEL_NAME, marker_set_file=MARKERS_NAME)
    _write(_node("ScaleTool", maker, scaler, _node("MarkerPlacer", apply="false"), name=stem), path)


def write_ik_setup(person: Scene, clock: Clock, path: Path) -> None:
    stem = f"person-{person.person[0]}"
    firsts, lasts = clock.run_ticks(person)
    tasks = [
        _node("IKMarkerTask", name=name, weight=SPINE_WEIGHT if name == "spine" else 1)
        for name in _places()
    ]
    tool = _node(
        "InverseKinematicsTool",
        _set("IKTaskSet", tasks),
        name=stem,
        model_file=f"{stem}.osim",
        marker_file=f"{stem}.trc",
        time_range=_time_range(clock, firsts[0], lasts[-1]),
        output_motion_file=f"{stem}.mot",
    )
    _write(tool, path)
