"""A scene goes in; a file for another program comes out. There is a module for each format.

`results/formats.py` has the table from which they are chosen.
"""
