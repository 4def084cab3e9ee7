"""The command line: arguments go in, and messages and an exit status come out.

It imports the rest of vidlift only once a command runs, so that `--help` is quick.
"""
