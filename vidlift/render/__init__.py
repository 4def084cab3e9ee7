"""Pictures of a result: the overlay video, its previews, and the figure of angles."""
