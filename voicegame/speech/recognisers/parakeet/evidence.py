"""What the model says of an utterance: its own words, and how likely the turn's are."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import inf

import numpy as np
from tokenizers import Tokenizer

from voicegame.core.hearing import Expectation, Take
from voicegame.core.languages import language_facts
from voicegame.speech.recognisers.parakeet.ctc import LogProbs, Tokens, best_path, log_likelihoods
from voicegame.speech.recognisers.parakeet.search import sentences

MOST_PHRASES = 60  # to score exactly
MOST_SENTENCES = 6
MOST_APART = 12.0  # one pass may miss a text altogether, so it counts for no less than this below the other


@dataclass(frozen=True)
class Pass:
    transcript: str
    chance: float  # the log-likelihood of the transcript
    expected: dict[str, float]  # and of the turn's likeliest phrases and sentences
    rivals: dict[str, float] = field(default_factory=dict)  # and, for a word, of its likeliest near miss
    take: Take | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Evidence:
    """If one pass was enough, it stands for both."""

    close: Pass  # on the speech alone
    wide: Pass  # with silence around it
    childlike: bool
    meanings: dict[str, str] = field(default_factory=dict)  # of the turn's lone words

    @property
    def best(self) -> Pass:
        """The pass whose transcript to trust: for a lone word the close one, and else the surer."""
        written = [each for each in (self.close, self.wide) if each.transcript] or [self.close]
        is_word = all(" " not in each.transcript for each in written)
        return written[0] if is_word else max(written, key=lambda each: each.chance)

    @property
    def transcript(self) -> str:
        return self.best.transcript

    @cached_property
    def likelihoods(self) -> dict[str, tuple[float, float]]:
        """Of each expected text, in the close pass and the wide. Words of one meaning count as one: "two", "to"."""
        groups: defaultdict[str, dict[str, list[float]]] = defaultdict(dict)
        for text in self.close.expected | self.wide.expected:
            chances = [each.expected.get(text, -inf) for each in (self.close, self.wide)]
            groups[self.meanings.get(text, f" {text}")][text] = chances
        both = {}
        for group in groups.values():
            close, wide = np.minimum(0, np.logaddexp.reduce(list(group.values()))).tolist()
            likeliest = max((float(np.logaddexp.reduce(chances)), text) for text, chances in group.items())[1]
            both[likeliest] = max(close, wide - MOST_APART), max(wide, close - MOST_APART)
        return both

    def rival(self, text: str) -> float:
        """The log-likelihood of the likeliest near miss of a word, or of one with its meaning, in the close pass."""
        alike = (word for word in self.close.rivals if self.meanings.get(word, word) == self.meanings.get(text, text))
        return max((self.close.rivals[word] for word in alike), default=-inf)

    def expects(self, text: str) -> bool:
        return text in self.close.expected or text in self.wide.expected


class Scorer:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        vocabulary = tokenizer.get_vocab()
        self._pieces = [piece.replace("▁", " ") for piece in sorted(vocabulary, key=vocabulary.__getitem__)]
        self._tokens = lru_cache(maxsize=8192)(self._encode)

    def score(self, log_probs: LogProbs, expectation: Expectation, *, childlike: bool) -> Pass:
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
        facts = language_facts(expectation.language)
        ways = [way for way in ways if set(facts.two_sounds).isdisjoint(way[0].split())]
        chance, *chances = log_likelihoods(log_probs, [written, *(tokens for _, tokens in ways)]).tolist()
        expected: dict[str, float] = {}
        for (text, _), each in zip(ways, chances, strict=True):
            expected[text] = min(0.0, float(np.logaddexp(expected.get(text, -inf), each)))
        rivals = {
            text: chance if transcript in words else log_likelihoods(log_probs, list(map(self._tokens, words))).max()
            for text in expected
            if expected[text] > -MOST_APART and (words := facts.near_misses.get(text))
        }
        return Pass(transcript, chance, expected, rivals)

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text).ids)


def _as_a_child(text: str, language: str) -> Iterator[str]:
    words, spellings = text.split(), language_facts(language).child_spellings
    for at, word in enumerate(words):
        yield from (" ".join([*words[:at], other, *words[at + 1 :]]) for other in spellings.get(word, ()))
