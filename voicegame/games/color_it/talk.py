"""How Color It! converses."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.game import Effect, Event, Joined
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import EASY_NAMES, easy_name, seat_name, seat_terms
from voicegame.core.talk import Prompt, Response, Slots, Term, Vocabulary
from voicegame.games.color_it import artwork, choosing, company, narration, prompts, questions, real_dice, rules
from voicegame.games.color_it.dice import COLORS, FACES
from voicegame.games.color_it.names import color_name, dice_words, number_name, sheet_name, space_name
from voicegame.games.color_it.rules import Copied, Phase, PlayingOn, Preferred, Regrouped, View
from voicegame.games.color_it.sheet import SHEETS
from voicegame.games.levels import change_level

WORDS = (*map(color_name, COLORS), *map(number_name, range(1, 7)), say("word-roll"))

_PREFERENCES = {
    "auto-dice": ("dice", "auto"),
    "ask-dice": ("dice", "ask"),
    "real-dice": ("dice", "real"),
    "choose-spaces": ("spaces", "choose"),
    "auto-spaces": ("spaces", "auto"),
    "paper-on": ("paper", "on"),
    "paper-off": ("paper", "off"),
}
_SLOTS = {
    "pick": Slots(("color", "number", "space")),
    "told-dice": Slots(("color", "number"), also=("double",), in_order="dice"),
    "shade": Slots(("shade",)),
    "describe": Slots(("space",)),
    "spaces-with": Slots(("number",)),
}


class ColorItTalk:
    def vocabulary(self, view: View) -> Vocabulary:
        lists = {
            "space": [Term(space, space_name(view.sheet, space)) for space in view.sheet.spaces],
            "color": [Term(color, color_name(color)) for color in COLORS],
            "face": [Term(face, color_name(face)) for face in FACES],
            "sheet": [Term(sheet, sheet_name(sheet)) for sheet in SHEETS],
            "person": [Term(str(seat), seat_name(view.setup, seat)) for seat in view.setup.people],
            "name": [Term(name, easy_name(name)) for name in EASY_NAMES],
        }
        return Vocabulary("color-it", {**lists, **seat_terms(view.setup)}, _SLOTS)

    def opening(self, view: View) -> Sequence[Message]:
        return [*narration.opening(view), *_context(view)]

    def recap(self, view: View) -> Sequence[Message]:
        return [say("coloring-sheet", sheet=sheet_name(view.sheet.id)), *questions.standings(view)[-1:]]

    def narrate(self, event: Event, view: View) -> Sequence[Message]:
        interlude = isinstance(event, Copied | PlayingOn | Preferred | Joined)
        interlude |= isinstance(event, Regrouped) and view.seat in view.people
        return [*narration.narrate(event, view), *(_context(view) if interlude else ())]

    def prompt(self, view: View) -> Prompt | Effect:
        return prompts.prompt(view)

    def command(self, heard: Intent, view: View) -> Response | None:
        if heard.name in _PREFERENCES:
            return _prefer(view, *_PREFERENCES[heard.name])
        if heard.name == "goal":
            return _prefer(view, "goal", heard["goal"])
        if response := company.respond(heard, view):
            return response
        if heard.name in ("save-picture", "save-sheet"):
            return Response(_context(view), [artwork.task(heard, view)])
        if response := change_level(heard, view.preferences["level"]):
            return response
        lines = questions.answer(heard, view)
        return Response(lines) if lines else None

    def say_back(self, heard: Intent, view: View) -> Message | None:
        match heard.name:
            case "pick":
                return choosing.pick_words(view, dict(heard.slots))
            case "dice" | "dice-pair":
                return dice_words(real_dice.dice_said(heard))
            case "told-dice":
                return real_dice.told_words(real_dice.read(heard["dice"], view.variant))
            case "roll":
                return say("word-roll")
            case "done":
                return say("word-done")
        return None


def _context(view: View) -> Sequence[Message]:
    """What the next question leans on: the dice, or what to color on paper."""
    asked = prompts.prompt(view)
    return asked.context if isinstance(asked, Prompt) else ()


def _prefer(view: View, name: str, value: str) -> Response:
    if view.phase is Phase.OVER:  # there are no more moves, so it goes into the next round's set-up
        wished = replace(view, preferences={**view.preferences, name: value})
        return Response([say(f"prefer-{name}-{value}")], then=prompts.which_picture(wished))
    return Response(do=[rules.prefer(name, value)])
