"""The tracker, which is updated one frame at a time.

Known people are followed in crops, which cost far less than a whole frame. Twice a second the
picture is also scanned, and anybody new there is followed back to where they came in.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import OUTWARDS, box_around
from vidlift.core.quality import Quality
from vidlift.core.track import Tracklet
from vidlift.detection.crops import CropRequest
from vidlift.detection.detection import Detection, distinct
from vidlift.detection.landmarks import LandmarkEstimator
from vidlift.detection.person_detector import PersonDetector
from vidlift.tracking.active_track import MARGIN, ActiveTrack
from vidlift.tracking.following import Follower
from vidlift.tracking.scanning import Scanner
from vidlift.tracking.stillness import Stillness
from vidlift.video.sampling import Sample

MIN_NEW_SCORE = 0.45
BATCH_S = 0.09  # Frames within this are one batch for the landmark network.
KEPT_SCANS = 2  # A newcomer is followed back for so many steps between scans.


def _newcomers(detections: Iterable[Detection], known: list[Detection]) -> list[Detection]:
    return distinct((found for found in detections if found.score >= MIN_NEW_SCORE), known)


def _sort_out(
    scans: Iterable[tuple[CropRequest, list[Detection]]], known: list[Detection]
) -> tuple[list[Detection], list[Floats]]:
    """What may be somebody new, and boxes to scan again.

    At a scan's edge, a known person's limb passes for a person. The box takes in the two of them.
    """
    accepted, parts_px = [], []
    for request, detections in scans:
        for found in _newcomers(detections, known):
            beside_px = [other.box_px for other in known if other.touches(found)]
            if beside_px and request.cuts_off(found.box_px):
                parts_px.append(box_around(np.vstack([found.box_px, *beside_px])))
            else:
                accepted.append(found)
    return accepted, parts_px


def _batches(samples: Iterable[Sample]) -> Iterator[list[Sample]]:
    batch: list[Sample] = []
    for sample in samples:
        if batch and abs(sample.time_s - batch[0].time_s) > BATCH_S:
            yield batch
            batch = []
        batch.append(sample)
    if batch:
        yield batch


class Tracker:
    def __init__(
        self, detector: PersonDetector, landmarks: LandmarkEstimator | None, quality: Quality
    ) -> None:
        self._detector, self._scan_step_s = detector, quality.scan_step_s
        self._follower, self._scanner = Follower(detector, landmarks), Scanner(quality)
        self._active: list[ActiveTrack] = []
        self._ended: list[Tracklet] = []
        self._stretches = deque[list[Sample]]([[]])
        """The latest frames, in runs that each end with a scan."""
        self._scanned_s = -math.inf
        self._unexplained_px: list[Floats] = []
        """Where somebody may be without a track, which is worth a scan even if nothing changed."""
        self._stillness: dict[ActiveTrack, Stillness] = {}
        self.motionless: list[Tracklet] = []
        """What was left out as a poster or a statue."""

    def _follow_back(self, seeds: list[Detection]) -> list[ActiveTrack]:
        *earlier, last = (sample for stretch in self._stretches for sample in stretch)
        tracks = [ActiveTrack(last.time_s, seed) for seed in seeds]
        known = list(self._follower.claimed[last.frame])
        self._follower.extend(tracks, last)
        # What a crop can't find beside a known person was only a part of them.
        tracks = [t for t in tracks if not (t.is_missed and any(map(t.last_seen.touches, known)))]
        for batch in _batches(reversed(earlier)):
            self._follower.prepare(tracks, batch)
            for sample in batch:
                self._follower.extend(tracks, sample, check_all=sample is self._stretches[0][-1])
        return [track for track in tracks if track.turn_forward()]

    def _extend_and_scan(self, sample: Sample) -> None:
        follower, now_s = self._follower, sample.time_s
        in_view = [track for track in self._active if not track.is_missed]
        largest_px = max((track.size_px for track in in_view), default=0)
        known_px = [t.box_at(now_s) + MARGIN * t.size_px * OUTWARDS for t in in_view]
        scans = self._scanner.requests(sample, largest_px, known_px, self._unexplained_px)
        scanned = self._detector.start(scans)  # It fills the cores that the crops leave idle.
        follower.extend(self._active, sample, check_all=True)
        strangers, known = follower.strangers, follower.claimed[sample.frame]
        detections, parts_px = _sort_out(zip(scans, scanned(), strict=True), known)
        if seeds := _newcomers(detections, known):
            self._active += self._follow_back(seeds)
        self._unexplained_px = parts_px + [found.box_px for found in _newcomers(strangers, known)]

    def _watch_for_movement(self, sample: Sample) -> None:
        boxes_px = {track: track.last_seen.box_px for track in self._active if not track.is_missed}
        for track, box_px in boxes_px.items():
            others_px = [other_px for other_px in boxes_px.values() if other_px is not box_px]
            if (stillness := self._stillness.get(track)) and not stillness.is_hidden:
                stillness.add(sample.picture, sample.time_s, box_px, others_px)
            else:
                self._stillness[track] = Stillness(sample.picture, sample.time_s, box_px, others_px)

    def _end(self, track: ActiveTrack) -> None:
        self._active.remove(track)
        stillness = self._stillness.pop(track, None)
        never_moved = stillness and stillness.never_moved
        (self.motionless if never_moved else self._ended).append(track.tracklet())

    def update(self, sample: Sample, *, is_last: bool = False) -> dict[ActiveTrack, Detection]:
        """Take the next frame, and return the people in it."""
        self._stretches[-1].append(sample)
        if is_last or sample.time_s >= self._scanned_s + self._scan_step_s:
            self._extend_and_scan(sample)
            self._watch_for_movement(sample)
            self._scanned_s = sample.time_s
            self._stretches.append([])
            for old in self._stretches.popleft() if len(self._stretches) > KEPT_SCANS else ():
                del self._follower.claimed[old.frame]
        else:
            self._follower.extend(self._active, sample)
        for track in [track for track in self._active if track.is_lost(sample.time_s)]:
            self._end(track)
            self._unexplained_px.append(track.last_seen.box_px)
        return {track: track.last_seen for track in self._active if not track.is_missed}

    def follow(
        self,
        samples: Iterable[Sample],
        on_scanned: Callable[[list[Sample], list[list[Floats]]], None],
    ) -> list[Tracklet]:
        """All that may be people in a video. `on_scanned` gets frames and the boxes in each."""
        for batch, following in pairwise(chain(_batches(samples), [[]])):
            self._follower.prepare(self._active, batch)
            for sample in batch:
                self.update(sample, is_last=not following and sample is batch[-1])
                if not self._stretches[-1]:
                    stretch, claimed = self._stretches[-2], self._follower.claimed
                    on_scanned(stretch, [[d.box_px for d in claimed[s.frame]] for s in stretch])
        for track in list(self._active):
            self._end(track)
        # Where nothing at all moves, the video is a photograph of the person who is wanted.
        if not (self._ended or self._scanner.saw_change):
            self._ended, self.motionless = self.motionless, []
        return self._ended
