"""Frames to shots: watching the whole picture, while the tracker watches the people in it."""

import math
from bisect import bisect_left
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.camera import Camera
from vidlift.core.shot import Shot
from vidlift.core.track import Tracklet
from vidlift.shots.background import Background, BackgroundFrame
from vidlift.shots.camera_path import trace_camera
from vidlift.shots.cuts import LOOK_AHEAD, CutFinder
from vidlift.shots.edges import find_edges
from vidlift.video.sampling import Sample

EDGES_EVERY_S, EDGES_AFTER_CUT_S = 3.0, 0.5
MAX_EDGE_FRAMES = 4  # In a shot.


class ShotFinder:
    """It works in a thread of its own, one stretch behind the tracker."""

    def __init__(self) -> None:
        self._cuts, self._background = CutFinder(), Background()
        self._edges: list[tuple[float, Floats]] = []
        self._edges_key_s: float | None = None
        self._edges_due_s = 0.0
        self._waiting: deque[tuple[Sample, list[Floats]]] = deque()  # To hear if they are cuts.
        self._thread = ThreadPoolExecutor(1)
        self._work: Future[None] = self._thread.submit(lambda: None)

    def _watch_background(self, sample: Sample, people_px: list[Floats]) -> None:
        background, afresh = self._background, self._cuts.may_cut_at(sample.frame)
        background.add(sample.frame, sample.time_s, sample.picture, people_px, afresh=afresh)
        if afresh:
            self._edges_due_s = min(self._edges_due_s, sample.time_s + EDGES_AFTER_CUT_S)
        # Until the background needs a new key frame, it has the same edges.
        is_new = background.key_s != self._edges_key_s
        if people_px and is_new and sample.time_s >= self._edges_due_s:
            self._edges.append((sample.time_s, find_edges(sample.picture, people_px)))
            self._edges_key_s, self._edges_due_s = background.key_s, sample.time_s + EDGES_EVERY_S

    def _watch(self, samples: list[Sample], boxes_px: list[list[Floats]]) -> None:
        for sample, people_px in zip(samples, boxes_px, strict=True):
            self._cuts.add(sample.frame, sample.time_s, sample.picture)
            self._waiting.append((sample, people_px))
            if len(self._waiting) > LOOK_AHEAD:
                self._watch_background(*self._waiting.popleft())

    def add(self, samples: list[Sample], boxes_px: list[list[Floats]]) -> None:
        """The next frames, and the boxes of the people in each."""
        self._work.result()
        self._work = self._thread.submit(self._watch, samples, boxes_px)

    def _shot(self, camera: Camera, glances: list[BackgroundFrame]) -> Shot:
        shot = trace_camera(camera, glances, self._background.views)
        seen = [pair for pair in self._edges if glances[0].time_s <= pair[0] <= glances[-1].time_s]
        if not seen:
            return shot
        times_s, edges_px = zip(*seen[:: math.ceil(len(seen) / MAX_EDGE_FRAMES)], strict=True)
        edges_s = np.repeat(times_s, [len(ends_px) for ends_px in edges_px])
        return replace(shot, edges_px=np.concatenate(edges_px), edges_s=edges_s)

    def shots(self, tracklets: list[Tracklet], times_s: Floats, camera: Camera) -> list[Shot]:
        """A frame that was skipped at a cut belongs to neither shot."""
        self._work.result()
        cuts = self._cuts.finish(tracklets, times_s)
        while self._waiting:
            self._watch_background(*self._waiting.popleft())
        glances = self._background.glances
        frames = [glance.frame for glance in glances]
        ends = [0, *(bisect_left(frames, cut) for cut in cuts), len(frames)]
        return [self._shot(camera, glances[start:end]) for start, end in pairwise(ends)]
