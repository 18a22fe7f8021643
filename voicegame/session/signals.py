"""Turns the ways of being stopped into events, so that none lands in the middle of a move and each gets a goodbye."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from voicegame.dialogue.reply import Line, Reply, Turn
from voicegame.ui.inbox import Inbox, Quit
from voicegame.ui.screen import Screen

# A closing terminal shows in several ways at once, and none of them may cut the goodbye short.
_TERMINAL_GONE = Quit(insists=False)
_SIGNALS = {"SIGINT": Quit(), "SIGTERM": Quit(), "SIGBREAK": Quit(), "SIGHUP": _TERMINAL_GONE}


@contextmanager
def signals_quit(inbox: Inbox) -> Iterator[None]:
    with ExitStack() as cleanup:
        for name, event in _SIGNALS.items():
            number = getattr(signal, name, None)
            under_nohup = name == "SIGHUP" and number and signal.getsignal(number) is signal.SIG_IGN
            if number and not under_nohup:
                before = signal.signal(number, lambda *_, event=event: inbox.put(event))
                cleanup.callback(signal.signal, number, before)
        yield


class ClosableScreen:
    """Says goodbye, aloud if nothing else, once standard output can no longer be written."""

    def __init__(self, screen: Screen, inbox: Inbox) -> None:
        self._screen = screen
        self._inbox = inbox

    def reply(self, reply: Reply) -> None:
        with self._quitting_if_closed():
            self._screen.reply(reply)

    def line(self, line: Line) -> None:
        with self._quitting_if_closed():
            self._screen.line(line)

    def turn(self, turn: Turn) -> None:
        with self._quitting_if_closed():
            self._screen.turn(turn)

    @contextmanager
    def _quitting_if_closed(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), sys.stdout.fileno())  # or Python complains as it exits
            self._inbox.put(_TERMINAL_GONE)
