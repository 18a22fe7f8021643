"""The options that choose a game, on the command line and in scripts."""

import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import click

from voicegame.core.game import Seat
from voicegame.core.languages import FALLBACK
from voicegame.core.message import Listing, Message, Problem, say
from voicegame.core.playable import Option
from voicegame.core.seats import COMPUTER, LONGEST_NAME, computers, player_key
from voicegame.core.talk import Response, Start, Wishes
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.effects import Greet, Quit, Resume
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.memory import Memory, Saved
from voicegame.dialogue.menu import title
from voicegame.games import GAMES
from voicegame.session.own_words import idle_line, read_own_words
from voicegame.storage.home import home
from voicegame.storage.language_choice import chosen_language
from voicegame.ui.command_line import Command
from voicegame.ui.usage import usage

_BETWEEN_NAMES = re.compile("[,;\N{FULLWIDTH COMMA}\N{FULLWIDTH SEMICOLON}\N{IDEOGRAPHIC COMMA}]")

Callback = TypeVar("Callback", bound=Callable[..., Any])


@dataclass(frozen=True)
class GameOptions:
    game: str | None = None  # None opens the menu
    players: str | None = None
    seed: int | None = None
    lang: str | None = None
    wait: bool = False
    for_games: Mapping[str, str] = field(default_factory=dict)
    folder: Path = Path()  # that the names of files are relative to

    @classmethod
    def parsed(
        cls, players: str | None, seed: int | None, lang: str | None, wait: bool, game: str | None = None, **own: Any
    ) -> "GameOptions":
        return cls(game, players, seed, lang, wait, {name: value for name, value in own.items() if value is not None})

    @property
    def seats(self) -> tuple[Seat, ...] | None:
        return None if self.players is None else _seats(self.players)


def game_options(command: Callback) -> Callback:
    for own in reversed(_own_options()):
        kind: dict[str, Any] = {"flag_value": own.value, "default": None} if own.value else {"metavar": own.metavar}
        if own.choices:
            kind["type"] = click.Choice(own.choices)
        command = click.option(own.flag, own.name, help=usage(own.help.id), **kind)(command)
    for option in (
        click.option("--wait", is_flag=True, help=usage("usage-wait")),
        click.option("--lang", metavar="CODE", help=usage("usage-lang")),
        click.option("--seed", type=int, metavar="N", help=usage("usage-seed")),
        click.option("--players", metavar="NAMES", help=usage("usage-players")),
    ):
        command = option(command)
    return command


def _own_options() -> list[Option]:
    return list({option.flag: option for game in GAMES.values() for option in game.options}.values())


def parse_game_options(arguments: list[str]) -> GameOptions:
    @click.command(cls=Command, add_help_option=False)
    @click.argument("game", type=click.Choice(list(GAMES)), required=False)
    @game_options
    def parser(**_: object) -> None: ...

    return GameOptions.parsed(**parser.make_context("options", arguments).params)


def new_dialogue(options: GameOptions, memory: Memory | None = None, *, resume: bool = False) -> Dialogue:
    """With no memory, nothing of this household's is read."""
    chosen = options.for_games
    given = [own for own in _own_options() if own.name in chosen and own.value in (None, chosen[own.name])]
    if options.game and (stray := [own.flag for own in given if own not in GAMES[options.game].options]):
        raise Problem(say("option-of-other-game", option=stray[0], game=title(options.game)))
    wishes = Wishes(secrets.randbits(32) if options.seed is None else options.seed, options.seats, options.for_games)
    language = chosen_language(options.lang) if memory or options.lang else FALLBACK
    if memory and not options.lang and (first := next((s for s in options.seats or () if not s.is_bot), None)):
        language = memory.records.settings_of(first.name).language or language
    for game in GAMES.values():
        wishes = game.read_files(wishes, language, options.folder)
        wishes = game.at_home(wishes) if memory else wishes
    notices: list[Message] = []
    try:
        notices += idle_line(home(), language, wishes) if memory else []
        memory = replace(memory, own_words=read_own_words(home())) if memory else Memory()
    except Problem as problem:
        notices.append(problem.message)
    memory = replace(memory or Memory(), waits=options.wait)
    if options.lang:
        unfinished, kept = memory.unfinished, tuple(Saved(saved.match) for saved in memory.kept)
        memory = replace(memory, unfinished=unfinished and Saved(unfinished.match), kept=kept, language_given=True)
    if options.game:
        opening = Response(notices, [Start(GAMES[options.game].set_up(wishes))])
    elif resume and memory.unfinished:
        if given:
            notices.append(say("options-for-new-game", options=Listing(tuple(own.flag for own in given))))
        language, opening = memory.unfinished.language or language, Response(notices, [Resume(memory.unfinished.match)])
    elif resume and options.seats:
        raise Problem(say("nothing-to-resume-for", names=Listing(tuple(seat.name for seat in options.seats))))
    elif options.wait:
        opening = Response(notices, [Quit()])
    else:
        opening = Response([*notices, say("nothing-to-resume") if resume else say("hello")], [Greet()])
    return Dialogue(Flow(GAMES, wishes, memory), language, opening)


def player_name(written: str) -> str:
    """Of one person, as --players would take it."""
    name = " ".join(written.split())
    if not _is_name(name) or _BETWEEN_NAMES.search(name) or name.casefold() == COMPUTER:
        raise Problem(say("not-a-player-name", most=LONGEST_NAME))
    return name


def _is_name(name: str) -> bool:
    return name.isprintable() and any(map(str.isalnum, name)) and len(name) <= LONGEST_NAME


def _seats(players: str) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for written in _BETWEEN_NAMES.split(players):
        name = " ".join(written.split())
        if not _is_name(name):
            raise Problem(say("bad-player-name", most=LONGEST_NAME))
        if name.casefold() == COMPUTER:
            seats.append(computers(sum(seat.is_bot for seat in seats) + 1)[-1])
        else:
            seats.append(Seat(name))
        if player_key(seats[-1].name) in (player_key(seat.name) for seat in seats[:-1]):
            raise Problem(say("same-player-name", name=name))
    return tuple(seats)
