"""How What Am I? converses."""

from collections.abc import Sequence

from voicegame.core.game import Effect, Event
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import score, seat_terms
from voicegame.core.talk import Prompt, Response, Start, Term, Vocabulary
from voicegame.games.what_am_i import narration, prompts, rules
from voicegame.games.what_am_i.asking import question_names_figures
from voicegame.games.what_am_i.board import Phase, View
from voicegame.games.what_am_i.deck import NEGATED, absent_figures
from voicegame.games.what_am_i.facts import tell_fact
from voicegame.games.what_am_i.names import figure_name, question_text
from voicegame.games.what_am_i.setting_up import next_round


class WhatAmITalk:
    def vocabulary(self, view: View) -> Vocabulary:
        deck = view.deck
        figures = [Term(figure, figure_name(deck, figure)) for figure in deck.figures]
        traits = [Term(trait, question_text(deck, trait)) for trait in deck.traits]
        absent = [Term(figure, figure_name(deck, figure)) for figure in absent_figures(deck)]
        return Vocabulary("what-am-i", {"figure": figures, "trait": traits, "absent": absent, **seat_terms(view.setup)})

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
            case "level":
                return Response(do=[rules.prefer_level(heard["level"])])
            case "change" if not ("guesser" in dict(heard.slots) and view.pairing == "pair"):
                under_way = any(view.clues) and view.phase is not Phase.OVER
                again = Start(next_round(view, **dict(heard.slots)))
                return Response(do=[again], confirm=say("confirm-new-game") if under_way else None)
            case "forgot" if view.phase is not Phase.OVER and view.pairing != "people":
                return Response([say("forgot-is-fine")], [rules.FORGOT])
        lines = _tell(heard, view)
        return Response(lines) if lines else None

    def say_back(self, heard: Intent, view: View) -> Message | None:
        match heard.name:
            case "ask":
                return question_text(view.deck, heard["trait"].removeprefix(NEGATED))
            case "guess":
                return figure_name(view.deck, heard["figure"])
        return None


def _tell(heard: Intent, view: View) -> Sequence[Message]:
    side = view.people_side if view.guesses(view.people_side) else view.asker
    if (seat := heard.get("player")) is not None:
        side = int(int(seat) in view.sides[1])
    match heard.name:
        case "board" if view.phase is not Phase.OVER:
            return narration.windows_left(view, side)
        case "figures" | "board":
            return [say("here-they-are"), *narration.in_groups(view.deck, view.deck.figures)]
        case "describe":
            return [say("about-figure", figure=figure_name(view.deck, heard["figure"]))]
        case "figure-fact" | "which-figures" | "still-in":
            return tell_fact(heard, view, side)
        case "asked":
            return narration.asked_so_far(view, side) or [say("nothing-asked")]
        case "hint" if view.phase in (Phase.PICK, Phase.ANSWER):
            return [say("hint-pick") if view.phase is Phase.PICK else say("hint-answer")]
        case "what-happened":
            return narration.recap(view)
        case "rules":
            return [say("what-am-i-rules", pairing=view.pairing)]
        case "score":
            return [score(view.setup, view.scorers)]
        case "more-options":
            return [say("what-am-i-options", figure=figure_name(view.deck, view.deck.figures[0]))]
    return ()
