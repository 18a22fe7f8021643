"""Answers to what players ask about the sheets."""

from voicegame.core.intent import Intent
from voicegame.core.message import Listing, Message, say
from voicegame.core.seats import score, who
from voicegame.games.color_it import crayons
from voicegame.games.color_it.dice import COLORS
from voicegame.games.color_it.names import (
    color_name,
    color_names,
    dice_words,
    group_name,
    number_name,
    number_names,
    space_name,
    space_names,
)
from voicegame.games.color_it.narration import finished_picture, tricky_rule
from voicegame.games.color_it.rules import View

GROUP = 4  # names in one breath


def answer(heard: Intent, view: View) -> list[Message] | None:
    seat = _seat_asked_about(heard, view)
    match heard.name:
        case "board":
            return sheet_of(view, seat)
        case "left":
            return _left(view, seat)
        case "needs":
            return _needs(view, seat)[-1:]
        case "can-color":
            return _can_color(view)
        case "color-of":
            return [_color_of(view, seat, heard["space"])]
        case "describe":
            name, number = space_name(view.sheet, heard["space"]), view.sheet.spaces[heard["space"]].number
            colored = (
                [say("space-number", space=name, number=number_name(number))]
                if heard["space"] in view.pictures[seat]
                else []
            )
            return [_color_of(view, seat, heard["space"]), *colored, *_touching(view, seat, heard["space"])]
        case "touches":
            return _touching(view, seat, heard["space"])
        case "last-dice":
            return [say("dice-were", dice=dice_words(view.dice)) if view.dice else say("no-dice-yet")]
        case "ahead":
            return standings(view)
        case "score" if view.winners:
            return [score(view.setup, view.scorers)]
        case "score":
            return [*standings(view), *([score(view.setup, ())] if any(view.setup.wins) else [])]
        case "rules":
            return [say("color-it-rules", variant=view.variant), *([tricky_rule(view)] if view.variant == 2 else [])]
        case "hint" | "where" if view.in_hand:
            return _touching(view, view.seat, view.in_hand[0])
        case "hint" | "where" if view.copying:
            return [crayons.where_to_look(view, space) for space in view.copying.spaces]
        case "hint" | "better":
            return [say("roll-first")]
        case "spaces-with":
            return _spaces_with(view, seat, int(heard["number"]))
        case "rival-left":
            rivals = [other for other in view.present if other != seat] or [seat]
            return [line for rival in rivals for line in _needs(view, rival)]
        case "more-options":
            return [say("color-it-options")]
    return None


def sheet_of(view: View, seat: int) -> list[Message]:
    picture, owner = view.pictures[seat], who(view.setup, seat)
    if not view.white(seat):
        return [say("picture-finished", **owner), finished_picture(view, seat)]
    lines = [say("sheet-progress", done=len(picture), all=len(view.sheet.spaces), **owner)]
    for color in COLORS:
        if spaces := [space for space in view.sheet.spaces if picture.get(space) == color]:
            lines.append(say("spaces-in-color", color=color_name(color), spaces=space_names(view.sheet, spaces)))
    return [*lines, *_left(view, seat)]


def standings(view: View) -> list[Message]:
    left = {seat: len(view.white(seat)) for seat in view.present}
    each = tuple(say("to-go", count=count, **who(view.setup, seat)) for seat, count in left.items())
    lines = [say("standings", each=Listing(each))]
    if len(left) > 1:
        leaders = [seat for seat, count in left.items() if count == min(left.values())]
        lines.insert(0, say("ahead", **who(view.setup, leaders[0])) if len(leaders) == 1 else say("level"))
    return lines


def _seat_asked_about(heard: Intent, view: View) -> int:
    named, people = heard.get("player"), view.people
    if named is not None:
        return int(named)
    return view.seat if view.seat in people or not people else people[0]


def _left(view: View, seat: int) -> list[Message]:
    white, owner = view.white(seat), who(view.setup, seat)
    if not white:
        return [say("picture-finished", **owner)]
    groups = (white[start : start + GROUP] for start in range(0, len(white), GROUP))
    names = [say("space-group", spaces=space_names(view.sheet, group)) for group in groups]
    return [say("still-white", count=len(white), **owner), *names]


def _needs(view: View, seat: int) -> list[Message]:
    numbers = sorted(view.sheet.spaces[space].number for space in view.white(seat))
    if not numbers:
        return _left(view, seat)
    progress = say("sheet-progress", done=len(view.pictures[seat]), all=len(view.sheet.spaces), **who(view.setup, seat))
    return [progress, say("needs", numbers=number_names(numbers, "and"), **who(view.setup, seat))]


def _spaces_with(view: View, seat: int, number: int) -> list[Message]:
    spaces = [space.id for space in view.sheet.spaces.values() if space.number == number]
    if not spaces:
        return [say("no-spaces-with-number", number=number_name(number))]
    colored = [_color_of(view, seat, space) for space in spaces if space in view.pictures[seat]]
    return [say("spaces-with-number", number=number_name(number), spaces=space_names(view.sheet, spaces)), *colored]


def _can_color(view: View) -> list[Message]:
    if not view.waiting:
        return [say("roll-first")]
    by_colors: dict[tuple[str, ...], list[str]] = {}
    options = view.options(view.seat)
    for space in dict.fromkeys(space for space, _ in options):
        by_colors.setdefault(tuple(color for other, color in options if other == space), []).append(space)
    return [
        say(
            "can-color",
            spaces=space_names(view.sheet, spaces, "or") if len(spaces) <= 2 * GROUP else say("any-space"),
            colors=color_names(colors) if len(colors) < len(COLORS) else say("any-color"),
        )
        for colors, spaces in by_colors.items()
    ]


def _color_of(view: View, seat: int, space: str) -> Message:
    name, color, owner = space_name(view.sheet, space), view.pictures[seat].get(space), who(view.setup, seat)
    if color:
        return say("space-is", space=name, color=color_name(color), **owner)
    return say("space-white", space=name, number=number_name(view.sheet.spaces[space].number), **owner)


def _touching(view: View, seat: int, name: str) -> list[Message]:
    sheet, picture = view.sheet, view.pictures[seat]
    space = sheet.spaces[name]
    others = tuple(
        say("colored-space", space=space_name(sheet, other), color=color_name(picture.get(other, "white")))
        for other in space.touches
    )
    lines = [say("touches", space=space_name(sheet, name), others=Listing(others), count=len(others))]
    if space.group:
        lines.append(say("belongs-to", space=space_name(sheet, name), group=group_name(sheet, space.group)))
    return lines
