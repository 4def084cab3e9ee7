"""Finds shots from the whole picture, while the tracker follows the people in it."""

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
from vidlift.shots.background import BackgroundFrame, BackgroundTracker
from vidlift.shots.camera_path import trace_camera
from vidlift.shots.cuts import LOOK_AHEAD, CutFinder
from vidlift.shots.edges import find_edges
from vidlift.shots.tuning import CAMERA
from vidlift.video.sampling import Sample


class ShotFinder:
    """It works in its own thread, one batch of frames behind the tracker."""

    def __init__(self) -> None:
        self._cuts, self._background = CutFinder(), BackgroundTracker()
        self._edges: list[tuple[float, Floats]] = []
        self._edges_key_s: float | None = None
        self._edges_due_s = 0.0
        self._waiting: deque[tuple[Sample, list[Floats]]] = deque()  # For their cuts to be known.
        self._thread = ThreadPoolExecutor(1)
        self._work: Future[None] = self._thread.submit(lambda: None)

    def _watch_background(self, sample: Sample, people_px: list[Floats]) -> None:
        background, new_key = self._background, self._cuts.may_cut_at(sample.frame)
        background.add(sample.frame, sample.time_s, sample.picture, people_px, new_key=new_key)
        if new_key:
            self._edges_due_s = min(self._edges_due_s, sample.time_s + CAMERA.edges_after_cut_s)
        # Until the background needs a new key frame, it has the same edges.
        is_new = background.key_s != self._edges_key_s
        if people_px and is_new and sample.time_s >= self._edges_due_s:
            self._edges.append((sample.time_s, find_edges(sample.picture, people_px)))
            self._edges_key_s = background.key_s
            self._edges_due_s = sample.time_s + CAMERA.edges_every_s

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

    def _shot(self, camera: Camera, frames: list[BackgroundFrame]) -> Shot:
        shot = trace_camera(camera, frames, self._background.views)
        seen = [pair for pair in self._edges if frames[0].time_s <= pair[0] <= frames[-1].time_s]
        if not seen:
            return shot
        step = math.ceil(len(seen) / CAMERA.max_edge_frames)
        times_s, edges_px = zip(*seen[::step], strict=True)
        edges_s = np.repeat(times_s, [len(ends_px) for ends_px in edges_px])
        return replace(shot, edges_px=np.concatenate(edges_px), edges_s=edges_s)

    def shots(self, tracklets: list[Tracklet], times_s: Floats, camera: Camera) -> list[Shot]:
        """A frame that was skipped at a cut belongs to neither shot."""
        self._work.result()
        cuts = self._cuts.finish(tracklets, times_s)
        while self._waiting:
            self._watch_background(*self._waiting.popleft())
        frames = self._background.frames
        starts = (bisect_left(frames, cut, key=lambda seen: seen.frame) for cut in cuts)
        ends = [0, *starts, len(frames)]
        return [self._shot(camera, frames[start:end]) for start, end in pairwise(ends)]
