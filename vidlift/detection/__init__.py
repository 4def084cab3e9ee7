"""Regions of pictures in, people's 2D points out: the work before and after the 2D networks.

A network's row in `models/catalog.py` names the class here that runs it. That is a `LandmarkModel`,
made from `(path, open_backend)`, or a `PersonDetector`, made from those and the landmark model.
"""
