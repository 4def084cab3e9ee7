"""The inputs of `vidlift lift`: 2D keypoints as other detectors write them."""
