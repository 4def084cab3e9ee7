"""A person's world positions go in; a humanoid rig, its rotations and its skin come out."""
