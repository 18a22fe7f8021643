"""`voicegame hear`: what a turn of some kind would make of a recording or a typed line."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicegame.core.hearing import Hearing
from voicegame.core.message import Problem, say
from voicegame.core.writing import unspaced
from voicegame.dialogue.policy import UNKNOWN_QUESTION, Verdict, is_complete, judge
from voicegame.dialogue.reply import Outcome
from voicegame.language.questions import NEAR_QUESTION
from voicegame.session.sample_turns import KINDS, SampleTurn, turn_of_kind
from voicegame.ui.usage import usage

if TYPE_CHECKING:
    from voicegame.speech.audio.samples import Sound
    from voicegame.speech.input.collector import UtteranceCollector

_MOST_TELLING_FIRST = (Outcome.ACT, Outcome.CONFIRM, Outcome.RETRY, Outcome.IGNORE)


@click.command(help=usage("usage-hear"))
@click.option("--expect", "kind", required=True, type=click.Choice(list(KINDS)), help=usage("usage-hear-expect"))
@click.option("--typed", is_flag=True, help=usage("usage-hear-typed"))
@click.option("--engine", type=click.Choice(["whisper", "vosk"]), help=usage("usage-hear-engine"))
@click.option("--model", type=click.Path(path_type=Path), metavar="FOLDER", help=usage("usage-hear-model"))
@click.option("--lang", metavar="CODE", help=usage("usage-hear-lang"))
@click.argument("files", nargs=-1, metavar="[FILE]...")
def hear(
    kind: str, typed: bool, engine: str | None, model: Path | None, lang: str | None, files: tuple[str, ...]
) -> None:
    if typed == bool(files):
        raise Problem(say("hear-files-or-typed"))
    turn = turn_of_kind(kind, lang)
    if typed:
        for line in sys.stdin.buffer:
            _report(None, turn, _judge_typed(line.decode("utf-8", "replace").strip(), turn), ms=0)
        return

    from voicegame.speech.audio.recordings import read_recording

    collector = None
    for file in files:
        sound = read_recording(Path(file))  # first, so that a wrong name is reported without waiting for a model
        collector = collector or _open_collector(turn.expectation.language, engine, model)
        _report(file, turn, *hear_sound(sound, turn, collector))


def hear_sound(sound: "Sound", turn: SampleTurn, collector: "UtteranceCollector") -> tuple[Verdict, float]:
    """The most telling verdict on the utterances in a sound, and the milliseconds spent recognising them all."""
    from voicegame.speech.input.collector import utterances_in

    def verdict_on(hearing: Hearing) -> Verdict:
        return judge(hearing, turn.parse, turn.expectation)

    collector.listen(0, turn.expectation, lambda h: is_complete(h, verdict_on(h), turn.unfinished))
    utterances = list(utterances_in(sound, collector))
    verdict = min(
        (verdict_on(utterance.hearing) for utterance in utterances),
        key=lambda verdict: _MOST_TELLING_FIRST.index(verdict.outcome),
        default=Verdict(Outcome.IGNORE, None, ""),
    )
    return _offered_if_near(verdict), sum(utterance.ms for utterance in utterances)


def _judge_typed(text: str, turn: SampleTurn) -> Verdict:
    """Whatever is typed is meant for the game, and there is no doubt about the words."""
    meant = turn.parse_typed(text)
    if meant is None or meant == UNKNOWN_QUESTION:
        return Verdict(Outcome.RETRY if text else Outcome.IGNORE, meant, text)
    return _offered_if_near(Verdict(Outcome.ACT, meant, text))


def _offered_if_near(verdict: Verdict) -> Verdict:
    is_near = verdict.intent is not None and verdict.intent.name == NEAR_QUESTION
    return replace(verdict, outcome=Outcome.CONFIRM) if is_near else verdict


def _open_collector(language: str, engine: str | None, folder: Path | None) -> "UtteranceCollector":
    from voicegame.speech.inline import InlineExecutor
    from voicegame.speech.input.collector import UtteranceCollector
    from voicegame.speech.models.locate import find_recogniser
    from voicegame.speech.recognisers.load import load_recogniser

    model = find_recogniser(language, engine, folder)
    if model is None:
        raise Problem(say("hear-no-model", engine=engine or "whisper"))
    return UtteranceCollector(load_recogniser(model.engine, model.folder), InlineExecutor())


def _report(file: str | None, turn: SampleTurn, verdict: Verdict, ms: float) -> None:
    value = None if verdict.intent is None or verdict.intent == UNKNOWN_QUESTION else turn.value(verdict.intent)
    fields = {"file": file, "text": unspaced(verdict.text), "outcome": verdict.outcome, "value": value, "ms": round(ms)}
    click.echo(json.dumps(fields))
