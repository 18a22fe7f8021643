"""Cards to cut out."""
