"""A scene as a whole HTML document."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from voicegame.core.message import Argument, Message, say
from voicegame.dialogue.dialogue import LONGEST_LINE
from voicegame.games.color_it.palette import CRAYONS, PIPS
from voicegame.games.color_it.rules import View as ColorItView
from voicegame.games.color_it.web.presenter import ColorItPresenter
from voicegame.games.what_am_i.board import View as WhatAmIView
from voicegame.games.what_am_i.web.presenter import WhatAmIPresenter
from voicegame.ui.web import buttons
from voicegame.ui.web.parts import Presenter, icons
from voicegame.ui.web.scene import Scene

# By the type of a view. A game that is not here is played with captions and buttons alone.
PRESENTERS: Mapping[type, Callable[[Any, str | None], Presenter]] = {
    WhatAmIView: WhatAmIPresenter,
    ColorItView: ColorItPresenter,
}


def render(scene: Scene) -> str:
    def text(words: str | Message) -> str:
        return words if isinstance(words, str) else scene.wording.text(words)

    def label(message_id: str, /, **args: Argument) -> str:
        return text(say(message_id, **args))

    question, present = scene.question, PRESENTERS.get(type(scene.view))
    table = present(scene.view, question.seat if question else None) if present else None
    shown, folded = buttons.choices(question, table) if question else ([], [])
    template = _templates().get_template(f"{table.game}.html" if table else "page.html")
    return template.render(
        text=text,
        label=label,
        language=scene.wording.code,
        activity=scene.activity.value,
        captions=scene.captions,
        turn=question.id if question else None,
        table=table,
        shown=shown,
        folded=folded,
        commands=buttons.commands(question, table) if question else [],
        question_picture=question and buttons.question_picture(question, table),
    )


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(CRAYONS=CRAYONS, PIPS=PIPS, ICONS=icons(), LONGEST_LINE=LONGEST_LINE)
    return environment
