"""Takes the game's own voice out of the microphone, and checks that it has really gone."""

from collections import deque
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from voicegame.speech.audio.frames import Frame
from voicegame.speech.audio.samples import FRAME, RATE, Samples
from voicegame.speech.input.echo_search import WINDOW, delay_of, left_by_a_copy
from voicegame.speech.input.subtraction import SYLLABLE_FRAMES, SpeechRestorer

FRAME_SECONDS = FRAME / RATE
SOUNDING = 1e-6  # the power of a frame in which the speaker plays something

CHECK_EVERY = 8  # frames between two searches for our voice
UNMEASURED_DELAY = 0.6  # seconds to allow for until the room is known
RINGING_SECONDS = 0.22  # a room carries a voice for about this long
FAINT_RINGING_SECONDS = 0.5

# The canceller passes some echo while it learns a room, so it must first get through this much speech with no leak.
PROOF_SECONDS = 1.2
GIVE_UP_SECONDS = 8.0  # of speech with no such proof
MOST_RELAPSES = 3  # each stops counting after FORGIVEN_SECONDS of speech
FORGIVEN_SECONDS = 60.0

# What the canceller leaves of an echo is far below the microphone's recent peak. A player's voice is not.
STANDS_OUT = 10 ** (-15 / 10)
PEAK_DECAY = 10 ** (-1.5 / 10)  # each frame
ABOVE_THE_ROOM = 10 ** (6 / 10)  # a faint echo sinks into the room's noise, which the canceller lets through
ROOM_FRAMES = 90  # the quietest of these is that noise
# A sound server can lose sound and tell nobody. The echo then comes at a new delay, and a plain copy of the speaker
# leaves this much less of a frame than we did. With a player's voice it gains about 4 dB, and rarely 8.
SLIPPED = 10 ** (-10 / 10)

_BLOCK = RATE // 100  # WebRTC works on 10 ms
LAG = 2 * _BLOCK + 128  # samples: two blocks here, the rest inside WebRTC
_REACH = round(0.42 * RATE)  # it finds no echo much later than this, so then the speaker's signal is held back
_COMFORTABLE = round(0.1 * RATE)


class Canceller(Protocol):
    def process(self, near: Samples, far: Samples, /) -> Samples: ...
    def reset(self) -> None: ...


def load_canceller() -> Canceller | None:
    try:
        from pywebrtc_audio import EchoCanceller
    except (ImportError, OSError):
        return None
    return EchoCanceller(RATE)


@dataclass(frozen=True)
class Cleaned:
    samples: Samples
    stands_out: bool  # too loud to be what is left of an echo
    faint: bool  # shows no sign of a player at all
    slipped: bool = False  # what stands out is our own voice, at a delay that we did not expect


class Echo:
    """Is given every frame, in order."""

    def __init__(self, canceller: Canceller | None) -> None:
        self._canceller = canceller
        self._speaker = np.zeros(2 * WINDOW, np.float32)
        self._microphone = np.zeros(WINDOW, np.float32)
        self._standing_out = np.zeros(WINDOW, np.float32)
        self._cleaned = np.zeros(_BLOCK, np.float32)  # frames do not divide into blocks, so this runs one block late
        self._uncleaned = 0  # samples
        self._held_back = 0  # samples
        self.delay: int | None = None  # samples
        self._restorer: SpeechRestorer | None = None
        self._passed: deque[bool] = deque(maxlen=SYLLABLE_FRAMES)
        self._peak = 0.0
        self._powers: deque[float] = deque(maxlen=ROOM_FRAMES)
        self._frames = 0
        self._silent_for = float("inf")
        self._spoken = 0.0
        self._spoken_since_leak = 0.0
        self._spoken_unproven = 0.0
        self._relapses = 0.0

    @property
    def audible(self) -> bool:
        """The microphone may be picking up the speaker."""
        return self._silent_for < self._delay_seconds + RINGING_SECONDS

    @property
    def lingers(self) -> bool:
        """Audible, or so lately that a bare room may still ring with it."""
        return self._silent_for < self._delay_seconds + FAINT_RINGING_SECONDS

    @property
    def cancelled(self) -> bool:
        return not self.failed and self._spoken_since_leak >= PROOF_SECONDS

    @property
    def failed(self) -> bool:
        """Once true, it stays true."""
        return self._canceller is None

    @property
    def _delay_seconds(self) -> float:
        if self.delay is None:
            return UNMEASURED_DELAY if self._spoken < PROOF_SECONDS else 0.0  # headphones
        return self.delay / RATE

    def clean(self, frame: Frame) -> Cleaned:
        self._speaker = _shifted(self._speaker, frame.speaker)
        self._microphone = _shifted(self._microphone, frame.microphone)
        samples = self._cancel(self._canceller) if self._canceller else frame.microphone
        self._powers.append(_power(frame.microphone))
        self._peak = max(self._powers[-1], self._peak * PEAK_DECAY)
        room = min(self._powers) * ABOVE_THE_ROOM
        stands_out = _power(samples) > max(self._peak * STANDS_OUT, room)
        self._standing_out = _shifted(self._standing_out, samples * np.float32(stands_out))
        self._count(sounding=_power(frame.speaker) > SOUNDING)
        if self._frames % CHECK_EVERY == 0:
            self._check()
        if self._restorer is None:  # no echo: WebRTC would only cut pieces out of the player
            loud = self._powers[-1] > room
            slipped = loud and self.lingers and self._slipped(frame, self._powers[-1])
            return Cleaned(frame.microphone, stands_out=loud, faint=not loud, slipped=slipped)
        if not self.lingers:
            self._restorer.skip(frame.microphone)
            self._passed.clear()
            return Cleaned(self._microphone[-FRAME - LAG : -LAG], stands_out=True, faint=False)
        whole = self._restorer.whole(frame.microphone, self._speaker, peak=self._peak, echo_only=not stands_out)
        # Each method has its own false alarms, so both must agree. WebRTC may pass only one frame of a short word.
        self._passed.append(stands_out)
        stands_out = (stands_out and self._restorer.unexplained) or (any(self._passed) and self._restorer.syllable)
        slipped = stands_out and self._slipped(frame, self._restorer.power_left)
        return Cleaned(samples if whole is None else whole, stands_out, whole is None and not stands_out, slipped)

    def _slipped(self, frame: Frame, power_left: float) -> bool:
        return left_by_a_copy(self._speaker, frame.microphone) < SLIPPED * power_left

    def _check(self) -> None:
        """Looks for our voice in the last second, before the canceller and after it."""
        if self._silent_for * RATE > WINDOW:
            return
        if (delay := delay_of(self._speaker, self._microphone)) is not None:
            self.delay = delay
            if not (self._restorer and self._restorer.fits(delay)):
                self._leak()  # a new room
                self._restorer = SpeechRestorer(delay, _power(self._microphone) / _power(self._speaker), LAG)
            if self._canceller and not 0 <= delay - self._held_back <= _REACH:
                self._held_back = max(0, delay - _COMFORTABLE)
                self._canceller.reset()
                self._leak()
        if self._canceller and self.delay is not None:
            late = delay_of(self._speaker, self._standing_out)
            if late is not None and abs(late - LAG - self.delay) < FRAME:
                self._leak()

    def _leak(self) -> None:
        self._relapses += self.cancelled
        self._spoken_since_leak = 0.0
        self._standing_out[:] = 0  # counted once
        if self._relapses > MOST_RELAPSES or self._spoken_unproven > GIVE_UP_SECONDS:
            self._canceller = None

    def _count(self, *, sounding: bool) -> None:
        self._frames += 1
        self._silent_for = 0.0 if sounding else self._silent_for + FRAME_SECONDS
        if sounding:
            self._spoken += FRAME_SECONDS
            self._spoken_since_leak += FRAME_SECONDS
            self._spoken_unproven = 0.0 if self.cancelled else self._spoken_unproven + FRAME_SECONDS
            self._relapses = max(0.0, self._relapses - FRAME_SECONDS / FORGIVEN_SECONDS)

    def _cancel(self, canceller: Canceller) -> Samples:
        waiting = self._uncleaned + FRAME
        self._uncleaned = waiting % _BLOCK
        count = waiting - self._uncleaned
        # The microphone goes in a block late, since an echo with no delay at all cannot be cancelled.
        near = self._microphone[-waiting - _BLOCK :][:count]
        far = self._speaker[-waiting - self._held_back :][:count]
        cleaned = np.concatenate([self._cleaned, canceller.process(near, far)])
        self._cleaned = cleaned[FRAME:]
        return cleaned[:FRAME]


def _shifted(history: Samples, new: Samples) -> Samples:
    return np.concatenate([history[len(new) :], new])


def _power(samples: Samples) -> float:
    return float(np.var(samples))
