"""Extending trails through a few frames.

The detector looks at the last frame first. If a person's joints are where they were heading, the
frames before it are skipped; at any surprise they are searched too.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from vidlift.core.arrays import Floats
from vidlift.core.motion import Detection
from vidlift.core.quality import Quality
from vidlift.stages.batches import Batch
from vidlift.stages.detect import Detector, same_person
from vidlift.stages.rations import Plan, plan_looks
from vidlift.stages.sampling import Sample
from vidlift.stages.trail import Trail


def is_among(detection: Detection, others: Iterable[Detection]) -> bool:
    return any(same_person(other, detection) for other in others)


Offers = dict[tuple[Trail, int], list[Detection]]
"""What was found where a trail was looked for in a frame."""
Pending = Callable[[], Offers]


class _Search(NamedTuple):
    batch: Batch
    plan: Plan
    brisk: list[Trail]
    pending: Pending


def _within(detections: list[Detection], box_px: Floats) -> list[Detection]:
    (left, top), (right, bottom) = box_px.tolist()
    return [
        d for d in detections if left < d.centre_px[0] < right and top < d.centre_px[1] < bottom
    ]


class Follower:
    def __init__(self, detector: Detector, quality: Quality) -> None:
        self.detector, self.quality = detector, quality
        self.claimed: dict[int, list[Detection]] = defaultdict(list)
        """Whom the trails have in each frame."""
        self.strangers: list[Detection] = []
        """Who else showed in the crops of the latest frame."""

    def _start(self, plan: Plan, wanted: list[tuple[Trail, Sample, bool]]) -> Pending:
        """Begin to look for trails in samples, mirrored or not."""
        jobs = [(plan.looks[trail], sample, mirrored) for trail, sample, mirrored in wanted]
        looks = {job: replace(job[0], picture=job[1].picture, mirrored=job[2]) for job in jobs}
        pending = self.detector.start(list(looks.values()), self.quality.second_looks)

        def wait() -> Offers:
            found, offers = dict(zip(looks, pending(), strict=True)), {}
            for (trail, sample, _), job in zip(wanted, jobs, strict=True):
                offers[trail, sample.frame] = (
                    found[job]
                    if job[0].close_up
                    else _within(found[job], trail.reach_px([sample.time_s]))
                )
            return offers

        return wait

    def _assign(self, sample: Sample, trails: list[Trail], offers: Offers) -> None:
        """Give each trail the best fit in its crop, the surest matches choosing first."""
        waiting, claimed = set(), self.claimed[sample.frame]
        matches = []
        for trail in trails:
            if (detections := offers.get((trail, sample.frame))) is not None:
                waiting.add(trail)
                matches += [(trail.fit(sample.time_s, found), trail, found) for found in detections]
            elif guess := trail.skip(sample.frame, sample.time_s):
                claimed.append(guess)
        for fit, trail, detection in sorted(matches, key=lambda match: -match[0]):
            if fit and trail in waiting and not is_among(detection, claimed):
                waiting.remove(trail)
                trail.add(sample.frame, sample.time_s, detection)
                claimed.append(detection)
        for trail in waiting:
            trail.add(sample.frame, sample.time_s, None)

    def _begin(self, trails: list[Trail], company: Sequence[Trail], batch: Batch) -> _Search | None:
        trails = [trail for trail in trails if not trail.is_lost(batch.samples[0].time_s)]
        if not trails:
            return None
        plan = plan_looks(trails, company, batch, self.quality)
        brisk = plan.brisk()
        wanted = [(trail, sample, sample.mirrored) for trail in brisk for sample in batch.samples]
        wanted += [(t, batch.samples[-1], batch.mirrored) for t in trails if t not in brisk]
        return _Search(batch, plan, brisk, self._start(plan, wanted))

    def _finish(self, search: _Search) -> bool:
        """Return whether all went as expected."""
        batch, plan, offers = search.batch, search.plan, search.pending()
        (*earlier, last), trails = batch.samples, list(plan.looks)
        for trail in trails if batch.may_skip else ():
            trail.gauge(last.time_s, offers[trail, last.frame])
        if surprised := [trail for trail in plan.brisk() if trail not in search.brisk]:
            offers |= self._start(plan, [(t, s, s.mirrored) for t in surprised for s in earlier])()
        for sample in batch.samples:
            self._assign(sample, trails, offers)
        taken = set(self.claimed[last.frame])
        self.strangers = [d for t in trails for d in offers[t, last.frame] if d not in taken]
        return not surprised

    def extend(
        self, trails: list[Trail], batches: Iterable[Batch], company: Sequence[Trail] = ()
    ) -> None:
        """A batch of one look would leave a core idle, so the next is begun before it ends."""
        self.strangers, early = [], None
        for batch, following in pairwise([*batches, None]):
            if not batch or not (search := early or self._begin(trails, company, batch)):
                return
            alone = len(set(search.plan.looks.values())) == 1 and not search.brisk
            early = self._begin(trails, company, following) if following and alone else None
            if not self._finish(search):
                early = None
