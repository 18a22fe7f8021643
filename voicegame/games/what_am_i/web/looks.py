"""What each figure looks like, on the page and on its card."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from voicegame.games.what_am_i.deck import Deck


@dataclass(frozen=True)
class Look:
    emoji: str = ""
    art: str = ""  # the name of a drawing in art/
    traits: frozenset[str] = frozenset()  # of a person, who is drawn from them
    badge: int | None = None  # the number of a colored shape, for a figure that has no emoji to itself
    photo: str = ""  # its id. The photo covers the badge, which shows if the photo is lost.


def looks(deck: Deck) -> dict[str, Look]:
    """A badge goes by the figure's row, so it is the same on a small board and on the cards."""
    shared = Counter(its["picture"] for its in deck.own.values())
    own = {
        figure: Look(emoji) if emoji and shared[emoji] == 1 else Look(emoji, badge=row, photo=its.get("photo", ""))
        for row, (figure, its) in enumerate(deck.own.items())
        for emoji in [its["picture"]]
    }
    return {figure: own.get(figure) or _built_in(deck, figure) for figure in deck.figures}


def _built_in(deck: Deck, figure: str) -> Look:
    if deck.is_person(figure):
        return Look(traits=frozenset(name for name, trait in deck.traits.items() if figure in trait.yes))
    return look_of(_built_in_emoji().get(figure, figure[:2]))


def look_of(picture: str) -> Look:
    """An emoji, or ":name" for a drawing."""
    return Look(art=picture[1:]) if picture.startswith(":") else Look(picture)


@cache
def _built_in_emoji() -> dict[str, str]:
    return tomllib.loads((files(__package__) / "pictures.toml").read_text(encoding="utf-8"))
