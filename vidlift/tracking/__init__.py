"""Video frames or a keypoint file's poses in, one 2D track for each person out.

`tracker.py` makes tracklets from either input. Its detections come from `video_source.py`, which
runs the 2D networks, or from `keypoint_source.py`. `identities.py` then links the tracklets of a
shot into people, and `sides.py` corrects exchanges of left and right. `stage.py` runs these steps.
"""
