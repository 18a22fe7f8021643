"""From the end of the player's speech to the first sound of the reply, for the real game and the usual pipeline."""

import os
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass

from speed.card import Card
from speed.figures import Figure, milliseconds, side_by_side
from speed.player import Player
from speed.process import Program, running, voicegame
from voicegame.language.wording import split_sentences
from voicegame.speech.audio.samples import Samples

GAMES = ("what-am-i", "color-it")
SEED = 1
THINKING_SECONDS = 0.7
LONGEST_LISTEN_SECONDS = 3.5  # to a reply, when hurried


@dataclass(frozen=True)
class Exchange:
    speech: Samples
    reply: str  # its first sentence
    seconds: float


def measure(card: Card, engine: str, turns_of_each: int, *, hurried: bool = False) -> list[Figure]:
    exchanges, peaks = [], []
    for game in GAMES:
        with voicegame(card.environment, engine, "play", game, "--seed", str(SEED)) as program:
            exchanges += _play(card, program, turns_of_each, hurried=hurried)
            peaks.append(program.peak_mb())
    with running(card.environment | {"PYTHONPATH": os.pathsep.join(sys.path)}, "-m", "peers.usual_pipeline") as peer:
        theirs = [_replay(card, peer, exchange) for exchange in exchanges]
        their_peak = peer.peak_mb()
    ours, spoken, peak = [exchange.seconds for exchange in exchanges], len(GAMES) * turns_of_each, max(peaks)
    return [
        *side_by_side("End of speech to spoken reply (peer: the usual pipeline)", ours, theirs),
        Figure("Turns that got no reply, or were talked over", f"{spoken - len(ours)} of {spoken}"),
        Figure("Peak memory, all processes", f"{peak:.0f} MB", f"{their_peak:.0f} MB"),
    ]


def _play(card: Card, game: Program, turns: int, *, hurried: bool) -> Iterator[Exchange]:
    player = Player(SEED)
    for _ in range(turns):
        if hurried:
            _cut_short(game)
        turn = game.turn()
        happenings = [event["type"] for event in game.events if event["type"] in ("move", "end")]
        text, speech = player.move(turn["expect"], turn["choices"], round_over=happenings[-1:] == ["end"])
        time.sleep(THINKING_SECONDS)
        before = len(game.events)
        seconds = card.reply_time(speech)
        events = game.events[before:]
        said = next((event["text"] for event in events if event["type"] == "said"), None)
        answered = any(event["type"] == "heard" and event["outcome"] != "ignore" for event in events)
        print(f"  {text!r}: {said!r} after {seconds and milliseconds(seconds)}", file=sys.stderr)
        if said and answered and seconds is not None and seconds > 0:
            yield Exchange(speech, split_sentences(said)[0], seconds)


def _cut_short(game: Program) -> None:
    """Leaves the game less time to prepare its replies than in real play."""
    deadline = time.time() + LONGEST_LISTEN_SECONDS
    while not (game.waiting or (game.events and time.time() > deadline)):
        time.sleep(0.05)
    if not game.waiting:
        game.type("stop")


def _replay(card: Card, peer: Program, exchange: Exchange) -> float:
    peer.turn()
    peer.type(exchange.reply)
    time.sleep(0.2)  # for the last of its previous reply to leave the card
    seconds = card.reply_time(exchange.speech)
    if seconds is None:
        raise RuntimeError("the usual pipeline did not reply")
    return seconds
