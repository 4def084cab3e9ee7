"""Finding the people who have tracks in one frame of video.

The landmark network follows each person in a crop that it places for itself. The person detector
checks it at every scan, and in every frame in which its score is low or somebody else is near.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from vidlift.core.geometry import rotated_2d
from vidlift.detection.crops import CropRequest, Roi
from vidlift.detection.detection import (
    FACE,
    SHOULDERS,
    Detection,
    LandmarkModel,
    PersonDetector,
    is_among,
)
from vidlift.tracking import network_choice as choice
from vidlift.tracking.scanning import ROTATIONS_RAD
from vidlift.tracking.tracker import ActiveTrack, Matches, match
from vidlift.tracking.tuning import FOLLOWING, SCANNING
from vidlift.video.sampling import Sample


def _is_followed(track: ActiveTrack, sample: Sample) -> bool:
    """Whether the landmark network follows this person."""
    is_given_up = track.is_missed and track.missing_s(sample.time_s) > FOLLOWING.max_missed_s
    return track.last_seen.next_roi is not None and not is_given_up


def _is_confident(pose: Detection | None) -> bool:
    return pose is not None and pose.score >= FOLLOWING.high_score


def _rotated_rois(found: Detection) -> list[Roi]:
    """The person detector often draws an upright body on somebody who lies or is upside down."""
    up_px = np.array([0, -FOLLOWING.rotated_roi_sizes * found.size_px / 2])
    return [Roi(found.centre_px, rotated_2d(up_px, rotation_rad)) for rotation_rad in ROTATIONS_RAD]


def leaning_roi(pose: Detection) -> Roi:
    """A crop that leans forwards, since the network would hang legs under a tucked body."""
    (centre_px, up_px), neck_px = pose.roi, pose.keypoints_px[SHOULDERS].mean(0)
    is_facing_right = (pose.keypoints_px[FACE[0]] - neck_px) @ (-up_px[1], up_px[0]) > 0
    rotation_rad = FOLLOWING.tucked_lean_rad * (1 if is_facing_right else -1)
    centre_px = neck_px + rotated_2d(centre_px - neck_px, rotation_rad)
    return Roi(centre_px, rotated_2d(up_px, rotation_rad))


def _crop_request(track: ActiveTrack, sample: Sample, *, is_large: bool) -> CropRequest:
    region_px, rotation_rad = track.search_region(sample.time_s)
    sides_px = np.array(FOLLOWING.crop_sides_px[: None if is_large else -1])
    wanted_px = SCANNING.max_enlargement * np.ptp(region_px, axis=0).max()
    side_px = int(sides_px[np.abs(sides_px - wanted_px).argmin()])
    return CropRequest(sample.picture, region_px, side_px, rotation_rad, close_up=True)


class Follower:
    def __init__(self, detector: PersonDetector, landmarks: LandmarkModel | None) -> None:
        self._detector, self._landmarks = detector, landmarks
        self.claimed: dict[int, list[Detection]] = defaultdict(list)  # Tracks' own, by frame.
        self.strangers: list[Detection] = []  # Unmatched, in the person detector's latest crops.
        self._prepared: dict[Sample, dict[ActiveTrack, tuple[Roi, Detection | None]]] = {}

    def _estimate(self, jobs: Sequence[tuple[ActiveTrack, Sample, Roi]]) -> list[Detection | None]:
        """None for a pose whose score is too low, or that can't be the track's."""
        if not (jobs and self._landmarks):
            return [None] * len(jobs)
        poses = self._landmarks.estimate([(sample.picture, roi) for _, sample, roi in jobs])
        likely = (pose if pose and pose.score >= FOLLOWING.min_score else None for pose in poses)
        return [
            pose if pose and track.similarity(sample.time_s, pose) else None
            for (track, sample, _), pose in zip(jobs, likely, strict=True)
        ]

    def prepare(self, tracks: Sequence[ActiveTrack], samples: Sequence[Sample]) -> None:
        """Run the landmark network on the next few frames at once, where people are heading."""
        jobs = [
            (track, sample, track.roi_at(sample.time_s))
            for sample in samples
            for track in tracks
            if _is_followed(track, sample) and track not in self._prepared.get(sample, {})
        ]
        for (track, sample, roi), pose in zip(jobs, self._estimate(jobs), strict=True):
            self._prepared.setdefault(sample, {})[track] = roi, pose

    def _follow(self, tracks: Sequence[ActiveTrack], sample: Sample) -> Matches:
        """The landmark network's best pose of each person, where it finds one."""
        self.prepare(tracks, [sample])
        prepared = self._prepared.pop(sample, {})
        poses = {track: pose for track, (_, pose) in prepared.items() if pose}
        jobs = []
        for track, (roi, pose) in prepared.items():
            max_change_px = FOLLOWING.max_roi_change * np.hypot(*roi.up_px)
            if pose and np.hypot(*np.subtract(pose.roi, roi).T).max() > max_change_px:
                jobs.append((track, sample, pose.roi))
            if pose and pose.score < FOLLOWING.tucked_score:
                jobs.append((track, sample, leaning_roi(pose)))
            # In quick movement, a crop that was placed a few frames ago may be too far off.
            if not _is_confident(pose):
                latest = track.roi_at(sample.time_s)
                jobs += [] if np.array_equal(latest, roi) else [(track, sample, latest)]
        for (track, *_), pose in zip(jobs, self._estimate(jobs), strict=True):
            if pose and (track not in poses or pose.score > poses[track].score):
                poses[track] = pose
        return poses

    def _check(self, tracks: list[ActiveTrack], sample: Sample, taken: list[Detection]) -> Matches:
        """The person detector's match for each track, from a crop around its predicted box."""
        tracks = sorted(tracks, key=lambda track: -track.last_seen.size_px)
        requests = [
            _crop_request(track, sample, is_large=rank < FOLLOWING.max_large_crops)
            for rank, track in enumerate(tracks)
        ]
        crops = zip(tracks, self._detector.start(requests)(), strict=True)
        candidates = [(track, found) for track, detections in crops for found in detections]
        # Crops overlap, so one person can be detected in several of them.
        checks = match(candidates, sample.time_s, lambda d, others: is_among(d, [*taken, *others]))
        self.strangers = [found for track, found in candidates if found is not checks.get(track)]
        return checks

    def _reconcile(
        self, poses: Matches, checks: Matches, sample: Sample, taken: list[Detection]
    ) -> Matches:
        """Restart the landmark network where a check contradicts it, and choose the points."""
        offers, restarts, chosen, is_crowded = {}, [], {}, {}
        for track, check in checks.items():
            others = [*taken, *(other for other in checks.values() if other is not check)]
            views = check, poses.get(track, check)
            is_crowded[track] = any(choice.is_near(view, others) for view in views)
            is_weak = check.score < FOLLOWING.high_detector_score and _is_followed(track, sample)
            if not (is_weak or choice.suits_landmarks(check, sample.picture.size_px)):
                chosen[track] = check
                continue
            offers[track] = [pose := poses.get(track)]
            agrees = pose and choice.agree(pose, check, has_neighbour=is_crowded[track])
            if not (agrees and _is_confident(pose)):
                rois = [check.roi] if track.rows else [check.roi, *_rotated_rois(check)]
                restarts += [(track, sample, roi) for roi in rois]
        for (track, *_), pose in zip(restarts, self._estimate(restarts), strict=True):
            offers[track].append(pose)
        for track, own in offers.items():
            best = choice.choose(filter(None, own), checks[track], has_neighbour=is_crowded[track])
            # A weak detection of somebody who was just in plain view is mostly a wrong pose.
            is_weak = not best.next_roi and best.score < FOLLOWING.high_detector_score
            if not (is_weak and _is_followed(track, sample)) or is_crowded[track]:
                chosen[track] = best
        return chosen

    def find(self, tracks: list[ActiveTrack], sample: Sample, check_all: bool = False) -> Matches:
        """With `check_all`, the person detector checks even the confident poses."""
        now_s, claimed = sample.time_s, self.claimed[sample.frame]
        poses = self._follow(tracks, sample)
        everybody = [*claimed, *(poses.get(track, track.last_seen) for track in tracks)]
        found = {
            track: pose
            for track, pose in poses.items()
            if _is_confident(pose)
            and not (check_all or choice.is_near(pose, everybody))
            and not choice.face_opposite_ways(pose, track.last_seen)
        }
        taken = [*claimed, *found.values()]
        checks = self._check([track for track in tracks if track not in found], sample, taken)
        found |= self._reconcile(poses, checks, sample, taken)
        for track, pose in sorted(poses.items(), key=lambda item: -item[1].score):
            is_recent = abs(now_s - track.confirmed_s) <= FOLLOWING.max_unconfirmed_s
            is_reliable = track not in found and (is_recent or _is_confident(pose))
            if is_reliable and not is_among(pose, [*claimed, *found.values()]):
                found[track] = pose
        for track, pose in found.items():
            if track in checks or _is_confident(pose):
                track.confirmed_s = now_s
        claimed += found.values()
        return found
