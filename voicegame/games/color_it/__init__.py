"""Color It!: roll dice, and color a picture."""

from voicegame.core.talk import Playable
from voicegame.games.color_it import arranging, bot, setting_up
from voicegame.games.color_it.rules import ColorIt
from voicegame.games.color_it.talk import ColorItTalk

COLOR_IT = Playable(
    setting_up.GAME,
    ColorIt(),
    ColorItTalk(),
    bot.choose,
    setting_up.set_up,
    arranging.arrange,
    setting_up.OPTIONS,
    setting_up.prepare,
)
