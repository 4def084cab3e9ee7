"""The lifter that ships with vidlift; installed as `vidlift.weights`."""
