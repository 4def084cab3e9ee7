"""Other detectors' files go in; 2D detections come out. This is the input of `vidlift lift`."""
