"""Setting up the seats by voice. Nobody has to spell: a player says their name, or picks an easy one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from voicegame.core.game import Seat
from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, Message, say
from voicegame.core.seats import COMPUTER, EASY_NAMES, easy_name, player_key, spoken_name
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
    own_name: Callable[[str], Response] | None = None,
) -> Response:
    """`usual` is what a player gets who leaves the choice to the game."""
    if usual:
        chosen = answers[usual.intent]
        answers = {**answers, Intent("any"): lambda: _announced(usual, chosen())}

    def answer(heard: Intent) -> Response | None:
        if own_name and heard.name == "own-name":
            return own_name(heard["called"])
        return answers[heard]() if heard in answers else None

    listen = (*dict.fromkeys(heard.name for heard in answers), *(["own-name"] if own_name else []))
    listed = [choice.intent for choice in offered if expect != "yes-no"]
    return Response(
        then=Prompt(question, expect, listen, offered, answer, offers=offered, topic="offer", listed=listed)
    )


def _announced(choice: Choice, response: Response) -> Response:
    return replace(response, say=[say("picked-for-you", words=choice.phrase), *response.say])


def more_people(then: Next) -> dict[Intent, Callable[[], Response]]:
    """The answers that lead to two to four named people: "more people", or "three people" straight away."""
    counts = [Choice(intent("count", number=str(n)), say(f"number-{n}")) for n in (2, 3, 4)]
    groups = {choice.intent: partial(name_people, int(choice.intent["number"]), then) for choice in counts}
    people = {Intent("people", said.slots): respond for said, respond in groups.items()}
    return {
        Intent("more-people"): partial(menu, say("how-many-people"), "number", counts, {**groups, **people}),
        **people,
    }


def name_people(people: int, then: Next, named: Seats = ()) -> Response:
    if len(named) == people:
        return then(named)
    free = [name for name in EASY_NAMES if Seat(name) not in named]
    offered = [Choice(intent("name", name=name), easy_name(name)) for name in free[:MOST_OFFERED]]
    names = Listing(tuple(choice.phrase for choice in offered), "or")
    question = say("pick-a-name", place=len(named) + 1, names=names)

    def picked(name: str) -> Response:
        if player_key(name) in (COMPUTER, *(player_key(seat.name) for seat in named)):
            return Response([say("same-player-name", name=name)])
        following = name_people(people, then, (*named, Seat(name)))
        return replace(following, say=[say("hello-name", name=spoken_name(name)), *following.say])

    answers = {intent("name", name=name): partial(picked, name) for name in free}
    return menu(question, "name", offered, answers, offered[0], own_name=picked)


def who_starts(question_id: str, seats: Seats, then: Next) -> Response:
    """Asks the rulebook's playful question, and turns the seats so that its answer comes first."""
    people = [seat.name for seat in seats if not seat.is_bot]
    offered = [Choice(intent("name", name=name), spoken_name(name)) for name in people]

    def starting(first: int) -> Callable[[], Response]:
        return lambda: then((*seats[first:], *seats[:first]))

    answers = {choice.intent: starting(number) for number, choice in enumerate(offered)}
    asking = menu(say(question_id), "name", offered, {**answers, Intent("unsure"): starting(0)})

    def interpret(heard: Intent) -> Intent:
        """Here, "I'm Leo" says who starts."""
        return intent("name", name=heard["called"]) if heard.get("called") in people else heard

    return replace(asking, then=asking.then and replace(asking.then, interpret=interpret))
