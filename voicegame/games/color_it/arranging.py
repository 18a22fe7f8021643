"""Setting up Color It! by voice: who plays, and which picture."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product

from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, say
from voicegame.core.seats import DEFAULT_SEATS, computers
from voicegame.core.talk import NO, YES, YES_OR_NO, Choice, Response, Start, Wishes
from voicegame.games import seating
from voicegame.games.color_it.names import sheet_name
from voicegame.games.color_it.rules import MOST_SEATS
from voicegame.games.color_it.setting_up import set_up
from voicegame.games.color_it.sheet import SHEETS
from voicegame.games.seating import Seats

_SUGGESTED = {"1": SHEETS[:2], "2": SHEETS[2:]}  # by variant
_TRICKY = Choice(intent("picture", variant="2"), say("word-tricky"))


def arrange(wishes: Wishes) -> Response:
    if wishes.seats:
        set_up(wishes)  # refuses too many seats before anything is asked
        return _picture(wishes, _start)

    def seated(seats: Seats) -> Response:
        return _picture(replace(wishes, seats=seats), _ask_who_starts)

    person = DEFAULT_SEATS[:1]
    offered = [Choice(Intent(name), say(f"word-{name}")) for name in ("with-you", "alone", "more-people")]
    answers: dict[Intent, Callable[[], Response]] = {
        offered[0].intent: partial(seated, DEFAULT_SEATS),
        offered[1].intent: partial(seated, person),
        **{intent("computers", number=str(n)): partial(seated, person + computers(n)) for n in range(1, MOST_SEATS)},
        **seating.more_people(partial(_join_in, then=seated)),
    }
    return seating.menu(say("who-plays"), "players", offered, answers)


def _join_in(people: Seats, then: seating.Next) -> Response:
    free = MOST_SEATS - len(people)
    if not free:
        return then(people)
    answers: dict[Intent, Callable[[], Response]] = {
        YES: partial(then, people + computers(1)),
        NO: partial(then, people),
        **{intent("computers", number=str(n)): partial(then, people + computers(n)) for n in range(1, free + 1)},
    }
    return seating.menu(say("may-i-join"), "yes-no", [*YES_OR_NO], answers)


def _picture(wishes: Wishes, then: Callable[[Wishes], Response]) -> Response:
    """House and balloons are played in variant 1 and the others in variant 2, unless the player says otherwise."""
    if "sheet" in wishes.options:
        return then(wishes)

    def chosen(**said: str) -> Response:
        suggested = {"variant": "1" if said["sheet"] in _SUGGESTED["1"] else "2"}
        return then(replace(wishes, options={**suggested, **wishes.options, **said}))

    answers: dict[Intent, Callable[[], Response]] = {}
    for sheet, variant, length in product(SHEETS, ("", "1", "2"), ("", "quick", "full")):
        said = {slot: value for slot, value in (("sheet", sheet), ("variant", variant), ("length", length)) if value}
        answers[intent("picture", **said)] = partial(chosen, **said)
    sheets = _SUGGESTED[wishes.options.get("variant", "1")]
    offered = [Choice(intent("picture", sheet=sheet), sheet_name(sheet)) for sheet in sheets]
    if "variant" not in wishes.options:
        offered.append(_TRICKY)
        answers[_TRICKY.intent] = partial(_picture, replace(wishes, options={**wishes.options, "variant": "2"}), then)
    question = say("which-picture", sheets=Listing(tuple(choice.phrase for choice in offered), "or"))
    return seating.menu(question, "picture", offered, answers, usual=offered[0])


def _ask_who_starts(wishes: Wishes) -> Response:
    assert wishes.seats
    if sum(not seat.is_bot for seat in wishes.seats) == 1:
        return _start(wishes)
    question = "who-is-colorful" if wishes.options.get("variant") == "2" else "who-painted-last"
    return seating.who_starts(question, wishes.seats, lambda seats: _start(replace(wishes, seats=seats)))


def _start(wishes: Wishes) -> Response:
    return Response(do=[Start(set_up(wishes))])
