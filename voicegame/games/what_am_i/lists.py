"""Saying many figures. A large board's long lists are counted, and named only on request, a page at a time."""

from collections.abc import Sequence

from voicegame.core.message import Message, say
from voicegame.core.talk import Prompt, Response, yes_or_no
from voicegame.games.what_am_i.deck import Deck
from voicegame.games.what_am_i.names import figure_names

GROUP = 4  # names in one breath
PAGE = 12  # names before the players get the word again
LARGE_PAGE = 8  # the same on a large board, where the names are all new and many more follow
MOST_READ_OUT = 24  # figures; a board with more is large


def is_large(deck: Deck) -> bool:
    return len(deck.figures) > MOST_READ_OUT


def too_many(deck: Deck, figures: Sequence[str]) -> bool:
    return is_large(deck) and len(figures) > LARGE_PAGE


def in_groups(deck: Deck, figures: Sequence[str]) -> list[Message]:
    size = 3 if len(figures) in (5, 6, 9) else GROUP
    groups = (figures[start : start + size] for start in range(0, len(figures), size))
    return [say("figure-group", figures=figure_names(deck, group)) for group in groups]


def pages(deck: Deck) -> list[Sequence[str]]:
    """To pick a secret from. On a large board, each page has figures from all over it."""
    figures = deck.figures
    if not is_large(deck):
        return [figures[start : start + PAGE] for start in range(0, len(figures), PAGE)]
    count = -(-len(figures) // LARGE_PAGE)
    return [figures[start::count] for start in range(count)]


def offer_names(deck: Deck, figures: Sequence[str], *, first: bool = True) -> Prompt:
    now, later = figures[:LARGE_PAGE], figures[LARGE_PAGE:]
    named = Response(in_groups(deck, now), then=offer_names(deck, later, first=False) if later else None)
    return yes_or_no(say("offer-names") if first else say("offer-more-names"), named, Response())


def offer_if_too_many(deck: Deck, figures: Sequence[str]) -> Prompt | None:
    return offer_names(deck, figures) if too_many(deck, figures) else None
