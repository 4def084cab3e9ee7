"""Motions in the camera's frame go in; each shot's world comes out, with y up from its floor.

`build.py` runs the steps: gravity, the floor and people's sizes, the camera's travel, foot contact,
and each person's path. Their numbers are in `tuning.py`.
"""
