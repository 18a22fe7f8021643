"""Set-ups and turns of Color It! for tests, the prompt linter and `voicegame hear`."""

from dataclasses import replace
from functools import partial

from voicegame.core.game import Seat
from voicegame.core.intent import Intent
from voicegame.core.playable import Playable, Sample, SampleTurn
from voicegame.core.seats import DEFAULT_SEATS
from voicegame.core.talk import Prompt, Wishes
from voicegame.games.color_it import choosing
from voicegame.games.color_it.dice import Dice
from voicegame.games.color_it.rules import Phase

SETUPS = (
    Sample(DEFAULT_SEATS, {"sheet": "house", "variant": "1", "dice": "real"}),
    Sample((Seat("Tiger"), Seat("Panda")), {"sheet": "balloons", "variant": "1", "spaces": "choose"}),
    *(Sample(DEFAULT_SEATS, {"sheet": sheet, "variant": "2"}) for sheet in ("house", "rainbow")),
    Sample(DEFAULT_SEATS, {"sheet": "flowers", "variant": "2", "dice": "real", "spaces": "choose"}),
)


def _turn(numbers: tuple[int, ...], picked: dict[str, str], game: Playable, wishes: Wishes) -> SampleTurn:
    """On a white house, where each color fits each number."""
    view = game.new_match(Wishes(0, options={"variant": str(len(numbers)), "sheet": "house"})).view
    view = replace(view, phase=Phase.COLOR, dice=Dice(("red", "green"), numbers), waiting=(0,))
    prompt = choosing.next_step(view, picked)
    assert isinstance(prompt, Prompt)
    return SampleTurn(view, prompt, _value)


def _value(meant: Intent) -> object:
    return " ".join(value for _, value in meant.slots) if meant.name == "pick" else None


TURNS = {
    "number": partial(_turn, (3, 5), {"color": "red"}),
    "color": partial(_turn, (3,), {}),
    "color-number": partial(_turn, (3, 5), {}),
}
