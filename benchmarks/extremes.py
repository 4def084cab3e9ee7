"""`python -m benchmarks.extremes TRUTH_FOLDER`: where the knee's extremes are lost.

Each video is tracked once, and lifted both from its own 2D points and from the true ones.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import typer

from benchmarks.clips import videos_with_truth
from benchmarks.report import print_table
from tests.support.detector_copy import provide_detector
from vidlift.core.settings import DEFAULT_LIFTER, Settings
from vidlift.core.skeleton import BODY, DETECTED
from vidlift.core.track import Track
from vidlift.evaluation.metrics import knee_extremes_deg
from vidlift.lifting.motion import lift_track
from vidlift.lifting.remap import remap_track
from vidlift.pipeline import Pipeline
from vidlift.tracking.stage import Tracked
from vidlift.video.reader import Video


def with_true_points(track: Track, truth: dict[str, np.ndarray]) -> Track:
    """The feet and hands move with their joints, since the truth defines them otherwise."""
    joints, points_px = DETECTED.indices(*truth["joint_names"]), track.keypoints_px.copy()
    errors_px = np.nan_to_num(truth["pixels"][track.frame] - points_px[:, joints])
    for joint, error_px in zip(joints, errors_px.swapaxes(0, 1), strict=True):
        carries = DETECTED.parts[joint] in ("ankle", "wrist")
        points_px[:, DETECTED.with_descendants([joint]) if carries else [joint]] += error_px[
            :, None
        ]
    return replace(track, keypoints_px=points_px)


def stages(pipeline: Pipeline, tracked: Tracked, track: Track) -> tuple[np.ndarray, dict]:
    """The frames, and their poses after each step."""
    (shot,), times_s, lifter = tracked.shots, tracked.video_info.times_s, pipeline.lifters.main
    scene = pipeline.build(tracked._replace(tracks=[track]), {})
    motions = lift_track(
        remap_track(track, shot.camera, lifter.config), times_s, shot, lifter, lifter
    )
    return scene.frame, {
        "Network": scene.keypoints_3d_raw,
        "Smoothed, and fitted to the rays": np.concatenate([motion.poses_m for motion in motions]),
        "With planted feet": scene.keypoints_3d,
    }


def main(truth_folder: Path, lifter: str = DEFAULT_LIFTER) -> None:
    provide_detector()
    pipeline, errors = Pipeline(Settings(lifter=lifter, raw=True)), {}
    for video in videos_with_truth(truth_folder):
        tracked, truth = (
            pipeline.track(Video(video)),
            dict(np.load(video.with_suffix(".truth.npz"))),
        )
        found, names = max(tracked.tracks, key=lambda t: t.sizes_px.sum()), [*truth["joint_names"]]
        for source, track in (("BlazePose's", found), ("True", with_true_points(found, truth))):
            frames, poses = stages(pipeline, tracked, track)
            known = np.isfinite(true_m := truth["joints"][frames]).all((1, 2))
            for stage, poses_m in poses.items():
                extremes = knee_extremes_deg(
                    poses_m[known][:, BODY.indices(*names)], true_m[known], names
                )
                errors.setdefault(source, {}).setdefault(stage, []).append([*extremes.values()])
    print_table(
        [
            {"Peak / straight knee, degrees": f"{source} 2D points"}
            | {stage: "{:.1f} / {:.1f}".format(*np.mean(own, 0)) for stage, own in by_stage.items()}
            for source, by_stage in errors.items()
        ]
    )


if __name__ == "__main__":
    typer.run(main)
