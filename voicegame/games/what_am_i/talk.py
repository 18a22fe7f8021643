"""How What Am I? converses."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from voicegame.core.game import Effect, Event
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import score, seat_terms, who
from voicegame.core.talk import Prompt, Response, Slots, Start, Term, Vocabulary, yes_or_no
from voicegame.games.levels import change_level
from voicegame.games.what_am_i import counting, lists, narration, prompts, rules
from voicegame.games.what_am_i.asking import question_names_figures
from voicegame.games.what_am_i.board import Phase, View
from voicegame.games.what_am_i.deck import NEGATED, absent_figures
from voicegame.games.what_am_i.facts import describe_all, list_figures, tell_about
from voicegame.games.what_am_i.home_made.choosing import load
from voicegame.games.what_am_i.names import figure_name, question_text
from voicegame.games.what_am_i.setting_up import OWN, deck_names, next_round

_SLOTS = {
    **dict.fromkeys(("guess", "still-in", "describe"), Slots(("figure",))),
    "stranger": Slots(("stranger",)),
    "figure-fact": Slots(("figure",), also=("trait",)),
    "which-figures": Slots(("trait",)),
    "difference": Slots(("figure",), in_order="figures"),
    "meaning": Slots(also=("word", "trait")),
}


class WhatAmITalk:
    def vocabulary(self, view: View) -> Vocabulary:
        deck = view.deck
        figures = [Term(figure, figure_name(deck, figure)) for figure in deck.figures]
        traits = [Term(trait, question_text(deck, trait)) for trait in deck.traits]
        traits += [Term(name, say("deck-text", text=text)) for name, its in deck.traits.items() for text in its.also]
        absent = [Term(figure, figure_name(deck, figure)) for figure in absent_figures(deck)]
        return Vocabulary(
            "what-am-i", {"figure": figures, "trait": traits, "absent": absent, **seat_terms(view.setup)}, _SLOTS
        )

    def opening(self, view: View) -> Sequence[Message]:
        return narration.opening(view)

    def recap(self, view: View) -> Sequence[Message]:
        if view.phase is Phase.PICK:
            return narration.page_of_figures(view, 0)
        side = view.people_side
        unsaid = view.guesses(side) and not question_names_figures(view, side)
        board = narration.windows_left(view, side)[:1] if unsaid else []
        return [*narration.recap(view), *board, *([] if view.pairing == "people" else [say("if-you-forgot")])]

    def narrate(self, event: Event, view: View) -> Sequence[Message]:
        return narration.narrate(event, view)

    def prompt(self, view: View) -> Prompt | Effect:
        return prompts.prompt(view)

    def command(self, heard: Intent, view: View) -> Response | None:
        match heard.name:
            case "level" | "harder" | "easier":
                return change_level(heard, view.level)
            case "give-up" | "other-figure" if view.phase is not Phase.OVER:
                return _start_again(heard, view)
            case "describe-all":
                return describe_all(view.deck, view.open(_side(heard, view)) or view.deck.figures)
            case "change" if not ("guesser" in dict(heard.slots) and view.pairing == "pair"):
                under_way = any(view.clues) and view.phase is not Phase.OVER
                again = _changed(view, dict(heard.slots))
                return Response(do=[again], confirm=say("confirm-new-game") if under_way else None)
            case "forgot" if view.phase is not Phase.OVER and view.pairing != "people":
                return Response([say("forgot-is-fine")], [rules.FORGOT])
        if listed := _board(heard, view) or list_figures(heard, view, _side(heard, view)):
            return listed
        lines = _tell(heard, view)
        return Response(lines) if lines else None

    def say_back(self, heard: Intent, view: View) -> Message | None:
        match heard.name:
            case "ask":
                return question_text(view.deck, heard["trait"].removeprefix(NEGATED))
            case "guess":
                return figure_name(view.deck, heard["figure"])
        return None


def _changed(view: View, changes: dict[str, str]) -> Effect:
    if "deck" not in changes or changes["deck"] in deck_names():
        return Start(next_round(view, **changes))
    setup = next_round(view, **{**changes, "deck": OWN})
    return load(changes["deck"], lambda content: replace(setup, content=content))


def _start_again(heard: Intent, view: View) -> Response:
    if view.phase is Phase.PICK and heard.name == "other-figure":
        return Response([say("pick-again")])
    tells_secret = heard.name == "give-up" and view.pairing in ("both", "people")
    question = say("offer-give-up") if tells_secret else say("offer-other-figure")
    return Response(then=yes_or_no(question, Response(do=[rules.GIVE_UP]), Response([say("never-mind")])))


def _side(heard: Intent, view: View) -> int:
    """The side whose board is asked about."""
    if (seat := heard.get("player")) is not None:
        return int(int(seat) in view.sides[1])
    return view.people_side if view.guesses(view.people_side) else view.asker


def _board(heard: Intent, view: View) -> Response | None:
    deck, rival = view.deck, 1 - view.people_side
    match heard.name:
        case "board" if view.phase is not Phase.OVER:
            return _windows(view, _side(heard, view))
        case "figures" | "board" if lists.is_large(deck):
            first, *others = lists.pages(deck)
            lines = [say("large-board", count=len(deck.figures)), *lists.in_groups(deck, first)]
            return Response(lines, then=lists.offer_names(deck, list(chain(*others)), first=False))
        case "figures" | "board":
            return Response([say("here-they-are"), *lists.in_groups(deck, deck.figures)])
        case "rival-board" if view.guesses(rival):
            return _windows(view, rival, say("rivals-board", **who(view.setup, view.sides[rival][0])))
        case "rival-board":
            return Response([say("no-rivals-board")])
    return None


def _windows(view: View, side: int, *first: Message) -> Response:
    lines = [*first, *narration.windows_left(view, side)]
    return Response(lines, then=lists.offer_if_too_many(view.deck, view.open(side)))


def _tell(heard: Intent, view: View) -> Sequence[Message]:
    side = _side(heard, view)
    match heard.name:
        case "describe":
            return [say("about-figure", figure=figure_name(view.deck, heard["figure"]))]
        case "asked":
            return [*narration.asked_so_far(view, side), *narration.asked_so_far(view, 1 - side)] or [
                say("nothing-asked")
            ]
        case "hint" if view.phase in (Phase.PICK, Phase.ANSWER):
            return [say("hint-pick") if view.phase is Phase.PICK else say("hint-answer")]
        case "what-happened":
            return narration.recap(view)
        case "rules":
            return [say("what-am-i-rules", pairing=view.pairing)]
        case "score":
            return [*counting.so_far(view, view.people_side), score(view.setup, view.scorers)]
        case "more-options":
            return [say("what-am-i-options", figure=figure_name(view.deck, view.deck.figures[0]))]
    return tell_about(heard, view, side)
