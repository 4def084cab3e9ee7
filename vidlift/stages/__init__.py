"""The steps from frames to 3D poses, each a function from one value to the next."""
