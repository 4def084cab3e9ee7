"""A result folder: a scene and the formats asked for go in, and whole files come out.

To add an export format, write its module in `exports/` and give it a row in `formats.py`.
To add an option, give it a field in `options.py` or `core/settings.py`.
"""
