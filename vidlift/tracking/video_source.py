"""Detections from video.

Known people are followed in crops, which cost far less than a whole frame. About twice a second
the picture is also scanned, and anybody new is followed back to where they came in.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import box_around
from vidlift.core.quality import Quality
from vidlift.core.track import Tracklet
from vidlift.detection.crops import CropRequest
from vidlift.detection.detection import Detection, distinct
from vidlift.detection.interfaces import LandmarkModel, PersonDetector
from vidlift.tracking.active_track import ActiveTrack
from vidlift.tracking.following import Follower
from vidlift.tracking.scanning import Scanner
from vidlift.tracking.stillness import PosterFilter
from vidlift.tracking.tracker import Matches, Tracker, not_lost
from vidlift.tracking.tuning import FOLLOWING, PREDICTION, SCANNING
from vidlift.video.sampling import Sample


def _newcomers(detections: Iterable[Detection], known: list[Detection]) -> list[Detection]:
    return distinct((d for d in detections if d.score >= SCANNING.min_new_score), known)


def _seeds_and_fragments(
    scans: Iterable[tuple[CropRequest, list[Detection]]], known: list[Detection]
) -> tuple[list[Detection], list[Floats]]:
    """Detections of new people, and boxes to scan again.

    At a scan's edge, a known person's limb can pass for a person. Its box holds both of them.
    """
    accepted, fragments_px = [], []
    for request, detections in scans:
        for found in _newcomers(detections, known):
            beside_px = [other.box_px for other in known if other.touches(found)]
            if beside_px and request.cuts_off(found.box_px):
                fragments_px.append(box_around(np.vstack([found.box_px, *beside_px])))
            else:
                accepted.append(found)
    return _newcomers(accepted, known), fragments_px


def _batches(samples: Iterable[Sample]) -> Iterator[list[Sample]]:
    batch: list[Sample] = []
    for sample in samples:
        if batch and abs(sample.time_s - batch[0].time_s) > FOLLOWING.batch_s:
            yield batch
            batch = []
        batch.append(sample)
    if batch:
        yield batch


class VideoSource:
    """A `DetectionSource` that runs the 2D networks."""

    def __init__(
        self, detector: PersonDetector, landmarks: LandmarkModel | None, quality: Quality
    ) -> None:
        self._detector, self._scan_step_s = detector, quality.scan_step_s
        self._follower, self._scanner = Follower(detector, landmarks), Scanner(quality)
        self._next_scan_s, self._has_scanned = -math.inf, False
        # The frames since the last scan, and those of the interval that ended with it.
        self._interval: list[Sample] = []
        self._previous: list[Sample] = []
        # Where somebody may be without a track, which is worth a scan even if nothing has changed.
        self._fragments_px: list[Floats] = []
        self._strangers: list[Detection] = []
        self._lost_px: list[Floats] = []

    def detect(self, tracks: list[ActiveTrack], frame: Sample) -> tuple[Matches, list[Detection]]:
        if self._has_scanned:
            for old in self._previous:
                del self._follower.claimed[old.frame]
            self._previous, self._interval = self._interval, []
        self._interval.append(frame)
        self._has_scanned = frame.time_s >= self._next_scan_s
        return self._scan(tracks, frame) if self._has_scanned else (self.confirm(tracks, frame), [])

    def _scan(self, tracks: list[ActiveTrack], sample: Sample) -> tuple[Matches, list[Detection]]:
        follower, self._next_scan_s = self._follower, sample.time_s + self._scan_step_s
        in_view = [track for track in tracks if not track.is_missed]
        largest_px = max((track.size_px for track in in_view), default=0)
        known_px = [track.box_at(sample.time_s, PREDICTION.margin_sizes) for track in in_view]
        known_then = follower.claimed[self._previous[-1].frame] if self._previous else []
        strangers_px = [found.box_px for found in _newcomers(self._strangers, known_then)]
        others_px = self._fragments_px + strangers_px + self._lost_px
        requests = self._scanner.requests(sample, largest_px, known_px, others_px)
        scanned = self._detector.start(requests)  # It runs on the cores that the crops leave idle.
        matches = follower.find(tracks, sample, check_all=True)
        scans = zip(requests, scanned(), strict=True)
        seeds, self._fragments_px = _seeds_and_fragments(scans, follower.claimed[sample.frame])
        self._strangers, self._lost_px = follower.strangers, []
        return matches, seeds

    def confirm(self, tracks: list[ActiveTrack], frame: Sample) -> Matches:
        return self._follower.find(tracks, frame)

    def look_back(self, tracks: list[ActiveTrack]) -> Iterator[tuple[Sample, Matches]]:
        for batch in _batches(reversed(self._previous + self._interval[:-1])):
            self._follower.prepare(tracks, batch)
            for sample in batch:
                live, is_scan = not_lost(tracks, sample), sample is self._previous[-1]
                yield sample, self._follower.find(live, sample, check_all=is_scan)

    def track(
        self,
        samples: Iterable[Sample],
        on_scanned: Callable[[list[Sample], list[list[Floats]]], None],
    ) -> tuple[list[Tracklet], list[Tracklet]]:
        """Run the tracker on a whole video. Return its tracklets, and those left out as posters.

        After each scan, `on_scanned` gets the frames since the one before, and the boxes in each.
        """
        tracker, posters, claimed = Tracker(self), PosterFilter(), self._follower.claimed
        for batch, next_batch in pairwise(chain(_batches(samples), [[]])):
            self._follower.prepare(tracker.active, batch)
            for sample in batch:
                if not next_batch and sample is batch[-1]:
                    self._next_scan_s = -math.inf  # So that nobody who came in last is missed.
                ended = tracker.update(sample)
                self._lost_px += [track.last_seen.box_px for track in ended]
                posters.end(ended)
                if self._has_scanned:
                    posters.watch(sample, tracker.in_view)
                    boxes_px = [[d.box_px for d in claimed[s.frame]] for s in self._interval]
                    on_scanned(self._interval, boxes_px)
        posters.end(tracker.active)
        # If nothing at all moves, the video is a photograph of the person who is wanted.
        if not (posters.moving or self._scanner.saw_change):
            return posters.motionless, []
        return posters.moving, posters.motionless
