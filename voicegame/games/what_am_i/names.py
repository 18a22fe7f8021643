"""The messages that stand for a deck's figures and questions."""

from collections.abc import Iterable
from typing import Literal

from voicegame.core.message import Listing, Message, say
from voicegame.games.what_am_i.deck import LETTER, Deck, parts

Subject = Literal["it", "mine", "yours"]


def figure_name(deck: Deck, figure: str) -> Message:
    if own := deck.own.get(figure):
        name, about, article = own["name"], own["about"], own.get("article", "none")
        return say("own-figure", name=name, article=article, about=about, described=int(bool(about)))
    return say(f"figure-{figure}")


def figure_names(deck: Deck, figures: Iterable[str], joined_by: Literal["and", "or"] = "and") -> Listing:
    return Listing(tuple(figure_name(deck, figure) for figure in figures), joined_by)


def question_text(deck: Deck, question: str, subject: Subject | Message = "it") -> Message:
    """A message as the subject is a person's name."""
    text = _question(deck, question, subject)
    return say("about-person", question=text) if all(map(deck.is_person, deck.figures)) else text


def _question(deck: Deck, question: str, subject: Subject | Message) -> Message:
    it = say("subject-named", name=subject) if isinstance(subject, Message) else say(f"subject-{subject}")
    if trait := deck.traits.get(question):
        return say("own-question", text=trait.text) if trait.text else say(f"trait-{question}", it=it)
    if question.startswith(LETTER):
        return say("letter-question", letter=Listing(tuple(question.split(":")[1].upper().split("/")), "or"), it=it)
    joiner, traits = parts(question)
    one, other = (_question(deck, part, subject) for part in traits[:2])
    return say("either-question", one=one, other=other) if joiner == "|" else say("both-question", one=one, other=other)
