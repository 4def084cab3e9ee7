"""Frames in the small groups that the tracker takes at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from vidlift.core.quality import Quality
from vidlift.stages.sampling import Sample

LONGEST_BATCH_S = 0.12


@dataclass(frozen=True)
class Batch:
    """Frames whose crops are planned together, and run at once."""

    samples: list[Sample]
    span_s: float
    """From the frame before it to its last one; `frames` too."""
    frames: int
    may_skip: bool
    mirrored: bool
    """For a look at the last frame alone."""

    @classmethod
    def of_one(cls, sample: Sample) -> "Batch":
        return cls([sample], 0, 1, may_skip=False, mirrored=sample.mirrored)


def batches(samples: Iterable[Sample], before: Sample, quality: Quality) -> Iterator[Batch]:
    """The samples that come after `before`, forwards or backwards in time."""
    waiting: list[Sample] = []
    mirrored = False

    def close() -> Batch:
        last = waiting[-1]
        span_s = abs(last.time_s - before.time_s)
        may_skip = len(waiting) > 1 and span_s <= quality.longest_step_s
        # Either way, each look is the mirror image of the one before it.
        flag = last.mirrored if len(waiting) % 2 else not mirrored
        return Batch(waiting, span_s, abs(last.frame - before.frame), may_skip, flag)

    for sample in samples:
        # Where no frame can be skipped, a batch is only there to keep the cores busy.
        skipping = len(waiting) > 1 and close().may_skip
        fits = abs(sample.time_s - before.time_s) <= quality.longest_step_s
        near = not waiting or abs(sample.time_s - waiting[0].time_s) < LONGEST_BATCH_S
        if not fits and (skipping or not near):
            yield (batch := close())
            before, waiting, mirrored = waiting[-1], [], batch.mirrored
        waiting.append(sample)
    if waiting:
        yield close()
