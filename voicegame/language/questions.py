"""Yes/no questions in a player's own words.

A sentence matches an example with the same gist. No word that carries meaning may be left over, asides apart, so the
game never bluffs. An open topic also reads `!legs`, `fly|swim`, `big&animal` and `letter:b:banana,bicycle`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from voicegame.core.intent import Intent, intent
from voicegame.language.gist import ANY, DOES, DONE, HAS, IS, KIND, WHERE, Boiler, Gist, boiler
from voicegame.language.words import Words, lexicon

UNKNOWN_QUESTION = Intent("unknown-question")

# The frames to try when no example has the sentence's own: "is it flying?", "is it animal?", "wings?".
_NEXT_BEST = {IS: (DOES, KIND), ANY: (HAS, IS, KIND, DOES, WHERE)}


@dataclass(frozen=True)
class Topic:
    """An intent that is matched by its gist."""

    intent: str
    slot: str
    examples: Sequence[tuple[str, str]]  # text, value
    open: bool = False  # synonyms, negation, pairs and first letters; none of them suits a name
    names: Mapping[str, str] = field(default_factory=dict)  # value -> name, for first letters


class _Reading(NamedTuple):
    value: str
    negated: bool = False
    distance: int = 0  # from the example's frame


class _Examples:
    def __init__(self, topic: Topic, language: str) -> None:
        self.topic = topic
        self.exact: dict[Words, str] = {}
        self._said: dict[tuple[str, frozenset[str]], set[_Reading]] = {}
        self._usual: dict[tuple[str, frozenset[str]], set[_Reading]] = {}
        for text, value in topic.examples:
            words = boiler(language).words(text)
            self.exact.setdefault(words, value)
            gist = boiler(language).gist(boiler(language).tidied(words))
            reading = _Reading(value, gist.negations > 0)
            self._said.setdefault((gist.frame, frozenset(gist.said)), set()).add(reading)
            if topic.open:
                self._usual.setdefault((gist.frame, frozenset(gist.usual)), set()).add(reading)

    def read(self, gist: Gist, frames: Iterable[str] = ()) -> _Reading | None:
        if not gist.said or gist.negations > 1:
            return None
        # An example that is a lone word, such as the heading "Wings", suits most frames.
        lone = (ANY,) if self.topic.open and gist.frame != DONE else ()
        for distance, frame in enumerate(frames or (gist.frame, *_NEXT_BEST.get(gist.frame, ()), *lone)):
            found = self._said.get((frame, frozenset(gist.said))) or self._usual.get((frame, frozenset(gist.usual)))
            if found:
                fitting = {one for one in found if one.negated == bool(gist.negations)} or found
                (value, negated, _), *rivals = fitting
                return None if rivals else _Reading(value, negated != bool(gist.negations), distance)
        return None


class Questions:
    def __init__(self, language: str, topics: Iterable[Topic]) -> None:
        self._language = language
        self._topics = [_Examples(topic, language) for topic in topics]

    @property
    def _boiler(self) -> Boiler:
        return boiler(self._language)

    def match(self, words: Words) -> list[Intent]:
        """Intents with a `form` slot: question, statement, denial, or word for a lone "hat?". The best comes first."""
        if not self._topics:
            return []
        found = [match for examples in self._topics if (match := self._match(examples, words))]
        if not found and (rest := self._boiler.without_asides(words)) != words:
            return [meaning for meaning in self.match(rest) if meaning["form"] == "question"]
        return [meaning for _, meaning in sorted(found, key=lambda match: match[0])]

    def is_question(self, words: Words) -> bool:
        gist = self._boiler.gist(self._boiler.tidied(words))
        return gist.may_ask and bool(gist.said)

    def may_go_on(self, words: Words) -> bool:
        """A whole question that is as likely the beginning of one: "does it start with a"."""
        return bool(self._topics) and self._boiler.may_go_on(words)

    def _match(self, examples: _Examples, words: Words) -> tuple[int, Intent] | None:
        topic, tidied = examples.topic, self._boiler.tidied(words)
        gist = self._boiler.gist(tidied)
        form = gist.form
        if words in examples.exact:
            reading, form = _Reading(examples.exact[words]), "word" if form == "chatter" else form
        elif form == "chatter" or (form == "word" and gist.negations):  # "No, wings" is a correction.
            return None
        elif plain := examples.read(gist):
            reading = plain
        elif topic.open and gist.may_ask and (value := self._composed(examples, tidied, gist)):
            reading = _Reading(value, distance=len(_NEXT_BEST[ANY]))
        else:
            return None

        value = reading.value
        if reading.negated and form == "statement":
            form, value = "denial", f"!{value}" if topic.open and gist.may_ask else value
        elif reading.negated and topic.open:
            value = f"!{value}"
        elif reading.negated:
            return None
        return reading.distance, intent(topic.intent, **{topic.slot: value}, form=form)

    def _composed(self, examples: _Examples, tidied: Words, gist: Gist) -> str | None:
        if letters := self._boiler.first_letters(tidied):
            spelled = {value: "".join(lexicon(self._language).words(n)) for value, n in examples.topic.names.items()}
            fitting = (value for value, name in spelled.items() if name.startswith(letters))
            return f"letter:{'/'.join(dict.fromkeys(letters))}:{','.join(fitting)}"
        if gist.negations:
            return None
        joints = [at for at, word in enumerate(tidied) if word in self._boiler.either | self._boiler.both]
        if len(joints) == 1:
            (at,) = joints
            sign = "|" if tidied[at] in self._boiler.either else "&"
            pair = self._halves(examples, tidied[:at], tidied[at + 1 :])
        else:
            sign, pair = "&", next(_described_kinds(examples, gist), None)
        return sign.join(dict.fromkeys(pair)) if pair else None

    def _halves(self, examples: _Examples, left: Words, right: Words) -> tuple[str, str] | None:
        """Each half borrows what it lacks from the other: "does it have two (legs) or (does it have) four legs"."""

        def first(sentences: Iterable[Words]) -> str | None:
            gists = (self._boiler.gist(self._boiler.tidied(words)) for words in sentences)
            readings = (examples.read(gist) for gist in gists if gist.may_ask)
            return next((reading.value for reading in readings if reading and not reading.negated), None)

        one = first(left + right[cut:] for cut in range(len(right), 0, -1))
        if self._boiler.gist(self._boiler.tidied(right)).may_ask:
            other = first([right])
        else:
            other = first(left[:cut] + right for cut in range(len(left) - 1, 0, -1))
        return (one, other) if one and other else None


def _described_kinds(examples: _Examples, gist: Gist) -> Iterator[tuple[str, str]]:
    """A kind and what describes it, on either side of it: "a big animal"."""
    for cut in range(1, len(gist.usual) if gist.frame == KIND else 0):
        front, back = (replace(gist, said=stems, usual=stems) for stems in (gist.usual[:cut], gist.usual[cut:]))
        for describing, kind in ((front, back), (back, front)):
            one, other = examples.read(describing, (IS, WHERE, DOES)), examples.read(kind, (KIND,))
            if one and other and not (one.negated or other.negated):
                yield one.value, other.value
