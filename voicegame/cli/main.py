"""The command line."""

import gc
import logging
import os
import sys
from pkgutil import resolve_name
from typing import Any, NoReturn

import click

from voicegame.cli.play import play_options, run_game
from voicegame.core.errors import lacks_runtime
from voicegame.core.message import Problem
from voicegame.games import GAMES
from voicegame.storage.log import keep_log
from voicegame.ui.command_line import Group
from voicegame.ui.usage import command_line_wording, usage

BAD_USAGE = 2
COLLECT_AFTER = 50_000  # new objects. At Python's usual rate, collecting takes a fifth of the time to build a grammar.
INTERRUPTED = 130

# Imported on demand, so that playing by keyboard loads no audio library.
_COMMANDS = {
    "play": "voicegame.cli.play:play",
    "resume": "voicegame.cli.play:resume",
    **{name: f"voicegame.cli.{name}:{name}" for name in ("doctor", "hear", "models", "players", "script")},
    **{name: command for game in GAMES.values() for name, command in game.commands.items()},
}


class _Commands(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS, key=lambda name: (name not in ("play", "resume"), name))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(_COMMANDS[cmd_name]) if cmd_name in _COMMANDS else None


@click.group(cls=_Commands, invoke_without_command=True, help=usage("usage-voicegame"))
@play_options
@click.version_option(package_name="voicegame", help=usage("usage-version"))
@click.pass_context
def voicegame(context: click.Context, /, **options: Any) -> None:
    if context.invoked_subcommand is None:
        run_game(**options)
    else:
        # Options count the same before a command as after it.
        given = {name: value for name, value in options.items() if value is not None and value is not False}
        given |= {name: options[name] for name in ("screen_reader", "switch")}  # here, False is a choice
        context.default_map = {context.invoked_subcommand: given}


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads spin, and our matrices are small
    gc.set_threshold(COLLECT_AFTER)
    keep_log()
    try:
        sys.exit(voicegame.main(prog_name="voicegame", standalone_mode=False))
    except Problem as problem:
        _fail(command_line_wording().text(problem.message), BAD_USAGE)
    except click.UsageError as error:  # a group of commands was given none of them
        _fail(error.ctx.get_help() if error.ctx else error.message, BAD_USAGE)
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
