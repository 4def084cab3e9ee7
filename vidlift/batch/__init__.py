"""Many inputs: finding them, working through them here or on a cluster, and the outcome."""
