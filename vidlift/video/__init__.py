"""A video or a folder of images goes in; frames come out, as a player shows them, with times.

`writer.py` goes the other way, from rendered frames to an MP4.
"""
