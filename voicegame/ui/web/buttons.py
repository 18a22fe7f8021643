"""The turn's choices and the commands, as buttons with pictures."""

from collections.abc import Sequence

from voicegame.core.intent import Intent
from voicegame.core.message import say
from voicegame.ui.web.game_folder import GameFolder
from voicegame.ui.web.parts import Button, Picture, Presenter, icons
from voicegame.ui.web.scene import Question

MOST_SHOWN = 6  # the other choices are folded away

_COMMANDS = ("repeat", "hint", "undo", "help", "new-game", "goodbye")
_MENU_COMMANDS = ("repeat", "help", "goodbye")


def choices(
    question: Question, presenter: Presenter | None, games: Sequence[GameFolder]
) -> tuple[list[Button], list[Button]]:
    """Those to show, and those to fold away."""
    if presenter and (own := presenter.own_buttons()):
        return list(own), []
    buttons = [Button(words, picture(meaning, presenter, games), meaning.name) for words, meaning in question.choices]
    if presenter and len(buttons) > MOST_SHOWN and (shortcuts := presenter.shortcuts(question.expect)):
        return list(shortcuts), buttons
    return buttons[:MOST_SHOWN], buttons[MOST_SHOWN:]


def commands(question: Question, presenter: Presenter | None, games: Sequence[GameFolder]) -> list[Button]:
    if question.resting:
        return []
    names = (*presenter.commands, *_COMMANDS) if presenter else _MENU_COMMANDS
    return [Button(say(f"page-say-{name}"), picture(Intent(name), None, games), name) for name in names]


def question_picture(question: Question, presenter: Presenter | None, games: Sequence[GameFolder]) -> Picture | None:
    if question.doubted:
        return picture(question.doubted, presenter, games)
    return presenter.question_picture() if presenter and not (question.aside or question.resting) else None


def picture(meaning: Intent, presenter: Presenter | None, games: Sequence[GameFolder]) -> Picture:
    if own := presenter and presenter.picture(meaning):
        return own
    for game in games:
        if own := game.presenter.menu_picture(meaning):
            return own
    if meaning.name == "count":
        return Picture(tuple(icons()["faces"]["people"][: int(meaning["number"])]))
    tables = [*(game.icons for game in games), icons()]
    keys = (*meaning.slots, ("intent", meaning.name))
    found = (table.get(kind, {}).get(value) for kind, value in keys for table in tables)
    return Picture(tuple(next(filter(None, found), "").split()))
