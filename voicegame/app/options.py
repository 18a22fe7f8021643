"""The options that choose a game, on the command line and in scripts."""

import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import click

from voicegame.app.home import home
from voicegame.app.language_choice import chosen_language
from voicegame.app.own_words import read_own_words
from voicegame.app.usage import usage
from voicegame.core.game import Seat
from voicegame.core.languages import FALLBACK
from voicegame.core.message import Listing, Problem, say
from voicegame.core.seats import COMPUTER, computers
from voicegame.core.talk import Response, Start, Wishes
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.effects import Greet, Quit, Resume
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.memory import Memory
from voicegame.games import GAMES
from voicegame.games.color_it.rules import PREFERENCES
from voicegame.games.color_it.sheet import SHEETS
from voicegame.games.what_am_i.setting_up import GUESSERS, deck_names

LONGEST_NAME = 30  # characters

Command = TypeVar("Command", bound=Callable[..., Any])


@dataclass(frozen=True)
class GameOptions:
    game: str | None = None  # None opens the menu
    players: str | None = None
    seed: int | None = None
    lang: str | None = None
    level: str | None = None
    variant: str | None = None
    sheet: str | None = None
    length: str | None = None
    dice: str | None = None
    paper: str | None = None
    deck: str | None = None
    size: str | None = None
    guesser: str | None = None
    wait: bool | None = None

    @property
    def for_games(self) -> dict[str, str]:
        ours = ("game", "players", "seed", "lang", "wait")
        return {name: value for name, value in vars(self).items() if name not in ours and value is not None}


def game_options(command: Command) -> Command:
    for option in (
        click.option("--wait", is_flag=True, help=usage("usage-wait")),
        click.option("--paper", flag_value="on", default=None, help=usage("usage-paper")),
        click.option("--dice", type=click.Choice(PREFERENCES["dice"]), help=usage("usage-dice")),
        click.option("--full", "length", flag_value="full", default=None, help=usage("usage-full")),
        click.option("--quick", "length", flag_value="quick", default=None, help=usage("usage-quick")),
        click.option("--sheet", type=click.Choice(SHEETS), help=usage("usage-sheet-name")),
        click.option("--variant", type=click.Choice(["1", "2"]), help=usage("usage-variant")),
        click.option("--guesser", type=click.Choice(GUESSERS), help=usage("usage-guesser")),
        click.option("--small", "size", flag_value="small", default=None, help=usage("usage-small")),
        click.option("--deck", metavar="NAME|FILE", help=usage("usage-deck-option")),
        click.option("--level", type=click.Choice(["easy", "normal", "best"]), help=usage("usage-level")),
        click.option("--lang", metavar="CODE", help=usage("usage-lang")),
        click.option("--seed", type=int, metavar="N", help=usage("usage-seed")),
        click.option("--players", metavar="NAMES", help=usage("usage-players")),
    ):
        command = option(command)
    return command


def parse_game_options(arguments: list[str]) -> GameOptions:
    """Raises click.UsageError."""

    @click.command(add_help_option=False)
    @click.argument("game", type=click.Choice(list(GAMES)), required=False)
    @game_options
    def parser(**_: object) -> None: ...

    return GameOptions(**parser.make_context(None, arguments).params)


def new_dialogue(options: GameOptions, memory: Memory | None = None, *, resume: bool = False) -> Dialogue:
    """With no memory, nothing of this household's is read."""
    seed = secrets.randbits(32) if options.seed is None else options.seed
    wishes = Wishes(seed, None if options.players is None else _seats(options.players), options.for_games)
    language = chosen_language(options.lang) if memory or options.lang else FALLBACK
    if options.deck is not None and options.deck not in deck_names():
        home_made = _home_made_deck(Path(options.deck), language)
        wishes = replace(wishes, options={**wishes.options, "deck": "own"}, content=home_made)
    notices = []
    try:
        memory = replace(memory, own_words=read_own_words(home())) if memory else Memory()
    except Problem as problem:
        notices.append(problem.message)
    memory = replace(memory or Memory(), waits=bool(options.wait))
    if options.game:
        opening = Response(notices, [Start(GAMES[options.game].set_up(wishes))])
    elif resume and memory.unfinished:
        opening = Response(notices, [Resume(memory.unfinished)])
    elif options.wait:
        opening = Response(notices, [Quit()])
    else:
        opening = Response([*notices, say("nothing-to-resume") if resume else say("hello")], [Greet()])
    return Dialogue(Flow(GAMES, wishes, memory), language, opening)


def _home_made_deck(file: Path, language: str) -> dict[str, Any]:
    from voicegame.app.deck_file import read_deck

    if not file.suffix and not os.path.lexists(file):
        raise Problem(say("unknown-deck", name=str(file), known=Listing(tuple(deck_names()))))
    return read_deck(file, language)


def _seats(players: str) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for written in players.split(","):
        name = " ".join(written.split())
        if not name.isprintable() or not any(map(str.isalnum, name)) or len(name) > LONGEST_NAME:
            raise Problem(say("bad-player-name", most=LONGEST_NAME))
        if name.casefold() == COMPUTER:
            seats.append(computers(sum(seat.is_bot for seat in seats) + 1)[-1])
        else:
            seats.append(Seat(name))
        if seats[-1].name.casefold() in (seat.name.casefold() for seat in seats[:-1]):
            raise Problem(say("same-player-name", name=name))
    return tuple(seats)
