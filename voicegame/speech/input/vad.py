"""Finds the stretches of speech in a stream of frames."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.speech.audio.samples import FRAME, RATE, Samples
from voicegame.speech.input.babble import AUDIBLE, finished_burst
from voicegame.speech.input.silero import Silero

FRAME_SECONDS = FRAME / RATE

# Silero's probability that starts speech, and the lower one that keeps it going. A single frame is enough to start:
# a quiet "no" gives little more, and a false start costs only one recognition.
SPEECH_STARTS = 0.3
SPEECH_GOES_ON = 0.2
# Silero notices a soft first sound ("f", "s", "th") late, so audio from before the onset is kept.
PRE_ROLL_FRAMES = 10
# Longer than the silence inside a word like "six", and short enough for a quick reply.
PAUSE_FRAMES = 7
# Enough after a sentence that is already known to be whole.
SHORT_PAUSE_FRAMES = 5
# Silero goes on for a tenth of a second after a word, so a frame with less than this share of its power is quiet.
FADED = 0.0003
# Recognising can begin sooner, at a lull, if nothing louder than this share of the speech's power follows.
LULL_FRAMES = 2
INAUDIBLE = 0.003
# Nobody talks to a game for this long in one breath.
LONGEST_SECONDS = 8.0
# Silero misses soft voices and far microphones, so what it hears is turned up towards this peak, within a limit.
COMFORTABLE_PEAK = 0.3
MOST_GAIN = 8.0
# Silero may be this early by itself. Any more, before speech that stands out, was a murmur of voices. From then on,
# speech must also have this many times the murmur's power to start.
MURMUR_FRAMES = 6
ONSET_IN_MURMUR = 4.0

_PEAK_DECAY = 0.98  # each frame; halves in about a second
_ROOM_FRAMES = 30  # the room's level is taken from the second before the speech
_LOUDEST_FRAMES = 8  # and the speaker's from their loudest quarter of a second
_RECENT_FRAMES = 4  # enough to even out a murmur
_CROWD_FRAMES = 110  # a sentence, and some murmur before it
_SILENCE = 1e-10  # power; keeps digital silence out of a division


@dataclass(frozen=True)
class Segment:
    """Speech from an onset to the next pause, with a little of the quiet on either side."""

    audio: Samples
    seconds: float  # of speech, without that quiet
    above_noise_db: float
    endless: bool  # a piece of talk that ran past LONGEST_SECONDS


class SpeechDetector:
    def __init__(self) -> None:
        self._silero = Silero()
        self._peak = 0.0
        self._before: deque[Samples] = deque(maxlen=_ROOM_FRAMES)
        self._speech: list[Samples] = []
        self._quiet_frames = 0
        self._endless = False
        self._powers: deque[float] = deque(maxlen=_CROWD_FRAMES)  # since the last stretch
        self._murmur = 0.0  # its power, once a speaker has been picked out of one

    @property
    def talking(self) -> bool:
        return bool(self._speech)

    def at_lull(self) -> Segment | None:
        """The speech so far, while it may have ended."""
        return self._segment(endless=False) if self.talking and self._quiet_frames >= LULL_FRAMES else None

    def reset(self) -> None:
        self._silero.reset()
        self._peak = 0.0
        self._before.clear()
        self._speech = []
        self._quiet_frames = 0
        self._endless = False
        self._powers.clear()
        self._murmur = 0.0

    def feed(self, frame: Samples, *, gated: bool = False, whole: bool = False) -> Segment | None:
        """Returns the stretch that this frame ends, if any. A `gated` signal may fall silent within a word.

        `whole` says that the speech so far is known to be a whole sentence.
        """
        frame = frame.copy()  # sound cards use their buffers again
        probability = self._silero.probability(self._turned_up(frame))
        self._powers.append(float(frame.var()) + _SILENCE)
        speech = self._above_murmur() and probability >= (SPEECH_GOES_ON if self.talking else SPEECH_STARTS)
        speech &= gated or self._powers[-1] > FADED * max(list(self._powers)[-len(self._speech) - 1 :])
        self._quiet_frames = 0 if speech else self._quiet_frames + 1
        paused = self._quiet_frames >= (SHORT_PAUSE_FRAMES if whole else PAUSE_FRAMES)
        if not (speech or self.talking):
            self._before.append(frame)
            self._endless &= not paused
            return None
        self._speech.append(frame)
        if speech or paused:
            paused |= self._cut_from_babble()
        too_long = len(self._speech) * FRAME_SECONDS >= LONGEST_SECONDS
        if not (paused or too_long):
            return None
        segment = self._segment(endless=self._endless or too_long)
        self._endless = not paused
        self._before.clear()
        self._before.extend(self._speech[-PAUSE_FRAMES:])
        self._speech = []
        self._powers.clear()
        return segment

    def _above_murmur(self) -> bool:
        if not self._murmur:
            return True
        powers = list(self._powers)
        if len(powers) >= _ROOM_FRAMES and np.mean(powers[-_ROOM_FRAMES:]) < self._murmur / AUDIBLE:
            self._murmur = 0.0  # it has died down
        recent = sum(powers[-_RECENT_FRAMES:]) / _RECENT_FRAMES
        return recent > self._murmur * (AUDIBLE if self.talking else ONSET_IN_MURMUR)

    def _cut_from_babble(self) -> bool:
        """If Silero took a murmur for part of the speech, keeps only what stood out of it."""
        burst = finished_burst(np.array(self._powers, dtype=np.float32))
        if burst is None:
            return False
        length = len(self._powers) - burst.start
        if len(self._speech) < length + MURMUR_FRAMES:
            return False
        self._before.extend(self._speech[:-length])
        self._speech = self._speech[-length:]
        self._murmur, self._endless, self._quiet_frames = burst.murmur, False, PAUSE_FRAMES
        return True

    def _turned_up(self, frame: Samples) -> Samples:
        self._peak = max(float(np.abs(frame).max()), self._peak * _PEAK_DECAY, COMFORTABLE_PEAK / MOST_GAIN)
        return frame * np.float32(max(1.0, COMFORTABLE_PEAK / self._peak))

    def _segment(self, *, endless: bool) -> Segment:
        before = list(self._before)
        room = np.median(_powers([*before, *self._speech[-PAUSE_FRAMES:]]))
        loudest = np.convolve(_powers(self._speech), np.ones(_LOUDEST_FRAMES)).max() / _LOUDEST_FRAMES
        # Whisper mishears a word at the very start of its window, as when speech follows a reset at once.
        missing = np.zeros(max(0, PRE_ROLL_FRAMES - len(before)) * FRAME, dtype=np.float32)
        return Segment(
            audio=np.concatenate([missing, *before[-PRE_ROLL_FRAMES:], *self._speech]),
            seconds=(len(self._speech) - self._quiet_frames) * FRAME_SECONDS,
            above_noise_db=float(10 * np.log10(loudest / room)),
            endless=endless,
        )


def adds_nothing(audio: Samples, beginning: Samples) -> bool:
    """Whether the audio is its beginning and then only quiet."""
    if not np.array_equal(audio[: len(beginning)], beginning):
        return False
    powers = _powers(list(audio.reshape(-1, FRAME)))
    return bool(powers[len(beginning) // FRAME :].max(initial=0) <= INAUDIBLE * powers.max())


def _powers(frames: list[Samples]) -> Samples:
    return np.asarray(np.var(frames, axis=1) + _SILENCE, dtype=np.float32)
