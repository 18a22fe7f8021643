"""The usual way to listen: wait for half a second of quiet, transcribe, and act on whatever matches."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from voicegame.core.hearing import Expectation
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.session.sample_turns import HeardTurn
from voicegame.speech.audio.samples import FRAME, RATE, Samples
from voicegame.speech.input.vad import FRAME_SECONDS, PAUSE_FRAMES, PRE_ROLL_FRAMES, SpeechDetector

WAIT_SECONDS = 0.5


class Endpointer:
    """Has our speech detector, so that no peer loses by inventing words for silence."""

    def __init__(self) -> None:
        self._detector = SpeechDetector()
        self.reset()

    def reset(self) -> None:
        self._detector.reset()
        self._before: deque[Samples] = deque(maxlen=PRE_ROLL_FRAMES)
        self._speech: list[Samples] = []
        self._quiet_frames = 0

    def feed(self, frame: Samples) -> Samples | None:
        """The utterance that this frame ends, if any."""
        self._detector.feed(frame)
        if not (self._detector.talking or self._speech):
            self._before.append(frame)
            return None
        self._speech.append(frame)
        # The detector says that someone is talking until the last frame of its own, shorter pause.
        self._quiet_frames = PAUSE_FRAMES - 1 if self._detector.talking else self._quiet_frames + 1
        if self._quiet_frames * FRAME_SECONDS < WAIT_SECONDS:
            return None
        utterance = np.concatenate([*self._before, *self._speech])
        self._before.clear()
        self._speech = []
        return utterance

    def utterances(self, audio: Samples) -> Iterator[Samples]:
        self.reset()
        padded = np.pad(audio, (0, RATE))
        for frame in padded[: len(padded) // FRAME * FRAME].reshape(-1, FRAME):
            if (utterance := self.feed(frame)) is not None:
                yield utterance


_endpointer = cache(Endpointer)


def hear_plainly(transcribe: Callable[[Samples, Expectation], str], audio: Samples, turn: HeardTurn) -> Verdict:
    texts = []
    for utterance in _endpointer().utterances(audio):
        texts.append(text := transcribe(utterance, turn.expectation))
        meant = turn.parser.heard(plain_words(text))
        if turn.value(meant) is not None:
            return Verdict(Outcome.ACT, meant, text)
    return Verdict(Outcome.IGNORE, None, " ".join(texts))


def plain_words(text: str) -> str:
    return " ".join(re.findall(r"\w+(?:'\w+)*", text.lower()))
