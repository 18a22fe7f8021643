"""Sentences in which players give their name or age, from heard/introductions.yaml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property

from voicegame.core.intent import Correction, Intent, intent
from voicegame.core.seats import LONGEST_NAME
from voicegame.core.writing import has_han, spaced, unspaced
from voicegame.language import files
from voicegame.language.templates import expand
from voicegame.language.typos import dictionary
from voicegame.language.words import Words, bare, lexicon, starts_with

OWN_NAME, AGE = "own-name", "age"
AGES = range(1, 111)
EXPECTED_AGES = range(3, 9)  # the recogniser is told of these
MOST_WORDS = 24

_TOKEN = re.compile(r"[^\W_][\w\u0300-\u036f]*(?:['’-]\w+)*")  # noqa: RUF001
_DRAWN_OUT, _DOUBLED_VOWEL = re.compile(r"(.)\1{2,}"), re.compile(r"([aeiouy])\1")
_NAME_LENGTHS = (1, 2, 3)  # words, in the order in which they are tried
_HAN_LENGTHS = (2, 3, 4, 1)
_LONGEST_AGE = 5  # words


class Asked(Enum):
    """How ready the turn is for a name."""

    NO = auto()
    JUST_GIVEN = auto()  # "no, Mia" corrects it
    YES = auto()  # a name alone will do


@dataclass(frozen=True)
class Introduction:
    name: str = ""
    age: int = 0
    corrects: bool = False
    sure: bool = True  # it is a name, and the speaker's own

    @property
    def meaning(self) -> Intent:
        slots = {slot: str(value) for slot, value in (("called", self.name), ("years", self.age)) if value}
        meant = intent(OWN_NAME if self.name else AGE, **slots)
        return Correction(meant.name, meant.slots) if self.name and self.corrects else meant


@dataclass(frozen=True)
class _Sentence:
    words: Words
    written: tuple[str, ...]  # for each word, as it was typed; empty for the rest of a token with several words
    asked: Asked
    known: Mapping[Words, str]


class Introductions:
    def __init__(self, language: str) -> None:
        self._lexicon, self._data = lexicon(language), files.heard(language, "introductions")
        self._padding = sorted({*self._lexicon.fillers, *self._phrases("padding")}, key=len, reverse=True)
        self._denials = self._phrases("denials")
        self._names, self._no_names = frozenset(self._phrases("names")), frozenset(self._phrases("no_names"))
        self._name_starts = self._phrases("name_starts")
        self._frames = [
            (kind, self._lexicon.words(before), self._lexicon.words(after))
            for kind, lines in self._data["frames"].items()
            for line in lines.strip().splitlines()
            for before, _, after in (text.partition("*") for text in expand(line))
        ]
        self._age_endings: dict[Words, list[Words]] = {}  # by beginning: the parser asks for every piece of every line
        for kind, before, after in self._frames:
            if kind == "age":
                self._age_endings.setdefault(before, []).append(after)

    def read(self, text: str, asked: Asked, known: Mapping[Words, str]) -> Introduction | None:
        """None unless every word is accounted for. `known` has the players' names, by the words that are said."""
        tokens = [(token, self._lexicon.words(token)) for token in _TOKEN.findall(spaced(text))]
        words = tuple(word for _, its_words in tokens for word in its_words)
        written = tuple("" if at else token for token, its_words in tokens for at in range(len(its_words)))
        if len(words) > MOST_WORDS:
            return None
        return next(self._readings(_Sentence(words, written, asked, known), 0, Introduction()), None)

    def age_in(self, words: Words) -> Intent | None:
        """Of a sentence that tells the speaker's age and nothing else."""
        for start in range(1, len(words)):
            for after in self._age_endings.get(words[:start], ()):
                end = len(words) - len(after)
                if words[end:] == after and (age := self._age(words[start:end])):
                    return Introduction(age=age).meaning
        return None

    def expected(self, names: Mapping[str, str]) -> Iterator[tuple[str, Intent]]:
        """The plainest sentences for these names, each by how it is said, and for a child's age."""
        for frame in self._data["expected_names"].split("|"):
            for said, name in names.items():
                yield bare(frame.replace("*", said)), Introduction(name).meaning
        for age in EXPECTED_AGES:
            yield bare(self._data["expected_age"].replace("*", self._spelt[age])), Introduction(age=age).meaning

    def looks_like_name(self, words: Words) -> bool:
        """A listed name, or something that is no word of the language, even if drawn out as "boooring" is."""
        if words in self._names:
            return True
        if not self._could_be_name(words):
            return False
        if has_han(words[0]):
            return len(words) > 1 and (words[0] == words[1] or bool(starts_with(words, self._name_starts)))
        real = dictionary(self._lexicon.language)
        unlisted = (word for word in words if (word,) not in self._names)
        return not any(word in real or _DOUBLED_VOWEL.sub(r"\1", word) in real for word in unlisted)

    def _could_be_name(self, words: Words) -> bool:
        if words in self._names:
            return True
        small = self._lexicon.dangling | self._lexicon.polarity_starts
        if has_han(words[0]):  # most characters can stand in a name
            small = self._lexicon.dangling
        refused = any(starts_with(words[at:], self._no_names) for at in range(len(words)))
        is_plain = "".join(words).isalpha() and not any(map(_DRAWN_OUT.search, words))
        return is_plain and small.isdisjoint(words) and not refused and not self._is_padding(words)

    def _is_padding(self, words: Words) -> bool:
        return words in self._padding or (words[-1:] in self._padding and len(words) > 2)

    def _readings(self, sentence: _Sentence, at: int, found: Introduction) -> Iterator[Introduction]:
        rest = sentence.words[at:]
        if not rest:
            yield from [found] if found.name or found.age else []
            return
        alone = sentence.asked is Asked.YES or (sentence.asked is Asked.JUST_GIVEN and found.corrects)
        for kind, before, after in self._frames:
            if rest[: len(before)] != before or (kind == "alone" and not alone):
                continue
            start = at + len(before)
            for end in (start + length for length in self._lengths(kind, sentence.words[start:])):
                fits = end <= len(sentence.words) and sentence.words[end : end + len(after)] == after
                if fits and (more := self._filled(kind, sentence, start, end, found)):
                    yield from self._readings(sentence, end + len(after), more)
        if not found.name and (length := starts_with(rest, self._denials)):
            yield from self._readings(sentence, at + length, replace(found, corrects=True))
        elif length := starts_with(rest, self._padding):
            yield from self._readings(sentence, at + length, found)

    def _lengths(self, kind: str, following: Words) -> tuple[int, ...]:
        if kind.endswith("age"):
            return tuple(range(1, _LONGEST_AGE + 1))
        return _HAN_LENGTHS if following and has_han(following[0]) else _NAME_LENGTHS

    def _filled(self, kind: str, sentence: _Sentence, start: int, end: int, found: Introduction) -> Introduction | None:
        words, written = sentence.words[start:end], sentence.written[start:end]
        if kind.endswith("age"):
            age = 0 if found.age or (kind == "bare_age" and not found.name) else self._age(words)
            own = kind != "others_age" or sentence.asked is Asked.YES
            return replace(found, age=age, sure=found.sure and own) if age else None
        if found.name or not written[0] or sentence.written[end : end + 1] == ("",):
            return None
        if kind == "wrong_name":
            return replace(found, corrects=True) if len(words) <= 1 + 2 * self._lexicon.unspaced else None
        own = kind != "others_name" or sentence.asked is Asked.YES
        if words in sentence.known:
            return replace(found, name=sentence.known[words], sure=found.sure and own)
        tokens = list(filter(None, written))
        name = unspaced(" ".join(token.title() if token.islower() or token.isupper() else token for token in tokens))
        if len(name) > LONGEST_NAME or not self._could_be_name(words):
            return None
        is_one = len(tokens) == 1 or has_han(name)
        if kind in ("name", "others_name") and is_one:
            return replace(found, name=name, sure=found.sure and own)
        if self.looks_like_name(words):
            no_slip = not self._names.isdisjoint((words, words[:1])) or tokens[0].istitle()  # as "I'm hungy" may be
            return replace(found, name=name, sure=found.sure and own and (no_slip or kind == "name"))
        may_be = is_one and (kind == "alone" or tokens[0].istitle()) and not self._is_everyday(words)  # "I'm River"
        return replace(found, name=name, sure=False) if may_be else None

    def _is_everyday(self, words: Words) -> bool:
        from voicegame.language.classifier import classifier  # most lines need no numpy

        counts = classifier(self._lexicon.language, "menu").word_counts
        return all(word in counts for word in words)

    def _age(self, words: Words) -> int:
        return self._ages.get("".join(words), 0)

    @cached_property
    def _ages(self) -> dict[str, int]:
        ways = [(text, age) for age, spelt in self._spelt.items() for text in (spelt, str(age))]
        return {
            "".join(self._lexicon.words(text)): int(age) for text, age in (*ways, *self._data.get("ages", {}).items())
        }

    @cached_property
    def _spelt(self) -> dict[int, str]:
        from unicode_rbnf import RbnfEngine

        engine = RbnfEngine.for_language(self._lexicon.language)
        return {age: engine.format_number(age).text.replace("\N{SOFT HYPHEN}", "") for age in AGES}

    def _phrases(self, key: str) -> list[Words]:
        phrases = map(self._lexicon.words, self._data.get(key, "").split("|"))
        return sorted(filter(None, phrases), key=len, reverse=True)


@cache
def introductions(language: str) -> Introductions:
    return Introductions(language)
