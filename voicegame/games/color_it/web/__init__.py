"""Color It! on the picture page."""
