"""What Color It! says as the pictures come to life."""

from voicegame.core.game import Event, Joined, RoundEnded
from voicegame.core.message import Cue, Listing, Message, say
from voicegame.core.seats import score, seat_name, spoken_name, who
from voicegame.games.color_it import crayons
from voicegame.games.color_it.names import color_name, dice_text, dice_words, number_names, sheet_name, space_name
from voicegame.games.color_it.rules import (
    Colored,
    Copied,
    Passed,
    PlayingOn,
    Preferred,
    Regrouped,
    Rolled,
    TookCrayon,
    View,
)


def opening(view: View) -> list[Message]:
    lines = [say(f"story-{view.sheet.id}")]
    if view.setup.content["colored"]:
        lines.append(say("head-start"))
    if view.variant == 2:
        lines.append(tricky_rule(view))
    if view.goal != "race":
        lines.append(say(f"prefer-goal-{view.goal}"))
    if view.on_paper:
        lines += [_what_you_need(view), *_begin_copying(view)]
    return lines


def tricky_rule(view: View) -> Message:
    return say("rule-groups", sheet=view.sheet.id) if view.sheet.groups else say("rule-touching")


def narrate(event: Event, view: View) -> list[Message]:
    match event:
        case Rolled(real=True):
            said_back = say("you-rolled", dice=dice_words(event.dice))
            return [said_back] if event.useful else [said_back, say("nothing-fits")]
        case Rolled():
            return [_rolled(event, view).after(Cue.DICE)]
        case Passed(seat):
            return [say("passed", **who(view.setup, seat))]
        case Colored():
            return _colored(event, view)
        case TookCrayon(space, color):
            return [crayons.instruction(view, space, color)]
        case Copied():
            return [] if view.copying else [say("caught-up")]
        case Preferred("paper", "on"):
            return [say("prefer-paper-on"), _what_you_need(view), *_begin_copying(view)]
        case Preferred("goal", _):
            return [say(f"prefer-goal-{view.goal}")]
        case Preferred("level", "best"):
            return [say("dice-decide")]
        case Preferred(name, value):
            return [say(f"prefer-{name}-{value}")]
        case Joined(newcomer):
            return [say("joined", name=spoken_name(newcomer.name)), *_begin_copying(view)]
        case Regrouped(verb, seat):
            return [say(f"regrouped-{verb}", name=seat_name(view.setup, seat), people=len(view.setup.people))]
        case PlayingOn():
            return [say("playing-on"), *_begin_copying(view)]
        case RoundEnded(winners):
            finished = (seat for seat in winners if not view.white(seat))
            rounds = [score(view.setup, view.scorers)] if any(view.setup.wins) else []
            return [_win(view, winners).after(Cue.WIN), *rounds, *_offer_to_save(view, *finished)]
    raise TypeError(event)


def finished_picture(view: View, seat: int) -> Message:
    return say(f"picture-{view.sheet.id}", **{space: color_name(color) for space, color in view.pictures[seat].items()})


def _what_you_need(view: View) -> Message:
    return say("paper-needs", sheet=sheet_name(view.sheet.id), people=len(view.setup.people))


def _begin_copying(view: View) -> list[Message]:
    return [say("copy-first")] if view.copying else []


def _offer_to_save(view: View, *finished: int) -> list[Message]:
    return [say("offer-to-save")] if not view.on_paper and set(finished) & set(view.setup.people) else []


def _rolled(event: Rolled, view: View) -> Message:
    roller, numbers = who(view.setup, event.seat), number_names(event.dice.numbers)
    if view.variant == 2:
        dice = dice_text(event.dice)
        return say("rolled", dice=dice, **roller) if event.useful else say("rolled-for-nobody", dice=dice, **roller)
    if not event.useful:
        return say("rolled-nothing", numbers=numbers, **roller)
    if view.setup.seats[event.seat].is_bot:
        return say("rolled-number", numbers=numbers, **roller)
    return say("rolled", dice=dice_text(event.dice), **roller)


def _colored(event: Colored, view: View) -> list[Message]:
    seat, left = who(view.setup, event.seat), view.white(event.seat)
    space, color = space_name(view.sheet, event.space), color_name(event.color)
    if view.setup.seats[event.seat].is_bot:
        lines = [say("space-is", space=space, color=color, **seat)]
    else:
        # A space comes to life once; hearing it again for each child would be dull.
        first = sum(event.space in view.pictures[person] for person in view.setup.people) == 1
        line = (
            say("colored", space=space, color=color, **seat)
            if first
            else say("space-is", space=space, color=color, **seat)
        )
        if view.on_paper:  # they have just heard the space and the color
            line = say("crayon-done", space=space) if first else say("crayon-praise")
        lines = [line.after(Cue.COLOR)]
    to_do = len(view.sheet.spaces) - len(view.setup.content["colored"])
    if not left:
        lines.append(say("picture-finished", **seat))
        # The description is long, and a person's reward. A computer's is there for the asking.
        if event.seat in view.setup.people or not view.setup.people:
            lines.append(finished_picture(view, event.seat))
        if view.winners and event.seat not in view.winners:  # a winner is told after the cheering
            lines += _offer_to_save(view, event.seat)
    elif len(left) == 1:
        number = number_names([view.sheet.spaces[left[0]].number])
        lines.append(say("last-space", space=space_name(view.sheet, left[0]), number=number, **seat))
    elif len(left) == to_do // 2:
        lines.append(say("halfway", **seat))
    return lines


def _win(view: View, winners: tuple[int, ...]) -> Message:
    if len(view.pictures) == 1:
        return say("finished-alone", rolls=view.rolls)
    if view.goal == "all":
        return say("all-finished", rolls=view.rolls)
    if view.goal == "team" and winners == view.people and len(winners) > 1:
        return say("team-wins")
    if len(winners) == 1:
        return say("finished-first", **who(view.setup, winners[0]))
    if winners == view.present:
        return say("all-win")
    return say("shared-win", names=Listing(tuple(say("seat-subject", **who(view.setup, seat)) for seat in winners)))
