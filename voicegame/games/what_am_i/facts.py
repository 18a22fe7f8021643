"""Answers to questions about the figures. They tell nothing of a secret, so they cost no turn."""

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.games.what_am_i.board import View
from voicegame.games.what_am_i.deck import NEGATED, Fact
from voicegame.games.what_am_i.names import figure_name, figure_names, question_text


def tell_fact(heard: Intent, view: View, side: int) -> list[Message]:
    deck = view.deck
    if heard.name == "still-in":
        state = "open" if heard["figure"] in view.open(side) else "closed"
        return [say("still-in", figure=figure_name(deck, heard["figure"]), state=state)]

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
