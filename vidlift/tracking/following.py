"""Extending tracks by one frame.

The landmark network follows each person in a crop that it places for itself. The person detector
checks it at every scan, and in every frame in which it is unsure or somebody else is near.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from vidlift.core.geometry import turned
from vidlift.detection.crops import CropRequest
from vidlift.detection.detection import FACE, SHOULDERS, Detection, Roi, is_among
from vidlift.detection.landmarks import LandmarkEstimator
from vidlift.detection.person_detector import PersonDetector
from vidlift.tracking import sources
from vidlift.tracking.active_track import ActiveTrack
from vidlift.tracking.scanning import TURNS_RAD
from vidlift.video.sampling import Sample

# Scores of the landmark network: it needs no check; and it has nothing.
SURE_SCORE, MIN_SCORE = 0.65, 0.25
MAX_UNCONFIRMED_S = 1.5  # For how long it may go on alone without being sure.
MAX_BLIND_S = 0.3  # For how long it goes on looking for somebody whom it has lost.
MAX_ROI_CHANGE = 0.3  # As a share of half its side; past this, the crop is placed again.
TURNED_ROI_PER_SIZE = 1.4
TUCKED_SCORE, TUCKED_LEAN_RAD = 0.55, 0.9  # Under this score, a crop that leans so far is tried.
CROP_SIDES_PX = np.array([192, 256, 384])  # Few, since a back end prepares each shape anew.
MAX_ENLARGEMENT = 2
LARGE_CROPS = 2  # In a frame. The rest take the next size down.

Poses = dict[ActiveTrack, Detection]


def _is_followed(track: ActiveTrack, sample: Sample) -> bool:
    """By the landmark network."""
    is_blind = track.is_missed and track.missing_s(sample.time_s) > MAX_BLIND_S
    return track.last_seen.next_roi is not None and not is_blind


def _is_sure(pose: Detection | None) -> bool:
    return pose is not None and pose.score >= SURE_SCORE


def _was_misplaced(roi: Roi, pose: Detection) -> bool:
    change_px = np.hypot(*np.subtract(pose.roi, roi).T).max()
    return bool(change_px > MAX_ROI_CHANGE * np.hypot(*roi.up_px))


def _turned_rois(found: Detection) -> list[Roi]:
    """The person detector often draws an upright body on somebody who lies or is upside down."""
    up_px = np.array([0, -TURNED_ROI_PER_SIZE * found.size_px / 2])
    return [Roi(found.centre_px, turned(up_px, turn_rad)) for turn_rad in TURNS_RAD]


def leaning_roi(pose: Detection) -> Roi:
    """Turned forwards about the shoulders, since the network hangs legs under a tucked body."""
    (centre_px, up_px), neck_px = pose.roi, pose.keypoints_px[SHOULDERS].mean(0)
    is_facing_right = (pose.keypoints_px[FACE[0]] - neck_px) @ (-up_px[1], up_px[0]) > 0
    turn_rad = TUCKED_LEAN_RAD if is_facing_right else -TUCKED_LEAN_RAD
    return Roi(neck_px + turned(centre_px - neck_px, turn_rad), turned(up_px, turn_rad))


def _crop_request(track: ActiveTrack, sample: Sample, *, is_large: bool) -> CropRequest:
    region_px, turn_rad = track.search_region(sample.time_s)
    sides_px = CROP_SIDES_PX if is_large else CROP_SIDES_PX[:-1]
    nearest = np.abs(sides_px - MAX_ENLARGEMENT * np.ptp(region_px, axis=0).max()).argmin()
    return CropRequest(sample.picture, region_px, int(sides_px[nearest]), turn_rad, close_up=True)


class Follower:
    def __init__(self, detector: PersonDetector, landmarks: LandmarkEstimator | None) -> None:
        self._detector, self._landmarks = detector, landmarks
        self.claimed: dict[int, list[Detection]] = defaultdict(list)
        """Whom the tracks have in each frame."""
        self.strangers: list[Detection] = []
        """Who else showed in the person detector's latest crops."""
        self._prepared: dict[Sample, dict[ActiveTrack, tuple[Roi, Detection | None]]] = {}

    def _estimate(self, jobs: Sequence[tuple[ActiveTrack, Sample, Roi]]) -> list[Detection | None]:
        """None for a pose that is too doubtful, or that can't be the track's."""
        if not (jobs and self._landmarks):
            return [None] * len(jobs)
        poses = self._landmarks.start([(sample.picture, roi) for _, sample, roi in jobs])()
        return [
            pose if pose and pose.score >= MIN_SCORE and track.fit(sample.time_s, pose) else None
            for (track, sample, _), pose in zip(jobs, poses, strict=True)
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

    def _follow(self, tracks: Sequence[ActiveTrack], sample: Sample) -> Poses:
        """The landmark network's own view of each person, where it has one."""
        self.prepare(tracks, [sample])
        prepared = self._prepared.pop(sample, {})
        poses = {track: pose for track, (_, pose) in prepared.items() if pose}
        jobs = []
        for track, (roi, pose) in prepared.items():
            if pose and _was_misplaced(roi, pose):
                jobs.append((track, sample, pose.roi))
            if pose and pose.score < TUCKED_SCORE:
                jobs.append((track, sample, leaning_roi(pose)))
            # In quick movement, a crop that was placed a few frames ago may be too far off.
            if not _is_sure(pose):
                latest = track.roi_at(sample.time_s)
                jobs += [] if np.array_equal(latest, roi) else [(track, sample, latest)]
        for (track, *_), pose in zip(jobs, self._estimate(jobs), strict=True):
            if pose and (track not in poses or pose.score > poses[track].score):
                poses[track] = pose
        return poses

    def _check(self, tracks: list[ActiveTrack], sample: Sample, taken: list[Detection]) -> Poses:
        """The person detector's best fit in each track's crop. The surest choose first."""
        tracks = sorted(tracks, key=lambda track: -track.size_px)
        requests = [
            _crop_request(t, sample, is_large=i < LARGE_CROPS) for i, t in enumerate(tracks)
        ]
        matches = [
            (track.fit(sample.time_s, found), track, found)
            for track, offers in zip(tracks, self._detector.start(requests)(), strict=True)
            for found in offers
        ]
        checks: Poses = {}
        for fit, track, found in sorted(matches, key=lambda match: -match[0]):
            if fit and track not in checks and not is_among(found, [*taken, *checks.values()]):
                checks[track] = found
        self.strangers = [found for _, track, found in matches if found is not checks.get(track)]
        return checks

    def _settle(self, poses: Poses, checks: Poses, sample: Sample, taken: list[Detection]) -> Poses:
        """Restart the landmark network from each check that belies it, and choose the points."""
        offers, restarts, chosen, company = {}, [], {}, {}
        for track, check in checks.items():
            others = [*taken, *(other for other in checks.values() if other is not check)]
            company[track] = any(
                sources.is_near(own, others) for own in (check, poses.get(track, check))
            )
            is_doubtful = check.score < sources.SURE_DETECTION and _is_followed(track, sample)
            if not (is_doubtful or sources.suits_landmarks(check, sample.picture.size_px)):
                chosen[track] = check
                continue
            offers[track] = [pose := poses.get(track)]
            agrees = pose and sources.agree(pose, check, has_company=company[track])
            if not (agrees and _is_sure(pose)):
                rois = [check.roi, *_turned_rois(check)] if track.is_new else [check.roi]
                restarts += [(track, sample, roi) for roi in rois]
        for (track, *_), pose in zip(restarts, self._estimate(restarts), strict=True):
            offers[track].append(pose)
        for track, own in offers.items():
            best = sources.choose([*filter(None, own)], checks[track], has_company=company[track])
            # A doubtful detection of somebody who was just in plain view is mostly a wrong pose.
            is_doubtful = not best.next_roi and best.score < sources.SURE_DETECTION
            if not (is_doubtful and _is_followed(track, sample)) or company[track]:
                chosen[track] = best
        return chosen

    def extend(
        self, tracks: Sequence[ActiveTrack], sample: Sample, *, check_all: bool = False
    ) -> None:
        now_s, claimed = sample.time_s, self.claimed[sample.frame]
        poses = self._follow(tracks := [t for t in tracks if not t.is_lost(now_s)], sample)
        everybody = [*claimed, *(poses.get(track, track.last_seen) for track in tracks)]
        found = {
            track: pose
            for track, pose in poses.items()
            if _is_sure(pose)
            and not (check_all or sources.is_near(pose, everybody))
            and not sources.face_opposite_ways(pose, track.last_seen)
        }
        taken = [*claimed, *found.values()]
        checks = self._check([track for track in tracks if track not in found], sample, taken)
        found |= self._settle(poses, checks, sample, taken)
        for track, pose in sorted(poses.items(), key=lambda item: -item[1].score):
            trusted = _is_sure(pose) or abs(now_s - track.confirmed_s) <= MAX_UNCONFIRMED_S
            if track not in found and trusted and not is_among(pose, [*claimed, *found.values()]):
                found[track] = pose
        for track in tracks:
            is_confirmed = track in checks or _is_sure(found.get(track))
            track.add(sample.frame, now_s, found.get(track), is_confirmed=is_confirmed)
        claimed += found.values()
