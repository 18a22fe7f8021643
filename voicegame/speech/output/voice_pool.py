"""The voices that a player can choose from."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from voicegame.core.message import Message
from voicegame.speech.audio.samples import Sound
from voicegame.speech.output.choose import voice_choices
from voicegame.speech.output.fallback import FallbackVoice
from voicegame.speech.output.protocol import Voice


class VoicePool(FallbackVoice):
    """Speaks as `makers` do. Any other voice of the language starts when first chosen, and falls back on them."""

    def __init__(
        self,
        makers: Sequence[Callable[[], Voice]],
        language: str,
        tell: Callable[[Message], None] | None = None,
        own: Path | None = None,
    ) -> None:
        self._language, self._own = language, own
        self._chosen: dict[int, FallbackVoice] = {}
        self._closed = False
        super().__init__(makers, tell=tell)

    def prefer(self, makers: Sequence[Callable[[], Voice]]) -> None:
        super().prefer(makers)
        if makers:
            self._choices = voice_choices(self._language, self._own)
            self._close_chosen()  # their numbers have moved

    def numbered(self, number: int) -> Voice:
        number %= len(self._choices)
        if number == 0 or self._closed:
            return self
        if number not in self._chosen:
            self._chosen[number] = FallbackVoice([self._choices[number]], last_resort=self)
        return self._chosen[number]

    def close(self) -> None:
        self._closed = True
        self._close_chosen()
        super().close()

    def _close_chosen(self) -> None:
        while self._chosen:
            self._chosen.popitem()[1].close()


class LanguageVoices:
    """A pool for each language, made when that language is first spoken."""

    def __init__(self, make_pool: Callable[[str], VoicePool], language: str) -> None:
        self._make_pool = make_pool
        self._first = language
        self._pools = {language: make_pool(language)}
        self._lock = threading.Lock()

    def speaking(self, language: str | None = None) -> VoicePool:
        language = language or self._first
        with self._lock:
            if language not in self._pools:
                self._pools[language] = self._make_pool(language)
            return self._pools[language]

    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        return self.speaking().synthesise(text, speed)

    def close(self) -> None:
        with self._lock:
            for pool in self._pools.values():
                pool.close()
