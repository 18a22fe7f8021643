"""Finds words that would silently do nothing, so that the player can be told."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from voicegame.core.languages import languages
from voicegame.core.message import Listing, Message, Problem, say
from voicegame.core.talk import Term, Vocabulary, Wishes
from voicegame.dialogue import menu
from voicegame.games import GAMES
from voicegame.language.grammar import grammar_for
from voicegame.language.wording import Wording
from voicegame.session.sample_turns import KINDS, turn_of_kind

MOST_NAMED = 3


def unhearable(
    unknown_words: Callable[[Sequence[str]], Sequence[str]], language: str, wishes: Wishes | None = None
) -> Message | None:
    """Names the answers, such as figures and colors, that cannot be heard in any of their wordings.

    An engine with a word list hears only those words, and says nothing about the others.
    """
    turns = [turn_of_kind(kind, language, wishes) for kind in KINDS]
    phrases = [phrase for turn in turns for phrase in turn.expectation.phrases if phrase.likely]
    unknown = set(unknown_words(sorted({word for phrase in phrases for word in phrase.text.split()})))
    hearable = {phrase.meaning for phrase in phrases if unknown.isdisjoint(phrase.text.split())}
    lost = {phrase.meaning: phrase.text for phrase in reversed(phrases) if phrase.meaning not in hearable}
    words = sorted({word for text in lost.values() for word in text.split()} & unknown)
    if not words:
        return None
    return say("sound-unknown-words", count=len(words), words=Listing(tuple(words[:MOST_NAMED])))


def means_something(text: str, language: str, wishes: Wishes) -> bool:
    """Whether the menu or a game knows these words, in any language, with the wished-for set-up or any sample."""
    for code in dict.fromkeys((language, *languages())):
        for vocabulary in vocabularies(wishes):
            grammar = grammar_for(Wording(code), vocabulary)
            words = grammar.lexicon.words(text)
            if grammar.known.issuperset(words) or grammar.match(words):
                return True
    return False


def vocabularies(wishes: Wishes) -> Iterator[Vocabulary]:
    """One for each game, with the words of all its set-ups at once."""
    yield menu.vocabulary(GAMES)
    for game in GAMES.values():
        lists: dict[str, list[Term]] = {}
        for each in (wishes, *(Wishes(0, sample.seats, sample.options) for sample in game.samples)):
            with suppress(Problem):  # the wishes may suit only another game
                vocabulary = game.talk.vocabulary(game.new_match(each).view)
                for name, terms in vocabulary.lists.items():
                    lists[name] = [*lists.get(name, ()), *(term for term in terms if term not in lists.get(name, ()))]
        yield Vocabulary(vocabulary.sentences, lists)
