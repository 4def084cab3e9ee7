"""Run by Blender's Python: import a file with the importer's defaults, and say what is there."""

import json
import sys

import bpy

source, report = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
if source.endswith(".bvh"):
    bpy.ops.import_anim.bvh(filepath=source, update_scene_fps=True, update_scene_duration=True)
else:
    scene.render.fps = 30
    bpy.ops.import_scene.gltf(filepath=source)
armatures = [item for item in scene.objects if item.type == "ARMATURE"]
bodies = [item for item in scene.objects if item.type == "MESH" and item.find_armature()]
first, last = (round(end) for end in bpy.data.actions[0].frame_range)


def corners(body):
    posed = body.evaluated_get(bpy.context.evaluated_depsgraph_get())
    points = [posed.matrix_world @ vertex.co for vertex in posed.to_mesh().vertices]
    return [[pick(axis) for axis in zip(*points, strict=True)] for pick in (min, max)]


def heads(armature):
    return {bone.name: list(armature.matrix_world @ bone.head) for bone in armature.pose.bones}


frames = []
for frame in range(first, last + 1):
    scene.frame_set(frame)
    frames.append(
        {
            "bones": {armature.name: heads(armature) for armature in armatures},
            "boxes": {body.find_armature().name: corners(body) for body in bodies},
        }
    )
with open(report, "w") as file:
    json.dump({"fps": scene.render.fps / scene.render.fps_base, "frames": frames}, file)
