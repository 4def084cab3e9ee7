"""The command line: arguments go in, and messages and an exit status come out.

It imports NumPy and the stages only once a command runs, so that `--help` is quick.
"""
