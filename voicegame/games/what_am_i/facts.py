"""Answers to questions about the figures. They tell nothing of a secret, so they cost no turn."""

from collections.abc import Sequence

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.talk import Response, yes_or_no
from voicegame.games.what_am_i.board import View
from voicegame.games.what_am_i.deck import NEGATED, Deck, Fact, absent_figures
from voicegame.games.what_am_i.names import figure_name, figure_names, question_text

DESCRIBED_AT_ONCE = 3  # figures; then the player gets the word again


def tell_about(heard: Intent, view: View, side: int) -> list[Message]:
    deck, left = view.deck, view.open(side)
    match heard.name:
        case "still-in":
            state = "open" if heard["figure"] in left else "closed"
            return [say("still-in", figure=figure_name(deck, heard["figure"]), state=state)]
        case "how-many":
            return [say("how-many-left", count=len(left))]
        case "out":
            out = [figure for figure in deck.figures if figure not in left]
            return [say("figures-out", count=len(out), figures=figure_names(deck, out))]
        case "difference":
            return _difference(deck, list(dict.fromkeys(heard["figures"].split())))
        case "meaning" if word := heard.get("word"):
            return [say(f"meaning-{word}")]
        case "figure-fact" | "which-figures" | "meaning" if heard.get("trait"):
            return _fact(heard, view, side)
        case "figure-fact":
            return [say("about-figure", figure=figure_name(deck, heard["figure"]))]
        case "meaning":
            return [say("meaning-unknown")]
    return []


def describe_all(deck: Deck, figures: Sequence[str]) -> Response:
    now, later = figures[:DESCRIBED_AT_ONCE], figures[DESCRIBED_AT_ONCE:]
    more = yes_or_no(say("more-descriptions"), describe_all(deck, later), Response()) if later else None
    return Response([say("about-figure", figure=figure_name(deck, figure)) for figure in now], then=more)


def not_in_game(view: View, heard: Intent) -> Message:
    figure = heard.get("absent") or heard["stranger"]
    known = figure in absent_figures(view.deck)
    return say("not-on-board", figure=figure_name(view.deck, figure)) if known else say("no-such-figure")


def _difference(deck: Deck, figures: Sequence[str]) -> list[Message]:
    if len(figures) < 2:
        return [say("about-figure", figure=figure_name(deck, figures[0]))]
    lines = []
    for one, other in (figures[:2], figures[1::-1]):
        telling = (q for q in deck.traits if (deck.fact(one, q), deck.fact(other, q)) == (Fact.YES, Fact.NO))
        if question := min(telling, key=lambda each: not deck.traits[each].simple, default=None):
            text = question_text(deck, question)
            lines.append(say("difference", question=text, one=figure_name(deck, one), other=figure_name(deck, other)))
    return lines or [say("no-difference", one=figure_name(deck, figures[0]), other=figure_name(deck, figures[1]))]


def _fact(heard: Intent, view: View, side: int) -> list[Message]:
    deck = view.deck
    trait = heard["trait"].removeprefix(NEGATED)
    question = question_text(deck, trait)
    if figure := heard.get("figure"):
        answer = deck.fact(figure, trait).value
        return [say("figure-fact", figure=figure_name(deck, figure), question=question, answer=answer)]

    wanted = Fact.YES if trait == heard["trait"] else Fact.NO
    sure, partly = ([f for f in view.open(side) if deck.fact(f, trait) is fact] for fact in (wanted, Fact.DEPENDS))
    names = figure_names(deck, sure)
    lines = [say("which-figures", question=question, answer=wanted.value, count=len(sure), figures=names)]
    return [*lines, say("which-figures-sometimes", figures=figure_names(deck, partly))] if partly else lines
