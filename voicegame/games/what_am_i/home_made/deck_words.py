"""Whether the game would understand the names and questions of a home-made deck."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from voicegame.core.message import Message, Problem, say
from voicegame.core.talk import NO, UNSURE, YES, Term, Vocabulary
from voicegame.language import files
from voicegame.language.gist import gist
from voicegame.language.grammar import grammar_for
from voicegame.language.templates import expand
from voicegame.language.wording import Wording
from voicegame.language.words import lexicon

_SENTENCES = "what-am-i"
_SLOTS = {"guess": "figure", "ask": "trait"}


@dataclass(frozen=True)
class Entry:
    """A figure's name or a question, and where it stands in the file."""

    id: str
    text: str
    place: Message


def ids_with_other_words_among(names: Sequence[str], language: str) -> set[str]:
    """A figure with the id `horse` also answers to "pony", which is wrong in a deck that has a pony too."""
    words = lexicon(language).words
    named = set(map(words, names))
    return {
        figure
        for figure, lines in files.heard(language, _SENTENCES)["lists"]["figure"].items()
        if any(words(text) in named for line in lines.strip().splitlines() for text in expand(line))
    }


def check_understood(figures: Sequence[Entry], questions: Sequence[Entry], language: str) -> None:
    """Each entry, said as it is written, must mean itself and nothing else."""
    entries = {"guess": figures, "ask": questions}
    lists = {_SLOTS[name]: [Term(e.id, say("deck-text", text=e.text)) for e in entries[name]] for name in entries}
    grammar = grammar_for(Wording(language), Vocabulary(_SENTENCES, {**lists, "absent": []}))
    reserved = {*grammar.commands, YES.name, NO.name, UNSURE.name}
    gists = {entry.text: _gist(entry.text, language) for entry in (*figures, *questions)}

    def fault(entry: Entry, kin: Sequence[Entry]) -> Message | None:
        matches = grammar.match(grammar.lexicon.words(entry.text))
        if any(found.name in reserved for found in matches):
            return say("deck-reserved", text=entry.text)
        meant = next((found for found in matches if found.name in entries), None)
        taken_for = [e for e in entries[meant.name] if e.id == meant.get(_SLOTS[meant.name])] if meant else []
        if not taken_for:
            return say("deck-not-understood", text=entry.text)
        # Two entries with one gist are told apart only word for word, and nobody speaks like that.
        for other in (*taken_for, next(e for e in kin if gists[e.text] == gists[entry.text])):
            if other is not entry:
                return say("deck-alike", text=entry.text, twin=other.text, other=other.place)
        return None

    for kin in entries.values():
        for entry in kin:
            if cause := fault(entry, kin):
                raise Problem(say("deck-fault", place=entry.place, cause=cause))


def _gist(text: str, language: str) -> Hashable:
    words = lexicon(language).words(text)
    found = gist(language, words)
    return (found.frame, found.negations, frozenset(found.said)) if found.said else words
