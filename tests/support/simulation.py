"""The tracker at work on figures whose every joint is known, with networks that never err."""

from dataclasses import replace

import numpy as np

from tests.support.pictures import picture_of
from vidlift.core.camera import Camera
from vidlift.core.geometry import box_overlap
from vidlift.core.settings import QUALITIES
from vidlift.core.shot import Shot
from vidlift.core.skeleton import COCO, DETECTED
from vidlift.detection.appearance import UNKNOWN
from vidlift.detection.detection import Detection
from vidlift.tracking.identities import identify
from vidlift.tracking.video_source import VideoTracker
from vidlift.video.sampling import Sample

JOINTS = len(COCO)
EXTENDED = np.r_[:JOINTS, DETECTED.parents[JOINTS:]]  # Each extra point lies on its parent.
SHAPE_PX = np.c_[20 * (-1) ** np.arange(JOINTS), np.linspace(-100, 100, JOINTS)][EXTENDED]
SHRINKAGE = 8


def figure(centre_px, points_px=SHAPE_PX, score=0.9, confidence=1.0, size=1.0):
    half_axes_px, confidence = size * np.diag([40, 110]), (confidence * np.ones(JOINTS))[EXTENDED]
    keypoints_px = size * points_px + centre_px
    return Detection(
        np.array(centre_px), half_axes_px, score, keypoints_px, confidence, confidence, UNKNOWN
    )


class _Landmarks:
    """It gives whoever is nearest to the middle of its crop."""

    def __init__(self, people, frame_of):
        self.people, self.frame_of = people, frame_of

    def _nearest(self, picture, roi):
        def distance_px(person):
            return np.hypot(*(person.roi.centre_px - roi.centre_px))

        person = min(self.people(self.frame_of[picture]), key=distance_px, default=None)
        is_found = person and distance_px(person) < np.hypot(*roi.up_px) / 2
        return replace(person, next_roi=person.roi) if is_found else None

    def estimate(self, jobs):
        return [self._nearest(*job) for job in jobs]


class Simulation:
    """`people` gives the detections in a frame of a 1280x720 video.

    `landmarks` gives them as the landmark network sees them: alike by default, and False for none.
    """

    def __init__(self, people, frames, fps=30, quality="balanced", brightness=255, landmarks=None):
        self.brightness = brightness
        self.people, self.frame_of, self.requests = people, {}, []
        self.times_s = np.arange(frames) / fps
        samples = (Sample(n, n / fps, self._picture(n)) for n in range(frames))
        network = None if landmarks is False else _Landmarks(landmarks or people, self.frame_of)
        tracklets, _ = VideoTracker(self, network, QUALITIES[quality]).track(
            samples, lambda *_: None
        )
        self.shot = Shot.fixed(np.arange(frames), Camera.of_picture(1280, 720))
        self.tracks = identify(tracklets, self.times_s, self.shot)

    def _picture(self, frame):
        image = np.zeros((90, 160, 3), np.uint8)
        for person in self.people(frame):
            (left, top), (right, bottom) = (person.box_px / SHRINKAGE).clip(0).astype(int)
            image[top:bottom, left:right] = self.brightness
        picture = replace(picture_of(image), width_px=1280, height_px=720)
        self.frame_of[picture] = frame
        return picture

    def start(self, requests):
        self.requests += requests
        found = [
            [
                person
                for person in self.people(self.frame_of[request.picture])
                if box_overlap(person.rotated_box_px(request.rotation_rad), request.region_px) > 0
            ]
            for request in requests
        ]
        return lambda: found
