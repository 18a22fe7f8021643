"""What Am I?: guess the secret figure with yes/no questions."""

from voicegame.core.playable import Playable
from voicegame.games.what_am_i import arranging, bot, counting, samples, setting_up
from voicegame.games.what_am_i.home_made import choosing
from voicegame.games.what_am_i.rules import WhatAmI
from voicegame.games.what_am_i.talk import WhatAmITalk

GAME = Playable(
    setting_up.GAME,
    WhatAmI(),
    WhatAmITalk(),
    bot.choose,
    setting_up.set_up,
    arranging.arrange,
    samples.SETUPS,
    options=setting_up.OPTIONS,
    prepare=setting_up.prepare,
    read_files=choosing.read_files,
    at_home=choosing.at_home,
    result=counting.result,
    sample_turns=samples.TURNS,
    presenter=f"{__name__}.web.presenter:WhatAmIPresenter",
    commands={"deck": f"{__name__}.home_made.command:deck"},
)
