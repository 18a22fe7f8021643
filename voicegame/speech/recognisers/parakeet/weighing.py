"""From evidence to confidences, by a softmax over a few features. benchmarks/fit_parakeet.py fits their weights."""

import tomllib
from importlib.resources import files
from math import log

import numpy as np

from voicegame.core.hearing import Expectation, Reading
from voicegame.core.writing import letters
from voicegame.speech.recognisers.parakeet.evidence import Evidence

WEIGHTS_FILE = files(__package__) / "weights.toml"
WEIGHTS: dict[str, float] = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))

_LEAST_CONFIDENCE = 1e-4  # of a reading worth passing on
_MOST_MUDDLE = 4.0
_LEAST_DOUBT = 0.3


def features(evidence: Evidence, expectation: Expectation) -> list[dict[str, float]]:
    """Of each expected text. Their weighted sum is its log odds against something else having been said."""
    is_answer = {phrase.text: phrase.likely for phrase in expectation.phrases}
    parts = {word for text, likely in is_answer.items() if likely for word in text.split()}
    return [
        {
            "close": close,  # log-likelihoods
            "wide": wide,
            "close_doubt": log(_LEAST_DOUBT - close),  # the first steps away from certainty count most
            "wide_doubt": log(_LEAST_DOUBT - wide),
            "muddle": min(-evidence.best.chance, _MOST_MUDDLE),  # where no text is likely, the right one is not either
            "answer": is_answer.get(text) is True,
            "command": is_answer.get(text) is False,
            "part": is_answer.get(text) is False and text in parts,  # a number, when a color was asked for
            "sentence": text not in is_answer,
            "length": log(max(1, letters(text))),  # a long text rarely fits by accident
            "wordless": not evidence.close.transcript,
            "childlike": evidence.childlike,
        }
        for text, (close, wide) in evidence.likelihoods.items()
    ]


def readings(evidence: Evidence, expectation: Expectation) -> tuple[Reading, ...]:
    scores = [sum(WEIGHTS[name] * value for name, value in each.items()) for each in features(evidence, expectation)]
    *shares, something_else = np.exp(np.append(scores, 0) - np.logaddexp.reduce([*scores, 0.0])).tolist()
    found = [Reading(text, share) for text, share in zip(evidence.likelihoods, shares, strict=True)]
    is_doubtful_word = " " not in evidence.transcript and evidence.close.transcript != evidence.wide.transcript
    if evidence.transcript and evidence.transcript not in evidence.likelihoods and not is_doubtful_word:
        found.append(
            Reading(evidence.transcript, something_else * float(np.exp(evidence.best.chance)), unexpected=True)
        )
    worthwhile = (reading for reading in found if reading.confidence >= _LEAST_CONFIDENCE)
    return tuple(sorted(worthwhile, key=lambda reading: -reading.confidence))
