"""Typed lines from standard input."""

import codecs
import contextlib
import os
import re
import sys
import threading
from collections.abc import Iterable, Iterator

from voicegame.ui.inbox import Inbox, KeyboardClosed, KeyPressed, Typed
from voicegame.ui.keys import edited, pressed_keys, single_keys

KEPT_CHARACTERS = 2_000  # of one line: more than the dialogue takes, so that it still refuses a line that was cut
_CHUNK_BYTES = 65_536


@contextlib.contextmanager
def reading_keyboard(inbox: Inbox, *, each_key: bool) -> Iterator[None]:
    """With `each_key`, a terminal reports every key as it is pressed, until the block ends."""

    def read(lines: Iterable[str]) -> None:
        with contextlib.suppress(OSError, ValueError):  # a closed terminal is the end of input
            for line in lines:
                inbox.hand_over(Typed(line))
        inbox.put(KeyboardClosed())

    def announced(keys: Iterable[str]) -> Iterator[str]:
        for key in keys:
            inbox.hand_over(KeyPressed())
            yield key

    with contextlib.ExitStack() as cleanup:
        lines: Iterable[str] = ()
        if sys.stdin is not None:
            lines = split_lines(_chunks(), sys.stdin.encoding)
            if each_key and (show := cleanup.enter_context(single_keys())):
                lines = edited(announced(pressed_keys(sys.stdin)), show, KEPT_CHARACTERS)
        threading.Thread(target=read, args=(lines,), name="keyboard", daemon=True).start()
        yield


def _chunks() -> Iterator[bytes]:
    # Below the buffer, because a thread that waits inside it holds a lock that aborts the interpreter at exit.
    source = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.set_blocking(source.fileno(), True)
    while chunk := source.read(_CHUNK_BYTES):
        yield chunk


def split_lines(chunks: Iterable[bytes], encoding: str) -> Iterator[str]:
    """An overlong line comes out once, cut, as soon as it is too long. Undecodable bytes become U+FFFD."""
    line: str | None = ""  # None while skipping the rest of an overlong line
    for text in codecs.iterdecode(chunks, encoding, errors="replace"):
        for piece in re.split("(\n)", text):
            if piece == "\n":
                if line is not None:
                    yield line.removesuffix("\r")
                line = ""
            elif line is not None:
                line += piece
                if len(line) > KEPT_CHARACTERS:
                    yield line[:KEPT_CHARACTERS]
                    line = None
    if line:
        yield line
