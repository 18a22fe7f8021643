"""Setting up What Am I? by voice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, say
from voicegame.core.seats import computers
from voicegame.core.talk import NO, YES, YES_OR_NO, Choice, Response, Start, Wishes
from voicegame.games import seating
from voicegame.games.seating import Seats
from voicegame.games.what_am_i.home_made.choosing import load
from voicegame.games.what_am_i.home_made.folder import deck_name
from voicegame.games.what_am_i.setting_up import GUESSERS, OWN, deck_names, set_up


def arrange(wishes: Wishes) -> Response:
    if wishes.seats:
        return _start(wishes)
    offered = [Choice(Intent(name), say(f"word-{name}")) for name in ("usual", "little", "more-people")]
    answers: dict[Intent, Callable[[], Response]] = {
        offered[0].intent: partial(_start, wishes),
        Intent("with-you"): partial(_start, wishes),
        **{intent("usual", deck=deck): partial(_start, wishes, deck=deck) for deck in _decks(wishes)},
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
    wishes = replace(wishes, options={**wishes.options, **options})
    deck, family = wishes.options.get("deck"), _family_decks(wishes)
    if deck is not None and deck in family:
        own = replace(wishes, options={**wishes.options, "deck": OWN})
        return Response(do=[load(deck, lambda content: set_up(replace(own, content=content)))])
    setup = set_up(replace(wishes, content=wishes.content if deck == OWN else None))
    return _which_figures(wishes) if deck is None and family else Response(do=[Start(setup)])


def _which_figures(wishes: Wishes) -> Response:
    usual, family = Choice(intent("usual", deck="default"), say("word-usual-figures")), _family_decks(wishes)
    offered = [Choice(intent("usual", deck=deck), say("family-deck-in-full", name=deck_name(deck))) for deck in family]
    answers: dict[Intent, Callable[[], Response]] = {
        Intent("usual"): partial(_start, wishes, deck="default"),
        **{intent("usual", deck=deck): partial(_start, wishes, deck=deck) for deck in _decks(wishes)},
    }
    question = say("which-figures-to-play", decks=Listing((usual.phrase, *map(deck_name, family)), "or"))
    menu = seating.menu(question, "deck", [usual, *offered], answers, usual=usual)
    return replace(menu, then=menu.then and replace(menu.then, topic="deck"))


def _family_decks(wishes: Wishes) -> list[str]:
    return list(dict.fromkeys(term.value for term in wishes.own_terms.get("deck", ())))


def _decks(wishes: Wishes) -> list[str]:
    return [*deck_names(), *_family_decks(wishes)]
