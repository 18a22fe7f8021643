"""Sets up the other ways to play: with a screen reader, and with one switch."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from voicegame.core.message import Message, say
from voicegame.language.wording import Wording
from voicegame.session.listen_mode import Listen
from voicegame.session.loop import Loop
from voicegame.storage.machine import machine_settings
from voicegame.ui import screen_reader
from voicegame.ui.inbox import Event, Inbox, Notice
from voicegame.ui.screen import Screen
from voicegame.ui.switch import Switch, ticking


@dataclass(frozen=True)
class AccessOptions:
    screen_reader: bool | None = False  # None: if one is running
    switch: bool = False
    plain_text: bool = True  # False when the output is for a program, and so must all be printed
    reminders: tuple[Message, ...] = ()  # of how to turn off what an earlier launch turned on


def kept_access(
    *, screen_reader: bool | None, find_screen_reader: bool, switch: bool | None, plain_text: bool
) -> AccessOptions:
    """What the command line gives, which is kept for this machine, and else what was kept."""
    store, reminders = machine_settings(), []

    def chosen(key: str, flag: bool | None, reminder: Message, *, reset: bool = False) -> bool | None:
        kept = store.remembered(key) or ""
        if flag is None and not reset:
            reminders.extend([reminder] if kept == "on" else [])
            return {"on": True, "off": False}.get(kept)
        if (given := {True: "on", False: "off", None: ""}[flag]) != kept:
            store.remember(key, given)
        return flag

    reading = chosen("screen-reader", screen_reader, say("reader-kept"), reset=find_screen_reader)
    return AccessOptions(reading, bool(chosen("switch", switch, say("switch-kept"))), plain_text, tuple(reminders))


class Access:
    """Takes what the command line asks of the sound, and says what is to be used."""

    def __init__(self, options: AccessOptions, *, microphone: bool, speaker: bool, listen: Listen | None) -> None:
        self._options = options
        self._reader = None if options.screen_reader is False else screen_reader.connect()
        self._reading = options.screen_reader
        if self._reading is None:
            self._reading = self._reader is not None or screen_reader.is_running()
        self._switch: Switch | None = None
        self._loop: Loop | None = None
        self.speaker = speaker and not self._reading
        # We have no copy of a screen reader's voice, so we cannot tell it from a player's.
        self.listen = listen or (Listen.PUSH if self._reading else None)
        self.microphone = microphone and not (options.switch and self.listen is Listen.PUSH)
        self._advise_headphones = self._reading and microphone and listen is None

    def screen(self, terminal: Screen, wording: Callable[[], Wording], inbox: Inbox, cleanup: ExitStack) -> Screen:
        """For the loop. Also tells the player how these modes work."""
        screen = self._read_once(terminal) if self._options.plain_text else terminal
        for reminder in self._options.reminders:
            inbox.put(Notice(reminder))
        if self._reading:
            inbox.put(Notice(say("reader-on")))
        if self._advise_headphones:
            inbox.put(Notice(say("reader-headphones")))
        if not self._options.switch:
            return screen
        noises = None
        if self.microphone:
            from voicegame.speech.input.noises import Noises

            noises = Noises()
        inbox.put(Notice(say("switch-keys-or-sound") if noises else say("switch-keys")))
        cleanup.enter_context(ticking(inbox))
        self._switch = Switch(screen, wording, noises)
        return self._switch

    def translate(self, event: Event, loop: Loop) -> list[Event]:
        self._loop = loop
        if self._switch is None:
            return [event]
        return list(self._switch.translate(event, waiting=loop.awaited is not None, has_voice=loop.output.works))

    def _read_once(self, terminal: Screen) -> Screen:
        if self._reader:
            return screen_reader.ReaderScreen(self._reader, terminal)
        if self.speaker and self._options.screen_reader is False and sys.stdout.isatty() and screen_reader.is_running():
            return screen_reader.BlankScreen(terminal, lambda: self._loop is not None and self._loop.output.works)
        return terminal
