"""Hearing a player by their own takes."""
