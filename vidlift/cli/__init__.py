"""The command line. It imports the rest of vidlift only once a command runs."""
