"""What lies beside the sheet of whoever acts: the dice, and the crayon in their hand."""

from dataclasses import dataclass

from voicegame.core.message import Message
from voicegame.core.snapshot import Snapshot
from voicegame.games.color_it.dice import Dice
from voicegame.games.color_it.real_dice import COLOR_DICE, read, told_words
from voicegame.games.color_it.rules import Colored, Passed, Phase, Rolled, View
from voicegame.ui.web.scene import Question

_NO_DICE = Dice((), ())


@dataclass(frozen=True)
class Tray:
    dice: Dice
    state: str = ""  # thrown, useless or refused, if any
    crayon: str | None = None
    missing: int = 0  # real dice that have yet to be entered
    usable: tuple[str, ...] = ()  # the colors whose dice can be tapped

    @property
    def words(self) -> Message:
        return told_words(self.dice)


def telling(view: View, step: Snapshot) -> Tray | None:
    match step.event:
        case Rolled(dice=dice, useful=useful):
            return Tray(dice, "thrown" if useful else "useless")
        case Passed():
            return Tray(view.dice or _NO_DICE, "useless")
        case Colored(color=color):
            return Tray(view.dice or _NO_DICE, crayon=color)
    return asking(view, None)


def asking(view: View, question: Question | None) -> Tray | None:
    if question and view.phase is Phase.REAL_DICE and not view.copying:
        dice = entered(question)
        return Tray(dice, missing=COLOR_DICE + view.variant - len(dice.action.args))
    if view.phase not in (Phase.FIRST_COLOR, Phase.COLOR) or view.copying:
        return None
    dice = view.dice or _NO_DICE
    if view.in_hand or not question:
        return Tray(dice, crayon=view.in_hand[1] if view.in_hand else None)
    state = "refused" if question.refused else "thrown" if view.seat == view.roller else ""
    crayon = question.settled.get("color") if question.settled else None
    return Tray(dice, state, crayon, usable=tuple(color for _, color in view.options(view.seat)))


def entered(question: Question) -> Dice:
    """The real dice that have been told so far."""
    return read((question.settled and question.settled.get("dice")) or "", number_dice=2)
