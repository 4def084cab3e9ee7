"""A result folder: a scene and the formats asked for go in, and files come out, whole and safely.

To add an export format, write its module in `exports/` and give it a row in `formats.py`.
"""
