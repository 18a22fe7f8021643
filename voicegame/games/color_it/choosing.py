"""Narrowing down what to color, with as few questions as the game allows."""

from collections.abc import Mapping
from dataclasses import replace

from voicegame.core.game import Action
from voicegame.core.intent import Correction, Intent, intent
from voicegame.core.message import Listing, Message, say
from voicegame.core.seats import who
from voicegame.core.talk import Choice, Prompt, Response, yes_or_no
from voicegame.games.color_it import bot
from voicegame.games.color_it.dice import COLORS, STAR
from voicegame.games.color_it.names import (
    color_name,
    color_names,
    dice_text,
    group_name,
    number_name,
    number_names,
    space_name,
)
from voicegame.games.color_it.rules import View, choose

Pick = Mapping[str, str]  # any of color, number and space
Option = tuple[str, str]  # space, color

MOST_OFFERED = 3
_BY_TAP = ("by", "tap")  # a slot


def next_step(view: View, pick: Pick) -> Prompt | Action:
    """The move that a possible pick settles, or else the question that narrows it."""
    options = options_for(view, pick)
    colors = list(dict.fromkeys(color for _, color in options))
    spaces = _different_spaces(view, options)
    numbers = sorted({view.sheet.spaces[space].number for space in spaces}) if view.dice else []
    person = who(view.setup, view.seat)
    if len(colors) > 1:
        expect, question = _color_question(view, pick, colors, numbers)
        return _question(view, pick, expect, question, [intent("pick", color=color) for color in colors])
    if len(spaces) == 1:
        return choose(view, *options[0])
    color = color_name(colors[0])
    if len(numbers) > 1 and (len(spaces) == len(numbers) or len(spaces) > MOST_OFFERED):
        question = say("which-number", color=color, numbers=number_names(numbers), **person)
        return _question(view, pick, "number", question, [intent("pick", number=str(number)) for number in numbers])
    offered = spaces[:MOST_OFFERED]
    groups_differ = len({view.sheet.spaces[space].group for space in offered}) > 1
    places = Listing(tuple(_place(view, space, groups_differ) for space in offered), "or")
    listed = [intent("pick", space=space) for space in offered]
    return _question(view, pick, "space", say("which-space", color=color, places=places, **person), listed)


def answer_pick(view: View, so_far: Pick, said: Pick) -> Response:
    pick = _combined(so_far, said)
    if not options_for(view, pick):
        return _refusal(view, pick)
    step = next_step(view, pick)
    return Response(then=step) if isinstance(step, Prompt) else Response(do=[step])


def _combined(so_far: Pick, said: Pick) -> Pick:
    """What was settled before stays until the player changes it. A number and a space both say where."""
    says_where = "number" in said or "space" in said
    return {**{slot: value for slot, value in so_far.items() if slot == "color" or not says_where}, **said}


def _place(view: View, space: str, groups_differ: bool) -> Message:
    """A space, with its row or flower where that matters."""
    name, group = space_name(view.sheet, space), view.sheet.spaces[space].group
    if group and groups_differ and view.variant == 2:
        return say("place-in-group", space=name, group=group_name(view.sheet, group))
    return say("place", space=name)


def pick_words(view: View, pick: Pick) -> Message:
    if "space" in pick:
        space = space_name(view.sheet, pick["space"])
        if "color" in pick:
            return say("word-space-color", space=space, color=color_name(pick["color"]))
        return say("place", space=space)
    if "number" not in pick:
        return color_name(pick["color"])
    number = number_name(int(pick["number"]))
    return say("word-color-number", color=color_name(pick["color"]), number=number) if "color" in pick else number


def _color_question(view: View, pick: Pick, colors: list[str], numbers: list[int]) -> tuple[str, Message]:
    person, offered = who(view.setup, view.seat), color_names(colors[:MOST_OFFERED])
    if view.dice is None:
        return "color", say("which-first-color", colors=offered, **person)
    if pick or len(colors) < min(len(view.dice.colors), MOST_OFFERED + 1) or MOST_OFFERED < len(colors) < len(COLORS):
        return "color", say("which-of-these-colors", colors=offered, **person)
    expect = "color-number" if len(numbers) > 1 else "color"
    if view.seat != view.roller:  # others have had their say since the roll
        return expect, say("dice-again", dice=dice_text(view.dice), expect=expect, **person)
    return expect, say("which-color-number", **person) if len(numbers) > 1 else say("which-color", **person)


def _fits(view: View, pick: Pick, space: str, color: str) -> bool:
    actual = {"space": space, "color": color, "number": str(view.sheet.spaces[space].number)}
    return all(actual[slot] == value for slot, value in pick.items())


def options_for(view: View, pick: Pick) -> list[Option]:
    return [option for option in view.options(view.seat) if _fits(view, pick, *option)]


def _different_spaces(view: View, options: list[Option]) -> list[str]:
    """One space for each way that the choice can change the game, unless the player wants to choose among them all."""

    def difference(name: str) -> object:
        space = view.sheet.spaces[name]
        if view.preferences["spaces"] == "choose":
            return name
        return space.number if view.variant == 1 else (space.number, space.group or space.touches)

    firsts: dict[object, str] = {}
    for space, _ in options:
        firsts.setdefault(difference(space), space)
    return list(firsts.values())


def _question(view: View, so_far: Pick, expect: str, question: Message, listed: list[Intent]) -> Prompt:
    def answer(heard: Intent) -> Response | None:
        if heard.name == "any":
            return Response(do=[choose(view, *options_for(view, so_far)[0])])
        if heard.name == "shade" or heard.get("color") == STAR:
            return Response([say("no-such-color"), *prompt.context], then=prompt if so_far else None)
        if heard.name in ("hint", "better"):
            return _advice(view, so_far, prompt if so_far else None, asked_for=heard.name)
        if heard.name != "pick":
            return None
        said = dict(slot for slot in heard.slots if slot != _BY_TAP)
        response = answer_pick(_choosing_spaces(view) if _BY_TAP in heard.slots else view, so_far, said)
        return replace(response, then=prompt) if so_far and not options_for(view, _combined(so_far, said)) else response

    def interpret(heard: Intent) -> Intent | None:
        # A lone "door" is too like "four" to be taken when nobody asked for a space.
        if heard.name == "lone-space":
            return Intent("pick", heard.slots) if expect == "space" else None
        return heard

    def is_likely(heard: Intent) -> bool:
        slots = {slot for slot, _ in heard.slots}
        if heard.name != "pick" or ("space" in slots) != (expect == "space"):
            return False
        return expect in slots or expect == "color-number"

    choices = _choices(view, so_far)
    prompt = Prompt(
        question,
        expect,
        ("pick", "lone-space", "any", "shade"),
        choices,
        answer,
        view.seat,
        say("help-color", example=choices[0].phrase),
        context=() if so_far else _dice_shown(view),
        interpret=interpret,
        is_likely=is_likely,
        offers=choices,
        free=("shade",),
        listed=listed,
        settled=intent("pick", **so_far) if so_far else None,
        tapped=_tapped,
    )
    return prompt


def _tapped(heard: Intent) -> Intent:
    is_for_this_question = heard.name == "pick" and not isinstance(heard, Correction)
    return Intent("pick", (_BY_TAP, *heard.slots)) if is_for_this_question else heard


def _choosing_spaces(view: View) -> View:
    """A player who sees two dotted spaces wants to choose, even where it makes no difference to the game."""
    return replace(view, preferences={**view.preferences, "spaces": "choose"})


def _advice(view: View, so_far: Pick, aside: Prompt | None, asked_for: str) -> Response:
    if asked_for == "better" and view.variant == 1:
        return Response([say("no-better-choice")], then=aside)
    space, color = bot.best_of(view, options_for(view, so_far))
    question = say("offer-move", move=pick_words(view, {"space": space, "color": color}))
    yes, no = Response(do=[choose(view, space, color)]), Response(_dice_shown(view), then=aside)
    return Response(then=yes_or_no(question, yes, no, proposes=intent("pick", space=space, color=color)))


def _dice_shown(view: View) -> list[Message]:
    return [say("dice-show", dice=dice_text(view.dice))] if view.dice and view.seat == view.roller else []


def _choices(view: View, so_far: Pick) -> list[Choice]:
    """For each different move, the fewest words that settle it."""
    choices: dict[Intent, Choice] = {}
    for space, color in options_for(view, so_far):
        whole = {"color": color, "number": str(view.sheet.spaces[space].number), "space": space}
        for slots in (("color",), ("number",), ("color", "number"), ("space",), ("color", "space")):
            if "number" in slots and view.dice is None:
                continue
            pick = {slot: whole[slot] for slot in slots}
            settled = options_for(view, {**so_far, **pick})
            if len({color for _, color in settled}) == len(_different_spaces(view, settled)) == 1:
                choices.setdefault(intent("pick", **pick), Choice(intent("pick", **pick), pick_words(view, pick)))
                break
    return list(choices.values())


def _refusal(view: View, pick: Pick) -> Response:
    """Lets the rules refuse the nearest whole move, so that the player hears their reason."""
    rolled = view.dice.numbers if view.dice else None
    white = view.white(view.seat)
    if "space" in pick:
        spaces = [pick["space"]]
    elif "number" in pick:
        number = int(pick["number"])
        if rolled and number not in rolled:
            return Response([say("refuse-number", number=number_name(number), rolled=number_names(rolled))])
        spaces = [space for space in white if view.sheet.spaces[space].number == number]
        if not spaces:
            return Response([say("refuse-number-done", number=number_name(number))])
    else:
        spaces = [space for space, _ in view.options(view.seat)]
    color = pick.get("color") or view.options(view.seat)[0][1]
    return Response(do=[choose(view, spaces[0], color)])
