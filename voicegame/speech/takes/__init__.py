"""Hears a player by their own earlier takes of a word. docs/reference/recognition.md has the method."""
