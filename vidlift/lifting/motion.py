"""The lifting stage: 2D tracks to motions in the camera's frame, with a row for every frame."""

from dataclasses import replace

import numpy as np

from vidlift.core.arrays import Floats, Ints
from vidlift.core.bones import bone_lengths_m, with_lengths, with_rigid_pelvis
from vidlift.core.settings import QUALITIES
from vidlift.core.shot import Shot
from vidlift.core.skeleton import BODY
from vidlift.core.timeline import interpolate, interpolate_cubic
from vidlift.core.track import MAX_BRIDGED_GAP_S, SEEN_CONFIDENCE, Motion, Track, found_rows
from vidlift.lifting.lifter import Lifted, Lifter
from vidlift.lifting.lifter_input import resample_rays
from vidlift.lifting.loading import Lifters
from vidlift.lifting.reprojection import CARRIERS, follow_extras_m, locate_pelvis, shift_to_rays_m
from vidlift.lifting.tuning import LIFTING
from vidlift.lifting.uncertainty import widen_for_video


def _segments(track: Track, times_s: Floats) -> list[Track]:
    """The track between its long absences, with no confidence in rows that show too little."""
    rows = found_rows(track)
    confidence = np.zeros_like(track.confidence)
    confidence[rows] = track.confidence[rows]
    max_s = np.where(np.diff(rows) > 1, MAX_BRIDGED_GAP_S, LIFTING.max_pause_s)
    runs = np.split(rows, np.flatnonzero(np.diff(times_s[track.frame[rows]]) > max_s) + 1)
    return [replace(track, confidence=confidence).rows(slice(run[0], run[-1] + 1)) for run in runs]


def _frames(track: Track) -> Ints:
    return np.arange(track.frame[0], track.frame[-1] + 1)


def _in_every_frame(track: Track, scores: Floats) -> Floats:
    """A frame that wasn't searched gets the lower of its neighbours' scores."""
    before = np.searchsorted(track.frame, _frames(track), side="right") - 1
    after = np.searchsorted(track.frame, _frames(track))
    return np.minimum(scores[before], scores[after])


def _lift(track: Track, times_s: Floats, shot: Shot, lifter: Lifter) -> Lifted:
    found = track.rows(found_rows(track))
    found_s, points_px, confidence = times_s[found.frame], found.keypoints_px, found.confidence
    if lifter.config.joints == "h36m":
        # It never saw a score, and the detector's guess is better than none.
        points_px, confidence = found.published_px, np.sign(confidence)
    lifter = replace(lifter, focal_half_widths=shot.camera.focal_half_widths)
    rays = shot.to_rays(points_px, found_s)
    return lifter.lift(found_s, rays, confidence, times_s[_frames(track)])


def _motion(track: Track, lifted: Lifted, lengths_m: Floats, times_s: Floats, shot: Shot) -> Motion:
    frames, found = _frames(track), track.rows(found_rows(track))
    at_s, found_s = times_s[frames], times_s[found.frame]

    def in_body(poses_m: Floats) -> Floats:
        return with_lengths(with_rigid_pelvis(poses_m), lengths_m)

    poses_m = in_body(lifted.poses_m)
    # Only the joints place the body, since detectors disagree on where the extra points are.
    rays, found_m = shot.to_rays(found.keypoints_px, found_s), poses_m[found.frame - frames[0]]
    joints_m, *seen = (values[:, : len(BODY)] for values in (found_m, rays, found.confidence))
    root_m, depth_weight = locate_pelvis(found_s, joints_m, seen[0], seen[1] >= SEEN_CONFIDENCE)
    shift_m = shift_to_rays_m(found_s, joints_m + root_m[:, None], *seen)
    extra_m = follow_extras_m(found_s, found_m + root_m[:, None], rays, found.confidence)
    shift_m = shift_m[:, CARRIERS[: poses_m.shape[1]]] + extra_m
    poses_m = in_body(poses_m + interpolate_cubic(found_s, shift_m, at_s))
    root_m, radius_m = interpolate(found_s, root_m, at_s), lifted.radius_m
    if radius_m is not None:
        pixel_m = root_m[:, 2] / (shot.camera.focal_px * shot.zoom_at(at_s))
        radius_m = widen_for_video(radius_m, at_s, found_s, pixel_m)
    confidence = _in_every_frame(track, track.confidence)
    assert lifted.contact
    return Motion(
        frame=frames,
        times_s=at_s,
        keypoints_px=resample_rays(found_s, found.keypoints_px, found.confidence, at_s)[0],
        confidence=confidence,
        visibility=np.minimum(confidence, _in_every_frame(track, track.visibility)),
        poses_m=poses_m,
        root_m=root_m,
        depth_weight=interpolate(found_s, depth_weight, at_s) * confidence.any(1),
        uncertainty_m=radius_m,
        raw_m=lifted.raw_m,
        hypotheses_m=None if lifted.hypotheses_m is None else in_body(lifted.hypotheses_m),
        contact=lifted.contact,
    )


def lift_track(
    track: Track, times_s: Floats, shot: Shot, lifter: Lifter, contact_lifter: Lifter
) -> list[Motion]:
    """A motion for each segment of a remapped track, all of one body."""
    segments = _segments(track, times_s)
    lifted = [_lift(segment, times_s, shot, lifter) for segment in segments]
    if contact_lifter is not lifter:
        lifted = [
            replace(poses, contact=_lift(segment, times_s, shot, contact_lifter).contact)
            for poses, segment in zip(lifted, segments, strict=True)
        ]
    lengths_m = bone_lengths_m(
        np.concatenate([poses.poses_m for poses in lifted]),
        np.concatenate([_in_every_frame(segment, segment.confidence) for segment in segments]),
    )
    return [
        _motion(segment, poses, lengths_m, times_s, shot)
        for segment, poses in zip(segments, lifted, strict=True)
    ]


def lift_people(
    people: dict[int, Track], times_s: Floats, shot: Shot, lifters: Lifters, roll_rad: float
) -> dict[int, list[Motion]]:
    """`roll_rad` is how far clockwise from the picture's top the sky is."""
    motions, flip_averaged = {}, QUALITIES[lifters.settings.quality].flip_averaged_people
    for rank, person in enumerate(sorted(people)):
        lifter = replace(lifters.main, alternates=rank >= flip_averaged, roll_rad=roll_rad)
        other = lifters.for_contact and replace(lifters.for_contact, roll_rad=roll_rad)
        motions[person] = lift_track(people[person], times_s, shot, lifter, other or lifter)
    return motions
