"""What Color It! asks of children who color on paper: it says what to color, and waits until they have."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.core.intent import Intent
from voicegame.core.message import Listing, Message, say
from voicegame.core.seats import seat_name, who
from voicegame.core.talk import NO, YES, Choice, Prompt, Response, yes_or_no
from voicegame.games.color_it import choosing, rules
from voicegame.games.color_it.dice import STAR
from voicegame.games.color_it.names import color_name, number_name, space_name, space_names
from voicegame.games.color_it.rules import Copying, View

PATIENCE = 9.0  # three minutes before a reminder

_FREE = ("yes", "no", "not-done", "no-crayon", "wrong-space", "where")

DONE = Choice(Intent("done"), say("word-done"))
SKIP = Choice(Intent("skip-copying"), say("word-skip"))


def coloring_prompt(view: View) -> Prompt:
    """Until "done", naming another color or space changes the move."""
    assert view.in_hand
    space, color = view.in_hand

    def answer(heard: Intent) -> Response | None:
        others = [other for place, other in view.options(view.seat) if place == space and other != color]
        if heard.name == "no-crayon" and others:
            swap = Response(do=[rules.choose(view, space, others[0])])
            keep = Response([say("any-crayon", color=color_name(color))])
            return Response(then=yes_or_no(say("offer-other-crayon", color=color_name(others[0])), swap, keep))
        if heard.name == "shade" or heard.get("color") == STAR:
            return Response([say("no-such-color"), instruction(view, space, color)])
        if heard.name == "pick":
            return choosing.answer_pick(view, {"space": space, "color": color}, dict(heard.slots))
        return Response(do=[rules.paint(space, color)]) if heard == DONE.intent else None

    def interpret(heard: Intent) -> Intent | None:
        counting_dots = heard.name == "pick" and not (heard.get("color") or heard.get("space"))
        return None if counting_dots else heard

    prompt = _waiting(view.seat, instruction(view, space, color), color, [DONE], answer)
    return replace(prompt, listen=(*prompt.listen, "pick", "shade"), free=(*prompt.free, "shade"), interpret=interpret)


def copying_prompt(view: View, step: Copying) -> Prompt:
    answers = {DONE.intent: Response(do=[rules.COPIED]), SKIP.intent: Response(do=[rules.COPIED_ALL])}
    return _waiting(step.seats[0], _copying_instruction(view, step), step.color, [DONE, SKIP], answers.get)


def instruction(view: View, space: str, color: str) -> Message:
    number = view.sheet.spaces[space].number
    return say(
        "crayon",
        sheet=view.sheet.id,
        space=space_name(view.sheet, space),
        color=color_name(color),
        count=number,
        number=number_name(number),
        **who(view.setup, view.seat),
    )


def where_to_look(view: View, space: str) -> Message:
    number = view.sheet.spaces[space].number
    return say("look-for-dots", space=space_name(view.sheet, space), count=number, number=number_name(number))


def _copying_instruction(view: View, step: Copying) -> Message:
    return say(
        "copy",
        sheet=view.sheet.id,
        spaces=space_names(view.sheet, step.spaces),
        count=len(step.spaces),
        color=color_name(step.color),
        together="one" if len(step.seats) == 1 else "all" if step.seats == view.setup.people else "some",
        names=Listing(tuple(seat_name(view.setup, seat) for seat in step.seats)),
        **who(view.setup, step.seats[0]),
    )


def _waiting(
    seat: int, task: Message, color: str, choices: list[Choice], answer: Callable[[Intent], Response | None]
) -> Prompt:
    def patiently(heard: Intent) -> Response | None:
        # "Okay" means that the child is setting to work, not that the work is done.
        if heard in (YES, NO) or heard.name == "not-done":
            return Response([say("crayon-no-hurry")])
        if heard.name == "wrong-space":
            return Response([say("wrong-space-is-fine"), task])
        any_crayon = Response([say("any-crayon", color=color_name(color))]) if heard.name == "no-crayon" else None
        return answer(heard) or any_crayon

    return Prompt(
        say("say-done"),
        "done",
        (*(choice.intent.name for choice in choices), *_FREE),
        choices,
        patiently,
        seat,
        say("help-crayon"),
        context=[task],
        is_likely=lambda heard: heard == DONE.intent,
        patience=PATIENCE,
        free=_FREE,
    )
