"""A person's 2D track goes in; their 3D motion in the camera's frame comes out."""
