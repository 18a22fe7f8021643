"""`voicegame hear`: what a turn of some kind would make of a recording or a typed line."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import click

from voicegame.core.hearing import Taught
from voicegame.core.message import Problem, say
from voicegame.core.writing import unspaced
from voicegame.dialogue.policy import Verdict
from voicegame.session.options import player_name
from voicegame.session.sample_turns import KINDS, HeardTurn, turn_of_kind
from voicegame.speech.recognisers import ENGINES, FIRST_ENGINE
from voicegame.speech.recognisers.engine import Recogniser
from voicegame.storage.database import Fault
from voicegame.storage.home import home
from voicegame.storage.language_choice import chosen_language
from voicegame.storage.voices import Voices
from voicegame.ui.command_line import Command
from voicegame.ui.usage import command_line_wording, usage


@click.command(cls=Command, help=usage("usage-hear"))
@click.option("--expect", "kind", required=True, type=click.Choice(list(KINDS)), help=usage("usage-hear-expect"))
@click.option("--typed", is_flag=True, help=usage("usage-hear-typed"))
@click.option("--engine", type=click.Choice(list(ENGINES)), help=usage("usage-hear-engine"))
@click.option("--model", type=Path, metavar="FOLDER", help=usage("usage-hear-model"))
@click.option("--lang", metavar="CODE", help=usage("usage-hear-lang"))
@click.option("--player", metavar="NAME", help=usage("usage-hear-player"))
@click.argument("files", nargs=-1, metavar="[FILE]...")
def hear(
    kind: str,
    typed: bool,
    engine: str | None,
    model: Path | None,
    lang: str | None,
    player: str | None,
    files: tuple[str, ...],
) -> None:
    if typed == bool(files):
        raise Problem(say("hear-files-or-typed"))
    language, player = chosen_language(lang), None if player is None else player_name(player)
    turn = turn_of_kind(kind, language)
    if typed:
        for line in sys.stdin.buffer:
            _report(None, turn, turn.typed(line.decode("utf-8", "replace").strip()), ms=0)
        return

    from voicegame.session.recordings import hear_sound
    from voicegame.speech.audio.recordings import read_recording
    from voicegame.speech.inline import InlineExecutor
    from voicegame.speech.input.collector import UtteranceCollector

    collector = None
    for file in files:
        sound = read_recording(Path(file))  # first, so that a wrong name is reported without waiting for a model
        if collector is None:
            recogniser = open_recogniser(language, engine, model)
            collector = UtteranceCollector(recogniser, InlineExecutor())
            turn = replace(turn, taught=_taught_by(player, language, recogniser.model_id()) if player else ())
        _report(file, turn, *hear_sound(sound, turn, collector))


def open_recogniser(language: str, engine: str | None, folder: Path | None) -> Recogniser:
    from voicegame.speech.models.locate import find_recogniser
    from voicegame.speech.recognisers import load_recogniser

    model = find_recogniser(language, engine, folder)
    if model is None:
        raise Problem(say("hear-no-model", engine=engine or FIRST_ENGINE))
    return load_recogniser(model.engine, model.folder)


def _taught_by(player: str, language: str, model_id: str | None) -> tuple[Taught, ...]:
    """If there is nothing to use, says why on standard error."""
    voices = Voices(home())
    if model_id and (taught := voices.taught(player, language, model_id)):
        return taught
    if model_id is None:
        why = say("takes-not-available")
    elif voices.fault:
        why = say("takes-newer" if voices.fault is Fault.NEWER else "takes-unreadable", file=str(voices.file))
    else:
        why = say(
            "takes-other-model" if voices.has_other_model(player, language, model_id) else "takes-none", name=player
        )
    click.echo(command_line_wording().text(why), err=True)
    return ()


def _report(file: str | None, turn: HeardTurn, verdict: Verdict, ms: float) -> None:
    value = turn.value(verdict.intent)
    fields = {"file": file, "text": unspaced(verdict.text), "outcome": verdict.outcome, "value": value, "ms": round(ms)}
    click.echo(json.dumps(fields))
