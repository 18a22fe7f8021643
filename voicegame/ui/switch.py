"""One-switch mode: the choices are read in turn, and any key or sound picks the one just read."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from voicegame.core.message import Message, say
from voicegame.dialogue.reply import Line, Reply, Source, Turn
from voicegame.language.wording import Wording
from voicegame.ui.inbox import Event, Inbox, KeyboardClosed, KeyPressed, Notice, Tick, Typed
from voicegame.ui.screen import Screen

if TYPE_CHECKING:
    from voicegame.speech.audio.frames import Frame
    from voicegame.speech.input.noises import Noises

GAP_SECONDS = 1.8  # after each choice, times the player's patience
LEAD_SECONDS = 0.6  # between the question and the first choice
LATE_SECONDS = 0.3  # nobody reacts to a choice this soon, so the press was meant for the one before
COOL_DOWN_SECONDS = 0.5  # a tremor or a held key is one press
READING_SPEED = 15.0  # characters a second, for text that we do not speak ourselves
IDLE_ROUNDS = 3
TICK_SECONDS = 0.05
FRAMELESS_SECONDS = 0.5  # with no audio frame for this long, ticks are the clock


class Switch:
    """A screen, to learn the choices, and a filter on the events that go to the loop."""

    def __init__(self, screen: Screen, wording: Callable[[], Wording], noises: Noises | None = None) -> None:
        self._screen = screen
        self._wording = wording
        self._noises = noises
        self._choices: tuple[str, ...] = ()
        self._wake_with: str | None = None  # while resting
        self._read = 0  # how many choices, counting on through the rounds
        self._gap = GAP_SECONDS
        self._unread = 0  # characters that were shown since the last choice began, or since the last press
        self._waited = 0.0
        self._since_choice = 0.0
        self._since_press = COOL_DOWN_SECONDS
        self._since_frame = FRAMELESS_SECONDS
        self._single_keys = False

    def reply(self, reply: Reply) -> None:
        self._screen.reply(reply)
        self._unread += sum(len(line.text) for line in reply.lines)
        self._gap, self._read, self._waited = GAP_SECONDS * reply.settings.patience, 0, 0.0
        self._choices, self._wake_with = (), None
        if turn := reply.turn:
            commands = map(self._wording().text, [say("switch-repeat"), say("switch-undo"), say("switch-goodbye")])
            self._choices = tuple(dict.fromkeys([*turn.choices, *commands]))
            self._wake_with = self._choices[0] if turn.expect == "rest" else None

    def line(self, line: Line) -> None:
        self._screen.line(line)
        self._unread += len(line.text)

    def turn(self, turn: Turn) -> None:
        self._screen.turn(turn)

    def translate(self, event: Event, *, waiting: bool, has_voice: bool) -> Iterator[Event]:
        """What the loop is to get in place of the event. `waiting` says that the game has finished speaking."""
        match event:
            case Tick(seconds):
                self._since_frame += seconds
                if self._since_frame > FRAMELESS_SECONDS:
                    yield from self._pass_time(seconds, waiting, has_voice)
            case KeyPressed():
                self._single_keys = True
                yield from self._press()
            case Typed(_, Source.KEYS) if self._single_keys:
                pass  # each of its keys was a press already
            case Typed(text, Source.KEYS) if not text.strip():
                yield from self._press()
            case KeyboardClosed() if self._noises and has_voice:
                pass  # the player can still make a sound
            case _:
                yield event
                if frame := _as_frame(event):
                    self._since_frame = 0.0
                    pressed = list(self._press()) if self._noises and self._noises.begins_in(frame) else []
                    yield from pressed or self._pass_time(frame.seconds, waiting, has_voice)

    def _pass_time(self, seconds: float, waiting: bool, has_voice: bool) -> Iterator[Event]:
        self._since_press += seconds
        self._since_choice += seconds
        if not waiting or self._wake_with:
            return
        self._waited += seconds
        reading = 0.0 if has_voice else self._unread / READING_SPEED
        if self._waited >= reading + (self._gap if self._read else LEAD_SECONDS):
            yield Notice(self._next_words())

    def _next_words(self) -> Message:
        self._unread, self._waited, self._since_choice = 0, 0.0, 0.0
        if self._read >= IDLE_ROUNDS * len(self._choices):
            self._wake_with = self._wording().text(say("switch-repeat"))
            return say("switch-resting")
        self._read += 1
        return say("switch-choice", words=self._choices[(self._read - 1) % len(self._choices)])

    def _press(self) -> Iterator[Event]:
        too_soon, self._since_press = self._since_press < COOL_DOWN_SECONDS, 0.0
        if too_soon or not self._choices:
            return
        self._unread = 0
        if self._wake_with:
            yield Typed(self._wake_with)
        elif self._read == 0:  # skips the rest of the reply
            yield KeyPressed()
        else:
            late = self._read > 1 and self._since_choice < LATE_SECONDS
            yield Typed(self._choices[(self._read - 1 - late) % len(self._choices)])


def _as_frame(event: Event) -> Frame | None:
    """Without importing Frame, which would load an audio library in silent play."""
    return cast("Frame", event) if hasattr(event, "played") else None


@contextmanager
def ticking(inbox: Inbox) -> Iterator[None]:
    """A clock for when there is no sound device. It stands still while the loop does."""
    over = threading.Event()

    def tick() -> None:
        while not over.wait(TICK_SECONDS):
            inbox.hand_over(Tick(TICK_SECONDS))

    threading.Thread(target=tick, name="clock", daemon=True).start()
    try:
        yield
    finally:
        over.set()
