"""What Am I? on the picture page."""
