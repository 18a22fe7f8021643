"""Last Stone: a small game that uses each thing that a game can bring to the menu, the command line and the page."""

from voicegame.games.last_stone import bot
from voicegame.games.last_stone.rules import LastStone
from voicegame.games.last_stone.talk import LastStoneTalk

from voicegame.core.game import Setup
from voicegame.core.message import Problem, say
from voicegame.core.playable import Option, Playable, Sample
from voicegame.core.seats import DEFAULT_SEATS
from voicegame.core.talk import Response, Start


def set_up(wishes):
    seats = wishes.seats or DEFAULT_SEATS
    if len(seats) != 2:
        raise Problem(say("stones-two-seats"))
    return Setup("last-stone", seats, {"stones": wishes.options.get("stones", "4")})


GAME = Playable(
    "last-stone",
    LastStone(),
    LastStoneTalk(),
    bot.choose,
    set_up,
    lambda wishes: Response(do=[Start(set_up(wishes))]),
    [Sample(DEFAULT_SEATS)],
    options=[Option("--stones", "stones", say("usage-stones"), choices=("4", "5", "6"))],
    presenter=f"{__name__}.web.presenter:LastStonePresenter",
    commands={"best-take": f"{__name__}.command:best_take"},
)
