"""The loop of live play in a script's room, where a test can speak at any moment."""

from functools import cache

import numpy as np
from synthetic_speech import spoken

from voicegame.app.floor import Listen
from voicegame.app.inbox import Begin, Typed
from voicegame.app.loop import Loop
from voicegame.app.options import new_dialogue, parse_game_options
from voicegame.app.script.room import ROOM_RATE, Room
from voicegame.app.script.steps import Verb
from voicegame.app.script.witness import Witness
from voicegame.app.terminal import Terminal
from voicegame.core.hearing import Hearing, Reading
from voicegame.speech.audio import RATE, Sound
from voicegame.speech.ears import Ears
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.mouth import Mouth
from voicegame.speech.playback import Playback
from voicegame.speech.voices.polish import polished


@cache
def voiced(text: str, voice: str = "rms") -> Sound:
    return polished(Sound(spoken(text, voice), RATE))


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
        self, recogniser, options="what-am-i --seed 3", *, echo=None, listen=Listen.ALWAYS, rehearse=False, around=None
    ):
        self.witness, self.playback, self.voice = Witness(Terminal(as_json=False)), Playback(ROOM_RATE), GameVoice()
        self.ears, self.mouth = Ears(recogniser, InlineExecutor()), Mouth(self.voice, self.playback, InlineExecutor())
        dialogue = new_dialogue(parse_game_options(options.split()))
        self.screen = around(self.witness, dialogue) if around else self.witness
        self.loop = Loop(dialogue, self.screen, self.mouth, listen, rehearse=rehearse)
        self.tape: list[np.ndarray] = []
        self.room = Room(self.loop, self.playback, self.tape.append)
        if echo is not None:
            self.room.echo(echo, 0, living_room())
        self.loop.handle(Begin(self.ears))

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
        self.room.wait_until(lambda: self.mouth.seconds_left <= max(0, -offset))
        self.room.pause(max(0, offset))

    def say(self, words: str | Sound) -> None:
        """Returns once the game has dealt with it."""
        self.room.make(voiced(words) if isinstance(words, str) else words)
        self.room.pause(0.2)
        self.room.wait_until(lambda: not self.ears.busy)

    def did(self, verb: Verb) -> list[str]:
        return [fact.text for fact in self.witness.facts if fact.verb is verb]
