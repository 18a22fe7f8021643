"""A sentence boiled down to its frame (has, is a, lives in...) and the stems of the words that carry meaning.

All that depends on the language is in its heard/questions.yaml, which explains the steps.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, TypeAlias

from voicegame.core.writing import spaced, unspaced
from voicegame.language import files
from voicegame.language.words import Words, lexicon, unaccented

# Marks that the rewrites put into a sentence. Of several frames, the first here counts.
WHERE, DONE, HAS, KIND, IS, DOES = FRAMES = ("@where", "@done", "@has", "@kind", "@is", "@does")
ANY = "@any"  # the frame of a lone "wings?"
_QUESTION, _STATEMENT, _CHATTER, _NOT = "@question", "@statement", "@chatter", "@not"
_TONE = "@tone"  # a statement that may be a question by its tone alone
_NEAR = "@near"  # begins a replacement that changes the question

_STEPS = ("asides", "tidying", "rewrites")
_PART = re.compile(r"(?<!\?P)(?<!\\g)<(\w+)>")
_compile = cache(re.compile)  # a language's two boilers share their patterns

# Each pattern has its replacement, or further rewrites that are tried only where it is found.
_Rewrites: TypeAlias = "list[tuple[re.Pattern[str], str | _Rewrites]]"


@dataclass(frozen=True)
class Gist:
    form: str  # question, statement, word or chatter
    frame: str
    negations: int
    said: Words  # stems
    usual: Words  # the same, with the usual word for each
    may_ask: bool


class QuestionNormaliser:
    def __init__(self, language: str, near: bool) -> None:
        """With `near`, it also takes the steps that lead to a nearby question."""
        data = files.heard(language, "questions")
        self.near = near
        self._lexicon = lexicon(language)
        self._parts: dict[str, str] = data.get("parts", {})
        self.stem = self._lexicon.stem
        self._asides, self._tidying, self._rewrites = (self._compiled(data.get(step, {})) for step in _STEPS)
        self._plain = lru_cache(maxsize=8192)(self._lexicon.words)
        self._small = frozenset(self._lexicon.words(data["small"]))
        synonyms = [*data.get("same", {}).items(), *data.get("near", {}).items()]
        self._same = {
            self._stems(self.words(other)): self._stems(self.words(usual))
            for usual, others in (synonyms if near else data.get("same", {}).items())
            # The characters of a usual word are not to be replaced one by one.
            for other in [usual] * self._lexicon.unspaced + others.split("|")
        }
        self._longest_same = {words[0]: len(words) for words in sorted(self._same, key=len)}
        self.either, self.both = (frozenset(self._lexicon.words(data.get(key, ""))) for key in ("either", "both"))
        self._first_letter = [self._pattern(pattern) for pattern in data.get("first_letter", ())]
        self._letters = {
            " ".join(self._lexicon.words(name)): letter
            for letter, names in data.get("letters", {}).items()
            for name in names.split("|")
        }
        self._may_go_on = [self._pattern(pattern) for pattern in data.get("may_go_on", ())]
        self._about = [
            (name, self._pattern(pattern), unaccented(then))
            for name, rules in data.get("about", {}).items()
            for pattern, then in rules.items()
        ]
        self.vocabulary = " ".join([data["small"], data.get("also_heard", ""), *(others for _, others in synonyms)])
        patterns = (*(text for step in _STEPS for text in _written(data.get(step, {}))), *data.get("first_letter", ()))
        self.pattern_text = " ".join([*self._parts.values(), *patterns, *_written(data.get("about", {}))])
        self.tidied = lru_cache(maxsize=8192)(self._tidied)
        self.gist = lru_cache(maxsize=8192)(self._gist)

    def words(self, text: str) -> Words:
        """The lexicon's words, but quicker for a thousand examples that share most of theirs."""
        return tuple(word for piece in text.split() for word in self._plain(piece))

    def first_letters(self, tidied: Words) -> Words:
        """The letters of "does it start with a B or a D?"."""
        for pattern in self._first_letter:
            if found := pattern.fullmatch(_text(tidied)):
                names: list[str] = [name for name in found.groupdict().values() if name]
                letters = tuple(self._letters.get(name, name) for name in names)
                return letters if all(len(letter) == 1 and letter.isalpha() for letter in letters) else ()
        return ()

    def may_go_on(self, words: Words) -> bool:
        return any(pattern.search(_text(words)) for pattern in self._may_go_on)

    def about(self, words: Words) -> tuple[str, Words] | None:
        """The intent of a question about the figures, and the same question as it would be asked about the secret."""
        text = _text(words)
        for name, pattern, then in self._about:
            if found := pattern.fullmatch(text):
                return name, tuple(spaced(found.expand(then)).split())
        return None

    def without_asides(self, words: Words) -> Words:
        """ "Is it yellow" of "is it yellow, because that is my favorite"."""
        return _rewritten(words, self._asides)

    def _tidied(self, words: Words) -> Words:
        return _rewritten(words, self._tidying)

    def _gist(self, tidied: Words) -> Gist:
        words = _rewritten(tidied, self._rewrites)
        form = next((mark[1:] for mark in (_CHATTER, _QUESTION, _STATEMENT) if mark in words), "word")
        frame = next((frame for frame in (*FRAMES, ANY) if frame in words), ANY if form == "word" else DOES)
        said = self._stems(words)
        may_ask = form == "question" or (form == "statement" and _TONE in words)
        return Gist(form, frame, words.count(_NOT), said, tuple(self._usual(said)), may_ask)

    def _stems(self, words: Iterable[str]) -> Words:
        return tuple(self.stem(word) for word in words if word[0] != "@" and word not in self._small)

    def _usual(self, stems: Words) -> Iterator[str]:
        while stems:
            lengths = range(self._longest_same.get(stems[0], 0), 0, -1)
            phrase = next((stems[:length] for length in lengths if stems[:length] in self._same), stems[:1])
            yield from self._same.get(phrase, phrase)
            stems = stems[len(phrase) :]

    def _compiled(self, rules: Mapping[str, Any]) -> _Rewrites:
        return [
            (self._pattern(pattern), _replacement(then) if isinstance(then, str) else self._compiled(then))
            for pattern, then in rules.items()
            if self.near or not (isinstance(then, str) and then.startswith(_NEAR))
        ]

    def _pattern(self, written: str) -> re.Pattern[str]:
        def part(found: re.Match[str]) -> str:
            return "(?:" + re.sub(r"\s*\|\s*", "|", _PART.sub(part, self._parts[found[1]])) + ")"

        return _compile(unaccented(_PART.sub(part, written)))


def _replacement(written: str) -> str:
    return unaccented(written.removeprefix(f"{_NEAR} ").removeprefix(_NEAR))


def _text(words: Words) -> str:
    return unspaced(" ".join(words))


def _rewritten(words: Words, rewrites: _Rewrites) -> Words:
    return tuple(spaced(_applied(rewrites, _text(words))).split())


def _applied(rewrites: _Rewrites, text: str) -> str:
    for pattern, then in rewrites:
        if pattern.search(text):
            text = _respaced(pattern.sub(then, text)) if isinstance(then, str) else _applied(then, text)
    return text


def _respaced(text: str) -> str:
    return " ".join(text.split()) if text.isascii() else unspaced(spaced(text))


def _written(rules: Mapping[str, Any]) -> Iterator[str]:
    for pattern, then in rules.items():
        yield pattern
        if not isinstance(then, str):
            yield from _written(then)


@cache
def normaliser(language: str, near: bool = False) -> QuestionNormaliser:
    return QuestionNormaliser(language, near)
