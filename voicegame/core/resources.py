"""Data that travels with the package."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path


def shipped(folder: str) -> Traversable:
    """A top-level data folder: inside the package in a wheel, beside it in a checkout."""
    inside = files("voicegame") / folder
    return inside if inside.is_dir() else Path(__file__).parents[2] / folder
