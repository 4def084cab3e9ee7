"""Regions of pictures in, people's 2D points out: the work before and after the 2D networks.

To add a 2D network, be it a landmark network or a person detector:

1. Define it in torch in `models/`, as `blazepose.py` and `yolo.py` do.
2. Give it a module here, like `landmarks.py` or `person_detector.py`. That holds a `PointMap` from
   its outputs to the points of `DETECTED` by name, and a function `load`; see `interfaces.py`.
3. Add its row, which names that module, to `LANDMARKS` or `DETECTORS` in `models/catalog.py`.

A new point in `EXTRA_POINTS` needs only its line in the `PointMap` of each network that gives it.
"""
