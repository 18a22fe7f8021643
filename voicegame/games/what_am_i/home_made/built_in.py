"""The built-in questions, as a dictionary of how things are asked in a language."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from voicegame.core.message import say
from voicegame.games.what_am_i.deck import built_in_traits
from voicegame.games.what_am_i.home_made.terms import terms
from voicegame.language import files
from voicegame.language.gist import ANY, IS, KIND, WHERE, Gist, gist
from voicegame.language.phrase_lists import phrase_lists
from voicegame.language.templates import expand
from voicegame.language.wording import Wording
from voicegame.language.words import unaccented


class Usual(NamedTuple):
    text: str
    trait: str | None  # the built-in question, if it surely asks the same


def gist_of_text(text: str, language: str) -> Gist:
    return gist(language, phrase_lists(language).words(text))


def usual_question(text: str, language: str) -> Usual | None:
    """The built-in sentence with just the words of a heading: "Can it swim?" for "swims"."""
    asked = gist_of_text(text, language)
    if not asked.said or asked.negations or asked.hedged:
        return None
    # Reading every sentence would take seconds. A stem's last letter may not be the word's: fli, fly.
    starts = [start[:-1] or start for stem in asked.said if (start := stem.lstrip("="))[0] != "@"]

    def may_fit(folded: str) -> bool:
        return all(start in folded for start in starts)

    def is_vague(sentence: str) -> bool:
        return terms(language).rewritten("vague", sentence) is not None

    def fits(sentence: str) -> bool:
        if is_vague(sentence) and not is_vague(text):
            return False
        found = gist_of_text(sentence, language)
        framed = asked.frame in (ANY, found.frame) or (asked.frame, found.frame) == (IS, KIND)
        return framed and {*found.said} == {*asked.said} and not (found.negations or found.hedged)

    traits = [
        trait for trait in _holding(max(starts, key=len, default=""), language) if may_fit(_all_words(language)[trait])
    ]
    for trait in traits:
        if may_fit(_folded(question := _questions(language)[trait])) and fits(question):
            return Usual(question, trait)
    for trait in traits:
        for sentence in examples(language, "same", trait):
            if may_fit(_folded(sentence)) and fits(sentence):
                # "Furry" is fur, but "facial hair" is more than a beard, and a savanna is not Africa.
                return Usual(sentence, trait if len(asked.said) == 1 and asked.frame != WHERE else None)
    return None


def wordings(trait: str, language: str) -> list[str]:
    return [_questions(language)[trait], *examples(language, "same", trait)]


def examples(language: str, section: str, trait: str) -> Iterator[str]:
    return (text for line in _written(language, section, trait).strip().splitlines() for text in expand(line))


def _written(language: str, section: str, trait: str) -> str:
    return str(files.heard(language, "traits").get(section, {}).get(trait, ""))


@cache
def _questions(language: str) -> dict[str, str]:
    wording = Wording(language)
    return {trait: wording.text(say(f"trait-{trait}", it=say("subject-it"))) for trait in built_in_traits()}


@cache
def _all_words(language: str) -> dict[str, str]:
    return {
        trait: _folded(f"{text} {_written(language, 'same', trait)}") for trait, text in _questions(language).items()
    }


@lru_cache(maxsize=1024)
def _holding(start: str, language: str) -> list[str]:
    return [trait for trait, words in _all_words(language).items() if start in words]


def _folded(text: str) -> str:
    return text.lower() if text.isascii() else unaccented(text.casefold())
