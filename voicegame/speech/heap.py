"""glibc keeps the holes that an engine's large buffers leave, and they add up over an hour."""

import contextlib
import ctypes
import mmap
from pathlib import Path

# Enough for the buffers of a usual call, which would be slower if it had to fault them in again.
MOST_SPARE_BYTES = 32 << 20


class Heap:
    def __init__(self) -> None:
        self._needed = 0

    def tidy(self) -> None:
        """Gives spare memory back to the system once there is much of it. Does nothing without Linux and glibc."""
        with contextlib.suppress(OSError, AttributeError):
            if _resident_bytes() > self._needed + MOST_SPARE_BYTES:
                ctypes.CDLL("libc.so.6").malloc_trim(0)
                self._needed = _resident_bytes()


def _resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE
