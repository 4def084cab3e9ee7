"""Frames to leads, in one streamed pass.

Known people are followed in crops, which cost the detector far less than a whole frame. The last
frame of each stretch is also scanned, and anybody new there is followed back, through that stretch
and the one before, to where they came in.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.geometry import box_around
from vidlift.core.motion import Detection, Lead
from vidlift.core.quality import Quality
from vidlift.stages.batches import Batch, batches
from vidlift.stages.crop import Look
from vidlift.stages.detect import Detector
from vidlift.stages.follow import Follower, is_among
from vidlift.stages.sampling import Sample
from vidlift.stages.scan import Scanner
from vidlift.stages.trail import Trail

LEAST_NEW_SCORE = 0.45


def _stretches(parts: Iterable[Batch], span_s: float) -> Iterator[list[Batch]]:
    stretch: list[Batch] = []
    for batch in parts:
        stretch.append(batch)
        if sum(batch.span_s for batch in stretch) >= span_s:
            yield stretch
            stretch = []
    if stretch:
        yield stretch


def _newcomers(detections: Iterable[Detection], known: list[Detection]) -> list[Detection]:
    new: list[Detection] = []
    for found in sorted(detections, key=lambda found: -found.score):
        if found.score >= LEAST_NEW_SCORE and not is_among(found, known + new):
            new.append(found)
    return new


def _sort_out(
    scans: Iterable[tuple[Look, list[Detection]]], known: list[Detection]
) -> tuple[list[Detection], list[Floats]]:
    """What may be somebody new, and boxes to scan again.

    At a scan's edge, a known person's limb passes for a person. The box takes in the two of them.
    """
    sightings, parts_px = [], []
    for look, detections in scans:
        for found in _newcomers(detections, known):
            beside_px = [other.box_px for other in known if other.touches(found)]
            if beside_px and look.cuts_off(found.box_px):
                parts_px.append(box_around(np.vstack([found.box_px, *beside_px])))
            else:
                sightings.append(found)
    return sightings, parts_px


class _Tracker:
    def __init__(self, detector: Detector, quality: Quality) -> None:
        self.quality = quality
        self.follower, self.scanner = Follower(detector, quality), Scanner(quality)
        self.active: list[Trail] = []
        self._before: list[Sample] = []
        self._unexplained_px: list[Floats] = []
        """Where somebody may be without a trail, which is worth a scan even with no stir."""

    def _follow_back(self, seeds: list[Detection], samples: list[Sample]) -> list[Trail]:
        *earlier, last = samples
        trails = [Trail(last.time_s, seed) for seed in seeds]
        known = list(self.follower.claimed[last.frame])
        self.follower.extend(trails, [Batch.of_one(last)], self.active)
        # What a crop can't find beside a known person was only a part of them.
        trails = [t for t in trails if not (t.is_missed and any(map(t.last_seen.touches, known)))]
        self.follower.extend(trails, batches(reversed(earlier), last, self.quality), self.active)
        return [trail for trail in trails if trail.turn_forward()]

    def advance(self, stretch: list[Batch]) -> tuple[list[Sample], list[list[Floats]]]:
        """Return the stretch's frames, and the boxes of the people in each."""
        follower, claimed = self.follower, self.follower.claimed
        samples = [sample for batch in stretch for sample in batch.samples]
        times_s = [sample.time_s for sample in samples]
        in_view = [trail for trail in self.active if not trail.is_missed]
        scans = self.scanner.looks(
            samples[-1],
            max((trail.size_px for trail in in_view), default=0),
            [trail.reach_px(times_s) for trail in in_view],
            self._unexplained_px,
        )
        scanned = follower.detector.start(scans)  # It fills the cores that the crops leave idle.
        follower.extend(self.active, stretch)
        strangers, known = follower.strangers, claimed[samples[-1].frame]
        sightings, parts_px = _sort_out(zip(scans, scanned(), strict=True), known)
        if seeds := _newcomers(sightings, known):
            self.active += self._follow_back(seeds, self._before + samples)
        self._unexplained_px = parts_px + [found.box_px for found in _newcomers(strangers, known)]
        for sample in self._before:
            claimed.pop(sample.frame, None)
        self._before = samples
        return samples, [[found.box_px for found in claimed[s.frame]] for s in samples]

    def retire(self, now_s: float) -> list[Trail]:
        gone = [trail for trail in self.active if trail.is_lost(now_s)]
        self.active = [trail for trail in self.active if trail not in gone]
        self._unexplained_px += [trail.last_seen.box_px for trail in gone]
        return gone


def follow_people(
    samples: Iterable[Sample],
    detector: Detector,
    quality: Quality,
    on_searched: Callable[[list[Sample], list[list[Floats]]], None],
) -> list[Lead]:
    """All that may be people, in COCO order. `on_searched` gets frames and the boxes in each."""
    tracker, remaining = _Tracker(detector, quality), iter(samples)
    first, leads = next(remaining), []
    later = _stretches(batches(remaining, first, quality), quality.scan_step_s)
    for stretch in chain([[Batch.of_one(first)]], later):
        on_searched(*tracker.advance(stretch))
        leads += [trail.lead() for trail in tracker.retire(stretch[-1].samples[-1].time_s)]
    return leads + [trail.lead() for trail in tracker.active]
