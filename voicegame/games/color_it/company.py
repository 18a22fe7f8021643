"""People who join, leave, come back or miss a turn in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from voicegame.core.game import Action
from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, say
from voicegame.core.seats import EASY_NAMES, easy_name, player_key, seat_name
from voicegame.core.talk import NO, Choice, Response
from voicegame.games import seating
from voicegame.games.color_it.rules import MOST_SEATS, SKIP, View


def respond(heard: Intent, view: View) -> Response | None:
    named = [int(heard["player"])] if heard.get("player") else []
    match heard.name:
        case "join":
            return _who_joins(view)
        case "back" if view.away:
            return _which(view, "who-is-back", named or view.away, _return)
        case "back":
            return Response([say("nobody-is-away")])
        case "leave":
            return _which(view, "who-leaves", named or view.people, partial(_leave, view))
        case "skip-turn" if named in ([], [view.seat]):
            question = say("confirm-skip", name=seat_name(view.setup, view.seat), people=len(view.setup.people))
            return Response(do=[SKIP], confirm=question, typing_confirms=bool(named) and len(view.people) > 1)
        case "skip-turn":
            return Response([say("skip-later")])
    return None


def _leave(view: View, seat: int) -> Response:
    question = say("confirm-leave", name=seat_name(view.setup, seat))
    return Response(do=[Action("leave", (str(seat),))], confirm=question if len(view.people) > 1 else None)


def _return(seat: int) -> Response:
    return Response(do=[Action("return", (str(seat),))])


def _which(view: View, question_id: str, seats: Sequence[int], then: Callable[[int], Response]) -> Response:
    if len(seats) == 1:
        return then(seats[0])
    offered = [Choice(intent("name", name=view.setup.seats[seat].name), seat_name(view.setup, seat)) for seat in seats]
    answers: dict[Intent, Callable[[], Response]] = {NO: partial(Response, [say("never-mind")])}
    answers |= {choice.intent: partial(then, seat) for choice, seat in zip(offered, seats, strict=True)}
    names = Listing(tuple(choice.phrase for choice in offered), "or")
    return seating.menu(say(question_id, names=names), "name", offered, answers)


def _who_joins(view: View) -> Response:
    seated = {player_key(seat.name): number for number, seat in enumerate(view.setup.seats)}
    if len(seated) == MOST_SEATS:
        return _which(view, "who-is-back", view.away, _return) if view.away else Response([say("color-it-seats")])

    def called(name: str) -> Response:
        seat = seated.get(player_key(name))
        return _return(seat) if seat is not None and seat in view.away else Response(do=[Action("join", (name,))])

    free = [name for name in EASY_NAMES if player_key(name) not in seated]
    offered = [Choice(intent("name", name=name), easy_name(name)) for name in free[: seating.MOST_OFFERED]]
    answers: dict[Intent, Callable[[], Response]] = {NO: partial(Response, [say("never-mind")])}
    answers |= {intent("name", name=name): partial(called, name) for name in free}
    names = Listing(tuple(choice.phrase for choice in offered), "or")
    return seating.menu(say("who-joins", names=names), "name", offered, answers, offered[0], own_name=called)
