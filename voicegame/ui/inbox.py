"""Everything that can happen to the loop, and the one queue that it arrives by."""

from __future__ import annotations

import queue
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from voicegame.core.message import Message
from voicegame.dialogue.reply import Source

if TYPE_CHECKING:
    from voicegame.speech.audio.frames import Frame
    from voicegame.speech.input.collector import UtteranceCollector
    from voicegame.speech.output.speech_queue import SpeechQueue

MAX_BACKLOG = 300  # frames: about ten seconds
WAKE_SECONDS = 0.2  # Windows delivers Ctrl-C only between waits


@dataclass(frozen=True)
class Begin:
    """The game can start, with ears or without."""

    collector: UtteranceCollector | None = None


@dataclass(frozen=True)
class Typed:
    text: str
    source: Source = Source.KEYS
    turn_id: int | None = None  # of the turn that it answers; None for whichever is open


@dataclass(frozen=True)
class KeyPressed:
    """On a terminal, before the line is finished."""


@dataclass(frozen=True)
class KeyboardClosed:
    pass


@dataclass(frozen=True)
class Notice:
    """Something to tell the player that is no part of the game."""

    message: Message


@dataclass(frozen=True)
class SoundChanged:
    """What works from now on."""

    speech: SpeechQueue | None
    collector: UtteranceCollector | None
    news: tuple[Message, ...] = ()
    mended: bool = False  # the player may have missed the question
    microphone_due: bool = False  # it had worked, so a player with no keyboard is waiting for it


@dataclass(frozen=True)
class LanguageReady:
    """The voice and the recogniser have followed a change of language, or cannot."""

    language: str
    refusal: Message | None = None


@dataclass(frozen=True)
class Tick:
    """Time by the wall clock, for one-switch play without a sound device."""

    seconds: float


@dataclass(frozen=True)
class Quit:
    insists: bool = True  # cuts short a goodbye that is already being said


@dataclass(frozen=True)
class Crashed:
    """A bug in another thread, to be raised where it will be seen."""

    error: Exception


Event: TypeAlias = (
    "Frame | Begin | Typed | KeyPressed | KeyboardClosed | Notice | SoundChanged | LanguageReady | Tick | Quit"
    " | Crashed"
)


class Inbox:
    """Any thread puts; the loop's thread takes. No sender can make it grow without bound."""

    def __init__(self) -> None:
        self._queue: queue.SimpleQueue[tuple[Event, threading.Event | None]] = queue.SimpleQueue()

    def put(self, event: Event) -> None:
        """Safe in a signal handler too."""
        self._queue.put((event, None))

    def hand_over(self, event: Event) -> None:
        """Returns once the loop has taken the event."""
        taken = threading.Event()
        self._queue.put((event, taken))
        taken.wait()

    def offer(self, event: Event) -> None:
        """Drops the event if the loop is stuck, as it is while the terminal is paused."""
        if self._queue.qsize() < MAX_BACKLOG:
            self.put(event)

    def take(self) -> Event:
        while True:
            try:
                event, taken = self._queue.get(timeout=WAKE_SECONDS)
            except queue.Empty:
                continue
            if taken:
                taken.set()
            return event
