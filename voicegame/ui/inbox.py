"""What a player does by keys or taps, and the one queue by which everything reaches the loop."""

from __future__ import annotations

import queue
import threading
from dataclasses import dataclass
from typing import TypeAlias

from voicegame.core.message import Message
from voicegame.dialogue.reply import Source

MAX_BACKLOG = 300  # frames: about ten seconds
WAKE_SECONDS = 0.2  # Windows delivers Ctrl-C only between waits


@dataclass(frozen=True)
class Typed:
    text: str
    source: Source = Source.KEYS
    turn_id: int | None = None  # of the turn that it answers; None for whichever is open


@dataclass(frozen=True)
class ReadOut:
    """A button that the player wants to hear before choosing."""

    words: str
    turn_id: int


@dataclass(frozen=True)
class SkipAhead:
    """To the question at the end of the reply."""


Tap: TypeAlias = Typed | ReadOut | SkipAhead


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
class Tick:
    """Time by the wall clock, for one-switch play and the page's steps without a sound device."""

    seconds: float


@dataclass(frozen=True)
class Quit:
    insists: bool = True  # cuts short a goodbye that is already being said


Event: TypeAlias = object  # one of those above, one from session/events.py, or an audio frame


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
