"""All that a game brings. Nothing outside its folder knows more of it than this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from voicegame.core.game import Action, Draw, Game, Seat, Setup, drawing
from voicegame.core.intent import Intent
from voicegame.core.match import Match, Move
from voicegame.core.message import Message
from voicegame.core.talk import Prompt, Response, Talk, Task, Wishes


@dataclass(frozen=True)
class Option:
    """A flag of a game's own. It sets one entry of `Wishes.options`."""

    flag: str
    name: str
    help: Message
    choices: Sequence[str] = ()
    value: str | None = None  # for a flag that takes no argument
    metavar: str | None = None
    for_children: str | None = None  # its value for a small child, unless the command line gives one


@dataclass(frozen=True)
class Sample:
    """A way to set the game up. Together, a game's samples reach all its words and all its kinds of turn."""

    seats: tuple[Seat, ...]
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class SampleTurn:
    """A typical turn for `voicegame hear`."""

    view: Any
    prompt: Prompt
    value: Callable[[Intent], object] = lambda meant: None  # as it is printed; None prints the intent's name


@dataclass(frozen=True)
class Playable:
    id: str
    rules: Game[Any, Any]
    talk: Talk[Any]
    bot: Callable[[Any, Random], Action]
    set_up: Callable[[Wishes], Setup]  # fills in every default; raises Problem for what cannot be played
    arrange: Callable[[Wishes], Response]  # sets up by asking, ending in Start
    samples: Sequence[Sample]
    options: Sequence[Option] = ()
    words: Sequence[Message] = ()  # the few that it is played with, for "learn my voice"
    prepare: Callable[[Setup, Draw], Setup] = lambda setup, draw: setup  # draws what a round begins with
    # Reads any file that an option names, given the language and the folder that names are relative to.
    read_files: Callable[[Wishes, str, Path], Wishes] = lambda wishes, language, folder: wishes
    # Adds what the family keeps beside the saves. Scripts and `hear` go without.
    at_home: Callable[[Wishes], Wishes] = lambda wishes: wishes
    sample_turns: Mapping[str, Callable[["Playable", Wishes], SampleTurn]] = field(default_factory=dict)  # by kind
    # What a finished round counts towards a personal best, if anything: a player key, and a number. Fewer is better.
    result: Callable[[Setup, Sequence[Move]], tuple[str, int] | None] = lambda setup, moves: None
    # These are named as "module:attribute", and imported when they are needed.
    presenter: str | None = None  # without one, the page has captions and buttons alone
    commands: Mapping[str, str] = field(default_factory=dict)  # click commands, by name
    tasks: Mapping[type[Task], str] = field(default_factory=dict)  # see session/tasks.py

    def begin(self, setup: Setup, seed: int) -> Match:
        return Match.replay(self.rules, self.prepare(setup, drawing(seed, setup)), seed)

    def new_match(self, wishes: Wishes) -> Match:
        return self.begin(self.set_up(wishes), wishes.seed)
