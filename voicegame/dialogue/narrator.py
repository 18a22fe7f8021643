"""Messages to lines. It counts what it has said, so that things are explained once and then varied."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from voicegame.core.message import Message
from voicegame.core.settings import Settings
from voicegame.dialogue.reply import Line
from voicegame.language.wording import Wording, split_sentences


class Narrator:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        self.settings = Settings()
        self._times_said: Counter[str] = Counter()

    def preview(self, message: Message) -> Line:
        times_said = 0 if self.settings.talk == "more" else self._times_said[message.id]
        wording = Wording(message.language) if message.language else self.wording
        text = wording.spoken(message, times_said, short=self.settings.talk == "less")
        cue = message.cue if self.settings.cues else None
        return Line(text, split_sentences(text), cue, wording.code, message.snapshot)

    def line(self, message: Message) -> Line:
        line = self.preview(message)
        self._times_said[message.id] += 1
        return line

    def lines(self, messages: Iterable[Message]) -> tuple[Line, ...]:
        return tuple(line for line in map(self.line, messages) if line.text)
