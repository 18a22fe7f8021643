"""The turn's choices and the commands, as buttons with pictures."""

from voicegame.core.intent import Intent
from voicegame.core.message import say
from voicegame.games.color_it.sheet import Sheet, built_in_content
from voicegame.ui.web.parts import Button, Picture, Presenter, icons
from voicegame.ui.web.scene import Question

MOST_SHOWN = 6  # the other choices are folded away

_COMMANDS = ("repeat", "hint", "undo", "help", "new-game", "goodbye")
_MENU_COMMANDS = ("repeat", "help", "goodbye")


def choices(question: Question, presenter: Presenter | None) -> tuple[list[Button], list[Button]]:
    """Those to show, and those to fold away."""
    buttons = [Button(words, picture(meaning, presenter), meaning.name) for words, meaning in question.choices]
    if presenter and len(buttons) > MOST_SHOWN and (shortcuts := presenter.shortcuts(question.expect)):
        return list(shortcuts), buttons
    return buttons[:MOST_SHOWN], buttons[MOST_SHOWN:]


def commands(question: Question, presenter: Presenter | None) -> list[Button]:
    if question.resting:
        return []
    names = (*presenter.commands, *_COMMANDS) if presenter else _MENU_COMMANDS
    return [Button(say(f"page-say-{name}"), picture(Intent(name), None), name) for name in names]


def question_picture(question: Question, presenter: Presenter | None) -> Picture | None:
    if question.doubted:
        return picture(question.doubted, presenter)
    return presenter.question_picture() if presenter and not (question.aside or question.resting) else None


def picture(meaning: Intent, presenter: Presenter | None) -> Picture:
    if own := presenter and presenter.picture(meaning):
        return own
    if sheet := meaning.get("sheet"):
        return Picture(sheet=Sheet.from_content(built_in_content(sheet)))
    if meaning.name == "count":
        return Picture(tuple(icons()["faces"]["people"][: int(meaning["number"])]))
    by_slot = (icons().get(slot, {}).get(value) for slot, value in meaning.slots)
    return Picture(tuple(next(filter(None, by_slot), icons()["intent"].get(meaning.name, "")).split()))
