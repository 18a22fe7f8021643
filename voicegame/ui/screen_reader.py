"""Finds a screen reader, and sees that each line is spoken once: by it or by us."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Line, Reply, Turn
from voicegame.ui.screen import Screen

# Prism's names. Its other back ends are speech engines, which are there whether or not anyone uses a screen reader.
READERS = {"NVDA", "JAWS", "VOICE_OVER", "ORCA", "ZDSR", "BOY_PC_READER", "PC_TALKER", "SENSE_READER", "SYSTEM_ACCESS"}
PROGRAMS = {"nvda.exe", "jfw.exe", "narrator.exe", "voiceover", "orca", "fenrir", "espeakup"}


def is_running() -> bool:
    """By the names of programs. Windows has a flag for this, but other software sets it and leaves it set."""
    import psutil

    with suppress(psutil.Error, OSError):
        return any((process.info["name"] or "").lower() in PROGRAMS for process in psutil.process_iter(["name"]))
    return False


class Reader:
    """A screen reader's speech and braille, through a back end of Prism."""

    def __init__(self, context: Any, backend: Any) -> None:
        self._context = context  # must outlive the back end
        self._backend = backend

    def read(self, text: str, *, interrupt: bool) -> bool:
        """False if it could not, as when the screen reader was closed."""
        try:
            send = self._backend.output if self._backend.features.supports_output else self._backend.speak
            send(text, interrupt)
        except Exception:  # Prism's errors share no built-in base
            return False
        return True


def connect() -> Reader | None:
    """None without the `screen-reader` extra, or when it can reach no running screen reader."""
    try:
        import prism

        context = prism.Context()
    except Exception:  # not installed, or its native library does not load here
        return None
    for backend_id in map(context.id_of, range(context.backends_count)):
        if backend_id.name in READERS:
            with suppress(prism.PrismError, RuntimeError, ValueError):
                backend = context.create(backend_id)
                if backend.features.is_supported_at_runtime:
                    return Reader(context, backend)
    return None


class ReaderScreen:
    """Prints only what the reader did not take, since it reads the terminal too."""

    def __init__(self, reader: Reader, terminal: Screen) -> None:
        self._reader = reader
        self._terminal = terminal

    def reply(self, reply: Reply) -> None:
        answered = reply.heard is not None and reply.heard.outcome is not Outcome.IGNORE
        self._read(reply.lines, interrupt=answered)

    def line(self, line: Line) -> None:
        self._read([line], interrupt=False)

    def turn(self, turn: Turn) -> None:
        self._terminal.turn(turn)

    def _read(self, lines: Iterable[Line], *, interrupt: bool) -> None:
        # As one message, because each replaces the last on a braille display.
        lines = list(lines)
        if lines and not self._reader.read(" ".join(line.text for line in lines), interrupt=interrupt):
            for line in lines:
                self._terminal.line(line)


class BlankScreen:
    """Prints nothing while our own voice works, or a running screen reader would talk over it."""

    def __init__(self, terminal: Screen, has_voice: Callable[[], bool]) -> None:
        self._terminal = terminal
        self._has_voice = has_voice
        self._withheld: Reply | None = None

    def reply(self, reply: Reply) -> None:
        if not self._has_voice():
            self._withheld = None
            self._terminal.reply(reply)
        elif reply.lines:
            self._withheld = reply

    def line(self, line: Line) -> None:
        if not self._has_voice():
            self._terminal.line(line)
            if self._withheld:  # the voice may have failed in the middle of it
                self.reply(self._withheld)

    def turn(self, turn: Turn) -> None:
        self._terminal.turn(turn)
