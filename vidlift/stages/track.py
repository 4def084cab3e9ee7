"""Frames to leads, in one streamed pass.

Known people are followed in crops, which cost the detector far less than a whole frame. The last
frame of each half second is also searched whole, and anybody new there is followed back to where
they came in.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.motion import Detection, Lead
from vidlift.core.quality import Quality
from vidlift.stages.crop import STRIDE_PX, Look
from vidlift.stages.detect import Detector, merge_looks, same_person
from vidlift.stages.sampling import Sample
from vidlift.stages.scan import MOST_ENLARGEMENT, Scanner
from vidlift.stages.trail import Trail

SCAN_EVERY_S = 0.5
FULL_SIZE_CROPS = 2
LEAST_CROP_SIDE_PX = 192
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


def _crop_side_px(region_px: Floats, size_rank: int, quality: Quality) -> int:
    most_px = quality.crop_side_px if size_rank < FULL_SIZE_CROPS else quality.crowd_crop_side_px
    wanted_px = STRIDE_PX * round(MOST_ENLARGEMENT * np.ptp(region_px, axis=0).max() / STRIDE_PX)
    return min(max(wanted_px, LEAST_CROP_SIDE_PX), most_px)


def _is_among(detection: Detection, others: list[Detection]) -> bool:
    return any(same_person(other, detection) for other in others)


class _Tracker:
    def __init__(self, detector: Detector, quality: Quality) -> None:
        self.detector, self.quality = detector, quality
        self.active: list[Trail] = []
        self.claimed: dict[int, list[Detection]] = defaultdict(list)
        self.scanner = Scanner()

    def _assign(self, sample: Sample, offers: Iterable[tuple[Trail, list[Detection]]]) -> None:
        """Give each trail the best fit in its crop, the surest matches choosing first."""
        matches, waiting = [], []
        for trail, detections in offers:
            waiting.append(trail)
            matches += [(trail.fit(sample.time_s, found), trail, found) for found in detections]
        for fit, trail, detection in sorted(matches, key=lambda match: -match[0]):
            if fit and trail in waiting and not _is_among(detection, self.claimed[sample.frame]):
                waiting.remove(trail)
                trail.add(sample.frame, sample.time_s, detection)
                self.claimed[sample.frame].append(detection)
        for trail in waiting:
            trail.add(sample.frame, sample.time_s, None)

    def _looks(self, sample: Sample, region_px: Floats, turn_rad: float, rank: int) -> list[Look]:
        side_px = _crop_side_px(region_px, rank, self.quality)
        first = Look(sample.image, region_px, side_px, sample.mirrored, turn_rad)
        return [first] + [
            replace(first, long_side_px=round(scale * side_px), mirrored=first.mirrored != mirrored)
            for scale, mirrored in self.quality.second_looks
        ]

    def _merged(self, found: Iterator[list[Detection]]) -> list[Detection]:
        """Take what the next crop's looks found."""
        first, second = next(found), [next(found) for _ in self.quality.second_looks]
        return [merge_looks(detection, second) for detection in first] if second else first

    def _step(
        self, trails: list[Trail], batch: list[Sample], *others: Look
    ) -> list[list[Detection]]:
        """Extend trails through a batch, and return what any other looks found."""
        times_s = [sample.time_s for sample in batch]
        trails = [trail for trail in trails if not trail.is_lost(times_s[0])]
        trails.sort(key=lambda trail: -trail.size_px)
        regions = [trail.search_region(times_s) for trail in trails]
        looks = [
            look
            for sample in batch
            for rank, region in enumerate(regions)
            for look in self._looks(sample, *region, rank)
        ]
        found = iter(self.detector([*others, *looks]))
        found_by_others = [next(found) for _ in others]
        for sample in batch:
            self._assign(sample, [(trail, self._merged(found)) for trail in trails])
        return found_by_others

    def _scans(self, stretch: list[Sample]) -> list[Look]:
        times_s = [sample.time_s for sample in stretch]
        largest_px = max((trail.size_px for trail in self.active), default=0)
        boxes_px = [trail.reach_px(times_s) for trail in self.active]
        return self.scanner.looks(stretch[-1], largest_px, boxes_px)

    def advance(self, stretch: list[Sample]) -> None:
        self.claimed.clear()
        last = stretch[-1]
        first_batch, *later_batches = _stretches(stretch, BATCH_S)
        # Run alone, a scan would leave the other cores idle.
        scanned = self._step(self.active, first_batch, *self._scans(stretch))
        for batch in later_batches:
            self._step(self.active, batch)

        seeds: list[Detection] = []
        for found in sorted(chain(*scanned), key=lambda found: -found.score):
            known = self.claimed[last.frame] + seeds
            if found.score >= LEAST_NEW_SCORE and not _is_among(found, known):
                seeds.append(found)
        newcomers = [Trail(last.time_s, seed) for seed in seeds]
        for batch in _stretches(reversed(stretch), BATCH_S):
            self._step(newcomers, batch)
        self.active += [trail for trail in newcomers if trail.turn_forward()]

    def retire(self, now_s: float) -> list[Trail]:
        gone = [trail for trail in self.active if trail.is_lost(now_s)]
        self.active = [trail for trail in self.active if trail not in gone]
        return gone


def follow_people(
    samples: Iterable[Sample],
    detector: Detector,
    quality: Quality,
    on_searched: Callable[[list[Sample], list[list[Floats]]], None],
) -> list[Lead]:
    """All that may be people, in COCO order. `on_searched` gets frames and the boxes in each."""
    tracker, remaining = _Tracker(detector, quality), iter(samples)
    leads = []
    for stretch in chain([[next(remaining)]], _stretches(remaining, SCAN_EVERY_S)):
        tracker.advance(stretch)
        on_searched(stretch, [[d.box_px for d in tracker.claimed[s.frame]] for s in stretch])
        leads += [trail.lead() for trail in tracker.retire(stretch[-1].time_s)]
    return leads + [trail.lead() for trail in tracker.active]
