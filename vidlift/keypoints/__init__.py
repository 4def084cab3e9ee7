"""Other detectors' files go in; 2D detections come out. This is the input of `vidlift lift`.

`file.py` picks the reader for a file, and `skeletons.py` lists each detector's joints.
"""
