"""From evidence to confidences, by a softmax over a few features. benchmarks/fit_parakeet.py fits their weights."""

import tomllib
from importlib.resources import files
from math import exp, log

import numpy as np

from voicegame.core.hearing import Expectation, Reading
from voicegame.core.writing import letters
from voicegame.speech.recognisers.parakeet.evidence import Evidence

WEIGHTS_FILE = files(__package__) / "weights.toml"
WEIGHTS: dict[str, float] = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))

_LEAST_CONFIDENCE = 1e-4  # of a reading worth passing on
_MOST_MUDDLE = 4.0
_LEAST_DOUBT = 0.3
_FAINT_RIVAL, _CLEAR_RIVAL = -7.0, -4.0  # the log of its share
_LEAST_LEFT = 0.005
_LONG_LETTERS = 6
_RIVALLED = 0.6
_ALL_BUT_SURE, _PLAINLY = -0.3, -0.15  # log-likelihoods
_MOST_IF_RIVALLED = 0.6  # enough to ask back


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
            "close_muddle": min(-evidence.close.chance, _MOST_MUDDLE),  # where no text is likely, nor is the right one
            "wide_muddle": min(-evidence.wide.chance, _MOST_MUDDLE),
            "muddle": min(-evidence.best.chance, _MOST_MUDDLE),
            # Only a short word is pressed out of other sounds, so for a longer text either pass will do.
            "long_doubt": log(_LEAST_DOUBT - max(close, wide)) * (letters(text) >= _LONG_LETTERS),
            "long": letters(text) >= _LONG_LETTERS,
            "long_apart": abs(close - wide) * (letters(text) >= _LONG_LETTERS),
            "rival": _rivalry(evidence.rival(text), close),
            "answer": is_answer.get(text) is True,
            "command": is_answer.get(text) is False,
            "part": is_answer.get(text) is False and text in parts,  # a number, when a color was asked for
            "sentence": text not in is_answer,
            "length": log(max(1, letters(text))),  # a long text rarely fits by accident
            "childlike": evidence.childlike,
        }
        for text, (close, wide) in evidence.likelihoods.items()
    ]


def _rivalry(rival: float, word: float) -> float:
    """From 0 to 1, by the share that a near miss has of the chance that the word leaves, however little that is."""
    share = rival - log(1 - exp(word) + _LEAST_LEFT)
    return float(np.interp(share, [_FAINT_RIVAL, _CLEAR_RIVAL], [0, 1]))


def _is_rivalled(text: str, evidence: Evidence) -> bool:
    """Whether another word may well have been said, whatever the wide pass made of it."""
    rival, (word, _) = evidence.rival(text), evidence.likelihoods[text]
    if word >= _ALL_BUT_SURE:  # as it may be that "glue" is "blue"
        return _rivalry(rival, word) >= _RIVALLED
    plainly_other = bool(evidence.close.transcript) and evidence.close.chance >= _PLAINLY
    return rival > word or (plainly_other and letters(text) < _LONG_LETTERS)


def readings(evidence: Evidence, expectation: Expectation) -> tuple[Reading, ...]:
    scores = [sum(WEIGHTS[name] * value for name, value in each.items()) for each in features(evidence, expectation)]
    *shares, something_else = np.exp(np.append(scores, 0) - np.logaddexp.reduce([*scores, 0.0])).tolist()
    found = [
        Reading(text, min(share, _MOST_IF_RIVALLED) if _is_rivalled(text, evidence) else share)
        for text, share in zip(evidence.likelihoods, shares, strict=True)
    ]
    is_doubtful_word = " " not in evidence.transcript and evidence.close.transcript != evidence.wide.transcript
    if evidence.transcript and not evidence.expects(evidence.transcript) and not is_doubtful_word:
        found.append(
            Reading(evidence.transcript, something_else * float(np.exp(evidence.best.chance)), unexpected=True)
        )
    worthwhile = (reading for reading in found if reading.confidence >= _LEAST_CONFIDENCE)
    return tuple(sorted(worthwhile, key=lambda reading: -reading.confidence))
