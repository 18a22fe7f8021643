"""Vosk hears only the words in its model's list, and says nothing about the others. So the player is told."""

from collections.abc import Callable, Sequence
from pathlib import Path

from voicegame.app.kinds import KINDS, question_turn, turn_of_kind
from voicegame.core.message import Listing, Message, say
from voicegame.core.talk import Wishes
from voicegame.games.what_am_i.setting_up import MIXED, deck_names

MOST_NAMED = 3


def unhearable(
    unknown_words: Callable[[Sequence[str]], Sequence[str]], language: str, deck: str | None = None
) -> Message | None:
    """Names the answers, such as figures and colors, that cannot be heard in any of their wordings."""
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


def _decks(deck: str, language: str) -> list[Wishes]:
    if deck not in deck_names():
        from voicegame.app.deck_file import read_deck

        return [Wishes(0, options={"deck": "own"}, content=read_deck(Path(deck), language))]
    names = [name for name in deck_names() if name != MIXED] if deck == MIXED else [deck]
    return [Wishes(0, options={"deck": name}) for name in names]
