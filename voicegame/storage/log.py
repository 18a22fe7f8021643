"""The error log. It takes only our own loggers, and never an exception's message, so no player's words get in."""

import logging
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path
from types import TracebackType

from voicegame.core.errors import trace
from voicegame.storage.home import home

MOST_BYTES = 100_000  # in the log, and in the one before it
LOCK_TIMEOUT = 1.0  # seconds

_log = logging.getLogger("voicegame")


def log_file() -> Path:
    """It exists only once something has gone wrong."""
    return home() / "errors.log"


def keep_log() -> None:
    """From now on, with the errors that end any thread. Those are still printed."""
    _log.addHandler(SharedLog())
    print_error, print_thread_error = sys.excepthook, threading.excepthook

    def on_error(kind: type[BaseException], error: BaseException, stack: TracebackType | None) -> None:
        _log.error("unexpected error", exc_info=error)
        print_error(kind, error, stack)

    def on_thread_error(ending: threading.ExceptHookArgs) -> None:
        _log.error("unexpected error in a thread", exc_info=ending.exc_value)
        print_thread_error(ending)

    sys.excepthook, threading.excepthook = on_error, on_thread_error


class SharedLog(logging.Handler):
    """Opens the file for each record, under a lock, so that any copy of the game can rotate it, on Windows too."""

    def __init__(self) -> None:
        super().__init__()
        self._latest = ""

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        from filelock import FileLock

        error = record.exc_info and record.exc_info[1]
        text = record.getMessage() + (f": {trace(error)}" if error else "")
        if text == self._latest:  # a fault that is met at every retry must not push the others out
            return
        self._latest, file = text, log_file()
        line = logging.makeLogRecord({"msg": text})
        with suppress(OSError):  # the game goes on without a log
            file.parent.mkdir(parents=True, exist_ok=True)
            with (
                FileLock(f"{file}.lock", LOCK_TIMEOUT),
                closing(RotatingFileHandler(file, "a", MOST_BYTES, 1, "utf-8", errors="backslashreplace")) as handler,
            ):
                handler.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(message)s"))
                handler.handleError = lambda record: None  # type: ignore[method-assign]  # it prints a traceback
                handler.emit(line)
