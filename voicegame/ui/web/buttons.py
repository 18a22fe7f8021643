"""The turn's choices and the commands, as buttons with pictures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from voicegame.core.intent import Intent, intent
from voicegame.core.languages import language_facts, languages
from voicegame.core.message import say
from voicegame.core.talk import YES
from voicegame.ui.web.game_folder import GameFolder
from voicegame.ui.web.parts import Button, Picture, Player, Presenter, face, icons, token
from voicegame.ui.web.scene import Question

MOST_SHOWN = 6  # the other choices are folded away
GOODBYE = "goodbye"

_COMMANDS = ("repeat", "hint", "undo", "help", "new-game", GOODBYE)
_MENU_COMMANDS = ("repeat", "help", "switch-player", GOODBYE)


def choices(
    question: Question, presenter: Presenter | None, games: Sequence[GameFolder]
) -> tuple[list[Button], list[Button]]:
    """Those to show, and those to fold away. What ends the program is always folded, out of a stray tap's reach."""
    if presenter and (own := presenter.own_buttons()):
        return list(own), list(presenter.extras(question))
    buttons = _choices(question, presenter, games)
    ending = [button for button in buttons if button.kind == GOODBYE]
    buttons = [button for button in buttons if button.kind != GOODBYE]
    extras = [] if question.resting else _extras(question, presenter, games)
    if presenter and len(buttons) > MOST_SHOWN and (shortcuts := presenter.shortcuts(question.expect)):
        return list(shortcuts), [*buttons, *extras, *ending]
    if not presenter and len(buttons + extras) <= MOST_SHOWN:
        buttons, extras = buttons + extras, []
    return buttons[:MOST_SHOWN], [*buttons[MOST_SHOWN:], *extras, *ending]


def commands(
    question: Question, presenter: Presenter | None, games: Sequence[GameFolder], language: str
) -> list[Button]:
    if question.resting:
        return []
    names = (*presenter.commands, *_COMMANDS) if presenter else _MENU_COMMANDS
    buttons = [Button(say(f"page-say-{name}"), picture(Intent(name), None, games), name) for name in names]
    return buttons if presenter else [*_other_languages(language), *buttons]


def _other_languages(spoken: str) -> list[Button]:
    """Each asks for its language in that language."""
    others = (code for code in languages() if code != spoken and language_facts(code).request)
    return [
        Button(language_facts(code).request, picture(intent("language", language=code), None, ()), "language")
        for code in others
    ]


def question_picture(question: Question, presenter: Presenter | None, games: Sequence[GameFolder]) -> Picture | None:
    if question.proposes:
        return picture(question.proposes, presenter, games) + Picture.of("❓")
    if not presenter or question.aside or question.resting:
        return None
    return _result(presenter.players) or presenter.question_picture()


def picture(meaning: Intent, presenter: Presenter | None, games: Sequence[GameFolder]) -> Picture:
    if own := presenter and presenter.picture(meaning):
        return own
    for game in games:
        if own := game.presenter.menu_picture(meaning):
            return own
    if meaning.name == "count":
        return Picture(tuple(icons()["faces"]["people"][: int(meaning["number"])]))
    if name := meaning.get("called") or meaning.get("name"):
        return Picture.of(face(name))
    tables = [*(game.icons for game in games), icons()]
    keys = (*meaning.slots, ("intent", meaning.name))
    found = (table.get(kind, {}).get(value) for kind, value in keys for table in tables)
    return Picture.of(next(filter(None, found), ""))


def _choices(question: Question, presenter: Presenter | None, games: Sequence[GameFolder]) -> list[Button]:
    """A yes or no shows what comes of it, where that is known. Thumbs are left for questions of fact."""
    own = presenter.answers() if presenter and not (question.aside or question.resting) else {}
    outcomes = _outcomes(question, games)
    buttons = []
    for words, meaning in question.choices:
        outcome = outcomes.get(meaning.name, meaning)
        shown = own.get(meaning.name) or picture(outcome, presenter, games)
        if shown == Picture() and outcome != meaning:
            shown = picture(meaning, presenter, games)
        buttons.append(Button(words, shown, GOODBYE if outcome.name == GOODBYE else meaning.name))
    places = {kind: place for place, kind in enumerate(own)}
    return _told_apart(sorted(buttons, key=lambda button: places.get(button.kind, len(places))))


def _outcomes(question: Question, games: Sequence[GameFolder]) -> Mapping[str, Intent]:
    for table in (*(game.icons for game in games), icons()):
        if named := table.get("answers", {}).get(question.asked):
            return {answer: Intent(name) for answer, name in named.items()}
    return {YES.name: question.proposes, "no": Intent("never-mind")} if question.proposes else {}


def _extras(question: Question, presenter: Presenter | None, games: Sequence[GameFolder]) -> list[Button]:
    if presenter:
        return list(presenter.extras(question))
    return [button for game in games for button in game.presenter.menu_extras(question)]


def _told_apart(buttons: Iterable[Button]) -> list[Button]:
    """A button with no picture, or with an earlier one's, gets a token."""
    seen, numbers, told = [Picture()], count(), []
    for button in buttons:
        is_new = button.picture not in seen
        seen.append(button.picture)
        told.append(button if is_new else replace(button, picture=button.picture + token(next(numbers))))
    return told


def _result(players: Sequence[Player]) -> Picture | None:
    """Whoever loses to the computer gets a heart, and no sad face."""
    winners = [player.emoji for player in players if player.has_won]
    if not winners:
        return None
    people = [player.emoji for player in players if not player.is_bot]
    if not any(player.cheered for player in players):
        return Picture((*winners, "🏆")).framed("small") + Picture((*people, "💛", "👏"))
    return Picture(("🎉", *winners, "🏆", "🎉"))
