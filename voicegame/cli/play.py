"""`voicegame play` and `voicegame resume`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from voicegame.core.message import Problem, say
from voicegame.games import GAMES
from voicegame.session.access import kept_access
from voicegame.session.device_choice import device_options
from voicegame.session.listen_mode import Listen
from voicegame.session.live import play_live
from voicegame.session.options import Callback, GameOptions, game_options, new_dialogue
from voicegame.session.sound_options import SoundOptions
from voicegame.speech.recognisers import ENGINES
from voicegame.storage.autosave import open_autosave
from voicegame.ui.command_line import Command
from voicegame.ui.terminal import Terminal
from voicegame.ui.usage import usage


def play_options(command: Callback) -> Callback:
    options: list[Callable[[Callback], Callback]] = [
        click.option("--json", "as_json", is_flag=True, help=usage("usage-json")),
        click.option("--model", type=Path, metavar="FOLDER", help=usage("usage-model")),
        click.option("--voice", type=Path, metavar="FILE", help=usage("usage-voice")),
        click.option("--engine", type=click.Choice(list(ENGINES)), help=usage("usage-engine")),
        click.option("--listen", type=click.Choice([way.value for way in Listen]), help=usage("usage-listen")),
        click.option("--switch/--no-switch", default=None, help=usage("usage-switch")),
        click.option("--find-screen-reader", is_flag=True, help=usage("usage-find-screen-reader")),
        click.option("--screen-reader/--no-screen-reader", default=None, help=usage("usage-screen-reader")),
        click.option("--share-address", metavar="IP", help=usage("usage-share-address")),
        click.option("--share", is_flag=True, help=usage("usage-share")),
        click.option("--board", is_flag=True, help=usage("usage-board")),
        click.option("--silent", is_flag=True, help=usage("usage-silent")),
        click.option("--keyboard", is_flag=True, help=usage("usage-keyboard")),
        device_options,
        game_options,
    ]
    for option in options:
        command = option(command)
    return command


@click.command(cls=Command, help=usage("usage-play"))
@click.argument("game", type=click.Choice(list(GAMES)))
@play_options
def play(**options: Any) -> None:
    run_game(**options)


@click.command(cls=Command, help=usage("usage-resume"))
@play_options
def resume(**options: Any) -> None:
    run_game(**options, resume=True)


def run_game(
    as_json: bool, keyboard: bool, silent: bool, engine: str | None, model: Path | None, listen: str | None, **game: Any
) -> None:
    flags = {name: game.pop(name) for name in ("screen_reader", "find_screen_reader", "switch")}
    chosen = {name: game.pop(name) for name in ("microphone", "speaker", "voice")}
    resuming, board = game.pop("resume", False), game.pop("board")
    share_at = _share_at(game.pop("share"), game.pop("share_address"))
    options = GameOptions.parsed(**game)
    with open_autosave(GAMES, options.seats or (), resuming=resuming) as autosave:
        if resuming and autosave.fault and options.seats:
            raise Problem(autosave.fault)
        dialogue = new_dialogue(options, autosave.memory, resume=resuming and not autosave.fault)
        access = kept_access(**flags, plain_text=not as_json)
        sound = SoundOptions(
            keyboard, silent, engine, model, Listen(listen) if listen else None, access=access, **chosen
        )
        play_live(dialogue, Terminal(as_json), sound, autosave, board=board or bool(share_at), share_at=share_at)


def _share_at(share: bool, chosen: str | None) -> str | None:
    if share:
        from voicegame.ui.web.home_address import home_address

        return home_address(chosen)
    if chosen is not None:
        raise Problem(say("share-address-alone"))
    return None
