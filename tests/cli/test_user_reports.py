"""What goes wrong for the users of similar tools, where no other test already holds it.

| Their symptom | Test |
| --- | --- |
| Nobody in the first frame | test_track: blank_frames_before_a_person |
| A missing, empty or text file | test_run: a_bad_file_gets_one_line |
| Nobody at all | test_run: nobody_is_no_error; test_previews: the_least_of_results |
| Rotation tags | test_video: frames_are_turned; test_awkward |
| Odd sizes | test_overlay: the_picture_keeps_its_size |
| A variable rate | test_video: variable_rate; test_clock: a_varying_rate |
| Clips shorter than the window | test_lift: any_length_gives_one_pose_a_frame |
| A joint at (0, 0) | test_lift: a_missing_wrist; test_overlay: no_limb_is_drawn |
| Only the upper body | test_lift: legs_out_of_view |
| Exchanged legs | test_sides |
| A new id behind somebody | test_identities: two_walkers_who_cross |
| Choosing a person | test_run: main_keeps_the_larger |
| A root stuck at the origin; a tilted camera | test_world: walks_have_true_paths |
| Bones that change; unequal axes | test_world: bones_keep; test_overlay: one_scale |
| Unnamed columns; a TRC's header | test_tables |
| A BVH in the floor, or on its back | test_rig; test_other_programs |
"""

import json

import numpy as np
import pandas

import vidlift
from tests.support.helpers import (
    EVERY_FORMAT,
    cli,
    decode,
    ffmpeg,
    sample_keypoints,
    save_keypoints,
)
from tests.support.programs import measure, run
from tests.support.readers import Glb, read_bvh, read_trc
from vidlift.core.skeleton import BODY, COCO


def test_a_cut_off_video_has_a_result_and_an_overlay_of_what_is_left(jumper, tmp_path):
    path = ffmpeg(
        "-stream_loop",
        3,
        "-i",
        jumper,
        "-an",
        "-g",
        5,
        "-movflags",
        "+faststart",
        tmp_path / "a.mp4",
    )
    path.write_bytes(path.read_bytes()[: int(0.7 * path.stat().st_size)])
    process = cli("run", path, "-o", tmp_path)
    count = vidlift.load(tmp_path / "a").meta["frames"]
    assert (process.returncode, 30 < count < 50) == (0, True)
    assert f"{count} frames were decoded, and it declares 60" in process.stderr
    assert len(decode(tmp_path / "a" / "overlay.mp4")[1]) == count


def test_memory_does_not_grow_with_the_frames(sample_run, jumper, tmp_path):
    """Held, the longer one's pictures would take 700 MB."""
    peaks_mb = []
    for frames in (300, 2400):
        still = "-vf", f"loop={frames}:1", "-frames:v", frames, "-an", "-preset", "ultrafast"
        video = ffmpeg("-i", jumper, *still, tmp_path / f"{frames}.mp4")
        peaks_mb.append(measure(run(video, tmp_path, "cpu", "--quality", "fast")).peak_mb)
    assert peaks_mb[1] < 1.2 * peaks_mb[0]


def test_a_raised_left_arm_is_left_and_up_in_every_format(tmp_path):
    pose = sample_keypoints()[0]
    shoulder, *arm = COCO.indices("left_shoulder", "left_elbow", "left_wrist")
    pose[arm, :2] = pose[shoulder, :2] + [(20, -40), (25, -85)]
    source = save_keypoints(tmp_path / "a.npz", np.tile(pose + (0, 150, 0), (3, 1, 1)))
    scene = vidlift.lift(source, out=tmp_path, formats=EVERY_FORMAT, no_video=True)
    folder = tmp_path / "a"
    table = pandas.read_csv(folder / "keypoints.csv").filter(like="_world_")
    for world_m in (
        scene.keypoints_3d * (1, -1, -1),
        scene.keypoints_world,
        np.array(json.loads((folder / "keypoints.json").read_text())["keypoints_world"]),
        table.to_numpy().reshape(3, 25, 3),
        read_bvh(folder / "person-1.bvh").keypoints_m,
        Glb(folder / "scene.glb").take(1).keypoints_m,
        read_trc(folder / "person-1.trc")[1],
    ):
        left_m, right_m = world_m[0, BODY.pair("wrist")]
        assert (left_m - right_m > (0.3, 0.6, -np.inf)).all()  # He faces the camera.
    angles = pandas.read_csv(folder / "angles.csv").iloc[0]
    assert angles.left_shoulder_elevation_deg > 110 > 50 > angles.right_shoulder_elevation_deg
