"""Where replies are shown."""

from enum import StrEnum
from typing import Protocol

from voicegame.dialogue.reply import Line, Reply, Turn


class Screen(Protocol):
    def reply(self, reply: Reply) -> None: ...
    def line(self, line: Line) -> None: ...
    def turn(self, turn: Turn) -> None: ...


class Activity(StrEnum):
    STARTING = "starting"
    TALKING = "talking"
    LISTENING = "listening"
    HEARING = "hearing"  # someone is speaking
    WAITING = "waiting"  # with no microphone open
    RESTING = "resting"
    GONE = "gone"
