"""A terminal's keys, one at a time. The terminal then no longer edits the line, so that is done here."""

import contextlib
import os
import re
import signal
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

Show: TypeAlias = Callable[[str], None]

_ARROWS_AND_THE_LIKE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.)")
_END_OF_INPUT = "\x1a" if sys.platform == "win32" else "\x04"
# What stays of the line after Backspace (either code), Ctrl-W and Ctrl-U.
_ERASERS: dict[str, Callable[[str], str]] = {
    "\b": lambda line: line[:-1],
    "\x7f": lambda line: line[:-1],
    "\x17": lambda line: line[: line.rstrip().rfind(" ") + 1],
    "\x15": lambda line: "",
}
_POLL_SECONDS = 0.02


def edited(keys: Iterable[str], show: Show, longest: int) -> Iterator[str]:
    """The finished lines. `show` gets what a terminal would echo, so that a screen reader notices no difference."""
    line = ""
    for burst in keys:
        for key in _ARROWS_AND_THE_LIKE.sub("", burst):
            if key in "\r\n":
                show("\r\n")
                yield line
                line = ""
            elif key == _END_OF_INPUT and not line:
                return
            elif key in _ERASERS:
                kept = _ERASERS[key](line)
                show("\b \b" * sum(map(_columns, line[len(kept) :])))
                line = kept
            elif len(line) < longest and (key.isprintable() or key.isspace()):
                line += key if key.isprintable() else " "
                show(line[-1])


def _columns(letter: str) -> int:
    return 0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in "WF" else 1


if sys.platform == "win32":
    import msvcrt

    _SCAN_CODES = "GHIKMOPQRS\x85\x86"  # of the arrows and their neighbours, which come after the code of "à"

    @contextlib.contextmanager
    def single_keys() -> Iterator[Show | None]:
        """None unless input is a console, whose mode is left as it is."""

        def show(text: str) -> None:
            for letter in text:
                msvcrt.putwch(letter)

        yield show if sys.stdin.isatty() and _is_console() else None

    def _is_console() -> bool:
        """NUL passes for a terminal too."""
        import ctypes

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))

    def pressed_keys(standard_input: Iterable[bytes]) -> Iterator[str]:
        """From the console itself, since standard input has only whole lines."""
        while True:
            while not msvcrt.kbhit():  # waiting inside getwch would swallow Ctrl-C
                time.sleep(_POLL_SECONDS)
            key = msvcrt.getwch()
            if key in "\0\xe0":
                second = msvcrt.getwch()
                key = "" if key == "\0" or second in _SCAN_CODES else key + second
            yield key

else:
    import codecs
    import termios

    @contextlib.contextmanager
    def single_keys() -> Iterator[Show | None]:
        """None unless input is a terminal. Its settings are put back at the end, and on a signal to end or suspend."""
        with contextlib.ExitStack() as cleanup:
            try:
                terminal = os.open(os.ttyname(sys.stdin.fileno()), os.O_WRONLY | os.O_NOCTTY)
            except (OSError, ValueError):
                terminal = None
            if terminal is None:
                yield None
                return
            cleanup.callback(os.close, terminal)
            cleanup.enter_context(_unbuffered(terminal))

            def show(text: str) -> None:
                os.write(terminal, text.encode(sys.stdin.encoding, "replace"))

            yield show

    @contextlib.contextmanager
    def _unbuffered(terminal: int) -> Iterator[None]:
        usual, ours = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
        ours[3] &= ~(termios.ICANON | termios.ECHO)
        ours[6][termios.VMIN], ours[6][termios.VTIME] = 1, 0

        def switch(*, on: bool) -> None:
            with contextlib.suppress(termios.error):  # the window was closed
                termios.tcsetattr(terminal, termios.TCSANOW, ours if on else usual)

        def obey(number: int, _: object) -> None:
            switch(on=False)
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
            signal.signal(number, obey)  # back after Ctrl-Z
            switch(on=True)

        signals = (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP)
        watched = [number for number in signals if signal.getsignal(number) is signal.SIG_DFL]
        try:
            for number in watched:
                signal.signal(number, obey)
            switch(on=True)
            yield
        finally:
            switch(on=False)
            for number in watched:
                signal.signal(number, signal.SIG_DFL)

    def pressed_keys(standard_input: Iterable[bytes]) -> Iterator[str]:
        return codecs.iterdecode(standard_input, sys.stdin.encoding, errors="replace")
