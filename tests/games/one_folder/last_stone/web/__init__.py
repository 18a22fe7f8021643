"""Last Stone on the picture page."""
