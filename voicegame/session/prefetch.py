"""Has the likely replies synthesised before they are needed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voicegame.speech.output.speech_queue import SpeechQueue

MOST_SENTENCES = 20  # synthesised for one turn; after them the game idles
# A voice cannot be stopped in mid-sentence. One this short is done before a player who starts now has been understood.
LONGEST_SENTENCE = 48  # characters
AFTER_A_KEY_SECONDS = 3.0


class SpeechPrefetch:
    def __init__(self, likeliest_first: Iterable[str] = ()) -> None:
        self._sentences = iter(likeliest_first)
        self._left = MOST_SENTENCES
        self._wait = 0.0

    def someone_types(self) -> None:
        self._wait = AFTER_A_KEY_SECONDS

    def step(self, speech: SpeechQueue, seconds: float) -> None:
        """For each frame in which nobody is speaking to the game."""
        self._wait -= seconds
        if self._wait <= 0 and self._left and speech.idle:
            sentence = next(self._sentences, None)
            if sentence and len(sentence) <= LONGEST_SENTENCE:
                self._left -= speech.prepare(sentence)
