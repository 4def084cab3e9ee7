"""`scene.glb`: a skinned figure for each person, in one glTF 2.0 scene and one animation."""

import struct
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from scipy.spatial.transform import Rotation

from vidlift.core.arrays import Floats
from vidlift.core.colours import SIDE_COLOURS, Colour, person_colour
from vidlift.exports.clock import Clock
from vidlift.exports.rig.animation import Animation
from vidlift.exports.rig.humanoid import Rig
from vidlift.exports.rig.rotations import aim
from vidlift.exports.rig.skin import Mesh, make_skin

COMPONENT_TYPES = {"u1": 5121, "<u2": 5123, "<f4": 5126}
ACCESSOR_TYPES = {(): "SCALAR", (3,): "VEC3", (4,): "VEC4", (4, 4): "MAT4"}
VERTICES, INDICES = 34962, 34963
HIDDEN_SCALE = 1e-4  # glTF can't animate visibility, and a matrix of zeros has no inverse.
IN_PLACE_SPACING_M = 1.5


class _Document:
    def __init__(self) -> None:
        self.lists: dict[str, list[Any]] = defaultdict(list)
        self.binary = bytearray()
        self.channels: list[dict[str, Any]] = []
        self.samplers: list[dict[str, Any]] = []

    def add(self, kind: str, **entry: object) -> int:
        self.lists[kind].append(entry)
        return len(self.lists[kind]) - 1

    def array(self, values: np.ndarray, dtype: str = "<f4", **view: int) -> int:
        values = np.ascontiguousarray(values, dtype)
        view |= {"buffer": 0, "byteOffset": len(self.binary), "byteLength": values.nbytes}
        self.binary += values.tobytes() + bytes(-values.nbytes % 4)
        flat = values.reshape(len(values), -1)
        return self.add(
            "accessors",
            bufferView=self.add("bufferViews", **view),
            componentType=COMPONENT_TYPES[dtype],
            type=ACCESSOR_TYPES[values.shape[1:]],
            count=len(values),
            min=flat.min(0).tolist(),
            max=flat.max(0).tolist(),
        )

    def animate(self, node: int, path: str, times: int, values: Floats) -> None:
        """A scale only hides and shows, so it changes in steps."""
        target, how = {"node": node, "path": path}, "STEP" if path == "scale" else "LINEAR"
        self.channels.append({"sampler": len(self.samplers), "target": target})
        self.samplers.append({"input": times, "output": self.array(values), "interpolation": how})

    def write(self, roots: list[int], path: Path) -> None:
        self.add("scenes", **({"nodes": roots} if roots else {}))
        if self.binary:
            self.add("buffers", byteLength=len(self.binary))
            self.add("animations", name="motion", channels=self.channels, samplers=self.samplers)
        asset = {"version": "2.0", "generator": "vidlift"}
        text = msgspec.json.encode({"asset": asset, "scene": 0, **self.lists})
        parts: list[bytes | bytearray] = []
        for kind, chunk in (b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", self.binary):
            parts += [struct.pack("<I4s", len(chunk), kind), chunk] if chunk else []
        with path.open("wb") as file:
            file.writelines([struct.pack("<4sII", b"glTF", 2, 12 + sum(map(len, parts))), *parts])


def _primitive(document: _Document, mesh: Mesh, name: str, colour: Colour) -> dict[str, object]:
    linear = (np.array([*colour[::-1], 255]) / 255) ** 2.2
    surface = {"baseColorFactor": linear.tolist(), "metallicFactor": 0, "roughnessFactor": 0.7}
    first = np.tile([1, 0, 0, 0], (len(mesh.bones), 1))  # Each vertex follows one bone.
    return {
        "attributes": {
            "POSITION": document.array(mesh.points_m, target=VERTICES),
            "NORMAL": document.array(mesh.normals, target=VERTICES),
            "JOINTS_0": document.array(first * mesh.bones[:, None], "u1", target=VERTICES),
            "WEIGHTS_0": document.array(first, target=VERTICES),
        },
        "indices": document.array(mesh.triangles.ravel(), "<u2", target=INDICES),
        "material": document.add("materials", name=name, pbrMetallicRoughness=surface),
    }


def _add_bones(document: _Document, animation: Animation, clock: Clock) -> tuple[list[int], Floats]:
    """Gives each bone's node, from the root on, and its inverse bind matrix."""
    rig, (_, up, forward) = animation.rig, np.eye(3)
    times = document.array((animation.ticks - clock.ticks[0]) / float(clock.rate))
    nodes: dict[str, int] = {}
    axes, binds = {}, np.tile(np.eye(4), (len(rig.bones), 1, 1))
    for bind, (name, (parent, offset_m, tail_m)) in zip(binds, rig.bones.items(), strict=True):
        # Editors draw a bone along its y axis. Knees and elbows then flex about their own x.
        axes[name] = aim(Rotation.identity(), up, tail_m, forward if tail_m[1] < 0 else None)
        bind[:3] = axes[name].inv().as_matrix() @ np.c_[np.eye(3), -rig.head_m(name)]
        to_parent = axes[parent].inv() if parent else Rotation.identity()
        place_m, rest = to_parent.apply(offset_m).tolist(), (to_parent * axes[name]).as_quat()
        nodes[name] = document.add("nodes", name=name, translation=place_m, rotation=rest.tolist())
        if parent:
            document.lists["nodes"][nodes[parent]].setdefault("children", []).append(nodes[name])
        keys = (to_parent * animation.rotations[name] * axes[name]).as_quat()
        # q and -q are one rotation, but editors interpolate each component on its own.
        keys[1:][np.cumsum((keys[1:] * keys[:-1]).sum(1) < 0) % 2 == 1] *= -1
        document.animate(nodes[name], "rotation", times, keys)
    document.animate(nodes["Hips"], "translation", times, animation.hips_m)
    return [*nodes.values()], binds


def _add_figure(document: _Document, rig: Rig, bones: list[int], binds: Floats, person: int) -> int:
    name, colours = f"person-{person}", SIDE_COLOURS | {"centre": person_colour(person)}
    primitives = [
        _primitive(document, mesh, f"{name}-{side}", colours[side])
        for side, mesh in make_skin(rig).items()
    ]
    inverses = document.array(binds.mT)  # Columns first.
    mesh = document.add("meshes", name=name, primitives=primitives)
    skin = document.add("skins", name=name, joints=bones, inverseBindMatrices=inverses)
    return document.add("nodes", name=f"{name}-body", mesh=mesh, skin=skin)


def _hide_while_away(document: _Document, node: int, animation: Animation, clock: Clock) -> None:
    first, end = int(animation.ticks[0]), int(animation.ticks[-1] + 1)
    before, after = [False] * (first > clock.ticks[0]), [False] * (end <= clock.ticks[-1])
    if not (shown := np.array([*before, *animation.present, *after])).all():
        changes = np.flatnonzero(np.diff(shown)) + 1
        # Between two ticks, so that rounding never hides somebody in their first frame.
        ticks = np.r_[clock.ticks[0], first - len(before) + changes - 0.5, clock.ticks[-1]]
        scales = np.where(shown[np.r_[0, changes, -1], None], np.ones(3), HIDDEN_SCALE)
        times = document.array((ticks - clock.ticks[0]) / float(clock.rate))
        document.animate(node, "scale", times, scales)


def write_glb(
    animations: Mapping[int, Animation], clock: Clock, path: Path, *, in_place: bool
) -> None:
    document, roots = _Document(), []
    for rank, (person, animation) in enumerate(animations.items()):
        bones, binds = _add_bones(document, animation, clock)
        place = {"translation": [rank * IN_PLACE_SPACING_M, 0, 0]} if in_place and rank else {}
        armature = document.add("nodes", name=f"person-{person}", children=bones[:1], **place)
        _hide_while_away(document, armature, animation, clock)
        roots += [armature, _add_figure(document, animation.rig, bones, binds, person)]
    document.write(roots, path)
