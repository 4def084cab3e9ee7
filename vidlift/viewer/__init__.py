"""The browser viewer: a `Scene` goes in, and `viewer.html`, one page that works offline, comes out.

`page.py` fills in `page.html`. The scripts beside it run in the browser, starting from `main.js`.
"""
