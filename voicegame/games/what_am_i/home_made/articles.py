"""Which names take an article: "the dog", but "Greta"."""

from collections.abc import Sequence
from functools import cache

from voicegame.games.what_am_i.home_made.terms import Terms, key
from voicegame.language import files
from voicegame.language.words import bare

_SHORTEST_HEAD = 4  # letters of a noun that ends a compound


def articles(names: Sequence[str], heading: str, words: Terms) -> list[str]:
    """Each name's key under `nouns` in deck.yaml, or nothing. In doubt it is nothing, which suits a person."""
    known = [_known(name, words) for name in names]
    says_things = words.role(heading) == "things"
    if 4 * sum(map(bool, known)) < (1 if says_things else len(names) + 1):
        return [""] * len(names)  # Robin and Rose, among other people

    def guessed(name: str) -> str:
        is_thing = name.islower() or (says_things and not (" " in name and name.istitle()))  # Mickey Mouse
        return (words.rewritten("any_noun", name) or "") if is_thing else ""

    return [article or guessed(name) for name, article in zip(names, known, strict=True)]


def _known(name: str, words: Terms) -> str:
    nouns, word = _nouns(words.language), key("-".join(bare(name).split()))
    is_compound = words.capital_nouns and " " not in name  # Goldfisch is a Fisch
    ends = (word[at:] for at in range(3, len(word) - _SHORTEST_HEAD + 1) if is_compound)
    return next(filter(None, map(nouns.get, (word, *ends))), "")


@cache
def _nouns(language: str) -> dict[str, str]:
    listed = files.heard(language, "deck").get("nouns", {})
    return {key(noun): article for article, nouns in listed.items() for noun in nouns.split()}
