"""Captured motion goes in; synthetic 2D detections with their 3D truth come out."""
