"""Setting up the seats by voice. Nobody has to spell: the names are picked from a few easy ones."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from voicegame.core.game import Seat
from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, Message, say
from voicegame.core.seats import EASY_NAMES, easy_name
from voicegame.core.talk import Choice, Prompt, Response

Seats = tuple[Seat, ...]
Next = Callable[[Seats], Response]

MOST_OFFERED = 3


def menu(
    question: Message,
    expect: str,
    offered: list[Choice],
    answers: Mapping[Intent, Callable[[], Response]],
    usual: Choice | None = None,
) -> Response:
    """`usual` is what a player gets who leaves the choice to the game."""
    if usual:
        chosen = answers[usual.intent]
        answers = {**answers, Intent("any"): lambda: _announced(usual, chosen())}

    def answer(heard: Intent) -> Response | None:
        return answers[heard]() if heard in answers else None

    listen = tuple(dict.fromkeys(heard.name for heard in answers))
    return Response(then=Prompt(question, expect, listen, offered, answer, offers=offered))


def _announced(choice: Choice, response: Response) -> Response:
    return replace(response, say=[say("picked-for-you", words=choice.phrase), *response.say])


def more_people(then: Next) -> dict[Intent, Callable[[], Response]]:
    """The answers that lead to two to four named people: "more people", or "three people" straight away."""
    counts = [Choice(intent("count", number=str(n)), say(f"number-{n}")) for n in (2, 3, 4)]
    groups = {choice.intent: partial(name_people, int(choice.intent["number"]), then) for choice in counts}
    return {
        Intent("more-people"): partial(menu, say("how-many-people"), "number", counts, groups),
        **{Intent("people", said.slots): respond for said, respond in groups.items()},
    }


def name_people(people: int, then: Next, named: Seats = ()) -> Response:
    if len(named) == people:
        return then(named)
    free = [name for name in EASY_NAMES if Seat(name) not in named]
    offered = [Choice(intent("name", name=name), easy_name(name)) for name in free[:MOST_OFFERED]]
    names = Listing(tuple(choice.phrase for choice in offered), "or")
    question = say("pick-a-name", place=len(named) + 1, names=names)

    def picked(name: str) -> Callable[[], Response]:
        def respond() -> Response:
            following = name_people(people, then, (*named, Seat(name)))
            return Response([say("hello-name", name=easy_name(name)), *following.say], following.do, following.then)

        return respond

    return menu(question, "name", offered, {intent("name", name=name): picked(name) for name in free}, offered[0])


def who_starts(question_id: str, seats: Seats, then: Next) -> Response:
    """Asks the rulebook's playful question, and turns the seats so that its answer comes first."""
    people = [seat.name for seat in seats if not seat.is_bot]
    offered = [Choice(intent("name", name=name), easy_name(name)) for name in people]

    def starting(first: int) -> Callable[[], Response]:
        return lambda: then((*seats[first:], *seats[:first]))

    answers = {choice.intent: starting(number) for number, choice in enumerate(offered)}
    return menu(say(question_id), "name", offered, {**answers, Intent("unsure"): starting(0)})
