"""Motions in the camera's frame go in; one world comes out, with gravity, a floor and paths."""
