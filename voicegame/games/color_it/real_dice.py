"""The family's own dice, told in any order and in pieces."""

from dataclasses import replace
from itertools import pairwise

from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, Message, say
from voicegame.core.seats import who
from voicegame.core.talk import Choice, Prompt, Response
from voicegame.games.color_it import rules
from voicegame.games.color_it.dice import FACES, Dice
from voicegame.games.color_it.names import color_name, dice_words, number_name
from voicegame.games.color_it.rules import View

COLOR_DICE = 2
COUNTING = 3  # numbers in a row; two may be a pair of dice
_NOTHING = Dice((), ())


def prompt(view: View, roll: Choice, so_far: Dice = _NOTHING) -> Prompt:
    name = "dice" if view.variant == 1 else "dice-pair"
    example = Dice(("red", "star"), (4, 2)[: view.variant])
    slots = dict(zip(("first", "second", "number", "other"), example.action.args, strict=False))

    def answer(heard: Intent) -> Response | None:
        if heard.name == name:
            return Response(do=[dice_said(heard).action])
        if heard.name == "told-dice":
            return _told(view, roll, so_far, read(heard["dice"], view.variant))
        return Response(do=[rules.ROLL]) if heard == roll.intent else None

    def interpret(heard: Intent) -> Intent | None:
        """Some of the dice, in words that would be a choice at another time."""
        if heard.name == "pick" and not heard.get("space") and so_far != _NOTHING:
            return intent("told-dice", dice=" ".join(value for _, value in reversed(heard.slots)))
        if heard.name == "dice" != name:
            return intent("told-dice", dice=" ".join(dice_said(heard).action.args))
        return heard

    words = dice_words(example)
    question = say("what-did-you-roll", example=words, variant=view.variant, **who(view.setup, view.seat))
    if so_far != _NOTHING:
        missing = COLOR_DICE - len(so_far.faces), view.variant - len(so_far.numbers)
        question = say("which-dice-missing", colors=missing[0], numbers=missing[1])
    choices = [Choice(intent(name, **slots), words), roll]
    help_text = say("help-real-dice", example=words)
    listen = (name, "roll", "told-dice", *(["pick"] if so_far != _NOTHING else []))
    asked = Prompt(question, "dice", listen, choices, answer, view.seat, help_text, interpret=interpret, offers=[roll])
    told = " ".join(so_far.action.args)
    return replace(asked, settled=intent("told-dice", dice=told)) if told else asked


def dice_said(heard: Intent) -> Dice:
    first = heard["first"]
    numbers = (heard.get("number"), heard.get("other"))
    return Dice((first, heard.get("second") or first), tuple(int(number) for number in numbers if number))


def read(told: str, number_dice: int) -> Dice:
    """From faces, numbers and "double" in the order in which they were said. Some dice may be missing."""
    said = told.split()
    faces, numbers = [word for word in said if word in FACES], _counted(said)
    two_of_a_color = len(faces) == 1 and ("2", faces[0]) in pairwise(said)
    if two_of_a_color and len(numbers) > number_dice:
        numbers.remove(2)
        faces *= 2
    elif "double" in said and len(faces) == 1:
        faces *= 2
    elif "double" in said and len(numbers) == 1 < number_dice:
        numbers *= 2
    if len(faces) > COLOR_DICE:  # one was said twice
        faces = list(dict.fromkeys(faces))
        faces *= COLOR_DICE if len(faces) == 1 else 1
    return Dice(tuple(faces), tuple(dict.fromkeys(numbers) if len(numbers) > number_dice else numbers))


def _counted(said: list[str]) -> list[int]:
    """The numbers. A child counts a die's dots: "one, two, three" is a three, and so is "one, two, three, three"."""
    runs: list[list[int]] = []
    for before, word in pairwise(["", *said]):
        step = int(word) - int(before) if word.isdigit() and before.isdigit() else None
        if step == 1 or (step == 0 and len(runs[-1]) >= COUNTING):
            runs[-1].append(int(word))
        elif word.isdigit():
            runs.append([int(word)])
    return [number for run in runs for number in (run[-1:] if len(run) >= COUNTING else run)]


def told_words(dice: Dice) -> Message:
    return say("listed", items=Listing((*map(color_name, dice.faces), *map(number_name, dice.numbers))))


def _told(view: View, roll: Choice, before: Dice, told: Dice) -> Response:
    """What is said again replaces what was said before, once those dice are all there."""
    faces = before.faces + told.faces if len(before.faces + told.faces) <= COLOR_DICE else told.faces
    numbers = before.numbers + told.numbers if len(before.numbers + told.numbers) <= view.variant else told.numbers
    dice = Dice(faces, numbers)
    if len(faces) > COLOR_DICE or len(numbers) > view.variant:
        return Response([say("too-many-dice")], then=prompt(view, roll))
    if (len(faces), len(numbers)) == (COLOR_DICE, view.variant):
        return Response(do=[dice.action])
    return Response([say("dice-so-far", dice=told_words(dice))], then=prompt(view, roll, dice))
