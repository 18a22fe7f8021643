"""Choosing a home-made deck: by --deck, or by its name in the family's folder."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from voicegame.core.game import Setup
from voicegame.core.message import Listing, Problem, say
from voicegame.core.talk import Load, Term, Wishes
from voicegame.games.what_am_i.home_made.folder import deck_name, family_deck, family_decks
from voicegame.games.what_am_i.setting_up import OWN, deck_names
from voicegame.storage.home import decks_folder

MOST_OFFERED = 12


def find_deck(name: str, folder: Path) -> Path:
    """A file of that name comes before a deck in the family's folder."""
    file = folder / name
    if not os.path.isfile(file) and Path(name).name == name and (kept := family_deck(name)):  # noqa: PTH113
        return kept
    if not file.suffix and not os.path.lexists(file):
        known = Listing((*deck_names(), *map(deck_name, family_decks()[:MOST_OFFERED])))
        raise Problem(say("unknown-deck", name=str(file), known=known))
    return file


def read_files(wishes: Wishes, language: str, folder: Path) -> Wishes:
    name = wishes.options.get("deck")
    if name is None or name in deck_names():
        return wishes
    return replace(wishes, options={**wishes.options, "deck": OWN}, content=_read(find_deck(name, folder), language))


def at_home(wishes: Wishes) -> Wishes:
    """Each deck has a second, longer name, for when its own is a command or an answer too."""
    if wishes.content:
        _keep(wishes.content)
    terms = [
        Term(deck, say(wording, name=deck_name(deck)))
        for deck in sorted(family_decks()[:MOST_OFFERED], key=lambda deck: deck_name(deck).casefold())
        for wording in ("family-deck", "family-deck-in-full")
    ]
    return replace(wishes, own_terms={**wishes.own_terms, "deck": terms}) if terms else wishes


def load(deck: str, set_up: Callable[[Mapping[str, Any]], Setup]) -> Load:
    """Starts a round with one of the family's decks. `set_up` is given its content."""

    def read(language: str) -> Setup:
        content = _read(decks_folder() / deck, language)
        _keep(content)
        return set_up(content)

    return Load(read)


def _read(file: Path, language: str) -> dict[str, Any]:
    from voicegame.games.what_am_i.home_made.deck_file import read_deck
    from voicegame.games.what_am_i.home_made.photos import with_photos

    return with_photos(read_deck(file, language), file.parent)


def _keep(content: Mapping[str, Any]) -> None:
    from voicegame.games.what_am_i.home_made.photos import keep_photos

    keep_photos(content)
