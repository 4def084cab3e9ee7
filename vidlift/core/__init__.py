"""Values that every layer shares: skeletons, cameras, tracks, results and errors."""
