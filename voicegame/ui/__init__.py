"""The terminal, the keyboard, screen readers, one switch and the picture page. They know no particular game."""
