"""The games. Each is one folder here, its files in prompts/, and one line below."""

from importlib import import_module

from voicegame.core.playable import Playable

_FOLDERS = (
    "what_am_i",
    "color_it",
)

GAMES: dict[str, Playable] = {game.id: game for game in (import_module(f"{__name__}.{f}").GAME for f in _FOLDERS)}
