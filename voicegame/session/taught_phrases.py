"""Which typed phrases a player can teach their own sound for."""

from voicegame.core.intent import Intent
from voicegame.core.message import Problem, say
from voicegame.core.talk import Wishes
from voicegame.dialogue.policy import Outcome
from voicegame.language.grammar import grammar_for
from voicegame.language.questions import UNKNOWN_QUESTION
from voicegame.language.wording import Wording
from voicegame.language.words import bare, lexicon
from voicegame.session.sample_turns import KINDS, turn_of_kind
from voicegame.session.word_check import vocabularies

LONGEST = 60  # characters


def as_taught(typed: str, language: str) -> str:
    """In words that the grammar knows: "yes" for the key y. Raises a Problem if it means nothing in play."""
    text = bare(lexicon(language).data["keys"].get(typed.strip().casefold(), typed))
    if len(text) > LONGEST:
        raise Problem(say("takes-phrase-too-long", most=LONGEST))
    if _meanings(text, language):
        return text
    for kind in KINDS:
        turn = turn_of_kind(kind, language)
        if turn.parser.heard(text) not in (None, UNKNOWN_QUESTION):
            return text
        verdict = turn.typed(text)
        if verdict.outcome is Outcome.ACT and verdict.intent and (words := turn.parser.words_for(verdict.intent)):
            return words
    raise Problem(say("takes-no-meaning", phrase=text))


def mean_the_same(one: str, other: str, language: str) -> bool:
    """Somewhere in play, as "3" and "three" do."""
    return one == other or not _meanings(one, language).isdisjoint(_meanings(other, language))


def _meanings(text: str, language: str) -> set[Intent]:
    grammars = (grammar_for(Wording(language), vocabulary) for vocabulary in vocabularies(Wishes(0)))
    return {found for grammar in grammars for found in grammar.match(grammar.lexicon.words(text))}
