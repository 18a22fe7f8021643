"""How well a player is heard after teaching. The method is in docs/reference/benchmarks.md.

python benchmarks/takes.py RECORDINGS
"""

import pickle
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import click

from accuracy.engines import sample_turn
from accuracy.recordings import Recordings
from accuracy.scoring import score
from tables import table
from teaching.hearings import Hearings, take_in
from teaching.trials import Trial, Trials, by_others, by_themselves
from voicegame.core.hearing import Taught
from voicegame.speech.models.locate import find_recogniser
from voicegame.speech.takes.calibration import CALIBRATIONS
from voicegame.speech.takes.weighing import with_taught

HEADER = ("Recordings", "Speakers", "Clips", "Right at once", "Or after one question", "Acts wrongly", "Speaks up")
TIMED_WORDS, TIMED_TAKES = 40, 3


def rows(trials: Trials) -> Iterator[tuple[str, Iterable[Trial]]]:
    own, children = list(by_themselves(trials.own_words, 3)), list(by_themselves(trials.children, 1))
    adults = list(by_themselves(trials.adults, 1))
    yield "Own words, three takes", (trial for trial in own if trial.clip.value)
    yield "Own words, never taught", (trial for trial in own if not trial.clip.value)
    yield "Children, one take of each word", (trial for trial in children if trial.word_is_taught)
    yield "Children, a word that they did not teach", (trial for trial in children if not trial.word_is_taught)
    yield "Adults, one take of each word", (trial for trial in adults if trial.clip.value)
    yield "Their stray words", (trial for trial in adults if not trial.clip.value)
    yield "Short chatter, in a taught adult's turn", by_others(trials.chatter, trials.adults, 3)


def figures(title: str, trials: list[Trial]) -> list[object]:
    clips = {trial.clip: trial for trial in trials}
    untaught = {clip: replace(trial, taught=()).result() for clip, trial in clips.items()}
    before, after = score([untaught[trial.clip] for trial in trials]), score([trial.result() for trial in trials])
    has_answers = any(clip.value for clip in clips)
    shown = {"right": has_answers, "right_after_asking": has_answers, "wrong": True, "speaks_up": not has_answers}
    cells = (f"{getattr(before, name):.1f} → {getattr(after, name):.1f}%" if shown[name] else "" for name in shown)
    return [title, len({clip.speaker for clip in clips}), len(clips), *cells]


def added_milliseconds(trials: Trials) -> float:
    """The median CPU time of sending the takes to the recogniser's process, and of weighing a word by them."""
    takes = cycle(filter(None, map(take_in, trials.own_words.values())))
    taught = tuple(Taught(str(number), tuple(islice(takes, TIMED_TAKES))) for number in range(TIMED_WORDS))
    expectation, times = replace(sample_turn("number", "en"), taught=taught).expectation, []
    for hearing in (hearing for hearings in trials.own_words.values() for hearing in hearings):
        began = time.process_time()
        with_taught(hearing, replace(expectation, taught=pickle.loads(pickle.dumps(expectation.taught))))
        times.append(1000 * (time.process_time() - began))
    return median(times)


@click.command(help=__doc__)
@click.argument("folder", metavar="RECORDINGS", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--engine", "engines", multiple=True, type=click.Choice(list(CALIBRATIONS)), help="Only this engine.")
@click.option("--fitted", is_flag=True, help="The speakers whom the weights were fitted to, not the held-out ones.")
@click.option("--cache", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Keeps the hearings.")
def main(folder: Path, engines: tuple[str, ...], fitted: bool, cache: Path | None) -> None:
    for engine in engines or CALIBRATIONS:
        if find_recogniser("en", engine, None) is None:
            click.echo(f"{engine} was not run: its model is not installed.\n")
            continue
        trials = Trials(Recordings(folder), Hearings(engine, cache))
        chosen = ((title, [trial for trial in row if trial.clip.held_out != fitted]) for title, row in rows(trials))
        lines = [figures(title, row) for title, row in chosen if row]
        click.echo(table(f"Before → after teaching, with {engine.capitalize()}", HEADER, lines))
        if trials.own_words:
            click.echo(f"With {TIMED_WORDS} words taught, a reply takes {added_milliseconds(trials):.1f} ms more.\n")


if __name__ == "__main__":
    main()
