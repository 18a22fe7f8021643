"""Fits what a distance between two takes means for each engine, on the speakers who are not held out.

python benchmarks/fit_takes.py RECORDINGS
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from pathlib import Path

import click
import numpy as np

from accuracy.recordings import Recordings
from teaching.hearings import Heard, Hearings, take_in
from teaching.trials import Trial, Trials, by_others, by_themselves
from voicegame.speech.takes.calibration import CALIBRATION_FILE, CALIBRATIONS, Calibration
from voicegame.speech.takes.warping import distances
from voicegame.speech.takes.weighing import NEAREST_PHRASES, Candidate, candidates

STEPS = 80
SHRINKAGE = 0.05

Example = tuple[list[Candidate], int | None]  # with the right one, if it is among them


def usual_distances(*sets: Heard) -> Calibration:
    found: dict[bool, list[float]] = {True: [], False: []}
    for heard in sets:
        takes = [(clip, take) for clip in heard if clip.value and not clip.held_out and (take := take_in(heard[clip]))]
        for (one, its), (other, theirs) in combinations(takes, 2):
            if one.speaker == other.speaker:
                found[one.value == other.value].append(distances(its, [theirs])[0])
    return Calibration(*(round(float(np.median(found[same])), 3) for same in (True, False)))


def practice(trials: Trials) -> Iterator[Trial]:
    everything = chain(
        by_themselves(trials.own_words, 3),
        by_themselves(trials.own_words, 1),
        by_themselves(trials.own_words, 3, words=2),
        by_themselves(trials.children, 1),
        by_themselves(trials.children, 2),
        by_themselves(trials.adults, 2),
        by_others(trials.chatter, trials.children, 2),
    )
    return (trial for trial in everything if not trial.clip.held_out)


def examples(trial: Trial) -> Iterator[Example]:
    turn = trial.turn
    if len(trial.hearings) == 1 or not trial.clip.value:  # else it is not known which one holds the answer
        for found in filter(None, (candidates(hearing, turn.expectation) for hearing in trial.hearings)):
            values = [turn.value(turn.parser.heard(each.taught.text)) for each in found]
            yield found, values.index(trial.clip.value) if trial.clip.value in values else None


def fit(found: Sequence[Example]) -> dict[str, float]:
    """The weights that make the right phrases likeliest. The last column is for all that was not taught."""
    names = list(found[0][0][0].features)
    features = np.zeros((len(found), NEAREST_PHRASES + 1, len(names)))
    present, recognised = np.zeros((2, *features.shape[:2]))
    for row, (nearest, _) in enumerate(found):
        for column, each in enumerate(nearest):
            features[row, column], present[row, column] = list(each.features.values()), 1
            recognised[row, column] = each.confidence
    recognised[:, -1] = 1 - recognised.sum(axis=1)
    right = np.arange(len(found)), [-1 if column is None else column for _, column in found]
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        odds = np.exp(features @ weights) * present
        shares = odds / (1 + odds.sum(axis=1, keepdims=True))
        mean = np.einsum("ij,ijk->ik", shares, features)
        by_takes = odds[right] / (odds + recognised.clip(1e-6))[right]
        slope = by_takes @ features[right] - mean.sum(axis=0) - SHRINKAGE * weights
        curvature = np.einsum("ij,ijk,ijl->kl", shares, features, features, optimize=True) - mean.T @ mean
        step = np.linalg.solve(curvature + SHRINKAGE * np.eye(len(names)), slope)
        weights += step / max(1.0, np.abs(step).max())
    return dict(zip(names, weights.round(2).tolist(), strict=True))


@click.command(help=__doc__)
@click.argument("folder", metavar="RECORDINGS", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--engine", "engines", multiple=True, type=click.Choice(list(CALIBRATIONS)), help="Only this engine.")
@click.option("--cache", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Keeps the hearings.")
def main(folder: Path, engines: tuple[str, ...], cache: Path | None) -> None:
    for engine in engines or list(CALIBRATIONS):
        trials = Trials(Recordings(folder), Hearings(engine, cache))
        CALIBRATIONS[engine] = usual = usual_distances(trials.own_words, trials.children)  # the features use them
        usual.weights.update(fit([each for trial in practice(trials) for each in examples(trial)]))
    lines = ["# benchmarks/fit_takes.py refits these; calibration.py and weighing.py say what they are."]
    for engine, each in CALIBRATIONS.items():
        lines += ["", f"[{engine}]", f"same = {each.same}", f"different = {each.different}"]
        lines += [f"weights.{name} = {weight}" for name, weight in each.weights.items()]
    Path(str(CALIBRATION_FILE)).write_text("\n".join([*lines, ""]), encoding="utf-8")
    click.echo("\n".join(lines))


if __name__ == "__main__":
    main()
