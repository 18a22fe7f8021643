"""Adds to a hearing's readings the phrases whose takes it is near.

Each gets odds against all that the recogniser made of the sound. Where no take is near, the hearing stays as it was.
"""

from dataclasses import dataclass, replace
from math import exp, log

import numpy as np

from voicegame.core.hearing import Expectation, Hearing, Reading, Taught
from voicegame.speech.takes.calibration import calibration
from voicegame.speech.takes.checks import spread, too_alike
from voicegame.speech.takes.frames import comparable, written_alike
from voicegame.speech.takes.warping import distances

NEAREST_PHRASES = 6
NEAREST_TAKES = 2  # of a phrase; its others may be an older way to say it
USUAL_PHRASES = 2  # at the usual distance, among the player's others
ALIKE_ODDS = 0.5  # of the second phrase against the first, at least, if they are too alike to act on

_LEAST_ODDS = 1e-3
_LEAST_DISTANCE, _LEAST_CONFIDENCE = 0.02, 1e-3


@dataclass(frozen=True)
class Candidate:
    taught: Taught
    confidence: float  # the recogniser's own, in its meaning
    features: dict[str, float]  # their weighted sum is its log odds


def with_taught(hearing: Hearing, expectation: Expectation) -> Hearing:
    if hearing.take is None or not expectation.taught:
        return hearing
    weights = calibration(hearing.take).weights
    odds = {
        each.taught: exp(sum(weights[name] * value for name, value in each.features.items()))
        for each in candidates(hearing, expectation)
    }
    if sum(odds.values()) < _LEAST_ODDS:
        return hearing
    first, *others = sorted(odds, key=lambda taught: -odds[taught])
    if others and too_alike(first.takes, others[0].takes):
        odds[others[0]] = max(odds[others[0]], ALIKE_ODDS * odds[first])
    total = 1 + sum(odds.values())
    readings = [replace(reading, confidence=reading.confidence / total) for reading in hearing.readings]
    sounds_taught = bool(first.meaning) and sum(odds.values()) > 1
    readings += [
        Reading(taught.text, each / total, taught=sounds_taught) for taught, each in odds.items() if taught.meaning
    ]
    readings.sort(key=lambda reading: -reading.confidence)
    return replace(hearing, transcript=first.text if sounds_taught else hearing.transcript, readings=tuple(readings))


def candidates(hearing: Hearing, expectation: Expectation) -> list[Candidate]:
    """The taught phrases that are nearest to the hearing, wanted in this turn or not."""
    nearest = _nearest(hearing, expectation)
    if not (hearing.take and nearest):
        return []
    meanings = {phrase.text: phrase.meaning for phrase in expectation.phrases}
    confidence: dict[str, float] = {}
    for reading in hearing.readings:
        if meaning := meanings.get(reading.text):
            confidence[meaning] = confidence.get(meaning, 0.0) + reading.confidence
    known = {taught.meaning for taught in expectation.taught}
    untaught = sum(each for meaning, each in confidence.items() if meaning not in known)
    usual, own_spread = calibration(hearing.take), spread([taught.takes for taught in nearest])
    all_distances = sum(nearest.values()) + USUAL_PHRASES * usual.different
    return [
        Candidate(
            taught,
            confidence.get(taught.meaning, 0.0),
            {
                "bias": 1.0,
                "distance": log(distance + _LEAST_DISTANCE),
                # Noise, or another speaker, moves a sound nearer to all phrases or farther from all.
                "others": log((all_distances - distance) / (len(nearest) - 1 + USUAL_PHRASES)),
                "spread": log(own_spread),
                "few_takes": 1 / len(taught.takes),
                "recognised": log(confidence.get(taught.meaning, 0.0) + _LEAST_CONFIDENCE),
                # That it hears a word with no takes counts against the phrase, unless it hears the phrase so too.
                "untaught": 0.0 if any(written_alike(hearing.take, take) for take in taught.takes) else untaught,
            },
        )
        for taught, distance in nearest.items()
    ]


def _nearest(hearing: Hearing, expectation: Expectation) -> dict[Taught, float]:
    heard = hearing.take
    usable = [
        replace(taught, takes=takes)
        for taught in expectation.taught
        if (takes := tuple(take for take in taught.takes if heard and comparable(heard, take)))
    ]
    if not (heard and usable):
        return {}
    found = distances(heard, [take for taught in usable for take in taught.takes])
    by_phrase = np.split(found, np.cumsum([len(taught.takes) for taught in usable[:-1]], dtype=int))
    means = [float(np.sort(each)[:NEAREST_TAKES].mean()) for each in by_phrase]
    return dict(sorted(zip(usable, means, strict=True), key=lambda pair: pair[1])[:NEAREST_PHRASES])
