"""The overlay video: 2D skeletons on the picture, beside a 3D view."""
