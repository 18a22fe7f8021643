"""Synthetic voices behind one protocol."""
