"""The tracking stage: a video, or another detector's keypoints, to tracks and shots."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vidlift.core.errors import InputError
from vidlift.core.inputs import VideoInfo
from vidlift.core.settings import QUALITIES, Settings
from vidlift.core.shot import Shot
from vidlift.core.timeline import within
from vidlift.core.track import Track
from vidlift.detection.loading import Detectors
from vidlift.keypoints.file import KeypointFile
from vidlift.shots.finder import ShotFinder
from vidlift.system.progress import Advance, Progress
from vidlift.system.threads import read_ahead
from vidlift.tracking.identities import identify
from vidlift.tracking.keypoint_source import track_file
from vidlift.tracking.network_choice import blend_networks
from vidlift.tracking.sides import repair_swaps
from vidlift.tracking.stillness import MOTIONLESS_WARNING
from vidlift.tracking.video_source import VideoTracker
from vidlift.video.frame import Frame
from vidlift.video.reader import Video
from vidlift.video.sampling import sample_frames

SAMPLES_READ_AHEAD = 16


class Tracked(NamedTuple):
    video_info: VideoInfo
    tracks: list[Track]  # Each lies within one shot.
    shots: list[Shot]


def _counted(frames: Iterator[Frame], advance: Advance) -> Iterator[Frame]:
    for count, frame in enumerate(frames, start=1):
        yield frame
        advance(count)


def track_video(
    video: Video, detectors: Detectors, settings: Settings, progress: Progress
) -> Tracked:
    """Everybody's 2D keypoints, and what the camera did."""
    quality, span_s = QUALITIES[settings.quality], settings.span_s
    tracker, shot_finder = VideoTracker(*detectors.networks, quality), ShotFinder()
    with progress.task("Finding people", video.expected_frames(span_s), "frames") as advance:
        frames = _counted(video.frames(span_s, rough=quality.rough_decoding), advance)
        samples = read_ahead(sample_frames(frames), SAMPLES_READ_AHEAD)
        tracklets, motionless = tracker.track(samples, shot_finder.add)
    video_info = video.video_info()
    times_s = video_info.times_s
    shots = shot_finder.shots(tracklets, times_s, video_info.camera(settings))
    tracks: list[Track] = [
        blend_networks(repair_swaps(track, times_s), times_s)
        for shot in shots
        for track in identify(tracklets, times_s, shot)
    ]
    warnings = video_info.warnings + detectors.warnings
    if any(identify(motionless, times_s, shot) for shot in shots):
        warnings += (MOTIONLESS_WARNING,)
    return Tracked(replace(video_info, warnings=warnings), tracks, shots)


def track_keypoints(file: KeypointFile, settings: Settings) -> Tracked:
    times_s, span_s = file.video_info.times_s, settings.span_s
    if not (inside := within(times_s, span_s)).any():
        raise InputError(f"{file.path}: it has no frames between --start and --end")
    video_info = replace(file.video_info, times_s=times_s[times_s < span_s[1]])
    frames = np.flatnonzero(inside)
    parts = np.split(frames, np.searchsorted(frames, sorted(file.detections.cuts)))
    shots = [Shot.fixed(part, video_info.camera(settings)) for part in parts if len(part)]
    tracks = [track for shot in shots for track in track_file(file.detections, times_s, shot)]
    return Tracked(video_info, [repair_swaps(track, times_s) for track in tracks], shots)
