"""What OpenSim needs beside a TRC: where its markers sit on a model, and two tools' settings."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from vidlift.core.bones import FOOT_M, has_feet
from vidlift.core.scene import Scene
from vidlift.core.skeleton import SIDE_SIGNS
from vidlift.exports.clock import Clock

MARKERS_NAME, MODEL_NAME = "opensim-markers.xml", "model.osim"
# In the Rajagopal model and its kin, each of these bodies has its origin at that joint's centre.
LEG_BODY_AT = {"hip": "femur", "knee": "tibia", "ankle": "talus"}
BODY_AT = LEG_BODY_AT | {"shoulder": "humerus", "elbow": "ulna", "wrist": "hand"}
CALCANEUS_M = -0.04877, -0.04195, 0.00792  # From the ankle: forward, up and outward.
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
FOOT_MEASURES = {("knee", "ankle"): ("tibia",), ("heel", "toe"): ("talus", "calcn", "toes")}


def _node(tag: str, *children: Element, name: str | None = None, **texts: object) -> Element:
    node = Element(tag, {"name": name} if name else {})
    for field, text in texts.items():
        SubElement(node, field).text = str(text)
    node.extend(children)
    return node


def _set(tag: str, members: list[Element]) -> Element:
    return _node(tag, _node("objects", *members))


def _write(content: Element, path: Path) -> None:
    document = Element("OpenSimDocument", Version="40000")
    document.append(content)
    indent(document)
    ElementTree(document).write(path, encoding="utf-8", xml_declaration=True)


def _places(scene: Scene) -> dict[str, tuple[str, str]]:
    """Each marker's body, and its place in that. A body's axes are forward, up and right."""
    places = {"spine": ("pelvis", SPINE_IN_PELVIS_M)}
    feet_m = FOOT_M if has_feet(scene.points("keypoints_world")) else {}
    for side, to_left in SIDE_SIGNS.items():
        places |= {f"{side}_{at}": (f"{body}_{side[0]}", "0 0 0") for at, body in BODY_AT.items()}
        for part, (_, up_m, forward_m) in feet_m.items():
            place_m = forward_m - CALCANEUS_M[0], up_m - CALCANEUS_M[1], to_left * CALCANEUS_M[2]
            places[f"{side}_{part}"] = f"calcn_{side[0]}", " ".join(f"{m:.5f}" for m in place_m)
    return places


def write_marker_set(scene: Scene, path: Path) -> None:
    markers = [
        _node("Marker", name=name, socket_parent_frame=f"/bodyset/{body}", location=place)
        for name, (body, place) in _places(scene).items()
    ]
    _write(_set("MarkerSet", markers), path)


def _measurement(pairs: list[str], bodies: list[str], axes: str = "X Y Z") -> Element:
    return _node(
        "Measurement",
        _set("MarkerPairSet", [_node("MarkerPair", markers=pair) for pair in pairs]),
        _set("BodyScaleSet", [_node("BodyScale", name=body, axes=axes) for body in bodies]),
        name=f"{bodies[0]}_{axes.replace(' ', '')}",
    )


def _time_range(person: Scene, clock: Clock, last_run: int) -> str:
    firsts, lasts = clock.run_ticks(person)
    return " ".join(f"{tick / float(clock.rate):.6f}" for tick in (firsts[0], lasts[last_run]))


def write_scale_setup(person: Scene, clock: Clock, path: Path) -> None:
    stem, sides = f"person-{person.person[0]}", [f"{s}_hip {s}_shoulder" for s in SIDE_SIGNS]
    limbs = LIMB_MEASURES | (FOOT_MEASURES if "left_toe" in _places(person) else {})
    measurements = [
        _measurement(sides, ["pelvis", "torso"], "X Y"),
        _measurement(["left_hip right_hip"], ["pelvis"], "Z"),
        _measurement(["left_shoulder right_shoulder"], ["torso"], "Z"),
    ] + [
        _measurement([f"{side}_{start} {side}_{end}"], [f"{body}_{side[0]}" for body in bodies])
        for side in SIDE_SIGNS
        for (start, end), bodies in limbs.items()
    ]
    scaler = _node(
        "ModelScaler",
        _set("MeasurementSet", measurements),
        scaling_order="measurements",
        marker_file=f"{stem}.trc",
        time_range=_time_range(person, clock, last_run=0),  # Gaps would bias the lengths.
        output_model_file=f"{stem}.osim",
    )
    maker = _node("GenericModelMaker", model_file=MODEL_NAME, marker_set_file=MARKERS_NAME)
    _write(_node("ScaleTool", maker, scaler, _node("MarkerPlacer", apply="false"), name=stem), path)


def write_ik_setup(person: Scene, clock: Clock, path: Path) -> None:
    stem = f"person-{person.person[0]}"
    weights = dict.fromkeys(_places(person), 1) | {"spine": SPINE_WEIGHT}
    tasks = [_node("IKMarkerTask", name=name, weight=weight) for name, weight in weights.items()]
    tool = _node(
        "InverseKinematicsTool",
        _set("IKTaskSet", tasks),
        name=stem,
        model_file=f"{stem}.osim",
        marker_file=f"{stem}.trc",
        time_range=_time_range(person, clock, last_run=-1),
        output_motion_file=f"{stem}.mot",
    )
    _write(tool, path)
