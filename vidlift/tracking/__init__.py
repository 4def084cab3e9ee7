"""Video frames or a keypoint file's poses in, one 2D track for each person out.

`tracker.py` makes tracklets from the detections of `video_source.py` or `keypoint_source.py`.
`identities.py` links a shot's tracklets into people, and `sides.py` corrects left and right.
"""
