"""The games. Each is one folder here, its files in prompts/, and one entry below."""

from voicegame.games.color_it import COLOR_IT
from voicegame.games.what_am_i import WHAT_AM_I

GAMES = {game.id: game for game in (WHAT_AM_I, COLOR_IT)}
