"""What each player can change by voice."""

from dataclasses import dataclass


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
