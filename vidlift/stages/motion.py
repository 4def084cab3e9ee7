"""A 2D track to one person's motion, with a row for every frame in which they are present."""

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.camera import Camera
from vidlift.core.motion import LONGEST_BRIDGE_S, SEEN_CONFIDENCE, Motion, Track
from vidlift.core.timeline import interpolate
from vidlift.stages.lift import Lifter
from vidlift.stages.place import locate_pelvis
from vidlift.stages.uncertainty import uncertainty_m

LEAST_SEEN_JOINTS = 3
LONGEST_PAUSE_S = 3.0  # Frames further apart than this are lifted separately.


def found_rows(track: Track) -> Ints:
    return np.flatnonzero((track.confidence >= SEEN_CONFIDENCE).sum(1) >= LEAST_SEEN_JOINTS)


def _motion(track: Track, rows: Ints, times_s: Floats, camera: Camera, lifter: Lifter) -> Motion:
    frames = np.arange(track.frame[rows[0]], track.frame[rows[-1]] + 1)
    at_s, found_s = times_s[frames], times_s[track.frame[rows]]
    rays, seen = camera.to_rays(track.keypoints_px[rows]), track.confidence[rows] >= SEEN_CONFIDENCE
    lifted = lifter.lift(found_s, rays, track.confidence[rows], at_s)
    poses_m = lifted.poses_m
    found_poses_m = poses_m[track.frame[rows] - frames[0]]
    root_m = locate_pelvis(found_s, found_poses_m, rays, seen)

    # An unseen joint is put where its 3D position shows in the picture.
    inferred_px = camera.project(found_poses_m + root_m[:, None])
    keypoints_px = np.where(seen[..., None], track.keypoints_px[rows], inferred_px)
    # A frame that wasn't searched is as sure as the less sure of its neighbours.
    searched = np.zeros_like(track.confidence)
    searched[rows] = track.confidence[rows]
    before = np.searchsorted(track.frame, frames, side="right") - 1
    confidence = np.minimum(searched[before], searched[np.searchsorted(track.frame, frames)])
    keypoints_px, root_m = (interpolate(found_s, values, at_s) for values in (keypoints_px, root_m))
    radius_m = lifted.radius_m
    if radius_m is not None:
        radius_m = uncertainty_m(radius_m, poses_m, at_s, found_s)
    extras = radius_m, lifted.raw_m, lifted.hypotheses_m
    return Motion(frames, keypoints_px, confidence, poses_m, root_m, *extras)


def lift_track(track: Track, times_s: Floats, camera: Camera, lifter: Lifter) -> list[Motion]:
    """A motion for each stretch of a Human3.6M track between long absences."""
    rows = found_rows(track)
    missed = np.diff(rows) > 1
    absent = np.diff(times_s[track.frame[rows]]) > np.where(
        missed, LONGEST_BRIDGE_S, LONGEST_PAUSE_S
    )
    stretches = np.split(rows, np.flatnonzero(absent) + 1)
    return [_motion(track, stretch, times_s, camera, lifter) for stretch in stretches]
