"""The pairs of neighbouring words in a template's sentences, found without listing those: there may be millions."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, reduce
from itertools import pairwise, product
from typing import NamedTuple

from hassil import expression as syntax

from voicegame.core.word_order import EDGE, Pair
from voicegame.language.words import bare


class _Part(NamedTuple):
    firsts: frozenset[str] = frozenset()
    lasts: frozenset[str] = frozenset()
    pairs: frozenset[Pair] = frozenset()
    may_be_empty: bool = True


class Neighbours:
    def __init__(self, rule: Callable[[str], syntax.Expression], entries: Callable[[str], Iterable[str]]) -> None:
        """`rule` and `entries` look up a rule and a list by name."""
        self._rule = cache(lambda name: self._read(rule(name)))
        self._list = cache(lambda name: _either([_words(text) for text in entries(name)]))

    def pairs(self, template: syntax.Expression) -> frozenset[Pair]:
        edge = _Part(frozenset([EDGE]), frozenset([EDGE]), may_be_empty=False)
        return _then(_then(edge, self._read(template)), edge).pairs

    def _read(self, part: syntax.Expression) -> _Part:
        match part:
            case syntax.TextChunk():
                return _words(part.text)
            case syntax.Alternative():
                return _either([*map(self._read, part.items), *[_Part()] * part.is_optional])
            case syntax.Group():
                return reduce(_then, map(self._read, part.items), _Part())
            case syntax.RuleReference():
                return self._rule(part.rule_name)
            case syntax.ListReference():
                return self._list(part.list_name)
        raise TypeError(part)


@lru_cache(maxsize=4096)
def _words(text: str) -> _Part:
    words = bare(text).split()
    return _Part(frozenset(words[:1]), frozenset(words[-1:]), frozenset(pairwise(words)), may_be_empty=not words)


def _either(parts: Sequence[_Part]) -> _Part:
    return _Part(
        frozenset(word for part in parts for word in part.firsts),
        frozenset(word for part in parts for word in part.lasts),
        frozenset(pair for part in parts for pair in part.pairs),
        any(part.may_be_empty for part in parts),
    )


def _then(one: _Part, other: _Part) -> _Part:
    if _Part() in (one, other):
        return other if one == _Part() else one
    return _Part(
        one.firsts | other.firsts if one.may_be_empty else one.firsts,
        one.lasts | other.lasts if other.may_be_empty else other.lasts,
        one.pairs.union(other.pairs, product(one.lasts, other.firsts)),
        one.may_be_empty and other.may_be_empty,
    )
