"""A scene as a whole HTML document."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, FunctionLoader, PackageLoader, StrictUndefined

from voicegame.core.message import Argument, Message, say
from voicegame.dialogue.dialogue import LONGEST_LINE
from voicegame.ui.web import buttons
from voicegame.ui.web.game_folder import GameFolder, game_folders, read_text
from voicegame.ui.web.parts import icons
from voicegame.ui.web.scene import Scene


def render(scene: Scene) -> str:
    def text(words: str | Message) -> str:
        return words if isinstance(words, str) else scene.wording.text(words)

    def label(message_id: str, /, **args: Argument) -> str:
        return text(say(message_id, **args))

    question, games = scene.question, game_folders(scene.games)
    own = games.get(scene.game or "")
    table = own.presenter(scene.view, question.seat if question else None) if own else None
    shown_games = [own] if own else list(games.values())
    shown, folded = buttons.choices(question, table, shown_games) if question else ([], [])
    template = _templates(*games.values()).get_template(own.template("board.html") if own else "page.html")
    return template.render(
        text=text,
        label=label,
        language=scene.wording.code,
        activity=scene.activity.value,
        contrast=scene.contrast,
        captions=scene.captions,
        turn=question.id if question else None,
        game=scene.game,
        games=games.values(),
        shown_games=shown_games,
        table=table,
        shown=shown,
        folded=folded,
        commands=buttons.commands(question, table, shown_games) if question else [],
        question_picture=question and buttons.question_picture(question, table, shown_games),
    )


class _Environment(Environment):
    def join_path(self, template: str, parent: str) -> str:
        """A game names its own templates as "./file"."""
        return parent.partition("/")[0] + template[1:] if template.startswith("./") else template


def _game_template(name: str) -> str | None:
    package, _, file = name.partition("/")
    return read_text(package, file) if file else None


@cache
def _templates(*games: GameFolder) -> Environment:
    environment = _Environment(
        loader=ChoiceLoader([PackageLoader(__package__), FunctionLoader(_game_template)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(ICONS=icons(), LONGEST_LINE=LONGEST_LINE)
    for game in games:
        environment.globals.update(game.presenter.constants)
    return environment
