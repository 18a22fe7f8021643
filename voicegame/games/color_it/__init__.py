"""Color It!: roll dice, and color a picture."""

from voicegame.core.playable import Playable
from voicegame.games.color_it import arranging, bot, samples, setting_up
from voicegame.games.color_it.artwork import SavePictures
from voicegame.games.color_it.rules import ColorIt
from voicegame.games.color_it.talk import WORDS, ColorItTalk

GAME = Playable(
    setting_up.GAME,
    ColorIt(),
    ColorItTalk(),
    bot.choose,
    setting_up.set_up,
    arranging.arrange,
    samples.SETUPS,
    options=setting_up.OPTIONS,
    words=WORDS,
    prepare=setting_up.prepare,
    sample_turns=samples.TURNS,
    presenter=f"{__name__}.web.presenter:ColorItPresenter",
    commands={"sheet": f"{__name__}.printing.command:sheet"},
    tasks={SavePictures: f"{__name__}.printing.saving:save_pictures"},
)
