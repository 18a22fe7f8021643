"""The command line."""

import logging
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import click

from voicegame.core.errors import lacks_runtime
from voicegame.core.message import Problem
from voicegame.games import GAMES
from voicegame.session.access import AccessOptions
from voicegame.session.barge_in import Listen
from voicegame.session.device_choice import device_options
from voicegame.session.live import SoundOptions, play_live
from voicegame.session.options import Command, GameOptions, game_options, new_dialogue
from voicegame.storage.autosave import open_autosave
from voicegame.storage.log import keep_log
from voicegame.ui.terminal import Terminal
from voicegame.ui.usage import command_line_wording, usage

BAD_USAGE = 2
INTERRUPTED = 130

# Imported on demand, so that playing by keyboard loads no audio library.
_OTHER_COMMANDS = {
    "deck": "voicegame.games.what_am_i.home_made.command",
    "doctor": "voicegame.cli.doctor",
    "hear": "voicegame.cli.hear",
    "models": "voicegame.cli.models",
    "script": "voicegame.cli.script",
    "sheet": "voicegame.games.color_it.printing.command",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, *_OTHER_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _OTHER_COMMANDS:
            return self.commands.get(cmd_name)
        command: click.Command = getattr(import_module(_OTHER_COMMANDS[cmd_name]), cmd_name)
        return command


def _play_options(command: Command) -> Command:
    options: list[Callable[[Command], Command]] = [
        click.option("--json", "as_json", is_flag=True, help=usage("usage-json")),
        click.option("--model", type=click.Path(path_type=Path), metavar="FOLDER", help=usage("usage-model")),
        click.option("--voice", type=click.Path(path_type=Path), metavar="FILE", help=usage("usage-voice")),
        click.option("--engine", type=click.Choice(["whisper", "vosk"]), help=usage("usage-engine")),
        click.option("--listen", type=click.Choice([way.value for way in Listen]), help=usage("usage-listen")),
        click.option("--switch", is_flag=True, help=usage("usage-switch")),
        click.option("--screen-reader/--no-screen-reader", default=None, help=usage("usage-screen-reader")),
        click.option("--board", is_flag=True, help=usage("usage-board")),
        click.option("--silent", is_flag=True, help=usage("usage-silent")),
        click.option("--keyboard", is_flag=True, help=usage("usage-keyboard")),
        device_options,
        game_options,
    ]
    for option in options:
        command = option(command)
    return command


@click.group(cls=_Commands, invoke_without_command=True, help=usage("usage-voicegame"))
@_play_options
@click.version_option(package_name="voicegame")
@click.pass_context
def voicegame(context: click.Context, /, **options: Any) -> None:
    if context.invoked_subcommand is None:
        _play(**options)
    else:
        # Options count the same before a command as after it.
        given = {name: value for name, value in options.items() if value is not None and value is not False}
        given["screen_reader"] = options["screen_reader"]  # here, False is a choice
        context.default_map = {context.invoked_subcommand: given}


@voicegame.command(help=usage("usage-play"))
@click.argument("game", type=click.Choice(list(GAMES)))
@_play_options
def play(**options: Any) -> None:
    _play(**options)


@voicegame.command(help=usage("usage-resume"))
@_play_options
def resume(**options: Any) -> None:
    _play(**options, resume=True)


def _play(
    as_json: bool, keyboard: bool, silent: bool, engine: str | None, model: Path | None, listen: str | None, **game: Any
) -> None:
    access = AccessOptions(game.pop("screen_reader"), game.pop("switch"), plain_text=not as_json)
    chosen = {"microphone": game.pop("microphone"), "speaker": game.pop("speaker"), "deck": game.get("deck")}
    chosen["voice"] = game.pop("voice")
    sound = SoundOptions(keyboard, silent, engine, model, Listen(listen) if listen else None, access=access, **chosen)
    resuming, board = game.pop("resume", False), game.pop("board")
    options = GameOptions.parsed(**game)
    with open_autosave(options.seats or (), resuming=resuming) as autosave:
        if resuming and autosave.fault and options.seats:
            raise Problem(autosave.fault)
        dialogue = new_dialogue(options, autosave.memory, resume=resuming and not autosave.fault)
        play_live(dialogue, Terminal(as_json), sound, autosave, board=board)


def main() -> None:
    keep_log()
    try:
        sys.exit(voicegame.main(prog_name="voicegame", standalone_mode=False))
    except Problem as problem:
        _fail(command_line_wording().text(problem.message), BAD_USAGE)
    except click.exceptions.NoArgsIsHelpError as help_wanted:
        _fail(help_wanted.format_message(), BAD_USAGE)
    except click.ClickException as error:
        _fail(" ".join(error.format_message().split()), error.exit_code)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
    except (ImportError, OSError) as error:
        if not lacks_runtime(error):
            raise
        logging.getLogger(__name__).exception("a library does not load")
        _fail(usage("sound-no-runtime"), 1)


def _fail(sentence: str, code: int) -> NoReturn:
    click.echo(sentence, err=True)
    sys.exit(code)
