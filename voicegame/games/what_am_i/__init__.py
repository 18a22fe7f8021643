"""What Am I?: guess the secret figure with yes/no questions."""

from voicegame.core.talk import Playable
from voicegame.games.what_am_i import arranging, bot, setting_up
from voicegame.games.what_am_i.rules import WhatAmI
from voicegame.games.what_am_i.talk import WhatAmITalk

WHAT_AM_I = Playable(
    setting_up.GAME,
    WhatAmI(),
    WhatAmITalk(),
    bot.choose,
    setting_up.set_up,
    arranging.arrange,
    setting_up.OPTIONS,
    setting_up.prepare,
)
