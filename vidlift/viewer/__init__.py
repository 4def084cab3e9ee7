"""`viewer.html`: a result in one page that works offline."""
