"""Several voices as one."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from voicegame.core.message import Message, Problem, say
from voicegame.speech.audio.samples import Sound
from voicegame.speech.output.protocol import Voice
from voicegame.speech.worker import VoiceWorker

TIMEOUT = 15.0  # seconds for one sentence
GIVE_UP_AFTER = 2  # failures in a row; after the first, the voice is restarted for the next sentence
RETRY_AFTER = 60.0  # seconds, for a voice that was given up
NO_VOICE_FOR_LANGUAGE = "voices-none-for-language"


class FallbackVoice:
    """Speaks each sentence with the best voice that manages it. Each voice has a child process, started on demand."""

    def __init__(
        self,
        makers: Sequence[Callable[[], Voice]],
        timeout: float = TIMEOUT,
        last_resort: Voice | None = None,
        tell: Callable[[Message], None] | None = None,
    ) -> None:
        self._tell = tell  # once, that another voice has taken over
        self._failed_at: dict[VoiceWorker, float] = {}
        self._last_resort = last_resort
        self._timeout = timeout
        self._why_silent = say("sound-no-voice")
        self._failures: dict[VoiceWorker, int] = {}
        self._voices: list[VoiceWorker] = []
        self.prefer(makers)

    def prefer(self, makers: Sequence[Callable[[], Voice]]) -> None:
        """Puts newly installed voices first."""
        self._voices = [VoiceWorker(make, self._timeout) for make in makers] + self._voices

    def warm_up(self) -> None:
        """Loads the best voice before it is needed. A failure will show again at the first sentence."""
        with suppress(Problem):
            self._voices[0].start()

    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        for voice in self._voices:
            failures = self._failures.pop(voice, 0)
            if failures < GIVE_UP_AFTER or self._worth_another_try(voice, failures):
                try:
                    sound = voice.synthesise(text, speed)
                except Problem as problem:
                    if problem.message.id == NO_VOICE_FOR_LANGUAGE:
                        self._why_silent = problem.message
                    failures += 1
                    self._failed_at[voice] = time.monotonic()
                else:
                    self._report_fallback()
                    return sound
            self._failures[voice] = failures
        if self._last_resort:
            return self._last_resort.synthesise(text, speed)
        raise Problem(self._why_silent)

    def _worth_another_try(self, voice: VoiceWorker, failures: int) -> bool:
        """Ever more seldom, since a voice that hangs holds up a sentence each time."""
        return time.monotonic() - self._failed_at[voice] > RETRY_AFTER * (1 << (failures - GIVE_UP_AFTER))

    def _report_fallback(self) -> None:
        if self._tell and max(self._failures.values(), default=0) >= GIVE_UP_AFTER:
            self._tell(say("sound-other-voice"))
            self._tell = None

    def close(self) -> None:
        for voice in self._voices:
            voice.close()
