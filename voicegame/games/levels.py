"""How well the computer plays, in any game."""

from voicegame.core.message import say
from voicegame.core.playable import Option

LEVELS = ("easy", "normal", "best")
LEVEL_OPTION = Option("--level", "level", say("usage-level"), LEVELS)
