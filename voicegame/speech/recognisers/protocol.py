from typing import Protocol

from voicegame.core.hearing import Expectation, Hearing
from voicegame.speech.audio.samples import Samples


class Recogniser(Protocol):
    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        """Scored readings of one utterance at 16 kHz."""
        ...
