"""Example sentences, looked up by the words of their gist."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from voicegame.language.gist import ANY, DOES, DONE, HAS, IS, KIND, USED, WHERE, Gist, gist
from voicegame.language.phrase_lists import OTHER_PARTIES, phrase_lists
from voicegame.language.words import Words

# The frames to try when no example has the sentence's own: "is it flying?", "is it animal?", "wings?".
_NEXT_BEST = {
    IS: (DOES, KIND, WHERE),
    DOES: (IS, WHERE),
    WHERE: (DOES, DONE),
    ANY: (HAS, IS, KIND, DOES, WHERE),
}
LEAST_OVERLAP = 0.6  # of the words of a sentence and an example, by weight, for the example to be offered


class Reading(NamedTuple):
    value: str
    negated: bool = False
    near: bool = False
    distance: int = 0  # from the example's frame


class _Example(NamedTuple):
    words: frozenset[str]
    frame: str
    reading: Reading


class ExampleIndex:
    def __init__(self, language: str, sentences: Iterable[tuple[str, Reading]], synonyms: bool) -> None:
        self._synonyms = synonyms
        self.verbatim: dict[Words, Reading] = {}
        self._said: dict[frozenset[str], set[_Example]] = defaultdict(set)
        self._usual: dict[frozenset[str], set[_Example]] = defaultdict(set)
        self._with_word: dict[str, set[_Example]] = defaultdict(set)
        self._vocabulary: dict[tuple[str, bool], set[str]] = defaultdict(set)  # by value, and whether it is near
        for text, reading in sentences:
            words = phrase_lists(language).words(text)
            self.verbatim.setdefault(words, reading)
            found = gist(language, words)
            example = _Example(frozenset(found.usual), found.frame, reading._replace(negated=found.negations > 0))
            self._said[frozenset(found.said)].add(example)
            if synonyms:
                self._usual[example.words].add(example)
                self._vocabulary[reading.value, reading.near] |= example.words
                for word in example.words:
                    self._with_word[word].add(example)

    def same(self, asked: Gist, frames: Sequence[str] = ()) -> Reading | None:
        """The example with just these words."""
        tiers = [self._said.get(frozenset(asked.said), set()), self._usual.get(frozenset(asked.usual), set())]
        if asked.frame == ANY:  # with no frame to go by, the same question is likelier than a near one
            tiers = [{one for one in examples if not one.reading.near} or examples for examples in tiers]
        for distance, frame in enumerate(frames or self._frames(asked)):
            for examples in tiers:
                if found := [example for example in examples if example.frame == frame]:
                    reading = _agreed(found, asked)
                    return reading and reading._replace(distance=distance)
        return None

    def covering(self, asked: Gist) -> Reading | None:
        """An example whose words are all there, if the rest occur in other examples of the same question."""
        words, found = frozenset(asked.usual), []
        for example in self._sharing_a_word(asked):
            value, rest = example.reading.value, words - example.words
            doubtful = rest - self._vocabulary.get((value, False), set())
            if example.words <= words and doubtful <= self._vocabulary.get((value, True), set()):
                reading = example.reading._replace(near=example.reading.near or bool(doubtful))
                found.append(example._replace(reading=reading))
        longest = max((len(example.words) for example in found), default=0)
        return _agreed([example for example in found if len(example.words) == longest], asked)

    def most_alike(self, asked: Gist) -> Reading | None:
        """The example that shares the most with the sentence. A rare word weighs more than a common one."""
        words = frozenset(asked.usual)
        overlaps = {
            example: self._weight(words & example.words) / self._weight(words | example.words)
            for example in self._sharing_a_word(asked)
        }
        best = max([LEAST_OVERLAP, *overlaps.values()])
        reading = _agreed([example for example, overlap in overlaps.items() if overlap == best], asked)
        return reading and reading._replace(near=True)

    def within(self, stems: Words) -> dict[frozenset[str], set[str]]:
        """The longest sets of these words that make an example, each with its values."""
        found = {
            example
            for stem in stems
            for example in self._with_word.get(stem, ())
            if example.words.issubset(stems) and not example.reading.near
        }
        values: dict[frozenset[str], set[str]] = defaultdict(set)
        # What the figure does comes before what is done to it: "eat" is about eating.
        for example in sorted(found, key=lambda example: example.frame in (DONE, USED)):
            overruled = example.frame in (DONE, USED) and example.words in values
            if not overruled and not any(example.words < other.words for other in found):
                values[example.words].add(example.reading.value)
        return values

    def _frames(self, asked: Gist) -> tuple[str, ...]:
        if not asked.said or asked.negations > 1:
            return ()
        frames = (asked.frame, *_NEXT_BEST.get(asked.frame, ()))
        if not self._synonyms:
            return (asked.frame, IS, KIND) if asked.frame in (IS, KIND, ANY) else ()
        if asked.frame in (DONE, USED):
            return frames
        # "Is its nose long" and "does it have a long nose" are one question.
        described = ([IS] if asked.frame == HAS else [HAS]) if len(set(asked.usual)) > 1 else []
        # An example that is a lone word, such as the heading "Wings", suits most frames.
        return (*frames, *(described if asked.frame in (IS, DOES, HAS) else ()), ANY)

    def _sharing_a_word(self, asked: Gist) -> set[_Example]:
        frames = [
            frame
            for frame in self._frames(asked)
            if asked.frame == frame or HAS not in (frame, asked.frame) or frame == ANY
        ]
        found = (example for word in asked.usual for example in self._with_word.get(word, ()))
        # Who does it to whom is never a detail: "can it ride you" is not like "can it ride".
        parties = OTHER_PARTIES.intersection(asked.usual)
        return {one for one in found if one.frame in frames and OTHER_PARTIES & one.words == parties}

    def _weight(self, words: frozenset[str]) -> float:
        return sum(log(1 + len(self._usual) / max(len(self._with_word.get(word, ())), 1)) for word in sorted(words))


def _agreed(examples: Sequence[_Example], asked: Gist) -> Reading | None:
    """What the examples mean, if they agree. One that is the same question overrules one that is near."""
    readings = {example.reading for example in examples}
    readings = {one for one in readings if one.negated == bool(asked.negations)} or readings
    readings = {one for one in readings if not one.near} or readings
    if len(readings) != 1:
        return None
    (reading,) = readings
    return reading._replace(negated=reading.negated != bool(asked.negations), near=reading.near or asked.hedged)
