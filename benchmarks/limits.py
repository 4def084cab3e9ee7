"""The parts of a run that can't be avoided, each timed alone in this process."""

import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

import numpy as np

from vidlift.core.settings import Settings
from vidlift.detection.crops import CropRequest, cut
from vidlift.models.backends import Backend
from vidlift.pipeline import Pipeline
from vidlift.system.threads import read_ahead
from vidlift.tracking.scanning import SCAN_SIDE_PX
from vidlift.video.reader import Video

FRAMES_AT_ONCE = 4


class _Tape:
    """A back end that notes another's work, and can then give the same answers at no cost."""

    def __init__(self, backend: Backend) -> None:
        self.backend, self.batches, self.answers = backend, [], deque()
        self.replaying = False

    def start(self, batches):
        if self.replaying:
            outputs = self.answers.popleft()
        else:
            outputs = self.backend.start(batches)()
            self.batches += batches
            self.answers.append(outputs)
        return lambda: outputs


def seconds(work: Callable[[], object]) -> float:
    started_s = time.perf_counter()
    work()
    return time.perf_counter() - started_s


def time_parts(path: Path, device: str) -> dict[str, float]:
    """Each has every core, and no start-up."""
    pipeline = Pipeline(Settings(device=device))
    yolo, landmarks = pipeline.detectors.networks
    tapes = [*map(_Tape, (yolo.backend, yolo.close_up_backend, landmarks.backend))]
    yolo.backend, yolo.close_up_backend, landmarks.backend = tapes
    pipeline.run(Video(path))
    for tape in tapes:
        tape.replaying = True
    return {
        "Decoding alone": seconds(lambda: deque(Video(path).frames(), 0)),
        "Detector alone": seconds(lambda: [t.backend.start(t.batches)() for t in tapes[:2]]),
        "Landmarks alone": seconds(lambda: tapes[2].backend.start(tapes[2].batches)()),
        "All but those two": seconds(lambda: pipeline.run(Video(path))),
    }


def whole_frames(path: Path, device: str) -> None:
    """One pass of the tuned detector's network over every frame, and nothing more."""
    backend, running = Pipeline(Settings(device=device)).detectors.networks[0].backend, deque()
    wholes = (CropRequest.whole(frame.picture(), SCAN_SIDE_PX) for frame in Video(path).frames())
    for image in read_ahead((cut(whole).image[None] for whole in wholes), FRAMES_AT_ONCE):
        running.append(backend.start([image]))
        if len(running) > FRAMES_AT_ONCE:
            running.popleft()()
    running.pop()()


def published_lifting_s(device: str, preset: str = "mhformer-351") -> float:
    """For one frame, as the papers' demos lift it: a window and its mirror image, in torch."""
    import torch

    from vidlift.models.lifters.families import build_network
    from vidlift.models.lifters.presets import preset_config

    network = build_network(config := preset_config(preset)).eval().to(device)
    windows = torch.randn(2, config.tokens, config.features, device=device)
    with torch.inference_mode():
        return float(np.median([seconds(lambda: network(windows).cpu()) for _ in range(15)]))
