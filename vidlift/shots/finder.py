"""Finds shots from the whole picture, while the tracker follows the people in it."""

import math
from bisect import bisect_left
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.camera import Camera
from vidlift.core.shot import Shot
from vidlift.core.track import Tracklet
from vidlift.shots.background import BackgroundFrame, BackgroundTracker
from vidlift.shots.camera_path import trace_camera
from vidlift.shots.cuts import LOOK_AHEAD, CutFinder
from vidlift.shots.tuning import CAMERA
from vidlift.video.bars import between_bars
from vidlift.video.picture import Picture
from vidlift.video.sampling import Sample


def find_edges(picture: Picture, boxes_px: list[Floats]) -> Floats:
    """Straight edges (edges, 2 ends, 2), outside the boxes and between any black bars."""
    inside_px = between_bars(picture)
    small_grey, scale = picture.cropped(inside_px).small_grey(CAMERA.long_side_px)
    lines = cv2.createLineSegmentDetector().detect(small_grey)[0]
    lines = np.zeros((0, 4), np.float32) if lines is None else lines
    ends_px = np.array(inside_px[:2], np.float32) + scale * lines.reshape(-1, 2, 2)
    size_px, spans_px = scale * np.array(small_grey.shape[::-1]), np.ptp(ends_px, axis=1)
    length_px, centres_px = np.linalg.norm(spans_px, axis=1), ends_px.mean(1)
    kept = length_px > CAMERA.min_edge_fraction * size_px.max()
    kept &= (spans_px.min(1) > scale / 2) | (spans_px < CAMERA.border_fraction * size_px).all(1)
    for low_px, high_px in boxes_px:
        kept &= ((centres_px < low_px) | (centres_px > high_px)).any(1)
    return ends_px[kept][np.argsort(-length_px[kept])[: CAMERA.max_edges]]


class ShotFinder:
    """It works in its own thread, one batch of frames behind the tracker."""

    def __init__(self) -> None:
        self._cuts, self._background = CutFinder(), BackgroundTracker()
        self._edges: list[tuple[float, Floats]] = []
        self._edges_key_s, self._edges_due_s = math.nan, 0.0
        self._waiting: deque[tuple[Sample, list[Floats]]] = deque()  # For their cuts to be known.
        self._thread = ThreadPoolExecutor(1)
        self._work: Future[None] = self._thread.submit(lambda: None)

    def _watch_background(self, sample: Sample, people_px: list[Floats]) -> None:
        background, new_key = self._background, sample.frame in self._cuts.changes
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
        seen = seen[:: math.ceil(len(seen) / CAMERA.max_edge_frames) or 1]
        edges_px = np.array([ends_px for _, edges in seen for ends_px in edges]).reshape(-1, 2, 2)
        edges_s = np.array([time_s for time_s, edges in seen for _ in edges])
        return replace(shot, edges_px=edges_px, edges_s=edges_s)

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
