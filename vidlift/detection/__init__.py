"""Regions of pictures in, people's 2D points out: the work before and after the 2D networks."""
