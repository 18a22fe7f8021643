"""The loop of live play in a script's room, where a test can speak at any moment."""

from functools import cache

import numpy as np
from synthetic_speech import spoken

from voicegame.core.hearing import Hearing, Reading
from voicegame.scripting.event_log import EventLog
from voicegame.scripting.room import ROOM_RATE, Room
from voicegame.scripting.steps import Verb
from voicegame.session.events import Begin
from voicegame.session.listen_mode import Listen
from voicegame.session.loop import Loop, Services
from voicegame.session.options import new_dialogue, parse_game_options
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.samples import RATE, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.output.normalise import normalised
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.ui.inbox import Typed
from voicegame.ui.terminal import Terminal


@cache
def voiced(text: str, voice: str = "rms") -> Sound:
    return normalised(Sound(spoken(text, voice), RATE))


def living_room() -> Sound:
    """A made-up impulse response: the direct sound, then as much again that dies away in 0.4 s."""
    time = np.arange(round(0.4 * RATE)) / RATE
    response = np.random.default_rng(0).standard_normal(len(time)) * 10 ** (-3 * time / 0.4)
    response[0] = np.linalg.norm(response)
    return Sound(response.astype(np.float32), RATE)


class Gullible:
    """A recogniser that is sure of `words`, whatever it is given."""

    def __init__(self, words: str = "yes") -> None:
        self.words = words

    def recognise(self, audio, expectation):
        return Hearing(self.words, (Reading(self.words, 1.0),))


class GameVoice:
    def __init__(self) -> None:
        self.asked: list[str] = []

    def synthesise(self, text, speed=1.0):
        self.asked.append(text)
        return voiced(text, "en")


class SimulatedGame:
    """`echo` is the delay with which the microphone hears the speaker, at full level. `around` wraps the screen."""

    def __init__(
        self, recogniser, options="what-am-i --seed 3", *, echo=None, listen=Listen.ALWAYS, prefetch=False, around=None
    ):
        self.log, self.playback, self.voice = EventLog(Terminal(as_json=False)), Playback(ROOM_RATE), GameVoice()
        self.collector, self.speech = (
            UtteranceCollector(recogniser, InlineExecutor()),
            SpeechQueue(self.voice, self.playback, InlineExecutor()),
        )
        dialogue = new_dialogue(parse_game_options(options.split()))
        self.screen = around(self.log, dialogue) if around else self.log
        self.loop = Loop(dialogue, self.screen, self.speech, listen, services=Services(prefetch=prefetch))
        self.tape: list[np.ndarray] = []
        self.room = Room(self.loop, self.playback, self.tape.append)
        if echo is not None:
            self.room.echo(echo, 0, living_room())
        self.loop.handle(Begin(self.collector))

    @property
    def sounding(self) -> bool:
        return self.playback.ends_at > self.playback.position

    def type(self, *lines: str) -> None:
        for line in lines:
            self.loop.handle(Typed(line))

    def let_it_talk(self) -> None:
        self.room.wait_until(lambda: self.loop.awaited is not None)

    def until_the_end(self, offset: float) -> None:
        """Waits until that many seconds after the end of the reply; negative for before it."""
        self.room.wait_until(lambda: self.speech.seconds_left <= max(0, -offset))
        self.room.pause(max(0, offset))

    def say(self, words: str | Sound) -> None:
        """Returns once the game has dealt with it."""
        self.room.make(voiced(words) if isinstance(words, str) else words)
        self.room.pause(0.2)
        self.room.wait_until(lambda: not self.collector.busy)

    def did(self, verb: Verb) -> list[str]:
        return [fact.text for fact in self.log.facts if fact.verb is verb]
