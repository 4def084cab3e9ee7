"""Exports as other programs read them. Nothing here uses vidlift's rig or writers."""

import json
import shutil
import subprocess
import sys
import venv
from functools import cache
from typing import NamedTuple

import numpy as np
import pybvh
import pygltflib
import pytest
import trc
from scipy.spatial.transform import Rotation

from tests.support.helpers import ROOT
from vidlift.core.skeleton import BODY

TOOLS = ROOT / ".test-tools"
BONE_AT = {"pelvis": "Hips", "spine": "Spine1", "thorax": "Neck", "nose": "Nose", "head": "HeadTop"}
BONE_AT |= {
    f"{side}_{joint}": side.title() + bone
    for side in ("left", "right")
    for joint, bone in zip(
        ("hip", "knee", "ankle", "shoulder", "elbow", "wrist"),
        ("UpLeg", "Leg", "Foot", "Arm", "ForeArm", "Hand"),
        strict=True,
    )
}
VALIDATE = """
const bytes = new Uint8Array(require("fs").readFileSync(process.argv[1]));
require("gltf-validator").validateBytes(bytes).then(r => console.log(JSON.stringify(r.issues)));
"""


def as_keypoints(heads_m):
    return np.stack([heads_m[BONE_AT[name]] for name in BODY.names], axis=-2)


class Take(NamedTuple):
    times_s: np.ndarray
    heads_m: dict
    """Where each bone begins, in each frame."""
    rotations: dict
    """Each bone's rotation against its parent."""

    @property
    def keypoints_m(self):
        return as_keypoints(self.heads_m)

    @property
    def steps_deg(self):
        return np.degrees([(r[:-1].inv() * r[1:]).magnitude() for r in self.rotations.values()])


def open_bvh(path):
    return pybvh.read_bvh_file(path, world_up="+y")


def read_bvh(path):
    bvh = open_bvh(path)
    heads_m, matrices = bvh.joint_positions().swapaxes(0, 1), bvh.to_rotmat()[1].swapaxes(0, 1)
    return Take(
        np.arange(bvh.frame_count) * bvh.frame_time,
        dict(zip(bvh.joint_names, heads_m, strict=True)),
        dict(zip(bvh.joint_names, map(Rotation.from_matrix, matrices), strict=True)),
    )


class Glb:
    def __init__(self, path):
        self.gltf = pygltflib.GLTF2().load(path)
        (animation,) = self.gltf.animations
        self.curves = {
            (channel.target.node, channel.target.path): animation.samplers[channel.sampler]
            for channel in animation.channels
        }

    def array(self, index):
        accessor = self.gltf.accessors[index]
        view = self.gltf.bufferViews[accessor.bufferView]
        data = self.gltf.binary_blob()[view.byteOffset : view.byteOffset + view.byteLength]
        dtype = {5121: "u1", 5123: "u2", 5126: "f4"}[accessor.componentType]
        return np.frombuffer(data, dtype).reshape(accessor.count, -1).astype(float)

    def node(self, name):
        return [node.name for node in self.gltf.nodes].index(name)

    def _values(self, index, path, default):
        if curve := self.curves.get((index, path)):
            return self.array(curve.output)
        return np.array(getattr(self.gltf.nodes[index], path) or default, float)

    def _posed(self, index, place_m, rotation):
        """For this node and those under it: its place, and its world and own rotations."""
        own = Rotation.from_quat(self._values(index, "rotation", (0, 0, 0, 1)))
        place_m = place_m + rotation.apply(self._values(index, "translation", (0, 0, 0)))
        nodes = {index: (place_m, rotation * own, own)}
        for child in self.gltf.nodes[index].children:
            nodes |= self._posed(child, place_m, rotation * own)
        return nodes

    def take(self, person):
        armature, nodes = self.node(f"person-{person}"), self.gltf.nodes
        bones = self._posed(armature, 0, Rotation.identity())
        del bones[armature]
        return Take(
            self.array(self.curves[nodes[armature].children[0], "rotation"].input)[:, 0],
            {nodes[index].name: place_m for index, (place_m, _, _) in bones.items()},
            {nodes[index].name: own for index, (_, _, own) in bones.items()},
        )

    def is_shown(self, person, times_s):
        if not (curve := self.curves.get((self.node(f"person-{person}"), "scale"))):
            return np.ones(len(times_s), bool)
        assert curve.interpolation == "STEP"
        keys = np.searchsorted(self.array(curve.input)[:, 0], times_s, side="right") - 1
        return self.array(curve.output)[keys, 0] == 1

    def skin_m(self, person, key):
        """The skinned vertices of each material."""
        body = self.gltf.nodes[self.node(f"person-{person}-body")]
        skin = self.gltf.skins[body.skin]
        bones = self._posed(self.node(f"person-{person}"), 0, Rotation.identity())
        worlds = [np.c_[bones[j][1][key].as_matrix(), bones[j][0][key]] for j in skin.joints]
        matrices = worlds @ self.array(skin.inverseBindMatrices).reshape(-1, 4, 4).mT
        parts_m = {}
        for part in self.gltf.meshes[body.mesh].primitives:
            points_m, joints, weights = (
                self.array(getattr(part.attributes, name))
                for name in ("POSITION", "JOINTS_0", "WEIGHTS_0")
            )
            parts_m[self.gltf.materials[part.material].name] = np.einsum(
                "vw,vwij,vj->vi",
                weights,
                matrices[joints.astype(int)],
                np.insert(points_m, 3, 1, 1),
            )
        return parts_m


def read_trc(path, skeleton=BODY):
    """The file, and those markers (frames, points, 3)."""
    data = trc.TRCData()
    data.load(path)
    return data, np.stack([data[name] for name in skeleton.names], axis=1)


@cache
def _install_validator():
    if not (npm := shutil.which("npm")):
        pytest.skip("needs npm on the PATH, for the Khronos validator")
    if not (TOOLS / "node_modules" / "gltf-validator").is_dir():
        install = [npm, "install", "--silent", "--prefix", TOOLS, "gltf-validator@2.0.0-dev.3.10"]
        subprocess.run(install, check=True)


def gltf_issues(path):
    """The errors, warnings and hints of the Khronos validator."""
    _install_validator()
    report = subprocess.check_output(["node", "-e", VALIDATE, path.absolute()], cwd=TOOLS)
    return json.loads(report)["messages"]


@cache
def python_with(package):
    """An environment of its own, since these packages are large and pin NumPy."""
    python = TOOLS / package / "bin" / "python"
    if not python.exists():
        venv.create(TOOLS / package)
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", python, "install", "-qq", package], check=True
    )
    return python
