"""Files that vidlift reads and writes, a module for each."""
