"""Frames to shots: watching the whole picture, while the tracker watches the people in it."""

from bisect import bisect_left
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise

import numpy as np

from vidlift.core.arrays import Floats
from vidlift.core.camera import Camera
from vidlift.core.motion import Lead
from vidlift.core.shot import Shot
from vidlift.stages.background import Background, Glance, shrink
from vidlift.stages.camera_path import trace_camera
from vidlift.stages.cuts import CutFinder
from vidlift.stages.edges import find_edges
from vidlift.stages.sampling import Sample

EDGES_EVERY_S = 3.0
MOST_EDGE_FRAMES = 4  # In a shot.


class Watcher:
    """It works in a thread of its own, one stretch behind the tracker."""

    def __init__(self) -> None:
        self._cuts, self._background = CutFinder(), Background()
        self._edges: list[tuple[float, Floats]] = []
        self._edges_key_s: float | None = None
        self._thread = ThreadPoolExecutor(1)
        self._work: Future[None] = self._thread.submit(lambda: None)

    def _watch(self, samples: list[Sample], boxes_px: list[list[Floats]]) -> None:
        for sample, people_px in zip(samples, boxes_px, strict=True):
            small = shrink(sample.image)
            self._cuts.add(sample.frame, sample.time_s, sample.image, small)
            scale = max(sample.image.shape) / max(small.shape)
            self._background.add(sample.frame, sample.time_s, small, people_px, scale)
        # Until the background needs a new key frame, it has the same edges.
        is_new = self._background.key_s != self._edges_key_s
        is_due = not self._edges or sample.time_s > self._edges[-1][0] + EDGES_EVERY_S
        if people_px and is_new and is_due:
            self._edges.append((sample.time_s, find_edges(small, people_px, scale)))
            self._edges_key_s = self._background.key_s

    def add(self, samples: list[Sample], boxes_px: list[list[Floats]]) -> None:
        """The next frames, and the boxes of the people in each."""
        self._work.result()
        self._work = self._thread.submit(self._watch, samples, boxes_px)

    def _shot(self, camera: Camera, glances: list[Glance]) -> Shot:
        shot = trace_camera(camera, glances, self._background.views)
        seen = [pair for pair in self._edges if glances[0].time_s <= pair[0] <= glances[-1].time_s]
        if not seen:
            return shot
        times_s, edges_px = zip(*seen[:: -(-len(seen) // MOST_EDGE_FRAMES)], strict=True)
        edges_s = np.repeat(times_s, [len(ends_px) for ends_px in edges_px])
        return replace(shot, edges_px=np.concatenate(edges_px), edges_s=edges_s)

    def shots(self, leads: list[Lead], times_s: Floats, camera: Camera) -> list[Shot]:
        """A frame that was skipped at a cut belongs to neither shot."""
        self._work.result()
        glances = self._background.glances
        frames = [glance.frame for glance in glances]
        ends = [
            0,
            *(bisect_left(frames, cut) for cut in self._cuts.finish(leads, times_s)),
            len(frames),
        ]
        return [self._shot(camera, glances[start:end]) for start, end in pairwise(ends)]
