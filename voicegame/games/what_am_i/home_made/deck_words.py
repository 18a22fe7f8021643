"""How the game understands the names and questions of a home-made deck."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from voicegame.core.message import Message, say
from voicegame.core.talk import NO, UNSURE, YES, Term, Vocabulary
from voicegame.games.what_am_i.home_made.built_in import examples, gist_of_text, usual_question, wordings
from voicegame.games.what_am_i.home_made.columns import Question
from voicegame.language import files
from voicegame.language.gist import gist
from voicegame.language.grammar import grammar_for
from voicegame.language.templates import expand
from voicegame.language.wording import Wording
from voicegame.language.words import lexicon

_SENTENCES = "what-am-i"
_SLOTS = {"guess": "figure", "ask": "trait"}
_SEXES = (("boy", "man"), ("girl", "woman"))  # a column of sexes says nothing of age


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


def ids_with_other_meanings_among(texts: Mapping[str, str], language: str) -> set[str]:
    """A question with the id `beard` also answers to "facial hair", which is wrong in a deck that asks that too."""
    meanings = {_meaning(text, language): id_ for id_, text in texts.items()}
    return {
        id_
        for id_ in texts
        for section in ("same", "near")
        if any(meanings.get(_meaning(text, language), id_) != id_ for text in examples(language, section, id_))
    }


def other_wordings(questions: Sequence[Question], names: Sequence[str], language: str) -> list[list[str]]:
    """For each question, the built-in ways to ask it. The deck's own words win, and a wording has one meaning."""

    def offered(question: Question) -> list[str]:
        usual = usual_question(question.text, language)
        traits = [usual.trait] if usual and usual.trait else []
        kin = next((sex for sex in _SEXES if question.of_sex and {*sex} & {*traits}), traits)
        return [text for trait in kin for text in wordings(trait, language)]

    found = [offered(question) for question in questions]
    own = {_meaning(text, language) for text in (*names, *(question.text for question in questions))}
    claims = Counter(meaning for texts in found for meaning in {_meaning(text, language) for text in texts})

    def is_free(text: str, question: Question) -> bool:
        meaning = _meaning(text, language)
        return meaning == _meaning(question.text, language) or (meaning not in own and claims[meaning] == 1)

    return [
        [text for text in texts if text != question.text and is_free(text, question)]
        for question, texts in zip(questions, found, strict=True)
    ]


def misunderstood(
    figures: Sequence[Entry], questions: Sequence[Entry], language: str
) -> Iterator[tuple[Entry, Message]]:
    """The entries that, said as they are written, do not mean themselves alone, each with the cause."""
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
                yield entry, cause


def _meaning(text: str, language: str) -> frozenset[str]:
    return frozenset(gist_of_text(text, language).usual)


def _gist(text: str, language: str) -> Hashable:
    words = lexicon(language).words(text)
    found = gist(language, words)
    return (found.frame, found.negations, frozenset(found.said)) if found.said else words
