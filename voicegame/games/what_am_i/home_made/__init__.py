"""Decks that a family makes in a spreadsheet."""
