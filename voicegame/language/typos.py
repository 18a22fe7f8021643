"""Other spellings to try for typed words that were not understood."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import islice, product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegame.language.words import Words, unaccented

MOST_TRIES = 24
LONG_WORD = 7  # letters; from here on two slips are forgiven
LONGEST_RUN = 40  # letters typed without a space


@cache
def dictionary(language: str) -> Collection[str]:
    from spellchecker import SpellChecker

    if language not in SpellChecker.languages():
        return ()
    # Typed words have lost their accents by now.
    return {word if word.isascii() else unaccented(word) for word in SpellChecker(language).word_frequency.dictionary}


def respellings(words: Words, known: frozenset[str], language: str, most_slips: int) -> Iterator[Words]:
    """A real word is never changed: "does it have a cat" must not become "hat"."""
    if known.issuperset(words):
        return
    options = [
        [(word,)]
        if word in known or word.isdigit() or word in dictionary(language)
        else _mendings(word, known, most_slips)
        for word in words
    ]
    for choice in islice(product(*options), MOST_TRIES):
        yield tuple(word for part in choice for word in part)


def _mendings(word: str, known: frozenset[str], most_slips: int) -> list[Words]:
    slips = most_slips if len(word) >= LONG_WORD else 1
    near = process.extract(word, sorted(known), scorer=OSA.distance, score_cutoff=slips, limit=None)
    # Swapped letters are the likeliest slip.
    swapped = [(other,) for other, _, _ in near if sorted(other) == sorted(word)]
    mendings: list[Words] = [*(swapped or [(other,) for other, distance, _ in near if distance == near[0][1]])]
    if len(word) <= LONGEST_RUN and (parts := _split_run(word, known)):
        mendings.append(parts)
    return mendings or [(word,)]


def _split_run(run: str, known: frozenset[str]) -> Words | None:
    """The fewest known words that spell the run."""
    best: dict[int, Words] = {0: ()}
    for end in range(1, len(run) + 1):
        ways = [(*words, run[start:end]) for start, words in best.items() if run[start:end] in known]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(run))
