"""Stands in for the sound device: time passes only as fast as the loop can take it."""

from collections.abc import Callable

import numpy as np

from voicegame.session.loop import Loop
from voicegame.speech.audio.frames import Framer
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.samples import Samples, Sound
from voicegame.speech.output.normalise import LOUDNESS

ROOM_RATE = 24_000
_BLOCK = 768
_SILENCE = np.zeros(_BLOCK, np.float32)


class Room:
    """`tape` is given everything that sounds in the room. It begins with no echo and no noise."""

    def __init__(self, loop: Loop, playback: Playback, tape: Callable[[Samples], None] | None = None) -> None:
        self._loop = loop
        self._playback = playback
        self._tape = tape
        self._framer = Framer(playback.rate)
        self._path: Samples | None = None  # from the speaker to the microphone, after the delay
        self._delay = 0
        self._ringing = np.zeros(0, np.float32)
        self._hiss = 0.0
        self._random = np.random.default_rng(0)

    @property
    def seconds(self) -> float:
        return self._playback.position / self._playback.rate

    def echo(self, delay: float, decibels: float = 0.0, response: Sound | None = None) -> None:
        """Lets the microphone hear the speaker, directly or through a room's impulse response."""
        path = response.at(self._playback.rate) if response else np.ones(1, np.float32)
        self._path = np.asarray(path * 10 ** (decibels / 20) / np.linalg.norm(path), np.float32)
        self._delay = round(delay * self._playback.rate)

    def noise(self, decibels: float) -> None:
        """A steady hiss, at that level against a voice."""
        self._hiss = LOUDNESS * 10 ** (decibels / 20)

    def make(self, sound: Sound) -> None:
        samples = sound.at(self._playback.rate)
        for start in range(0, len(samples), _BLOCK):
            self._pass(samples[start : start + _BLOCK])

    def pause(self, seconds: float) -> None:
        until = self.seconds + seconds
        self.wait_until(lambda: self.seconds >= until)

    def wait_until(self, condition: Callable[[], bool]) -> None:
        while not (condition() or self._loop.finished):
            self._pass(_SILENCE)

    def _pass(self, voices: Samples) -> None:
        speaker = self._playback.pull(len(voices))
        around = voices + self._hiss * self._random.standard_normal(len(voices), np.float32)
        if self._tape:
            self._tape(around + speaker)
        microphone = np.clip(around + self._echo_of(speaker), -1, 1)
        for frame in self._framer.push(microphone, speaker, self._playback.position):
            self._loop.handle(frame)

    def _echo_of(self, speaker: Samples) -> Samples:
        echo = np.zeros(0)
        if self._path is not None and speaker.any():
            length = len(speaker) + len(self._path) - 1
            size = 1 << length.bit_length()
            echo = np.fft.irfft(np.fft.rfft(speaker, size) * np.fft.rfft(self._path, size))[:length]
        ringing = np.pad(self._ringing, (0, max(0, self._delay + max(len(echo), len(speaker)) - len(self._ringing))))
        ringing[self._delay : self._delay + len(echo)] += echo
        self._ringing = ringing[len(speaker) :]
        return ringing[: len(speaker)]
