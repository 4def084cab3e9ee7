"""Measurements of accuracy and speed. `docs/performance.md` has the method and the figures."""
