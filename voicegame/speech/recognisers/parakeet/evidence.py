"""What one pass of the model says of an utterance: its own words, and how likely the turn's are."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer

from voicegame.core.hearing import Expectation
from voicegame.core.languages import language_facts
from voicegame.speech.recognisers.parakeet.ctc import LogProbs, Tokens, best_path, log_likelihoods
from voicegame.speech.recognisers.parakeet.search import sentences

MOST_PHRASES = 60  # to score exactly
MOST_SENTENCES = 6


@dataclass(frozen=True)
class Evidence:
    transcript: str
    chance: float  # the log-likelihood of the transcript
    expected: dict[str, float]  # and of the turn's likeliest phrases and sentences
    childlike: bool

    def pooled(self, other: "Evidence") -> "Evidence":
        """Two passes count equally. The transcript is one that the turn expects, or else the likelier."""
        expected = {
            text: float(np.logaddexp(self.expected.get(text, -np.inf), other.expected.get(text, -np.inf)) - np.log(2))
            for text in self.expected | other.expected
        }
        return replace(max(self, other, key=lambda each: (each.transcript in expected, each.chance)), expected=expected)


class Scorer:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._pieces = [tokenizer.id_to_token(token).replace("▁", " ") for token in range(tokenizer.get_vocab_size())]
        self._tokens = lru_cache(maxsize=8192)(self._encode)

    def evidence(self, log_probs: LogProbs, expectation: Expectation, *, childlike: bool) -> Evidence:
        written = best_path(log_probs)
        transcript = self._tokenizer.decode(list(written)).strip()
        spelt = {
            (phrase.text, self._tokens(spelling))
            for phrase in expectation.phrases
            for spelling in (phrase.text, *(_as_a_child(phrase.text, expectation.language) if childlike else ()))
        }
        # No text is much likelier than its tokens are, each in its best frame.
        peaks = log_probs.max(axis=0).tolist()
        ways = sorted((way for way in spelt if way[1]), key=lambda way: (-sum(peaks[t] for t in way[1]), way))[
            :MOST_PHRASES
        ]
        found = sentences(log_probs, self._pieces, expectation.order, MOST_SENTENCES)
        ways = list(dict.fromkeys([*ways, *((text, self._tokens(text)) for text in found)]))
        chance, *chances = log_likelihoods(log_probs, [written, *(tokens for _, tokens in ways)]).tolist()
        expected: dict[str, float] = {}
        for (text, _), each in zip(ways, chances, strict=True):
            expected[text] = float(np.logaddexp(expected.get(text, -np.inf), each))
        return Evidence(transcript, chance, expected, childlike)

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text).ids)


def _as_a_child(text: str, language: str) -> Iterator[str]:
    words, spellings = text.split(), language_facts(language).child_spellings
    for at, word in enumerate(words):
        yield from (" ".join([*words[:at], other, *words[at + 1 :]]) for other in spellings.get(word, ()))
