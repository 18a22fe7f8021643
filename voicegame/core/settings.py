"""What each player can change by voice."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Settings:
    speed: float = 1.0
    volume: float = 1.0
    voice: int = 0  # counts on through the voices that the machine has, and round again
    talk: str = "normal"  # how much is said: less, normal or more
    cues: bool = True
    patience: float = 1.0  # how long to wait for a slow speaker, as a multiple of the usual
    confirm: bool = False  # every move
    listen: str = "always"  # always, turns or push
    contrast: str = "system"  # of the picture page: system, high or usual
    little: bool = False  # a small child, whose games begin small and easy
    language: str = ""  # the one that this player last asked for


CHILD_MODE: dict[str, Any] = {"speed": 0.87, "talk": "more", "cues": True, "patience": 1.6, "confirm": False}
