"""Whisper base as faster-whisper runs it, on the same int8 weights as ours."""

from faster_whisper import WhisperModel

from voicegame.core.hearing import Expectation
from voicegame.speech.audio.samples import Samples
from voicegame.speech.models.locate import find_recogniser

MOST_TOKENS = 48  # or noise can keep it writing for many seconds


class StockWhisper:
    def __init__(self, threads: int) -> None:
        folder = find_recogniser("en", "whisper", None).folder
        self._model = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)

    def transcribe(self, audio: Samples, expectation: Expectation) -> str:
        """At its quickest settings: told the language, greedy, and with no second tries."""
        segments, _ = self._model.transcribe(
            audio, expectation.language, beam_size=1, temperature=0, without_timestamps=True, max_new_tokens=MOST_TOKENS
        )
        return "".join(segment.text for segment in segments).strip()
