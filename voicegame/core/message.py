"""What is to be said, before it has words in any language."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, TypeAlias

from voicegame.core.snapshot import Snapshot


class Cue(StrEnum):
    """A short sound. Words always carry the same fact."""

    DICE = "dice"
    COLOR = "color"
    WINDOW = "window"
    WIN = "win"


@dataclass(frozen=True)
class Listing:
    """Several things said as one: "a, b and c"."""

    items: tuple[Argument, ...]
    joined_by: Literal["and", "or"] = "and"


@dataclass(frozen=True)
class Message:
    """The id of a Fluent message in prompts/, with its arguments. A str argument is said as it stands."""

    id: str
    args: Mapping[str, Argument] = field(default_factory=dict)
    cue: Cue | None = None
    language: str | None = None  # for a line that is not in the language of play
    snapshot: Snapshot | None = field(default=None, compare=False, repr=False)  # if it tells of a move

    def after(self, cue: Cue) -> Message:
        return replace(self, cue=cue)


Argument: TypeAlias = str | float | Message | Listing


def say(message_id: str, /, **args: Argument) -> Message:
    return Message(message_id, args)


class Problem(Exception):
    """Something went wrong that one sentence explains to the player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
