"""`voicegame players`: who plays on this machine, how they are doing, and forgetting them."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from voicegame.cli.teach import teach
from voicegame.core.message import Message, Problem, say
from voicegame.core.seats import UNNAMED, player_key, spoken_name
from voicegame.dialogue.memory import Records
from voicegame.dialogue.progress import Kind, Tally
from voicegame.storage.database import Fault, Unavailable
from voicegame.storage.home import home
from voicegame.storage.presence import Presence
from voicegame.storage.roster import Roster
from voicegame.storage.voices import Voices
from voicegame.ui.command_line import Group
from voicegame.ui.progress_report import report_csv, report_lines
from voicegame.ui.usage import command_line_wording, usage

_language_option = click.option("--lang", metavar="CODE", expose_value=False, help=usage("usage-hear-lang"))


@click.group(cls=Group, invoke_without_command=True, help=usage("usage-players-command"))
@_language_option
@click.pass_context
def players(context: click.Context) -> None:
    if context.invoked_subcommand:
        return
    with _roster() as roster:
        records = roster.records()
    voices = Voices(home())
    names = _names(records, voices)
    for key, name in sorted(names.items(), key=lambda each: (each[0] == UNNAMED, each[0])):
        games, words = max(0, records.progress.get(Tally(key, Kind.GAMES), 0)), voices.phrase_count(key)
        shown = say("players-unnamed", name=name) if key == UNNAMED else name
        if games or words or key != UNNAMED:
            _show(say("players-entry-taught" if words else "players-entry", name=shown, games=games, words=words))
    if names.keys() == {UNNAMED}:
        _show(say("players-none"))


players.add_command(teach)


@players.command(help=usage("usage-players-show"))
@click.option("--csv", "file", type=Path, metavar="FILE", help=usage("usage-players-csv"))
@_language_option
@click.argument("name")
def show(name: str, file: Path | None) -> None:
    with _roster() as roster:
        name = _known(name, roster.records(), Voices(home()))
        counts = roster.progress(name)
    if file is None:
        for line in report_lines(name, counts):
            _show(line)
        return
    try:
        file.write_bytes(report_csv(name, counts, command_line_wording()))
    except OSError as error:
        raise Problem(say("players-csv-failed", file=str(file))) from error
    _show(say("players-csv-written", file=str(file)))


@players.command(help=usage("usage-players-forget"))
@click.option("--voice", "only_voice", is_flag=True, help=usage("usage-players-voice"))
@_language_option
@click.argument("name")
def forget(name: str, only_voice: bool) -> None:
    voices = Voices(home())
    with _roster() as roster, closing(Presence(home())) as presence:
        if not (only_voice and voices.has_consent(name)):  # a fault in the saves must not keep a voice
            name = _known(name, roster.records(), voices)
        if not only_voice and presence.meets_another():
            raise Problem(say("players-game-running", name=name))
        if not voices.forget(name):
            raise _unavailable(voices.file, voices.fault or Fault.OTHER)
        if only_voice:
            _show(say("players-voice-forgotten", name=name))
            return
        stand_in = roster.forget(name)
    _show(say("players-forgotten", name=name))
    if stand_in:
        _show(say("players-shared-games", name=spoken_name(stand_in)))
    for file in roster.database.set_aside_files():
        _show(say("players-damaged-copy", file=str(file)))


def _names(records: Records, voices: Voices) -> dict[str, str]:
    """By player key."""
    taught = {key: key.title() for key in voices.players() if key.isprintable()}
    return {**taught, UNNAMED: UNNAMED, **{key: player.name for key, player in records.players.items()}}


def _known(written: str, records: Records, voices: Voices) -> str:
    name = " ".join(written.split())
    if known := _names(records, voices).get(player_key(name)):
        return known
    raise Problem(say("players-unknown", name="".join(filter(str.isprintable, name))))


@contextmanager
def _roster() -> Iterator[Roster]:
    roster = Roster(home())
    try:
        yield roster
    except Unavailable as trouble:
        raise _unavailable(roster.database.file, trouble.fault) from trouble


def _unavailable(file: Path, fault: Fault) -> Problem:
    return Problem(say("players-unavailable", file=str(file), why=fault.name.lower()))


def _show(message: Message) -> None:
    click.echo(command_line_wording().text(message))
