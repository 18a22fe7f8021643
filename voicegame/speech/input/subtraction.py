"""Predicts the echo and subtracts it, which leaves a player's word whole.

WebRTC also mutes whatever may be echo, and so turns a "stop" said over the game into "up". Its Python binding gives no
access to the signal before that step. This is a Kalman filter on partitioned spectra (Kuech, Mabande and Enzner, 2014).
"""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicegame.speech.audio.samples import FRAME, Samples

PARTS = 10  # frames of the room's response
FADING = 0.4  # a first guess at how much weaker each part is than the one before
PASSES = 3  # over each frame; the first seconds then leave about 6 dB less echo
DRIFT = 0.001  # how much of the response may change in a frame

LEAD = FRAME // 2  # samples of the response before its strongest echo
USEFUL = 10 ** (-6 / 10)  # the share of an echo that may be left
ABOVE_THE_REST = 10 ** (8 / 10)  # a frame with this much more than the usual rest holds a player's voice
LEAST_PLAYER, SURELY_PLAYER = 10 ** (-22 / 10), 10 ** (-9 / 10)  # limits on that, against the recent peak
JUDGED_FRAMES = 24
HANGOVER_FRAMES = 4
SYLLABLE_FRAMES = 6


class SpeechRestorer:
    """Puts back what WebRTC cut out of a player's voice, for as long as subtracting works well in this room."""

    def __init__(self, delay: int, gain: float, lag: int) -> None:
        """In samples: the echo's `delay`, and the `lag` of WebRTC's output, which is at most a frame."""
        self._held_back = max(0, delay - LEAD)
        self._lag = lag
        self._subtraction = Subtraction(gain)
        self._last = np.zeros(FRAME, np.float32)
        self._shares: deque[float] = deque([1.0] * JUDGED_FRAMES, maxlen=JUDGED_FRAMES)
        self._hangover = 0
        self._player: deque[bool] = deque(maxlen=SYLLABLE_FRAMES)

    @property
    def unexplained(self) -> bool:
        """This frame or the last held more than the echo."""
        return self._hangover >= HANGOVER_FRAMES - 1

    @property
    def power_left(self) -> float:
        """In this frame, after subtracting."""
        return float(self._last.var())

    @property
    def syllable(self) -> bool:
        """Most of the last fifth of a second held more than an echo that is otherwise well explained."""
        return sum(self._player) > SYLLABLE_FRAMES / 2

    def fits(self, delay: int) -> bool:
        return 0 <= delay - self._held_back < 2 * FRAME

    def skip(self, microphone: Samples) -> None:
        """For a frame with no echo in it. Else a piece of the player's last word would come back with the reply."""
        self._last, self._hangover = microphone, 0
        self._player.clear()

    def whole(self, microphone: Samples, speaker: Samples, *, peak: float, echo_only: bool) -> Samples | None:
        """The frame to hear in place of WebRTC's, if any. `speaker` is all that was played lately."""
        rest = self._subtraction.process(microphone, speaker[-2 * FRAME - self._held_back :][: 2 * FRAME])
        lagging, self._last = np.concatenate([self._last, rest])[FRAME - self._lag :][:FRAME], rest
        share, usual = float(rest.var()) / (peak + 1e-10), float(np.quantile(self._shares, 0.7))
        if echo_only and microphone.var() > peak / 10:
            self._shares.append(share)
        player = share > min(max(usual * ABOVE_THE_REST, LEAST_PLAYER), SURELY_PLAYER)
        self._player.append(player and usual < USEFUL)
        self._hangover = HANGOVER_FRAMES if player else self._hangover - 1
        return lagging if self._hangover > 0 and usual < USEFUL else None


class Subtraction:
    def __init__(self, gain: float) -> None:
        """`gain` is roughly the echo's power over the speaker's."""
        self._played = np.zeros((PARTS, FRAME + 1), np.complex128)  # newest first
        self._response = np.zeros_like(self._played)
        self._variance = np.outer(gain * FADING ** np.arange(PARTS), np.ones(FRAME + 1))
        self._unexplained = np.zeros(FRAME + 1)

    def rewind(self) -> None:
        """Keeps the room's response, to go over the same sound again."""
        self._played = np.zeros_like(self._played)

    def process(self, microphone: Samples, speaker: Samples) -> Samples:
        """Takes a frame of the microphone, and two of the speaker, held back to just before their echo."""
        self._played = np.vstack([np.fft.rfft(speaker), self._played[:-1]])
        rest, error = self._subtract(microphone)
        # While a player talks much is unexplained, so the steps are small and the response survives.
        self._unexplained = (self._unexplained + np.abs(error) ** 2) / 2
        power = np.abs(self._played) ** 2
        step = self._variance / ((self._variance * power).sum(axis=0) + 2 * self._unexplained + 1e-10)
        for again in range(PASSES):
            error = self._subtract(microphone)[1] if again else error
            self._response += np.fft.rfft(np.fft.irfft(step * self._played.conj() * error)[:, :FRAME], 2 * FRAME)
        self._variance = (1 - DRIFT) * (1 - step * power / 2) * self._variance + DRIFT * np.abs(self._response) ** 2
        return rest

    def _subtract(self, microphone: Samples) -> tuple[Samples, NDArray[np.complexfloating]]:
        echo = np.fft.irfft((self._response * self._played).sum(axis=0))[FRAME:]
        rest = np.asarray(microphone - echo, np.float32)
        return rest, np.fft.rfft(np.pad(rest, (FRAME, 0)))
