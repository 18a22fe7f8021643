"""Side questions: confirming, and what to try when the player is not understood."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.game import Effect
from voicegame.core.intent import Intent
from voicegame.core.message import Listing, Message, say
from voicegame.core.talk import NO, YES, YES_OR_NO, Choice, Prompt, Response

FIRST_OFFER = 3  # failures in a row
MOST_FAILURES = 6  # then the game rests rather than nag


class Aside(Prompt):
    """A question of the dialogue's own. Even in a menu, the main question is still there behind it."""

    @classmethod
    def yes_or_no(cls, question: Message, yes: Response) -> Prompt:
        answers = {YES: yes, NO: Response([say("never-mind")])}
        return cls(question, "yes-no", ("yes", "no"), YES_OR_NO, answers.get, topic="offer")


class Interjection(Aside):
    """Has nothing to do with the game, so "undo" goes past it to the last move."""


class Exclusive(Interjection):
    """Cannot be passed over: no answer reaches the main question."""


def over(aside: Prompt, main: Prompt) -> Prompt:
    """The side question, which a player may also pass over by answering the main one."""
    if isinstance(aside, Exclusive):
        return replace(aside, seat=main.seat)

    def interpret(heard: Intent) -> Intent | None:
        if (meant := aside.interpret(heard)) and meant.name in aside.listen:
            return meant
        if heard in (YES, NO) and main.expect != "yes-no":
            return None  # it is said to the side question, and is no "ready" for the roll behind that
        meant = main.interpret(heard)
        return None if meant is None or meant.name in aside.listen else meant

    return replace(
        aside,
        listen=tuple(dict.fromkeys((*aside.listen, *main.listen))),
        answer=lambda heard: aside.answer(heard) or (None if heard.name in aside.listen else main.answer(heard)),
        interpret=interpret,
        is_likely=lambda heard: (aside if heard.name in aside.listen else main).is_likely(heard),
        is_rare=main.is_rare,
        tapped=main.tapped,
        free=(*aside.free, *main.free),
        seat=main.seat if aside.seat is None else aside.seat,
    )


def confirming(
    question: Message, meant: Intent, response: Response, declined: Response, only_on_yes: Sequence[Effect] = ()
) -> Prompt:
    """Saying the same thing again is as good as a yes: that is what small children do."""
    confirmed = replace(response, confirm=None, confirmed=True)
    return Aside(
        question,
        "yes-no",
        ("yes", "no"),
        YES_OR_NO,
        {meant: confirmed, YES: replace(confirmed, do=[*confirmed.do, *only_on_yes]), NO: declined}.get,
        topic="offer",
        proposes=meant,
    )


def quoted(choices: Sequence[Choice]) -> Listing:
    return Listing(tuple(say("quoted", words=choice.phrase) for choice in choices), "or")


def next_try(failures: int, prompt: Prompt, main: Prompt) -> Response:
    """Each failure changes the approach: a short retry, then two options, then one offer at a time."""
    if failures == 1:
        return Response([say("retry")])
    if failures < FIRST_OFFER:
        return Response([say("retry-with-options", choices=quoted(prompt.choices[:2]))])
    if not main.offers:
        return Response([say("retry-one-word", choices=quoted(prompt.choices[:2]))])
    return Response(then=_offer(main, failures - FIRST_OFFER))


def _offer(main: Prompt, number: int) -> Prompt:
    choice = main.offers[number % len(main.offers)]
    response = main.answer(choice.intent)
    assert response
    declined = Response(then=_offer(main, number + 1)) if number + 1 < len(main.offers) else Response()
    return confirming(say("offer", words=say("quoted", words=choice.phrase)), choice.intent, response, declined)
