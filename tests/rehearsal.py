"""The tracker at work on figures whose every joint is known, with a detector that never errs."""

from dataclasses import replace

import numpy as np

from vidlift.core.camera import Camera
from vidlift.core.geometry import box_overlap
from vidlift.core.motion import Detection
from vidlift.core.quality import QUALITIES
from vidlift.core.shot import Shot
from vidlift.stages.identities import identify
from vidlift.stages.sampling import Sample
from vidlift.stages.track import follow_people
from vidlift.video.picture import Picture

SHAPE_PX = np.column_stack([20 * (-1) ** np.arange(17), np.linspace(-100, 100, 17)])
SHRINKAGE = 8


def figure(centre_px, points_px=SHAPE_PX, score=0.9, confidence=1.0, size=1.0):
    half_axes_px, sureness = size * np.diag([40, 110]), confidence * np.ones(17)
    return Detection(
        np.array(centre_px), half_axes_px, score, size * points_px + centre_px, sureness
    )


class Rehearsal:
    """`people` gives the detections in a frame of a 1280x720 video."""

    def __init__(self, people, frames, fps=30, quality="balanced", brightness=255):
        self.brightness = brightness
        self.people, self.frame_of, self.looks = people, {}, []
        self.times_s = np.arange(frames) / fps
        samples = (Sample(n, n / fps, self._picture(n), bool(n % 2)) for n in range(frames))
        leads = follow_people(samples, self, QUALITIES[quality], lambda *_: None)
        self.shot = Shot.fixed(np.arange(frames), Camera.of_picture(1280, 720))
        self.tracks = identify(leads, self.times_s, self.shot)

    def _picture(self, frame):
        image = np.zeros((90, 160, 3), np.uint8)
        for person in self.people(frame):
            (left, top), (right, bottom) = (person.box_px / SHRINKAGE).clip(0).astype(int)
            image[top:bottom, left:right] = self.brightness
        picture = replace(Picture.of_image(image), width_px=1280, height_px=720)
        self.frame_of[picture] = frame
        return picture

    def start(self, looks, second_looks=()):
        self.looks += looks
        found = [
            [
                person
                for person in self.people(self.frame_of[look.picture])
                if box_overlap(person.turned_box_px(look.turn_rad), look.region_px) > 0
            ]
            for look in looks
        ]
        return lambda: found
