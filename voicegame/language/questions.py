"""Yes/no questions in a player's own words.

A sentence matches an example with the same gist. No word that carries meaning may be left over, asides apart, so the
game never bluffs. An open topic also reads `!legs`, `fly|swim`, `big&animal` and `letter:b:banana,bicycle`.
What matches only by a step or an example that is marked as near is a `near-question`, for the game to offer.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import repeat
from typing import NamedTuple

from voicegame.core.intent import Intent, intent
from voicegame.language.gist import ANY, DOES, DONE, HAS, IS, KIND, WHERE, Gist, QuestionNormaliser, normaliser
from voicegame.language.words import Words

UNKNOWN_QUESTION = Intent("unknown-question")
NEAR_QUESTION = "near-question"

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
    near: Sequence[tuple[str, str]] = ()  # examples that ask something else, with the value that is nearest


class _Reading(NamedTuple):
    value: str
    negated: bool = False
    distance: int = 0  # from the example's frame
    near: bool = False


class _Examples:
    def __init__(self, topic: Topic, language: str) -> None:
        self.topic = topic
        self.exact: dict[Words, _Reading] = {}
        self._said: dict[tuple[str, frozenset[str]], set[_Reading]] = {}
        self._usual: dict[tuple[str, frozenset[str]], set[_Reading]] = {}
        for (text, value), near in (*zip(topic.examples, repeat(False)), *zip(topic.near, repeat(True))):
            words = normaliser(language).words(text)
            self.exact.setdefault(words, _Reading(value, near=near))
            gist = normaliser(language).gist(normaliser(language).tidied(words))
            reading = _Reading(value, gist.negations > 0, near=near)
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
                (value, negated, _, near), *rivals = {one for one in fitting if not one.near} or fitting
                return None if rivals else _Reading(value, negated != bool(gist.negations), distance, near)
        return None


class Questions:
    def __init__(self, language: str, topics: Iterable[Topic]) -> None:
        self._language = language
        self._topics = [_Examples(topic, language) for topic in topics]

    @property
    def _normaliser(self) -> QuestionNormaliser:
        return normaliser(self._language)

    def match(self, words: Words) -> list[Intent]:
        """Intents with a `form` slot: question, statement, denial, or word for a lone "hat?". The best comes first."""
        if not self._topics:
            return []
        if found := _matches(self._normaliser, self._topics, words):
            return found
        gist = self._normaliser.gist(self._normaliser.tidied(words))
        if not (gist.may_ask or gist.form == "word"):
            return []
        return _matches(normaliser(self._language, near=True), [one for one in self._topics if one.topic.open], words)

    def is_example(self, words: Words) -> bool:
        return any(words in examples.exact for examples in self._topics)

    def is_question(self, words: Words) -> bool:
        gist = self._normaliser.gist(self._normaliser.tidied(words))
        return gist.may_ask and bool(gist.said)

    def may_go_on(self, words: Words) -> bool:
        """A whole question that is as likely the beginning of one: "does it start with a"."""
        return bool(self._topics) and self._normaliser.may_go_on(words)


def _matches(boil: QuestionNormaliser, topics: Sequence[_Examples], words: Words) -> list[Intent]:
    found = [match for examples in topics if (match := _match(boil, examples, words))]
    if not found and (rest := boil.without_asides(words)) != words:
        return [meaning for meaning in _matches(boil, topics, rest) if meaning["form"] == "question"]
    meanings = [meaning for _, meaning in sorted(found, key=lambda match: match[0])]
    # A near question counts only as the best match.
    return meanings[:1] + [meaning for meaning in meanings[1:] if meaning.name != NEAR_QUESTION]


def _match(boil: QuestionNormaliser, examples: _Examples, words: Words) -> tuple[int, Intent] | None:
    topic, tidied = examples.topic, boil.tidied(words)
    gist = boil.gist(tidied)
    form = gist.form
    if words in examples.exact:
        reading, form = examples.exact[words], "word" if form == "chatter" else form
    elif form == "chatter" or (form == "word" and gist.negations):  # "No, wings" is a correction.
        return None
    elif plain := examples.read(gist):
        reading = plain
    elif topic.open and gist.may_ask and (composed := _composed(boil, examples, tidied, gist)):
        reading = composed._replace(distance=len(_NEXT_BEST[ANY]))
    else:
        return None

    value = reading.value
    if reading.negated and form == "statement":
        form, value = "denial", f"!{value}" if topic.open and gist.may_ask else value
    elif reading.negated and topic.open:
        value = f"!{value}"
    elif reading.negated:
        return None
    name = NEAR_QUESTION if reading.near or boil.near else topic.intent
    return reading.distance, intent(name, **{topic.slot: value}, form=form)


def _composed(boil: QuestionNormaliser, examples: _Examples, tidied: Words, gist: Gist) -> _Reading | None:
    if letters := boil.first_letters(tidied):
        spelled = {value: "".join(boil.words(n)) for value, n in examples.topic.names.items()}
        fitting = (value for value, name in spelled.items() if name.startswith(letters))
        return _Reading(f"letter:{'/'.join(dict.fromkeys(letters))}:{','.join(fitting)}")
    if gist.negations:
        return None
    joints = [at for at, word in enumerate(tidied) if word in boil.either | boil.both]
    if len(joints) == 1:
        (at,) = joints
        sign = "|" if tidied[at] in boil.either else "&"
        pair = _halves(boil, examples, tidied[:at], tidied[at + 1 :])
    else:
        sign, pair = "&", next(_described_kinds(examples, gist), None)
    if not pair:
        return None
    return _Reading(sign.join(dict.fromkeys(half.value for half in pair)), near=any(half.near for half in pair))


def _halves(
    boil: QuestionNormaliser, examples: _Examples, left: Words, right: Words
) -> tuple[_Reading, _Reading] | None:
    """Each half borrows what it lacks from the other: "does it have two (legs) or (does it have) four legs"."""

    def first(sentences: Iterable[Words]) -> _Reading | None:
        gists = (boil.gist(boil.tidied(words)) for words in sentences)
        readings = (examples.read(gist) for gist in gists if gist.may_ask)
        return next((reading for reading in readings if reading and not reading.negated), None)

    one = first(left + right[cut:] for cut in range(len(right), 0, -1))
    if boil.gist(boil.tidied(right)).may_ask:
        other = first([right])
    else:
        other = first(left[:cut] + right for cut in range(len(left) - 1, 0, -1))
    return (one, other) if one and other else None


def _described_kinds(examples: _Examples, gist: Gist) -> Iterator[tuple[_Reading, _Reading]]:
    """A kind and what describes it, on either side of it: "a big animal"."""
    for cut in range(1, len(gist.usual) if gist.frame == KIND else 0):
        front, back = (replace(gist, said=stems, usual=stems) for stems in (gist.usual[:cut], gist.usual[cut:]))
        for describing, kind in ((front, back), (back, front)):
            one, other = examples.read(describing, (IS, WHERE, DOES)), examples.read(kind, (KIND,))
            if one and other and not (one.negated or other.negated):
                yield one, other


Questions.trait_in = lambda self, words: None  # TEMP
