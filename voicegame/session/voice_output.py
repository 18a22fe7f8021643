"""Speaks the game's lines, and has the likely next ones ready."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from voicegame.core.languages import FALLBACK
from voicegame.core.message import Message, Problem
from voicegame.core.settings import Settings
from voicegame.dialogue.reply import Line, Reply
from voicegame.language.wording import Wording, split_sentences
from voicegame.session.prefetch import SpeechPrefetch

if TYPE_CHECKING:  # silent keyboard play imports nothing that touches sound
    from voicegame.speech.output.speech_queue import Sentence, SpeechQueue


class VoiceOutput:
    """Does nothing while there is no speaker."""

    def __init__(self, speech: SpeechQueue | None) -> None:
        self.speech = speech
        self.prefetch = SpeechPrefetch()
        self._language = self._latest_language = FALLBACK  # of play, and of the last line
        self._failed = False
        self._openings: list[Sentence] = []  # the first sentence of each line of the latest reply
        self.question: Sentence | None = None  # of those, the one with which its question begins

    @property
    def works(self) -> bool:
        return self.speech is not None and not self._failed

    @property
    def talking(self) -> bool:
        return self.speech is not None and self.speech.speaking

    @property
    def line_spoken(self) -> int | None:
        """The number of the latest reply's line that is being said, or is about to be. None without a voice."""
        if not (self.speech and self.works and self._openings):
            return None
        if not self.talking:
            return len(self._openings)
        return max(0, sum(not self.speech.is_waiting(opening) for opening in self._openings) - 1)

    def adjust(self, settings: Settings) -> None:
        if self.speech:
            self.speech.settings = settings

    def say(self, line: Line, language_of_play: str) -> Sentence | None:
        self._language, self._latest_language = language_of_play, line.language
        if self.speech is None:
            return None
        self.speech.language = language_of_play
        return self.speech.say(line.sentences, line.cue, line.language)

    def tell(self, reply: Reply, language_of_play: str) -> None:
        self._openings = [opening for line in reply.lines if (opening := self.say(line, language_of_play))]
        self.question = self._openings[reply.question_at] if self._openings else None

    def skip_to_question(self) -> None:
        if self.speech and self.question:
            self.speech.skip_to(self.question)

    def clear(self) -> None:
        if self.speech:
            self.speech.clear()

    def expect(self, likeliest_first: Iterable[str]) -> None:
        self.prefetch = SpeechPrefetch(likeliest_first)

    def prepare(self, sentence: str | None) -> None:
        if self.speech and sentence:
            self.speech.prepare(sentence)

    def idle(self, seconds: float) -> None:
        if self.speech:
            self.prefetch.step(self.speech, seconds)

    def advance(self, played: int = 0) -> Message | None:
        """Hands on what is ready. Returns why the voice is silent, the first time that it is."""
        if self.speech is None:
            return None
        try:
            self.speech.advance(played)
        except Problem as problem:
            if self._failed:
                return None
            # Better than silence for one who cannot read: say why in a voice that may still work.
            only_that_line = self._latest_language != self._language
            language = self._language if only_that_line else FALLBACK
            if language != self._latest_language:
                self.speech.say(split_sentences(Wording(language).spoken(problem.message)), language=language)
            self._failed, self._latest_language = not only_that_line, language
            return problem.message
        return None
