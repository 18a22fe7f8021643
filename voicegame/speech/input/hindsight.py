"""Finds a player in the game's first words, which were spoken before its echo could be cancelled.

The frames are kept until the room is known. The echo is then subtracted from them with what the later ones taught.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.speech.audio.frames import Frame
from voicegame.speech.audio.samples import FRAME, RATE, Samples
from voicegame.speech.input.echo import ABOVE_THE_ROOM, LAG, PEAK_DECAY, SLIPPED
from voicegame.speech.input.echo_search import WINDOW, delay_of, left_by_a_copy
from voicegame.speech.input.subtraction import ABOVE_THE_REST, LEAD, SYLLABLE_FRAMES, Subtraction

MOST_MISSED = 4 * RATE // FRAME  # frames; nobody still waits for an answer to older speech
CONTEXT = WINDOW // FRAME  # frames before those, whose echo may be in them
LESSONS = 2  # passes over the frames before the one that counts
WELL_EXPLAINED = 10 ** (-12 / 10)  # the share of the echo that may usually be left
LEAST_PLAYER = 10 ** (-18 / 10)  # against the recent peak
FAINTEST = 10 ** (-27 / 10)  # against the loudest frame
# A player's voice has a correlation under 0.1 with the echo. What a distorted or shifted echo leaves has over 0.2.
RELATED = 0.15
MARGIN = 6  # frames around a player's loud ones, for the soft sounds of a word


@dataclass(frozen=True)
class Missed:
    frames: list[Samples]  # up to the present, and silent wherever no player spoke
    ago: float  # seconds since the player began


class Hindsight:
    def __init__(self, unknown_seconds: float) -> None:
        """The first `unknown_seconds` may hold the echo of words that were played before the first frame."""
        self._frames: deque[Frame] = deque(maxlen=MOST_MISSED + CONTEXT)
        self._unknown = round(unknown_seconds * RATE / FRAME)
        self._missed = 0

    def keep(self, frame: Frame, *, wanted: bool) -> None:
        self._frames.append(frame)
        self._unknown = CONTEXT if frame.dropout else self._unknown - 1
        self._missed = min(self._missed + 1, MOST_MISSED) if wanted and self._unknown < 0 else 0

    def forget(self) -> None:
        """All that was said so far has been dealt with."""
        self._missed = 0

    def player(self, delay: int | None) -> Missed | None:
        """`delay` is the echo's in samples, or None where there is no echo."""
        if self._missed < SYLLABLE_FRAMES:
            return None
        microphone = np.array([frame.microphone for frame in self._frames])
        speaker = np.pad(np.concatenate([frame.speaker for frame in self._frames]), (2 * WINDOW, 0))
        rest = microphone if delay is None else _without_echo(microphone, speaker, delay)
        loud = _loud(microphone, rest, has_echo=delay is not None)
        loud[: -self._missed] = False
        loud &= _around(np.convolve(loud, np.ones(SYLLABLE_FRAMES), "same") > SYLLABLE_FRAMES / 2, SYLLABLE_FRAMES // 2)
        if not loud.any() or _is_ours(rest, loud, microphone, speaker):
            return None
        spoken = (rest * _around(loud, MARGIN)[:, None]).ravel()
        if delay is not None:  # as late as the cleaned frames that will follow
            spoken = np.pad(spoken, (LAG, 0))[: len(spoken)]
        first = int(loud.argmax())
        return Missed(list(spoken.reshape(-1, FRAME)[max(0, first - MARGIN) :]), (len(loud) - first) * FRAME / RATE)


def _without_echo(microphone: Samples, speaker: Samples, delay: int) -> Samples:
    played = speaker[2 * WINDOW - FRAME - max(0, delay - LEAD) :]
    subtraction = Subtraction(float(microphone.var() / (played.var() + 1e-10)))
    for _ in range(LESSONS + 1):
        subtraction.rewind()
        rest = [subtraction.process(frame, played[at * FRAME :][: 2 * FRAME]) for at, frame in enumerate(microphone)]
    return np.array(rest)


def _loud(microphone: Samples, rest: Samples, *, has_echo: bool) -> np.ndarray:
    """The frames that hold more than the room's noise and the usual rest of the echo."""
    heard, left = microphone.var(axis=1), rest.var(axis=1)
    loud: np.ndarray = left > heard.min() * ABOVE_THE_ROOM + 1e-10
    if not has_echo:
        return loud
    peak = np.array([(heard[: at + 1] * PEAK_DECAY ** np.arange(at, -1, -1)).max() for at in range(len(heard))])
    share = left / (peak + 1e-10)
    echo = (microphone - rest).var(axis=1)
    usual = np.median(share[echo >= echo.max() / 100])
    loud &= (share > max(usual * ABOVE_THE_REST, LEAST_PLAYER)) & (left > FAINTEST * heard.max())
    return loud if usual < WELL_EXPLAINED else np.zeros_like(loud)


def _is_ours(rest: Samples, loud: np.ndarray, microphone: Samples, speaker: Samples) -> bool:
    """What is left is the game's voice after all, as when the echo's delay changed or the microphone clipped."""
    left, echo = rest[loud].ravel(), (microphone - rest)[loud].ravel()
    if abs(left @ echo) > RELATED * np.linalg.norm(left) * np.linalg.norm(echo):
        return True
    suspect = np.pad((rest * loud[:, None]).ravel(), (2 * WINDOW, 0))
    for end in range(len(speaker), 2 * WINDOW, -WINDOW // 4):
        if delay_of(speaker[end - 2 * WINDOW : end], suspect[end - WINDOW : end]) is not None:
            return True
    return any(
        left_by_a_copy(speaker[: 2 * WINDOW + (at + 1) * FRAME], microphone[at]) < SLIPPED * rest[at].var()
        for at in np.flatnonzero(loud)
    )


def _around(marks: np.ndarray, frames: int) -> np.ndarray:
    return np.convolve(marks, np.ones(2 * frames + 1))[frames:-frames] > 0
