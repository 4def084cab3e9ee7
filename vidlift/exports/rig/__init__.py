"""A humanoid rig for animators: its bones, the rotations that pose it, and its skin."""
