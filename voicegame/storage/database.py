"""The SQLite file, and what can be wrong with it.

Each transaction opens the file afresh, so a fault that has passed leaves nothing behind to reset.
"""

import errno
import itertools
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from voicegame.storage import migrations

LOCK_WAIT = 2.0  # seconds

_MAGIC = b"SQLite format 3\0"
_VERSION_IN_HEADER = slice(60, 64)
# Closing a file drops every POSIX lock that the process holds on it, so no thread may peek during a transaction.
_one_at_a_time = threading.Lock()


class Fault(Enum):
    FULL = auto()
    READ_ONLY = auto()
    BUSY = auto()
    DAMAGED = auto()
    NEWER = auto()
    OTHER = auto()


class Unavailable(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


_SQLITE_FAULTS = {
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Fault.READ_ONLY,
    sqlite3.SQLITE_PERM: Fault.READ_ONLY,
    sqlite3.SQLITE_BUSY: Fault.BUSY,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_NOTADB: Fault.DAMAGED,
    sqlite3.SQLITE_ERROR: Fault.DAMAGED,  # a table or column is missing
}
_SYSTEM_FAULTS: dict[int | None, Fault] = {
    errno.ENOSPC: Fault.FULL,
    errno.EDQUOT: Fault.FULL,
    errno.EROFS: Fault.READ_ONLY,
    errno.EACCES: Fault.READ_ONLY,
    errno.EPERM: Fault.READ_ONLY,
}


class Database:
    def __init__(self, folder: Path) -> None:
        self.file = folder / "saves.db"

    @property
    def exists(self) -> bool:
        return os.path.lexists(self.file)  # unlike Path.exists, it never raises

    @contextmanager
    def transaction(self, *, write: bool, wait: float = LOCK_WAIT) -> Iterator[sqlite3.Connection]:
        """On the disk when the block ends, or not at all. Raises Unavailable."""
        with _one_at_a_time, as_faults():
            self.file.parent.mkdir(parents=True, exist_ok=True)
            # Read from the header, because SQLite may write to a file that it merely opens.
            version = self._version_in_header()
            _check(version)
            with closing(sqlite3.connect(self.file, timeout=wait, isolation_level=None)) as connection:
                connection.text_factory = lambda data: data.decode(errors="replace")
                connection.execute("PRAGMA synchronous = EXTRA")
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("BEGIN IMMEDIATE" if write or version < migrations.current_version() else "BEGIN")
                _check(migrations.stored_version(connection))
                migrations.migrate(connection)
                yield connection
                connection.execute("COMMIT")

    def compact(self) -> None:
        """Writes the file anew, so that nothing deleted stays in its free pages. Raises Unavailable."""
        with _one_at_a_time, as_faults(), closing(sqlite3.connect(self.file, timeout=LOCK_WAIT)) as connection:
            connection.execute("VACUUM")

    def set_aside(self) -> Path:
        """Moves the file to a name that nothing has, and returns that. Raises Unavailable."""
        names = (self.file.with_name(f"saves-damaged-{number}.db") for number in itertools.count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        with _one_at_a_time, as_faults():
            for suffix in ("-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.file}{suffix}").rename(f"{aside}{suffix}")
        return aside

    def set_aside_files(self) -> list[Path]:
        return sorted(self.file.parent.glob("saves-damaged-*.db"))

    def _version_in_header(self) -> int:
        with suppress(FileNotFoundError), self.file.open("rb") as file:
            header = file.read(_VERSION_IN_HEADER.stop)
            if header.startswith(_MAGIC):
                return int.from_bytes(header[_VERSION_IN_HEADER], "big", signed=True)
        return 0


def _check(version: int) -> None:
    if version > migrations.current_version():
        raise Unavailable(Fault.NEWER)
    if version < 0:
        raise Unavailable(Fault.DAMAGED)


@contextmanager
def as_faults() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise Unavailable(_SQLITE_FAULTS.get(primary_code, Fault.OTHER)) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quoted the damage
        raise Unavailable(Fault.DAMAGED) from error
    except OSError as error:
        raise Unavailable(_SYSTEM_FAULTS.get(error.errno, Fault.OTHER)) from error
