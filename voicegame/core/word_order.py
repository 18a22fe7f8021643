"""Which word may follow which. It is far looser than a grammar, but small enough to hand to a recogniser."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

Pair: TypeAlias = tuple[str, str]

EDGE = ""  # stands before the first word of a sentence, and after the last


def pairs_of(words: Sequence[str]) -> Iterable[Pair]:
    return pairwise((EDGE, *words, EDGE))


class WordOrder:
    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        followers: defaultdict[str, set[str]] = defaultdict(set)
        for word, follower in pairs:
            followers[word].add(follower)
        self.followers = dict(followers)

    def __bool__(self) -> bool:
        return bool(self.followers)

    def fits(self, words: Sequence[str]) -> bool:
        """As a whole sentence."""
        return all(follower in self.followers.get(word, ()) for word, follower in pairs_of(words))

    def after(self, beginning: Sequence[str]) -> list[str]:
        """The words that may come next; none if no sentence begins like that."""
        if any(follower not in self.followers.get(word, ()) for word, follower in pairwise((EDGE, *beginning))):
            return []
        return sorted(self.followers.get(beginning[-1] if beginning else EDGE, set()) - {EDGE})
