"""Sharing out the detector's time, so that a crowd costs about what whole frames would."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vidlift.core.quality import Quality
from vidlift.stages.batches import Batch
from vidlift.stages.crop import STRIDE_PX, Look
from vidlift.stages.scan import FINE_SCAN_SIDE_PX, MOST_ENLARGEMENT, SCAN_SIDE_PX
from vidlift.stages.trail import CALM, Trail
from vidlift.video.picture import Picture

CROP_SIDES_PX = np.array([192, 256, 384])  # A crowd gets smaller ones.
LEADER_SIZE = 1.4  # In a crowd, only somebody this much larger than most keeps their full due.
SHARED_SIDES_PX = range(SCAN_SIDE_PX, FINE_SCAN_SIDE_PX + 1, 160)
LEAST_FIGURE_PX = 85  # In a look that everybody shares.

# Costs are in pixels of a whole-frame pass.
WHOLE_PASS_PX = 640 * 384
CLOSE_UP_COST, COST_OF_A_CALL_PX, COST_OF_A_PERSON_PX = 0.75, 10_000, 6_000
SHARED_LOOK_COST = 0.62  # One large look runs more smoothly than many small ones.
LEAST_BUDGET_FPS = 24  # Slow video gets no less time for each second.


class Tier(NamedTuple):
    """What all but the leaders get."""

    side_px: int
    tolerance: float


TIERS = (
    Tier(384, 1),
    Tier(256, 1),
    Tier(192, 1),
    Tier(192, 2),
    Tier(160, 2),
    Tier(128, 2),
    Tier(128, math.inf),
)


class Plan(NamedTuple):
    looks: dict[Trail, Look]
    """In the batch's last frame. Several people may share one."""
    most_unrest: dict[Trail, float]
    """At which the frames before it are skipped."""

    def brisk(self) -> list[Trail]:
        """Those who need a look in every frame."""
        return [trail for trail, most in self.most_unrest.items() if trail.unrest > most]


def _shared_look(
    picture: Picture, trails: list[Trail], spare_px: float, crops_cost_px: float
) -> Look | None:
    """The finest look at the whole picture that can be spared, and shows them large enough.

    Failing that, the coarsest that does, if it costs less than their crops.
    """
    small = np.percentile([trail.size_px for trail in trails], 25) / picture.size_px.max()
    sides_px = (side_px for side_px in SHARED_SIDES_PX if small * side_px >= LEAST_FIGURE_PX)
    looks = [Look.whole(picture, side_px) for side_px in sides_px]

    def within(most_px: float) -> list[Look]:
        most_area_px = (most_px - COST_OF_A_PERSON_PX * len(trails)) / SHARED_LOOK_COST
        return [look for look in looks if look.area_px <= most_area_px]

    return next(iter(within(spare_px)[::-1] or within(crops_cost_px)), None)


def plan_looks(
    trails: list[Trail], company: Sequence[Trail], batch: Batch, quality: Quality
) -> Plan:
    """Crops on the first tier that fits the budget; or, before the smallest, one look for all.

    The company are the others who are there, and have a share of the budget too.
    """
    trails = sorted(trails, key=lambda trail: -trail.size_px)
    picture, times_s = batch.samples[-1].picture, [sample.time_s for sample in batch.samples]
    regions = [trail.search_region(times_s) for trail in trails]
    short_px, long_px = np.sort([high - low for (low, high), _ in regions]).clip(1).T
    wanted_px = CROP_SIDES_PX[np.abs(CROP_SIDES_PX - MOST_ENLARGEMENT * long_px[:, None]).argmin(1)]
    unrest, everybody = np.array([trail.unrest for trail in trails]), [*trails, *company]
    frames = max(batch.frames, LEAST_BUDGET_FPS * batch.span_s)
    budget_px = quality.crowd_passes * WHOLE_PASS_PX * frames * len(trails) / len(everybody)
    standing_out = int(trails[0].size_px > LEADER_SIZE * np.median([t.size_px for t in everybody]))
    for tier in TIERS:
        leaders = 2 if len(everybody) <= 2 or (tier is TIERS[0] and not company) else standing_out
        others = np.arange(len(trails)) >= leaders
        most_px = min(tier.side_px, quality.crowd_crop_side_px)
        sides_px = np.minimum(wanted_px, np.where(others, most_px, quality.crop_side_px))
        areas_px = sides_px * (sides_px * short_px / long_px + STRIDE_PX / 2)
        most_unrest = np.full(len(trails), -1.0)
        if batch.may_skip:
            most_unrest = CALM * quality.tolerance * np.where(others, tier.tolerance, 1)
        costs_px = CLOSE_UP_COST * areas_px + COST_OF_A_CALL_PX + COST_OF_A_PERSON_PX
        costs_px *= np.where(unrest > most_unrest, len(times_s), 1)
        if costs_px.sum() <= budget_px:
            break
    looks = [
        Look(picture, region_px, side_px, turn_rad=turn_rad, close_up=True)
        for (region_px, turn_rad), side_px in zip(regions, sides_px.tolist(), strict=True)
    ]
    if tier.side_px == TIERS[-1].side_px and others.any():
        limits_px = np.array([budget_px - costs_px[~others].sum(), costs_px[others].sum()])
        limits_px /= 1 if batch.may_skip else len(times_s)
        if shared := _shared_look(picture, trails[leaders:], *limits_px):
            looks[leaders:] = [shared] * others.sum()
            most_unrest[others] = math.inf if batch.may_skip else -1
    return Plan(dict(zip(trails, looks, strict=True)), dict(zip(trails, most_unrest, strict=True)))
