"""The types that every other part shares. Standard library only."""
