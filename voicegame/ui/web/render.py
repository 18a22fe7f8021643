"""A scene as a whole HTML document."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, FunctionLoader, PackageLoader, StrictUndefined

from voicegame.core.message import Argument, Message, say
from voicegame.dialogue.dialogue import LONGEST_LINE
from voicegame.ui.web import buttons
from voicegame.ui.web.game_folder import GameFolder, game_folders, read_text
from voicegame.ui.web.parts import Presenter, icons
from voicegame.ui.web.scene import Scene
from voicegame.ui.web.sharing import Invitation


def render(scene: Scene, invitation: Invitation | None = None) -> str:
    def text(words: str | Message) -> str:
        return words if isinstance(words, str) else scene.wording.text(words)

    def label(message_id: str, /, **args: Argument) -> str:
        return text(say(message_id, **args))

    question, games = scene.question, game_folders(scene.games)
    own = games.get(scene.game or "")
    table = _presenter(own, scene) if own else None
    shown_games = [own] if own else list(games.values())
    shown, folded = buttons.choices(question, table, shown_games) if question and not scene.step else ([], [])
    template = templates(*games.values()).get_template(own.template("board.html") if own else "page.html")
    return template.render(
        text=text,
        invitation=invitation,
        label=label,
        language=scene.wording.code,
        activity=scene.activity.value,
        contrast=scene.contrast,
        has_voice=scene.has_voice,
        captions=scene.captions,
        turn=question.id if question else None,
        game=scene.game,
        games=games.values(),
        shown_games=shown_games,
        table=table,
        shown=shown,
        folded=folded,
        commands=buttons.commands(question, table, shown_games, scene.wording.code) if question else [],
        question_picture=question and not scene.step and buttons.question_picture(question, table, shown_games),
        playing=scene.step is not None,
        half_answered=bool(question and question.settled),
    )


def _presenter(game: GameFolder, scene: Scene) -> Presenter:
    step, question = scene.step, scene.question
    presenter = game.presenter(scene.view, step.seat if step else question.seat if question else None)
    if step:
        presenter.tell(step)
    elif question:
        presenter.ask(question)
    return presenter


class _Environment(Environment):
    def join_path(self, template: str, parent: str) -> str:
        """A game names its own templates as "./file"."""
        return parent.partition("/")[0] + template[1:] if template.startswith("./") else template


def _game_template(name: str) -> str | None:
    package, _, file = name.partition("/")
    return read_text(package, file) if file else None


@cache
def templates(*games: GameFolder) -> Environment:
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
