"""Fits the weights that turn Parakeet's evidence into confidences, on the speakers who are not held out.

python benchmarks/fit_parakeet.py RECORDINGS
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click
import numpy as np

from accuracy.engines import sample_turn
from accuracy.recordings import Clip, Recordings
from accuracy.rows import all_rows
from accuracy.scoring import is_right
from voicegame.core.hearing import Expectation, Hearing
from voicegame.dialogue.policy import UNKNOWN_QUESTION, Outcome, Verdict
from voicegame.session.recordings import utterances_in
from voicegame.speech.audio.samples import RATE, Samples, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.models.locate import find_recogniser
from voicegame.speech.recognisers import load_recogniser
from voicegame.speech.recognisers.parakeet.evidence import Evidence
from voicegame.speech.recognisers.parakeet.weighing import WEIGHTS_FILE, features

SHRINKAGE = 0.1  # towards zero, for a weight that few clips speak of
STEPS = 20
HOPELESS = -15.0  # a right text that is less likely than this teaches nothing
NEAR_MISS_WEIGHT = 3.0  # there are few, and each would be a wrong move


@dataclass(frozen=True)
class Example:
    """One row for each expected text, and a last one of zeros for "something else"."""

    names: tuple[str, ...]
    features: np.ndarray
    fine: np.ndarray  # the rows that lead to the right move, or to none where none is wanted
    weight: float


def example(clip: Clip, evidence: Evidence) -> Example | None:
    turn = sample_turn(clip.expect, clip.lang)
    rows = features(evidence, turn.expectation)
    meanings = [turn.parser.heard(text) for text in evidence.likelihoods]
    if clip.value:
        typed = turn.judge.typed(evidence.transcript)
        understood = not evidence.expects(evidence.transcript) and is_right(clip.value, typed.intent, turn)
        chances = zip(meanings, map(max, evidence.likelihoods.values()), strict=True)
        fine = [*(is_right(clip.value, meant, turn) and chance > HOPELESS for meant, chance in chances), understood]
    else:
        fine = [*(meant in (None, UNKNOWN_QUESTION) for meant in meanings), True]
    if not (rows and any(fine)):
        return None
    weight = NEAR_MISS_WEIGHT if clip.set == "near misses" else 1.0
    values = np.array([list(row.values()) for row in rows], float)
    return Example(tuple(rows[0]), np.pad(values, ((0, 1), (0, 0))), np.array(fine), weight)


def fit(examples: Sequence[Example]) -> dict[str, float]:
    """The weights that make the fine rows likeliest, by Fisher scoring."""
    names = examples[0].names
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        slope, curvature = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(names))
        for each in examples:
            scores = each.features @ weights
            shares, wanted = _softmax(scores), _softmax(np.where(each.fine, scores, -np.inf))
            centred = each.features - shares @ each.features
            slope += each.weight * wanted @ centred
            curvature += each.weight * centred.T @ (centred * shares[:, None])
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1.0, np.abs(step).max())
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def _softmax(scores: np.ndarray) -> np.ndarray:
    return np.exp(scores - np.logaddexp.reduce(scores))


class _Cutter:
    """Cuts a clip into utterances as play does, by standing in for the recogniser."""

    def __init__(self) -> None:
        self._collector = UtteranceCollector(self, InlineExecutor())
        self._heard: list[Samples] = []

    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        self._heard.append(audio)
        return Hearing(str(len(self._heard) - 1), ())

    def __call__(self, audio: Samples) -> list[Samples]:
        self._heard = []
        ignored = Verdict(Outcome.IGNORE, None, "")
        found = utterances_in(Sound(audio, RATE), self._collector, Expectation("en", ()), lambda hearing: ignored)
        return [self._heard[int(each.hearing.transcript)] for each, _ in found if each.hearing.transcript]


def _utterances(recordings: Recordings, sample: int | None) -> Iterator[tuple[Clip, Samples]]:
    cut = _Cutter()
    for row in all_rows(recordings):
        clips = [clip for clip in row.sample(sample, seed=0) if clip.lang == "en" and not clip.held_out]
        print(f"{row.title}, {len(clips)} clips", file=sys.stderr)
        for clip in clips:
            utterances = cut(row.audio(clip))
            if len(utterances) == 1 or not clip.value:  # else it is not known which one holds the answer
                yield from ((clip, audio) for audio in utterances)
            if row.key == "children":  # there are no stray words by children, but a number is one in a yes-no turn
                yield from ((replace(clip, expect="yes-no", value=""), audio) for audio in utterances)


@click.command(help=__doc__)
@click.argument("folder", metavar="RECORDINGS", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--sample", type=click.IntRange(min=1), help="At most this many clips of each row.")
def main(folder: Path, sample: int | None) -> None:
    if (model := find_recogniser("en", "parakeet", None)) is None:
        raise click.UsageError("Run `voicegame models install parakeet` first.")
    recogniser = load_recogniser(model.engine, model.folder)
    examples = [
        each
        for clip, audio in _utterances(Recordings(folder), sample)
        if (each := example(clip, recogniser.evidence(audio, sample_turn(clip.expect, clip.lang).expectation)))
    ]
    lines = [
        f"# Fitted to {len(examples)} utterances. benchmarks/fit_parakeet.py refits them; weighing.py has the features."
    ]
    lines += [f"{name} = {weight}" for name, weight in fit(examples).items()]
    Path(str(WEIGHTS_FILE)).write_text("\n".join([*lines, ""]), encoding="utf-8")
    click.echo("\n".join(lines))


if __name__ == "__main__":
    main()
