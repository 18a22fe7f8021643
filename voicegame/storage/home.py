"""Where saves and settings live."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder may not exist yet."""
    if chosen := os.environ.get("VOICEGAME_HOME"):
        return Path(chosen).absolute()
    return platformdirs.user_data_path("voicegame", appauthor=False)


def decks_folder() -> Path:
    return home() / "decks"
