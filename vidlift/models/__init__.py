"""Model names and files in, networks that run on a device out.

`catalog.py` lists the known 2D models, and `store.py` fetches and keeps their files. A network is
defined once, in torch, and a back end only runs it.
"""
