"""Chinese is also matched by sound: a recogniser often writes the wrong one of two homophones."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from voicegame.core.writing import has_han, syllables, toneless

_Words: TypeAlias = tuple[str, ...]

MOST_TRIES = 12
# What speaks for a way to write a sentence: neighbours that the grammar has too, and characters that stay as they were.
KNOWN_PAIR, UNCHANGED, SAME_TONE = 1.0, 0.8, 0.3


class Homophones:
    def __init__(self, texts: Iterable[_Words], small: Collection[str]) -> None:
        """`small` characters stand beside any word, so they do not show which word was meant."""
        self._small = small
        self._characters: defaultdict[str, set[str]] = defaultdict(set)  # by syllable, with its tone and without
        self._pairs: set[tuple[str, str]] = set()
        for words in set(texts):
            self._pairs.update(pairwise(words))
            for word, syllable in zip(words, syllables(words), strict=True):
                if has_han(word):
                    self._characters[syllable].add(word)
                    self._characters[toneless(syllable)].add(word)
        for sound in [sound for sound in self._characters if sound.endswith("v")]:  # ü loses its dots when typed
            self._characters[sound[:-1] + "ü"] = self._characters[sound]

    def respellings(self, words: _Words, *, strict: bool) -> Iterator[tuple[float, _Words]]:
        """The same sounds in the grammar's characters, with a score, the likeliest first.

        `strict` is for where the player may have said any word at all: 猫 (a cat) must not become 毛 (fur).
        """
        sounds = syllables(words)
        ways: list[tuple[float, _Words]] = [(0.0, ())]
        for word, syllable in zip(words, sounds, strict=True):
            longer = [
                (score + self._gain(way, word, syllable, other), (*way, other))
                for score, way in ways
                for other in self._sounding_like(word, syllable)
            ]
            ways = sorted(longer, reverse=True)[:MOST_TRIES]
        for score, way in ways:
            changed = (at for at, word in enumerate(words) if way[at] != word)
            if way != words and (not strict or all(self._borne_out(way, at, words[at], sounds) for at in changed)):
                yield score, way

    def _sounding_like(self, word: str, syllable: str) -> set[str]:
        if has_han(word):
            return {word, *self._characters.get(toneless(syllable), ())}
        return {*self._characters.get(word, ()), *self._characters.get(word.replace("u", "ü"), ())} or {word}

    def _gain(self, before: _Words, word: str, syllable: str, other: str) -> float:
        likeness = UNCHANGED if other == word else SAME_TONE * (other in self._characters.get(syllable, ()))
        return likeness + KNOWN_PAIR * ((*before[-1:], other) in self._pairs)

    def _borne_out(self, way: _Words, at: int, was: str, written: list[str]) -> bool:
        """A changed character must make a known word with a neighbour, unless it is a small one in its usual place."""
        same_tone = way[at] in self._characters.get(written[at], ())
        sides = [side for side in (at - 1, at + 1) if 0 <= side < len(way)]
        known = [side for side in sides if (way[min(side, at)], way[max(side, at)]) in self._pairs]
        if not has_han(was):  # pinyin says only that neighbours should belong together
            return way[at] in self._small or all(side in known or way[side] in self._small for side in sides)
        if was in self._small and not same_tone:
            return False
        if way[at] in self._small:
            return bool(known) and (same_tone or len(sides) == 1)
        # An ending in the neutral tone tells too little to overrule a tone: 梯子 is not 蹄子.
        return any(way[side] not in self._small and (same_tone or written[side][-1] != "5") for side in known)
