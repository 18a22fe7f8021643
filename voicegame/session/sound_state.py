"""Which of the devices, the voice and the recogniser work. Any thread reports; the loop learns of it in that order."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from voicegame.core.message import Message
from voicegame.session.device_news import device_news, is_loss
from voicegame.session.events import Begin, SoundChanged
from voicegame.speech.audio.device_monitor import Sides
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.ui.inbox import Inbox, Notice

if TYPE_CHECKING:
    from voicegame.speech.input.collector import UtteranceCollector


class SoundState:
    """Sends exactly one Begin, and then each change."""

    def __init__(self, inbox: Inbox, wanted: Sides, *, words: bool) -> None:
        self.speech: SpeechQueue | None = None
        self._inbox, self._wanted, self._words = inbox, wanted, words
        self._lock = threading.Lock()
        self._sides: Sides | None = None
        self._collector: UtteranceCollector | None = None
        self._had_switch = False  # a microphone that listened for any sound
        self._begun = False

    def devices_changed(self, sides: Sides, impossible: Message | None) -> None:
        with self._lock:
            before, self._sides = self._sides, sides
            self._had_switch |= sides.microphone and not self._words
            news = [impossible] if impossible else device_news(self._wanted, before, sides)
            if before:
                self._publish(news, recovered=not is_loss(before, sides))
                return
            for message in news:
                self._inbox.put(Notice(message))
            if not (sides.microphone and self._words):  # else the game begins once there is a recogniser
                self._begin()

    def hearing_changed(self, collector: UtteranceCollector | None, *news: Message) -> None:
        with self._lock:
            self._collector = collector
            if not self._begun:
                self._begin()
            elif collector or news:
                self._publish(news, recovered=bool(collector and news))

    def _begin(self) -> None:
        self._begun = True
        heard = self._sides and self._sides.microphone
        self._inbox.put(Begin(self._collector if heard else None))
        if self._collector and not heard:  # lost while the model was being fetched
            self._publish((), recovered=False)

    def _publish(self, news: Sequence[Message], *, recovered: bool) -> None:
        sides = self._sides or Sides()
        speech, collector = self.speech if sides.speaker else None, self._collector if sides.microphone else None
        due = not sides.microphone and (self._collector is not None or self._had_switch)
        self._inbox.put(SoundChanged(speech, collector, tuple(news), recovered, microphone_due=due))
