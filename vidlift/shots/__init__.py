"""Frames go in; shots come out: where the cuts are, and how the camera moved between them.

`finder.py` runs the steps, and their numbers are in `tuning.py`.
"""
