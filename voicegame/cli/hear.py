"""`voicegame hear`: what a turn of some kind would make of a recording or a typed line."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicegame.core.message import Problem, say
from voicegame.core.writing import unspaced
from voicegame.dialogue.policy import Verdict
from voicegame.session.sample_turns import KINDS, HeardTurn, turn_of_kind
from voicegame.speech.recognisers import ENGINES, FIRST_ENGINE
from voicegame.storage.language_choice import chosen_language
from voicegame.ui.usage import usage

if TYPE_CHECKING:
    from voicegame.speech.input.collector import UtteranceCollector


@click.command(help=usage("usage-hear"))
@click.option("--expect", "kind", required=True, type=click.Choice(list(KINDS)), help=usage("usage-hear-expect"))
@click.option("--typed", is_flag=True, help=usage("usage-hear-typed"))
@click.option("--engine", type=click.Choice(list(ENGINES)), help=usage("usage-hear-engine"))
@click.option("--model", type=click.Path(path_type=Path), metavar="FOLDER", help=usage("usage-hear-model"))
@click.option("--lang", metavar="CODE", help=usage("usage-hear-lang"))
@click.argument("files", nargs=-1, metavar="[FILE]...")
def hear(
    kind: str, typed: bool, engine: str | None, model: Path | None, lang: str | None, files: tuple[str, ...]
) -> None:
    if typed == bool(files):
        raise Problem(say("hear-files-or-typed"))
    turn = turn_of_kind(kind, chosen_language(lang))
    if typed:
        for line in sys.stdin.buffer:
            _report(None, turn, turn.typed(line.decode("utf-8", "replace").strip()), ms=0)
        return

    from voicegame.session.recordings import hear_sound
    from voicegame.speech.audio.recordings import read_recording

    collector = None
    for file in files:
        sound = read_recording(Path(file))  # first, so that a wrong name is reported without waiting for a model
        collector = collector or open_collector(turn.expectation.language, engine, model)
        _report(file, turn, *hear_sound(sound, turn, collector))


def open_collector(language: str, engine: str | None, folder: Path | None) -> "UtteranceCollector":
    from voicegame.speech.inline import InlineExecutor
    from voicegame.speech.input.collector import UtteranceCollector
    from voicegame.speech.models.locate import find_recogniser
    from voicegame.speech.recognisers import load_recogniser

    model = find_recogniser(language, engine, folder)
    if model is None:
        raise Problem(say("hear-no-model", engine=engine or FIRST_ENGINE))
    return UtteranceCollector(load_recogniser(model.engine, model.folder), InlineExecutor())


def _report(file: str | None, turn: HeardTurn, verdict: Verdict, ms: float) -> None:
    value = turn.value(verdict.intent)
    fields = {"file": file, "text": unspaced(verdict.text), "outcome": verdict.outcome, "value": value, "ms": round(ms)}
    click.echo(json.dumps(fields))
