"""Text to plain words, so that case, accents, punctuation and contractions make no difference."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

import snowballstemmer

from voicegame.core.writing import has_han, simplified, spaced
from voicegame.language import files

Words: TypeAlias = tuple[str, ...]

_APOSTROPHES = re.compile("['’`´]")  # noqa: RUF001
_BEFORE_APOSTROPHE = re.compile(rf"\b(\w+){_APOSTROPHES.pattern}")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ß": "ss"})
_WORD = re.compile(r"\d+|[^\W\d_]+")


def bare(text: str) -> str:
    """Lower case and no punctuation, but still spelled as a recogniser would spell it."""
    return spaced(re.sub(r"[^\w']+", " ", _APOSTROPHES.sub("'", simplified(text).lower())))


def unaccented(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.translate(_LIGATURES))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def _split(text: str) -> list[str]:
    return _WORD.findall(spaced(unaccented(simplified(_APOSTROPHES.sub("", text)).casefold())))


class Lexicon:
    """What a language's words.yaml says about its words."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.data = files.heard(language, "words")
        self._elided = frozenset(_split(self.data.get("elided", "")))
        self._digraphs = [(re.compile(two), unaccented(one)) for two, one in self.data.get("digraphs", {}).items()]
        self._spellings = {
            " ".join(self._plain(other)): self._plain(usual)
            for usual, others in self.data["spellings"].items()
            for other in others.split("|")
        }
        self.unspaced = has_han(self.data["fillers"])
        self.phrases = cache(self._phrases)
        self._beginning_with = lru_cache(maxsize=8192)(self._phrases_beginning_with)
        self.fillers = self.phrases("fillers")
        self.corrections = self.phrases("corrections")
        self.objections = self.phrases("objections")
        self.insisting = self.phrases("insisting")
        self.protests = self.phrases("protests")
        self.subjects = self.words(self.data["subjects"])
        self.joining = self.phrases("joining")
        self.denials = self.phrases("denials")
        self.polarity = {
            "yes": self.phrases("yes_words"),
            "no": self.phrases("no_words"),
            "not": self.phrases("negations"),
        }
        self.polarity_starts = frozenset(phrase[0] for phrases in self.polarity.values() for phrase in phrases)
        self.dangling = frozenset(word for phrase in self.phrases("dangling") for word in phrase)

    def words(self, text: str) -> Words:
        text = _BEFORE_APOSTROPHE.sub(self._part_if_elided, text) if self._elided else text
        return tuple(usual for word in self._plain(text) for usual in self._spellings.get(word, [word]))

    def stem(self, word: str) -> str:
        return _stem(self.data.get("stemmer"), word)

    def without_fillers(self, words: Words) -> Words:
        kept: list[str] = []
        while words:
            if idiom := starts_with(words, self._beginning_with("idioms", words[0])):
                kept, words = [*kept, *words[:idiom]], words[idiom:]
                continue
            filler = starts_with(words, self._beginning_with("fillers", words[0]))
            # A doubled word is a stammer, but a doubled character may be part of a word.
            if not filler and (self.unspaced or kept[-1:] != [words[0]]):
                kept.append(words[0])
            words = words[filler or 1 :]
        return tuple(kept)

    def _plain(self, text: str) -> list[str]:
        words = _split(text)
        for digraph, letter in self._digraphs:
            words = [digraph.sub(letter, word) for word in words]
        return words

    def _part_if_elided(self, found: re.Match[str]) -> str:
        return f"{found[1]} " if found[1].casefold() in self._elided else found[0]

    def _phrases_beginning_with(self, key: str, word: str) -> tuple[Words, ...]:
        return tuple(phrase for phrase in self.phrases(key) if phrase[0] == word)

    def _phrases(self, key: str) -> tuple[Words, ...]:
        """A list of words.yaml, the longest first."""
        phrases = (self.words(phrase) for phrase in self.data.get(key, "").split("|"))
        return tuple(sorted(filter(None, phrases), key=len, reverse=True))


@lru_cache(maxsize=32768)
def _stem(algorithm: str | None, word: str) -> str:
    # A stemmer keeps the word that it is working on, so threads cannot share one.
    return str(snowballstemmer.stemmer(algorithm).stemWord(word)) if algorithm else word


def starts_with(words: Words, phrases: Iterable[Words]) -> int:
    """The length of the first of the phrases that the words begin with, or 0."""
    return next((len(phrase) for phrase in phrases if words[: len(phrase)] == phrase), 0)


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)
