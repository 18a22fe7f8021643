"""Where Whisper strayed from the grammar's word order, the words that it might have written there."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from voicegame.core.word_order import WordOrder
from voicegame.core.writing import by_sound
from voicegame.speech.recognisers.whisper.model import Decoding, Tokens

LEAST_CHANCE = 1e-4  # of the first token of a word
UNSEEN_TOKENS = 0.2  # the guess for the rest of it
LEAST_LIKENESS = 0.1  # words that are spelt quite differently may still sound alike
MOST_REPLACED = 2  # words, by one: "a lie" by "alive"


@dataclass(frozen=True)
class Alternative:
    tokens: Tokens  # those that Whisper wrote up to here, and then the other word
    chance: float  # of these tokens
    mended: str  # the transcript with this word in it, if that keeps to the word order
    mended_chance: float


def alternatives(
    said: Tokens,
    path: Decoding,
    order: WordOrder,
    spell: Callable[[str], Sequence[Tokens]],
    words_of: Callable[[Tokens], list[str]],
) -> list[Alternative]:
    """The likeliest first. `said` is the part of the path that holds the transcript."""
    words = words_of(said)
    reached = [1.0]  # the chance of each beginning; a mark after a word does not count against it
    starts: dict[int, int] = {}  # the token with which each word begins
    for index in range(len(said) + 1):
        before = words_of(said[:index])
        if before == words[: len(before)]:
            starts.setdefault(len(before), index)
        if index < len(said):
            is_mark = words_of(said[: index + 1]) == before
            reached.append(reached[-1] * (1.0 if is_mark else float(path.steps[index][said[index]])))

    found = []
    for at, index in starts.items():
        if index >= len(path.steps):
            continue
        for word, spelling, chance in _likely_words(order.after(words[:at]), words[at:], path, index, spell):
            chance *= reached[index]
            ends = (end for end in range(at + 1, at + MOST_REPLACED + 1) if end in starts)
            end = next((end for end in ends if order.fits([*words[:at], word, *words[end:]])), None)
            mended = "" if end is None else " ".join([*words[:at], word, *words[end:]])
            rest = 0.0 if end is None else reached[-1] / reached[starts[end]] * _likeness(word, words[at:end])
            found.append(Alternative((*said[:index], *spelling), chance, mended, chance * rest))
    return sorted(found, key=lambda alternative: -alternative.chance)


def _likely_words(
    candidates: list[str], written: list[str], path: Decoding, index: int, spell: Callable[[str], Sequence[Tokens]]
) -> Iterator[tuple[str, Tokens, float]]:
    """Of the words that begin with the same token, only the one that is most like what was written."""
    by_token: dict[int, list[tuple[str, Tokens, float]]] = {}
    for word in candidates:
        chances = {spelling: _chance(spelling, path, index) for spelling in spell(word) if spelling}
        if [word] != written[:1] and (chance := sum(chances.values())) > LEAST_CHANCE:
            spelling = max(chances, key=lambda spelling: chances[spelling])
            by_token.setdefault(spelling[0], []).append((word, spelling, chance))
    for rivals in by_token.values():
        yield max(rivals, key=lambda rival: rival[2] * _likeness(rival[0], written[:1]))


def _chance(spelling: Tokens, path: Decoding, index: int) -> float:
    """Exact as far as the path follows the spelling. Zero if Whisper wrote all of it, as part of a longer word."""
    chance = 1.0
    for offset, (token, step) in enumerate(zip(spelling, path.steps[index:], strict=False)):
        chance *= float(step[token])
        if path.tokens[index + offset : index + offset + 1] != (token,):
            return chance * (UNSEEN_TOKENS if offset + 1 < len(spelling) else 1.0)
    return 0.0


def _likeness(word: str, replaced: list[str]) -> float:
    return LEAST_LIKENESS + fuzz.ratio(word, " ".join(replaced), processor=by_sound) / 100
