"""Whether another copy of the game is running. It is only for telling the player: the saves are safe either way."""

import sqlite3
from pathlib import Path


class Presence:
    """An SQLite lock on an empty file, which every system gives up when the process dies."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "playing.lock"
        self._lock: sqlite3.Connection | None = None

    def meets_another(self) -> bool:
        """Takes the lock if it is free."""
        if self._lock:
            return False
        try:
            self._lock = sqlite3.connect(self._file, timeout=0, isolation_level=None)
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            self.close()
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        return False

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
