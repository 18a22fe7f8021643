"""How well the computer plays, in any game."""

from voicegame.core.game import Action
from voicegame.core.intent import Intent
from voicegame.core.message import say
from voicegame.core.playable import Option
from voicegame.core.talk import Response

LEVELS = ("easy", "normal", "best")
LEVEL_OPTION = Option("--level", "level", say("usage-level"), LEVELS, for_children="easy")


def change_level(heard: Intent, now: str) -> Response | None:
    if heard.name == "level":
        return Response(do=[Action("prefer", ("level", heard["level"]))])
    if heard.name not in ("harder", "easier"):
        return None
    place = LEVELS.index(now) + (1 if heard.name == "harder" else -1)
    if place not in range(len(LEVELS)):
        return Response([say("level-at-limit", level=now)])
    return Response(do=[Action("prefer", ("level", LEVELS[place]))])
