"""Frames go in; shots come out: where the cuts are, and how the camera moved between them."""
