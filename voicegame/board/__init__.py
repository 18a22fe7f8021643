"""The picture page and the printable sheets. They show views, and hold no rules."""
