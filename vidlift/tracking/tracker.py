"""The tracker for every input: the matching of detections to tracks, and the tracks' life cycle."""

from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from vidlift.detection.detection import Detection
from vidlift.tracking.active_track import ActiveTrack
from vidlift.tracking.tuning import MATCHING

Matches = dict[ActiveTrack, Detection]


def match(
    candidates: Iterable[tuple[ActiveTrack, Detection]],
    time_s: float,
    is_taken: Callable[[Detection, Iterable[Detection]], bool],
    padding_sizes: float = MATCHING.padding_sizes,
) -> Matches:
    """Greedy assignment, most similar first. `is_taken` is given the detections matched so far."""
    scored = [(t.similarity(time_s, found, padding_sizes), t, found) for t, found in candidates]
    matches: Matches = {}
    for similarity, track, found in sorted(scored, key=lambda pair: -pair[0]):
        if similarity and track not in matches and not is_taken(found, matches.values()):
            matches[track] = found
    return matches


class Timed(Protocol):
    @property
    def frame(self) -> int: ...
    @property
    def time_s(self) -> float: ...


Frame = TypeVar("Frame", bound=Timed)


class DetectionSource(Protocol[Frame]):
    """Where a frame's detections come from. It is given the tracks, to know where to search."""

    def detect(self, tracks: list[ActiveTrack], frame: Frame) -> tuple[Matches, list[Detection]]:
        """The tracks' detections in the next frame, and the seeds of new tracks."""

    def confirm(self, tracks: list[ActiveTrack], frame: Frame) -> Matches:
        """New tracks' detections in the frame of their seeds."""

    def look_back(self, tracks: list[ActiveTrack]) -> Iterable[tuple[Frame, Matches]]:
        """New tracks' detections in the earlier frames that may hold them, latest first."""


def not_lost(tracks: list[ActiveTrack], frame: Timed) -> list[ActiveTrack]:
    return [track for track in tracks if not track.is_lost(frame.time_s)]


def _extend(tracks: list[ActiveTrack], frame: Timed, matches: Matches) -> None:
    for track in not_lost(tracks, frame):
        track.add(frame.frame, frame.time_s, matches.get(track))


class Tracker(Generic[Frame]):
    """A track is born from a seed, coasts while it has no match, and ends once it is lost."""

    def __init__(self, source: DetectionSource[Frame]) -> None:
        self._source = source
        self.active: list[ActiveTrack] = []

    @property
    def in_view(self) -> Matches:
        """The people in the latest frame."""
        return {track: track.last_seen for track in self.active if not track.is_missed}

    def _start(self, seeds: list[Detection], frame: Frame) -> list[ActiveTrack]:
        tracks, known = [ActiveTrack(frame.time_s, seed) for seed in seeds], self.in_view.values()
        _extend(tracks, frame, self._source.confirm(tracks, frame))
        # An unconfirmed seed beside a known person was only a part of that person.
        tracks = [t for t in tracks if not (t.is_missed and any(map(t.last_seen.touches, known)))]
        for earlier, matches in self._source.look_back(tracks):
            _extend(tracks, earlier, matches)
        return [track for track in tracks if track.go_forward()]

    def update(self, frame: Frame) -> list[ActiveTrack]:
        """Take the next frame, and return the tracks that end with it."""
        matches, seeds = self._source.detect(not_lost(self.active, frame), frame)
        _extend(self.active, frame, matches)
        if seeds:
            self.active += self._start(seeds, frame)
        ended = [track for track in self.active if track.is_lost(frame.time_s)]
        self.active = not_lost(self.active, frame)
        return ended
