"""A game's part of the page: its presenter, and the files beside it.

board.html is the table, and extends page.html. The others may be left out: style.css, script.js, icons.toml, and
defs.html, which holds SVG definitions that the game's drawings refer to.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pkgutil import resolve_name
from typing import Any

from voicegame.core.playable import Playable
from voicegame.ui.web.parts import Presenter


@dataclass(frozen=True)
class GameFolder:
    id: str
    presenter: type[Presenter]

    @property
    def package(self) -> str:
        return self.presenter.__module__.rpartition(".")[0]

    @property
    def style(self) -> str:
        return read_text(self.package, "style.css") or ""

    @property
    def script(self) -> str:
        return read_text(self.package, "script.js") or ""

    @property
    def icons(self) -> dict[str, Any]:
        return package_icons(self.package)

    def template(self, name: str) -> str:
        return f"{self.package}/{name}"


def game_folders(games: Mapping[str, Playable]) -> dict[str, GameFolder]:
    return {name: GameFolder(name, resolve_name(game.presenter)) for name, game in games.items() if game.presenter}


def read_text(package: str, name: str) -> str | None:
    file = files(package) / name
    return file.read_text(encoding="utf-8") if file.is_file() else None


@cache
def package_icons(package: str) -> dict[str, Any]:
    return tomllib.loads(read_text(package, "icons.toml") or "")
