"""Memory over a long sitting, played through the game's own loop as fast as it can be computed."""

import os
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from multiprocessing import get_context

from accuracy.recordings import Recordings
from speed.figures import Figure
from speed.player import Player
from speed.process import resident_mb
from voicegame.dialogue.reply import Reply, RoundOver
from voicegame.scripting.room import ROOM_RATE, Room
from voicegame.session.events import Begin
from voicegame.session.loop import Loop
from voicegame.session.options import GameOptions, new_dialogue
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.samples import RATE, Samples, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.models.locate import find_recogniser
from voicegame.speech.output.choose import voice_makers
from voicegame.speech.output.fallback import FallbackVoice
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.speech.recognisers import load_recogniser
from voicegame.speech.worker import RecogniserWorker
from voicegame.ui.inbox import Typed


class Tally:
    """A screen that only counts."""

    moves = 0
    round_over = False

    def reply(self, reply: Reply) -> None:
        self.moves += len(reply.happenings)
        if reply.happenings:
            self.round_over = isinstance(reply.happenings[-1], RoundOver)

    def line(self, _: object) -> None: ...
    def turn(self, _: object) -> None: ...


def measure(recordings: Recordings, engine: str, minutes: int) -> list[Figure]:
    chatter = [recordings.read(clip) for clip in recordings.clips("chatter")[:minutes]]
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # holds nothing of the other measurements
        megabytes, moves = fresh.submit(_sit, engine, chatter, minutes).result()
    quarter = max(1, minutes // 4)  # caches fill during the first
    early, late = statistics.median(megabytes[-3 * quarter :][:quarter]), statistics.median(megabytes[-quarter:])
    title = f"Memory in the second and the last quarter of {minutes} minutes ({moves} moves)"
    return [Figure(title, f"{early:.0f} MB, then {late:.0f} MB")]


def _sit(engine: str, chatter: list[Samples], minutes: int) -> tuple[list[float], int]:
    with ExitStack() as cleanup:
        model, tally, playback = find_recogniser("en", engine, None), Tally(), Playback(ROOM_RATE)
        recogniser = cleanup.enter_context(RecogniserWorker(partial(load_recogniser, model.engine, model.folder)))
        voice = FallbackVoice(voice_makers("en"))
        cleanup.callback(voice.close)
        loop = Loop(
            new_dialogue(GameOptions("what-am-i", seed=1)), tally, SpeechQueue(voice, playback, InlineExecutor())
        )
        loop.handle(Begin(UtteranceCollector(recogniser, InlineExecutor())))
        return list(_minute_by_minute(loop, Room(loop, playback), tally, chatter, minutes)), tally.moves


def _minute_by_minute(loop: Loop, room: Room, tally: Tally, chatter: list[Samples], minutes: int) -> Iterator[float]:
    player, talk = Player(seed=1), cycle(chatter)
    for minute in range(1, minutes + 1):
        room.make(Sound(next(talk), RATE))
        room.pause(2)
        room.wait_until(lambda: loop.awaited is not None)
        if loop.finished:
            raise RuntimeError(f"the game ended in minute {minute}")
        if (turn := loop.awaited) and turn.remind_after is None:  # it has gone to rest
            loop.handle(Typed("continue"))
        room.wait_until(lambda: loop.awaited is not None)
        turn = loop.awaited
        room.make(Sound(player.move(turn.expect, turn.choices, round_over=tally.round_over)[1], RATE))
        room.pause(60 * minute - room.seconds)
        yield resident_mb(os.getpid())
