"""Files, threads, limits and progress: what vidlift asks of the operating system."""
