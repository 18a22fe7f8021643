"""Answers to questions about the figures. They tell nothing of a secret, so they cost no turn."""

from collections.abc import Sequence

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.talk import Response, yes_or_no
from voicegame.games.what_am_i.board import View
from voicegame.games.what_am_i.deck import NEGATED, Deck, Fact, absent_figures
from voicegame.games.what_am_i.lists import offer_if_too_many, offer_names, too_many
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
        case "difference":
            return _difference(deck, list(dict.fromkeys(heard["figures"].split())))
        case "meaning" if word := heard.get("word"):
            return [say(f"meaning-{word}")]
        case "figure-fact" | "which-figures" | "meaning" if heard.get("trait") and heard.get("figure"):
            return [_fact(deck, heard["figure"], heard["trait"].removeprefix(NEGATED))]
        case "figure-fact":
            return [say("about-figure", figure=figure_name(deck, heard["figure"]))]
        case "meaning":
            return [say("meaning-unknown")]
    return []


def list_figures(heard: Intent, view: View, side: int) -> Response | None:
    """Answers the questions whose answer is a list that may be long."""
    deck, left = view.deck, view.open(side)
    if heard.name in ("which-figures", "figure-fact", "meaning") and heard.get("trait"):
        return None if heard.get("figure") or heard.get("word") else _which(heard["trait"], deck, left)
    if heard.name != "out":
        return None
    out = [figure for figure in deck.figures if figure not in left]
    if too_many(deck, out):
        return Response([say("how-many-out", count=len(out))], then=offer_names(deck, out))
    return Response([say("figures-out", count=len(out), figures=figure_names(deck, out))])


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


def _fact(deck: Deck, figure: str, trait: str) -> Message:
    name, answer = figure_name(deck, figure), deck.fact(figure, trait).value
    if deck.is_person(figure):
        return say("person-fact", name=name, question=question_text(deck, trait, name), answer=answer)
    return say("figure-fact", figure=name, question=question_text(deck, trait), answer=answer)


def _which(asked: str, deck: Deck, left: Sequence[str]) -> Response:
    trait = asked.removeprefix(NEGATED)
    question, wanted = question_text(deck, trait), Fact.YES if trait == asked else Fact.NO
    sure, partly = ([f for f in left if deck.fact(f, trait) is fact] for fact in (wanted, Fact.DEPENDS))
    if too_many(deck, sure):
        lines = [say("how-many-fit", question=question, answer=wanted.value, count=len(sure))]
    else:
        names = figure_names(deck, sure)
        lines = [say("which-figures", question=question, answer=wanted.value, count=len(sure), figures=names)]
    if partly and too_many(deck, sure + partly):
        lines.append(say("how-many-sometimes", count=len(partly)))
    elif partly:
        lines.append(say("which-figures-sometimes", figures=figure_names(deck, partly)))
    return Response(lines, then=offer_if_too_many(deck, sure))
