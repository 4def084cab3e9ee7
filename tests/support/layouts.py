"""Keypoints in the files of other detectors, as each one's docs or source lays them out.

Every writer takes a list of frames, each a list of poses, and a path. A pose is (17, 3) in COCO's
order, or (23, 3) with the feet of COCO-WholeBody.
"""

import json

import numpy as np
import pandas

from vidlift.core.skeleton import COCO

# Where each joint is in COCO's order. Two numbers are the midpoint of two joints.
BODY_25 = [0, (5, 6), 6, 8, 10, 5, 7, 9, (11, 12), 12, 14, 16, 11, 13, 15, 2, 1, 4, 3]
BODY_25 += range(17, 23)
COCO_18 = [0, (5, 6), 6, 8, 10, 5, 7, 9, 12, 14, 16, 11, 13, 15, 2, 1, 4, 3]
BODY_25B = [*range(17), (5, 6, 3, 4), (1, 2), *range(17, 23)]
HALPE = [*range(17), 0, (5, 6), (11, 12), 17, 20, 18, 21, 19, 22]


def with_feet(pose):
    """Each side's big toe, small toe and heel are added below its ankle."""
    offsets = np.array([(12, 10, 0), (16, 8, 0), (-4, 8, 0)])
    return np.vstack([pose, pose[15] + offsets, pose[16] + offsets * (-1, 1, 1)])


def flat(pose, order=range(17)):
    pose = np.pad(pose, [(0, 23 - len(pose)), (0, 0)])
    return np.array([pose[np.atleast_1d(joint)].mean(0) for joint in order]).ravel().tolist()


def dump(content, path):
    path.write_text(json.dumps(content))
    return path


def openpose(frames, path, order=BODY_25):
    path.mkdir()
    for number, poses in enumerate(frames):
        people = [{"person_id": [-1], "pose_keypoints_2d": flat(pose, order)} for pose in poses]
        dump({"version": 1.3, "people": people}, path / f"take2_{number:012}_keypoints.json")
    return path


def _results(frames, path, image_id, order=range(17), **more):
    results = [
        {
            "image_id": image_id(number),
            "category_id": 1,
            "keypoints": flat(pose, order),
            "score": 2.9,
        }
        | more
        for number, poses in enumerate(frames)
        for pose in poses
    ]
    return dump(sorted(results, key=lambda result: str(result["image_id"])), path)


def alphapose(frames, path):
    return _results(frames, path, "{}.jpg".format, HALPE, idx=[0.0], box=[0, 0, 9, 9])


def alphapose_by_image(frames, path, people="people", joints="pose_keypoints_2d"):
    """Its --format open, or with other keys cmu."""
    images = {
        f"{number}.jpg": {
            "version": "AlphaPose v0.3",
            people: [{joints: flat(pose, COCO_18)} for pose in poses],
        }
        for number, poses in enumerate(frames)
        if poses
    }
    return dump(images, path)


def coco_results(frames, path):
    return _results(frames, path, lambda number: 10_001_000_000 + number)


def _mmpose_frames(frames, first, order=slice(None)):
    def instance(pose):
        return {
            "keypoints": pose[order, :2].tolist(),
            "keypoint_scores": pose[order, 2].tolist(),
            "bbox": [[0, 0, 9, 9]],
        }

    return [
        {"frame_id": n, "instances": [*map(instance, poses)]}
        for n, poses in enumerate(frames, first)
    ]


def mmpose_inferencer(frames, path):
    return dump(_mmpose_frames(frames, 0), path)


def mmpose_demo(frames, path):
    meta = {"keypoint_id2name": dict(enumerate(COCO.names[::-1]))}
    return dump(
        {"meta_info": meta, "instance_info": _mmpose_frames(frames, 1, slice(None, None, -1))}, path
    )


def mmpose_images(frames, path):
    """The inferencer's file for each image."""
    path.mkdir()
    for frame in _mmpose_frames(frames, 0):
        dump(frame["instances"], path / f"{frame['frame_id']:06}.json")
    return path


def deeplabcut(frames, path, names=COCO.names, order=range(17)):
    count = max(map(len, frames))
    values = np.full((len(frames), count, 3 * len(names)), np.nan)
    for row, poses in zip(values, frames, strict=True):
        row[: len(poses)] = np.reshape([flat(pose, order) for pose in poses], (-1, row.shape[1]))
    levels = {"scorer": ["DLC_resnet50"], "individuals": [f"ind{n}" for n in range(count)]}
    levels |= {"bodyparts": names, "coords": ["x", "y", "likelihood"]}
    if count == 1:
        del levels["individuals"]
    columns = pandas.MultiIndex.from_product(levels.values(), names=levels)
    pandas.DataFrame(values.reshape(len(frames), -1), columns=columns).to_csv(path)
    return path


def detectron(frames, path):
    keypoints, boxes = np.empty((2, len(frames), 2), object)
    for number, poses in enumerate(frames):
        found = (
            np.insert(np.float32(poses), 2, 0, axis=-1).mT * np.float32([[1], [1], [1], [0.2]])
            if poses
            else []
        )
        keypoints[number, 0], keypoints[number, 1] = [], found
        boxes[number, 0], boxes[number, 1] = [], np.ones((len(poses), 5))
    metadata = {"w": 1280, "h": np.int64(720)}
    np.savez_compressed(
        path, boxes=boxes, segments=[None] * len(frames), keypoints=keypoints, metadata=metadata
    )
    return path


def videopose3d(frames, path):
    points = np.float32([poses[0][:, :2] for poses in frames])
    metadata = {"layout_name": "coco", "video_metadata": {"a.mp4": {"w": 1280, "h": 720}}}
    np.savez_compressed(path, positions_2d={"a.mp4": {"custom": [points]}}, metadata=metadata)
    return path


WRITERS = {
    "openpose": openpose,
    "openpose 18": lambda frames, path: openpose(frames, path, COCO_18),
    "openpose 25b": lambda frames, path: openpose(frames, path, BODY_25B),
    "alphapose.json": alphapose,
    "open.json": alphapose_by_image,
    "cmu.json": lambda frames, path: alphapose_by_image(frames, path, "bodies", "joints"),
    "mmpose images": mmpose_images,
    "coco.JSON": coco_results,
    "inferencer.json": mmpose_inferencer,
    "demo.json": mmpose_demo,
    "dlc.csv": deeplabcut,
    "detectron.mp4.npz": detectron,
}
