"""Scoring lifters and results against 3D truth, and figures of what was found."""
