"""MediaPipe's landmarks, as people's scripts save them.

Each form is made from (frames, 33, 4): x, y, z and visibility, with NaN where nobody was found.
"""

import numpy as np
import pandas

from tests.support.layouts import dump

SIZE_PX = 1280, 720
AXES = "x", "y", "z", "visibility"
PARTS = "SHOULDER", "ELBOW", "WRIST", "PINKY", "INDEX", "THUMB", "HIP", "KNEE", "ANKLE", "HEEL"
NAMES = ["NOSE"]
NAMES += [f"{side}_EYE{end}" for side in ("LEFT", "RIGHT") for end in ("_INNER", "", "_OUTER")]
NAMES += ["LEFT_EAR", "RIGHT_EAR", "MOUTH_LEFT", "MOUTH_RIGHT"]
NAMES += [f"{side}_{part}" for part in (*PARTS, "FOOT_INDEX") for side in ("LEFT", "RIGHT")]
COCO_JOINTS = [0, 2, 5, 7, 8, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28]
IN_PIXELS = (*SIZE_PX, SIZE_PX[0], 1)


def landmarks(keypoints):
    """The points that COCO lacks are put elsewhere, so that taking one of them shows."""
    values = np.random.default_rng(0).uniform((0, 0, -0.4, 0), 1, (len(keypoints), 33, 4))
    values[:, COCO_JOINTS, :2] = keypoints[..., :2] / SIZE_PX
    values[:, COCO_JOINTS, 3] = keypoints[..., 2]
    values[:, [*range(17, 21), *range(29, 33)], 3] = 0  # Hands and feet are unseen.
    return values


def found(values):
    return [(frame, pose) for frame, pose in enumerate(values) if np.isfinite(pose).all()]


def points(pose):
    rows = pose.tolist() if np.isfinite(pose).all() else []
    return [dict(zip(AXES, row, strict=True)) for row in rows]


def wide(values, title):
    titles = [
        title.format(axis=axis, n=n, n1=n + 1, name=name, a=axis[0])
        for n, name in enumerate(NAMES)
        for axis in AXES
    ]
    return pandas.DataFrame(values.reshape(len(values), -1), columns=titles)


def long(values, title, labels):
    return pandas.DataFrame(
        {"frame": frame, title: label, **point}
        for frame, pose in found(values)
        for label, point in zip(labels, points(pose), strict=True)
    )


def holistic(values):
    hand = wide(values, "left_hand_{n}_{axis}").iloc[:, : 4 * 21] / 2
    world = wide(values - 0.5, "world_{n}_{axis}")
    return pandas.concat([hand, world, wide(values, "pose_{n}_{axis}")], axis=1)


def timed(table):
    return table.assign(timestamp_ms=np.arange(len(table)) * 1000 // 30).dropna()


WRITERS = {
    "named.csv": lambda v: wide(v, "{name}_{axis}").assign(frame=range(len(v))).dropna(),
    "numbered.csv": lambda v: wide(v, "landmark_{n}_{axis}"),
    "from one.csv": lambda v: wide(v, "{a}{n1}").assign(**{"class": "jump"}),
    "timed pixels.csv": lambda v: timed(wide(v * IN_PIXELS, "{axis}_{n}")),
    "holistic.csv": holistic,
    "bare.csv": lambda v: pandas.DataFrame(np.nan_to_num(v).reshape(len(v), -1)),
    "long.csv": lambda v: long(v, "landmark_id", range(33)),
    "long names.csv": lambda v: long(v, "Landmark", [f"PoseLandmark.{name}" for name in NAMES]),
    "list.json": lambda v: [points(pose) or None for pose in v],
    "frames.json": lambda v: [{"frame": n, "landmarks": points(pose)} for n, pose in found(v)],
    "rows.json": lambda v: {f"frame_{n}": pose.tolist() for n, pose in found(v)},
    "flat.json": lambda v: np.nan_to_num(v).reshape(len(v), -1).tolist(),
    "records.json": lambda v: long(v, "id", range(33)).to_dict("records"),
    "tasks.json": lambda v: [
        {
            "timestampMs": 1000 * n // 30,
            "worldLandmarks": [points(pose - 0.5)],
            "landmarks": [points(pose)],
        }
        for n, pose in found(v)
    ],
    "wrapped.json": lambda v: {
        "video": {"fps": 30, "width": 1280, "height": 720},
        "frames": [
            {"frame_index": n, "pose": dict(zip(NAMES, points(pose), strict=True))}
            for n, pose in found(v)
        ],
    },
    "array.npy": lambda v: v,
    "flat.npy": lambda v: np.nan_to_num(v).reshape(len(v), -1),
    "pixels.npz": lambda v: {"keypoints": (v * IN_PIXELS)[..., [0, 1, 3]]},
    "apart.npz": lambda v: {"landmarks": v[..., :3], "visibility": v[..., 3]},
    "folder": lambda v: [{"landmark": points(pose)} for pose in v],
}


def save(name, values, folder):
    content, path = WRITERS[name](values), folder / name
    if path.suffix == ".csv":
        content.to_csv(path, index=False)
    elif path.suffix == ".json":
        dump(content, path)
    elif path.suffix == ".npy":
        np.save(path, content)
    elif path.suffix == ".npz":
        np.savez(path, **content)
    else:
        path.mkdir()
        for number, frame in enumerate(content):
            dump(frame, path / f"frame_{number:05}.json")
    return path
