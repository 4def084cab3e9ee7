"""A scene and its video go in; the overlay, its previews and the figure of angles come out."""
