"""Finds words that would silently do nothing, so that the player can be told."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from voicegame.core.languages import languages
from voicegame.core.message import Listing, Message, say
from voicegame.core.talk import Term, Vocabulary, Wishes
from voicegame.dialogue import menu
from voicegame.games import GAMES
from voicegame.games.color_it import COLOR_IT
from voicegame.games.color_it.sheet import SHEETS
from voicegame.games.what_am_i import WHAT_AM_I
from voicegame.games.what_am_i.setting_up import MIXED, deck_names
from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.wording import Wording
from voicegame.session.sample_turns import KINDS, question_turn, turn_of_kind

MOST_NAMED = 3


def unhearable(
    unknown_words: Callable[[Sequence[str]], Sequence[str]], language: str, deck: str | None = None
) -> Message | None:
    """Names the answers, such as figures and colors, that cannot be heard in any of their wordings.

    Vosk hears only the words in its model's list, and says nothing about the others.
    """
    turns = [turn_of_kind(kind, language) for kind in KINDS if kind != "question"]
    turns += [question_turn(wishes, language) for wishes in _decks(deck or "default", language)]
    phrases = [phrase for turn in turns for phrase in turn.expectation.phrases if phrase.likely]
    unknown = set(unknown_words(sorted({word for phrase in phrases for word in phrase.text.split()})))
    hearable = {phrase.meaning for phrase in phrases if unknown.isdisjoint(phrase.text.split())}
    lost = {phrase.meaning: phrase.text for phrase in reversed(phrases) if phrase.meaning not in hearable}
    words = sorted({word for text in lost.values() for word in text.split()} & unknown)
    if not words:
        return None
    return say("sound-unknown-words", count=len(words), words=Listing(tuple(words[:MOST_NAMED])))


def means_something(text: str, language: str, wishes: Wishes) -> bool:
    """Whether the menu or a game knows these words, in any language, or the wished-for deck or players do."""
    own = [seat.name for seat in wishes.seats or ()]
    if wishes.content:
        own += [figure["name"] for figure in wishes.content["own"].values()]
        own += [trait["text"] for trait in wishes.content["traits"].values()]
    for code in dict.fromkeys((language, *languages())):
        for grammar in _grammars(code):
            words = grammar.lexicon.words(text)
            if grammar.known.union(*map(grammar.lexicon.words, own)).issuperset(words) or grammar.match(words):
                return True
    return False


@cache
def _grammars(language: str) -> list[Grammar]:
    """Of the menu, and of each game with all its decks or sheets at once."""
    vocabularies = [menu.vocabulary(GAMES)]
    for game, option, values in ((COLOR_IT, "sheet", SHEETS), (WHAT_AM_I, "deck", deck_names())):
        lists: dict[str, list[Term]] = {}
        for value in values:
            match = game.new_match(Wishes(0, options={option: value}))
            vocabulary = game.talk.vocabulary(match.view)
            for name, terms in vocabulary.lists.items():
                lists[name] = [*lists.get(name, ()), *(term for term in terms if term not in lists.get(name, ()))]
        vocabularies.append(Vocabulary(vocabulary.sentences, lists))
    return [grammar_for(Wording(language), vocabulary) for vocabulary in vocabularies]


def _decks(deck: str, language: str) -> list[Wishes]:
    if deck not in deck_names():
        from voicegame.games.what_am_i.home_made.deck_file import read_deck

        return [Wishes(0, options={"deck": "own"}, content=read_deck(Path(deck), language))]
    names = [name for name in deck_names() if name != MIXED] if deck == MIXED else [deck]
    return [Wishes(0, options={"deck": name}) for name in names]
