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
from vidlift.core.settings import Quality
from vidlift.core.track import Tracklet
from vidlift.detection.detection import Detection, LandmarkModel, PersonDetector, distinct
from vidlift.tracking.following import Follower
from vidlift.tracking.scanning import Scanner
from vidlift.tracking.stillness import PosterFilter
from vidlift.tracking.tracker import ActiveTrack, Matches, Tracker
from vidlift.tracking.tuning import FOLLOWING, MATCHING, SCANNING
from vidlift.video.sampling import Sample


def _newcomers(detections: Iterable[Detection], known: list[Detection]) -> list[Detection]:
    return distinct((d for d in detections if d.score >= SCANNING.min_new_score), known)


def _batches(samples: Iterable[Sample]) -> Iterator[list[Sample]]:
    batch: list[Sample] = []
    for sample in samples:
        if batch and abs(sample.time_s - batch[0].time_s) > FOLLOWING.batch_s:
            yield batch
            batch = []
        batch.append(sample)
    if batch:
        yield batch


class VideoTracker(Tracker):
    def __init__(
        self, detector: PersonDetector, landmarks: LandmarkModel | None, quality: Quality
    ) -> None:
        super().__init__()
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

    @property
    def in_view(self) -> Matches:
        """The people in the latest frame."""
        return {track: track.last_seen for track in self.active if not track.is_missed}

    def update(self, sample: Sample) -> list[ActiveTrack]:
        """Take the next frame, and return the tracks that end with it."""
        if self._has_scanned:
            for old in self._previous:
                del self._follower.claimed[old.frame]
            self._previous, self._interval = self._interval, []
        self._interval.append(sample)
        self._has_scanned, tracks = sample.time_s >= self._next_scan_s, self.live(sample.time_s)
        if self._has_scanned:
            matches, seeds = self._scan(tracks, sample)
        else:
            matches, seeds = self._follower.find(tracks, sample), []
        ended = self.extend(sample.frame, sample.time_s, matches)
        self._lost_px += [track.last_seen.box_px for track in ended]
        if seeds:
            self.active += self._follow_back(seeds, sample)
        return ended

    def _scan(self, tracks: list[ActiveTrack], sample: Sample) -> tuple[Matches, list[Detection]]:
        """The tracks' detections, and the seeds of new tracks."""
        follower, self._next_scan_s = self._follower, sample.time_s + self._scan_step_s
        in_view = [track for track in tracks if not track.is_missed]
        largest_px = max((track.last_seen.size_px for track in in_view), default=0)
        known_px = [track.box_at(sample.time_s, MATCHING.margin_sizes) for track in in_view]
        known_then = follower.claimed[self._previous[-1].frame] if self._previous else []
        strangers_px = [found.box_px for found in _newcomers(self._strangers, known_then)]
        others_px = self._fragments_px + strangers_px + self._lost_px
        requests = self._scanner.requests(sample, largest_px, known_px, others_px)
        scanned = self._detector.start(requests)  # It runs on the cores that the crops leave idle.
        matches = follower.find(tracks, sample, check_all=True)
        self._strangers, self._fragments_px, self._lost_px = follower.strangers, [], []
        known, seeds = follower.claimed[sample.frame], []
        for request, detections in zip(requests, scanned(), strict=True):
            for found in _newcomers(detections, known):
                beside_px = [other.box_px for other in known if other.overlap(found)]
                if beside_px and request.cuts_off(found.box_px):
                    # It may be a known person's limb, so the next scan takes in both of them.
                    self._fragments_px.append(box_around(np.vstack([found.box_px, *beside_px])))
                else:
                    seeds.append(found)
        return matches, _newcomers(seeds, known)

    def _follow_back(self, seeds: list[Detection], sample: Sample) -> list[ActiveTrack]:
        """New tracks, each of which reaches back to where its person came in."""
        new = Tracker(tracks := [ActiveTrack(sample.time_s, seed) for seed in seeds])
        new.extend(sample.frame, sample.time_s, self._follower.find(tracks, sample))
        # An unconfirmed seed beside a known person was only a part of that person.
        known = self.in_view.values()
        tracks = [t for t in tracks if not (t.is_missed and any(map(t.last_seen.overlap, known)))]
        new.active = tracks
        for batch in _batches(reversed(self._previous + self._interval[:-1])):
            self._follower.prepare(tracks, batch)
            for earlier in batch:
                is_scan = earlier is self._previous[-1]
                matches = self._follower.find(new.live(earlier.time_s), earlier, check_all=is_scan)
                new.extend(earlier.frame, earlier.time_s, matches)
        return [track for track in tracks if track.go_forward()]

    def track(
        self,
        samples: Iterable[Sample],
        on_scanned: Callable[[list[Sample], list[list[Floats]]], None],
    ) -> tuple[list[Tracklet], list[Tracklet]]:
        """Run the tracker on a whole video. Return its tracklets, and those left out as posters.

        After each scan, `on_scanned` gets the frames since the one before, and the boxes in each.
        """
        posters, claimed = PosterFilter(), self._follower.claimed
        for batch, next_batch in pairwise(chain(_batches(samples), [[]])):
            self._follower.prepare(self.active, batch)
            for sample in batch:
                if not next_batch and sample is batch[-1]:
                    self._next_scan_s = -math.inf  # So that nobody who came in last is missed.
                posters.end(self.update(sample))
                if self._has_scanned:
                    posters.watch(sample, self.in_view)
                    boxes_px = [[d.box_px for d in claimed[s.frame]] for s in self._interval]
                    on_scanned(self._interval, boxes_px)
        posters.end(self.active)
        # If nothing at all moves, the video is a photograph of the person who is wanted.
        if not (posters.moving or self._scanner.saw_change):
            return posters.motionless, []
        return posters.moving, posters.motionless
