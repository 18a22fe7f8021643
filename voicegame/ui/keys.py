"""A terminal's keys, one at a time. The terminal then no longer edits the line, so that is done here.

prompt_toolkit reads and decodes the keys. It is slow to import, so only the reading thread does that. Its raw mode is
not used, since Ctrl-C and Ctrl-Z would then wait behind other keys whenever the game is busy.
"""

import contextlib
import os
import select
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO, TypeAlias

Show: TypeAlias = Callable[[str], None]

_END_OF_INPUT = "\x1a" if sys.platform == "win32" else "\x04"
# What stays of the line after Backspace (either code), Ctrl-W and Ctrl-U.
_ERASERS: dict[str, Callable[[str], str]] = {
    "\b": lambda line: line[:-1],
    "\x7f": lambda line: line[:-1],
    "\x17": lambda line: line[: line.rstrip().rfind(" ") + 1],
    "\x15": lambda line: "",
}
_POLL_SECONDS = 0.02


def pressed_keys(terminal: TextIO) -> Iterator[str]:
    """The characters that came together. Empty for a key that has none, such as an arrow."""
    from prompt_toolkit.input import create_input
    from prompt_toolkit.keys import Keys

    source = create_input(terminal)
    while not source.closed:
        if sys.platform == "win32":  # select takes only sockets there
            time.sleep(_POLL_SECONDS)
        else:
            select.select([terminal], [], [])
        if presses := source.read_keys() + source.flush_keys():
            yield "".join(press.data for press in presses if len(press.data) == 1 or press.key is Keys.BracketedPaste)


def edited(keys: Iterable[str], show: Show, longest: int) -> Iterator[str]:
    """The finished lines. `show` gets what a terminal would echo, so that a screen reader notices no difference."""
    from prompt_toolkit.utils import get_cwidth

    line = ""
    for burst in keys:
        for key in burst:
            if key in "\r\n":
                show("\r\n")
                yield line
                line = ""
            elif key == _END_OF_INPUT and not line:
                return
            elif key in _ERASERS:
                kept = _ERASERS[key](line)
                show("\b \b" * get_cwidth(line[len(kept) :]))
                line = kept
            elif len(line) < longest and (key.isprintable() or key.isspace()):
                line += key if key.isprintable() else " "
                show(line[-1])


if sys.platform == "win32":
    import msvcrt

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

else:
    import termios
    import tty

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
        usual = termios.tcgetattr(terminal)

        def switch(*, on: bool) -> None:
            with contextlib.suppress(termios.error):  # the window was closed
                if on:
                    tty.setcbreak(terminal, termios.TCSANOW)
                else:
                    termios.tcsetattr(terminal, termios.TCSANOW, usual)

        def on_signal(number: int, _: object) -> None:
            switch(on=False)
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
            signal.signal(number, on_signal)  # back after Ctrl-Z
            switch(on=True)

        signals = (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP)
        watched = [number for number in signals if signal.getsignal(number) is signal.SIG_DFL]
        try:
            for number in watched:
                signal.signal(number, on_signal)
            switch(on=True)
            yield
        finally:
            switch(on=False)
            for number in watched:
                signal.signal(number, signal.SIG_DFL)
