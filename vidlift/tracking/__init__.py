"""Frames in, one 2D track for each person out: following, identities, and left and right."""
