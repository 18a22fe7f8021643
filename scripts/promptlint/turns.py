"""One example of each kind of turn, found by playing. Turns are the same in every language."""

from collections.abc import Iterator
from functools import cache
from random import Random

from voicegame.core.intent import Intent
from voicegame.core.talk import Response, Start, Wishes
from voicegame.dialogue.effects import Greet, Quit
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.memory import Memory
from voicegame.dialogue.table import News
from voicegame.games import GAMES

MOST_STEPS = 120
MENU_WALKS = 40


@cache
def sample_turns() -> list[Flow]:
    turns: dict[object, Flow] = {}
    samples = [(game, sample) for game in GAMES.values() for sample in game.samples]
    for number, (game, sample) in enumerate(samples):
        for seed in range(2):
            wishes = Wishes(seed, sample.seats, sample.options)
            for flow in _walk(wishes, Response(do=[Start(game.set_up(wishes))]), Memory()):
                if flow.table is None:
                    break
                turns.setdefault((number, flow.prompt.question.id, flow.prompt.listen), flow)
                if flow.table.match.is_over:
                    break
    for seed in range(MENU_WALKS):
        for flow in _walk(Wishes(seed), Response(do=[Greet() if seed else Quit()]), Memory(waits=True)):
            if flow.table:
                break
            turns.setdefault((flow.prompt.question.id, tuple(choice.intent for choice in flow.prompt.choices)), flow)
    return list(turns.values())


def _walk(wishes: Wishes, opening: Response, memory: Memory) -> Iterator[Flow]:
    chance = Random(wishes.seed)
    flow = Flow(GAMES, wishes, memory).after(opening, News())
    for _ in range(MOST_STEPS):
        yield flow
        meant = chance.choice(flow.prompt.choices).intent
        if meant.name == "pick" and meant.get("color") and chance.random() < 0.3:  # leads to "Which number?"
            meant = Intent("pick", (("color", meant["color"]),))
        flow = flow.after(flow.respond(meant), News())
