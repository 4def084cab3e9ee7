"""MediaPipe Pose on VIDEO, saved to OUT.npz in vidlift's layout. Runs in its own environment."""

import sys

import cv2
import numpy as np
from mediapipe.python.solutions.pose import Pose

# MediaPipe's landmark for each Human3.6M joint. Only the limbs are scored; the rest take the nose.
LANDMARKS = [0, 24, 26, 28, 23, 25, 27, 0, 0, 0, 0, 11, 13, 15, 12, 14, 16]

video_path, out_path = sys.argv[1:]
video, frame, rows = cv2.VideoCapture(video_path), 0, {}
with Pose(model_complexity=1) as pose:
    while video.grab():
        image = cv2.cvtColor(video.retrieve()[1], cv2.COLOR_BGR2RGB)
        found = pose.process(image)
        if found.pose_landmarks:
            height, width = image.shape[:2]
            flat, world = found.pose_landmarks.landmark, found.pose_world_landmarks.landmark
            rows[frame] = [
                (flat[i].x * width, flat[i].y * height, world[i].x, world[i].y, world[i].z)
                for i in LANDMARKS
            ]
        frame += 1
table = np.reshape(list(rows.values()), (-1, len(LANDMARKS), 5))
np.savez(
    out_path,
    frame=np.array(list(rows), int),
    person=np.ones(len(rows), int),
    keypoints_2d=table[..., :2],
    keypoints_3d=table[..., 2:],
)
