"""Setting up What Am I? by voice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegame.core.intent import Intent, intent
from voicegame.core.message import say
from voicegame.core.seats import computers
from voicegame.core.talk import NO, YES, YES_OR_NO, Choice, Response, Start, Wishes
from voicegame.games import seating
from voicegame.games.seating import Seats
from voicegame.games.what_am_i.setting_up import GUESSERS, deck_names, set_up


def arrange(wishes: Wishes) -> Response:
    if wishes.seats:
        return _start(wishes)
    offered = [Choice(Intent(name), say(f"word-{name}")) for name in ("usual", "little", "more-people")]
    answers: dict[Intent, Callable[[], Response]] = {
        offered[0].intent: partial(_start, wishes),
        Intent("with-you"): partial(_start, wishes),
        **{intent("usual", deck=deck): partial(_start, wishes, deck=deck) for deck in deck_names()},
        offered[1].intent: partial(_who_guesses, wishes),
        **seating.more_people(partial(_seated, wishes)),
    }
    return seating.menu(say("which-kind-of-game"), "players", offered, answers, usual=offered[0])


def _who_guesses(wishes: Wishes) -> Response:
    offered = [Choice(intent("guesser", guesser=who), say(f"word-guesser-{who}")) for who in reversed(GUESSERS)]
    answers = {choice.intent: partial(_start, wishes, size="small", **dict(choice.intent.slots)) for choice in offered}
    menu = seating.menu(say("who-guesses"), "guesser", offered, answers, usual=offered[-1])
    both = intent("guesser", guesser="both")  # here, "take turns" is not about when the game listens
    asked = menu.then and replace(menu.then, interpret=lambda heard: both if heard.name == "listen-turns" else heard)
    return replace(menu, then=asked)


def _seated(wishes: Wishes, people: Seats) -> Response:
    def youngest_first(seats: Seats) -> Response:
        others = seats[len(people) :]
        return seating.who_starts("who-is-youngest", people, lambda ours: _start(replace(wishes, seats=ours + others)))

    together = partial(youngest_first, people + computers(1))
    if len(people) > 2:
        return together()
    answers = {YES: together, NO: partial(youngest_first, people)}
    return seating.menu(say("together-against-me"), "yes-no", [*YES_OR_NO], answers)


def _start(wishes: Wishes, **options: str) -> Response:
    return Response(do=[Start(set_up(replace(wishes, options={**wishes.options, **options})))])
