"""Frames to tracks, in one streamed pass.

Known people are followed in crops, where the detector is both quicker and more exact than on a
whole frame. The last frame of each half second is also searched whole, and anybody new there is
followed back to where they came in.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.motion import LONGEST_BRIDGE_S, Detection, Track
from vidlift.stages.detect import Detector, Look, same_person
from vidlift.stages.sampling import Sample
from vidlift.stages.trail import Trail

SCAN_EVERY_S = 0.5
SCAN_SIDE_PX = 640
CROP_SIDE_PX = 384
CROWD_CROP_SIDE_PX = 256  # For all but the largest few people.
FULL_SIZE_CROPS = 2
LEAST_CROP_SIDE_PX = 192
MOST_ENLARGEMENT = 2.0
BATCH_S = 0.12  # The crops of so long a stretch are planned together, and run at once.
LEAST_NEW_SCORE = 0.45


def _stretches(samples: Iterable[Sample], span_s: float) -> Iterator[list[Sample]]:
    stretch: list[Sample] = []
    for sample in samples:
        if stretch and abs(sample.time_s - stretch[0].time_s) >= span_s:
            yield stretch
            stretch = []
        stretch.append(sample)
    if stretch:
        yield stretch


def _crop_side_px(region_px: Floats, size_rank: int) -> int:
    most_px = CROP_SIDE_PX if size_rank < FULL_SIZE_CROPS else CROWD_CROP_SIDE_PX
    wanted_px = 32 * round(MOST_ENLARGEMENT * np.ptp(region_px, axis=0).max() / 32)
    return min(max(wanted_px, LEAST_CROP_SIDE_PX), most_px)


class _Tracker:
    def __init__(self, detector: Detector) -> None:
        self.detector = detector
        self.active: list[Trail] = []
        self.claimed: dict[int, list[Detection]] = defaultdict(list)

    def _is_claimed(self, sample: Sample, detection: Detection) -> bool:
        return any(same_person(other, detection) for other in self.claimed[sample.frame])

    def _assign(self, sample: Sample, offers: Iterable[tuple[Trail, list[Detection]]]) -> None:
        """Give each trail the best fit in its crop, the surest matches choosing first."""
        matches, waiting = [], []
        for trail, detections in offers:
            waiting.append(trail)
            matches += [(trail.fit(sample.time_s, found), trail, found) for found in detections]
        for fit, trail, detection in sorted(matches, key=lambda match: -match[0]):
            if fit and trail in waiting and not self._is_claimed(sample, detection):
                waiting.remove(trail)
                trail.add(sample.frame, sample.time_s, detection)
                self.claimed[sample.frame].append(detection)
        for trail in waiting:
            trail.add(sample.frame, sample.time_s, None)

    def _follow(self, trails: list[Trail], samples: Sequence[Sample]) -> None:
        """Extend trails through samples, which may run backwards."""
        for batch in _stretches(samples, BATCH_S):
            times_s = [sample.time_s for sample in batch]
            trails = [trail for trail in trails if trail.missing_s(times_s[0]) <= LONGEST_BRIDGE_S]
            trails.sort(key=lambda trail: -trail.size_px)
            regions_px = [trail.search_region_px(times_s) for trail in trails]
            looks = [
                Look(sample.image, region_px, _crop_side_px(region_px, rank), sample.mirrored)
                for sample in batch
                for rank, region_px in enumerate(regions_px)
            ]
            found = iter(self.detector(looks))
            for sample in batch:
                self._assign(sample, [(trail, next(found)) for trail in trails])

    def _newcomers(self, sample: Sample) -> list[Trail]:
        whole_px = np.array([(0, 0), sample.image.shape[1::-1]])
        (detections,) = self.detector([Look(sample.image, whole_px, SCAN_SIDE_PX)])
        return [
            Trail(sample.time_s, detection)
            for detection in detections
            if detection.score >= LEAST_NEW_SCORE and not self._is_claimed(sample, detection)
        ]

    def advance(self, stretch: list[Sample]) -> None:
        self.claimed.clear()
        self._follow(self.active, stretch)
        newcomers = self._newcomers(stretch[-1])
        self._follow(newcomers, stretch[::-1])
        self.active += [trail for trail in newcomers if trail.turn_forward()]

    def retire(self, now_s: float) -> list[Trail]:
        gone = [trail for trail in self.active if trail.missing_s(now_s) > LONGEST_BRIDGE_S]
        self.active = [trail for trail in self.active if trail not in gone]
        return gone


def track_people(samples: Iterable[Sample], detector: Detector) -> list[Track]:
    """Everybody in the video, in COCO order."""
    tracker, remaining = _Tracker(detector), iter(samples)
    first = next(remaining)
    tracks = []
    for stretch in chain([[first]], _stretches(remaining, SCAN_EVERY_S)):
        tracker.advance(stretch)
        now_s = stretch[-1].time_s
        tracks += [trail.track() for trail in tracker.retire(now_s) if trail.is_a_person()]
    watched_s = now_s - first.time_s
    return tracks + [trail.track() for trail in tracker.active if trail.is_a_person(watched_s)]
