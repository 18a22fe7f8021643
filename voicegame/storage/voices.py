"""What was learned of each player's voice, in a file of its own that only its owner can read."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from voicegame.core.hearing import Take, Taught
from voicegame.core.seats import player_key
from voicegame.storage.database import LOCK_WAIT, Fault, Unavailable, as_faults

T = TypeVar("T")

VERSION = 1
# Of each phrase. They are counted apart, so what is learned in play never pushes out what was taught.
MOST_TAUGHT, MOST_LEARNED = 5, 3
MOST_TAKES = 400  # of one player

_TABLES = (
    "CREATE TABLE consents (player TEXT PRIMARY KEY)",
    # AUTOINCREMENT, so that an id that someone still holds never names a newer take.
    "CREATE TABLE takes (id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT NOT NULL, language TEXT NOT NULL,"
    " model TEXT NOT NULL, phrase TEXT NOT NULL, learned INTEGER NOT NULL, frames BLOB NOT NULL)",
)


class Voices:
    """Never raises: after a fault, a reader gets nothing and a writer None or False. `fault` says what it was."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "voices.db"
        self.fault: Fault | None = None  # of the last call
        self._damaged = folder / "voices-damaged.db"

    def players(self) -> list[str]:
        """The keys of those who have consented."""
        return [str(player) for (player,) in self._select("SELECT player FROM consents ORDER BY player")]

    def has_consent(self, player: str) -> bool:
        return player_key(player) in self.players()

    def consent(self, player: str) -> bool:
        """It holds in every language, until the player is forgotten."""
        return self._write(lambda connection: _consent(connection, player_key(player))) is not None

    def taught(self, player: str, language: str, model: str | None) -> tuple[Taught, ...]:
        """Each phrase with its takes, oldest first. With no model, those of every model."""
        takes: dict[str, list[Take]] = {}
        query = (
            "SELECT phrase, model, frames FROM takes"
            " WHERE player = ? AND language = ? AND model = coalesce(?, model) ORDER BY id"
        )
        for phrase, made_by, frames in self._select(query, player_key(player), language, model):
            if isinstance(phrase, str) and isinstance(frames, bytes):
                takes.setdefault(phrase, []).append(Take(str(made_by), frames))
        return tuple(Taught(phrase, tuple(each)) for phrase, each in takes.items())

    def phrase_count(self, player: str) -> int:
        """In all languages and models."""
        return len(self._select("SELECT DISTINCT language, phrase FROM takes WHERE player = ?", player_key(player)))

    def has_other_model(self, player: str, language: str, model: str | None) -> bool:
        """Whether some of their takes were made by another model than this."""
        query = "SELECT 1 FROM takes WHERE player = ? AND language = ? AND model IS NOT ? LIMIT 1"
        return bool(self._select(query, player_key(player), language, model))

    def add(self, player: str, language: str, phrase: str, take: Take, *, learned: bool = False) -> int | None:
        """Its id, or None without consent. A `learned` take comes from play, not from teaching."""
        if not self.has_consent(player):
            return None
        return self._write(lambda connection: _add(connection, player_key(player), language, phrase, take, learned))

    def teach(self, player: str, language: str, phrase: str, takes: Sequence[Take], *, afresh: bool = False) -> bool:
        """Stores the consent and all the takes, or nothing. `afresh` drops the phrase's earlier takes."""

        def store(connection: sqlite3.Connection) -> bool:
            _consent(connection, player_key(player))
            if afresh:
                query = "DELETE FROM takes WHERE player = ? AND language = ? AND phrase = ?"
                connection.execute(query, (player_key(player), language, phrase))
            return all(_add(connection, player_key(player), language, phrase, take, False) for take in takes)

        return bool(self._write(store))

    def rename(self, old: str, new: str) -> bool:
        queries = [f"UPDATE {table} SET player = ? WHERE player = ?" for table in ("consents", "takes")]
        values = (player_key(new), player_key(old))
        return self._write(lambda connection: [connection.execute(query, values) for query in queries]) is not None

    def remove(self, take_id: int) -> bool:
        return self._delete("DELETE FROM takes WHERE id = ?", values=(take_id,))

    def remove_phrase(self, player: str, language: str, phrase: str) -> bool:
        query = "DELETE FROM takes WHERE player = ? AND language = ? AND phrase = ?"
        return self._delete(query, values=(player_key(player), language, phrase))

    def forget(self, player: str) -> bool:
        """Their takes and their consent. A damaged file goes altogether, since they may be anywhere in it."""
        queries = ("DELETE FROM takes WHERE player = ?", "DELETE FROM consents WHERE player = ?")
        if not self._delete(*queries, values=(player_key(player),)):
            return False
        try:
            with as_faults():
                if os.path.lexists(self.file):  # moving rows between pages may have left copies in the gaps
                    with closing(self._connect()) as connection:
                        connection.execute("VACUUM")
                if os.path.lexists(self._damaged):
                    self._damaged.unlink()
        except Unavailable as trouble:
            self.fault = trouble.fault
        return self.fault is None

    def _select(self, query: str, *values: object) -> list[tuple[object, ...]]:
        self.fault = None
        if not os.path.lexists(self.file):
            return []
        return self._attempt(lambda connection: connection.execute(query, values).fetchall(), write=False) or []

    def _delete(self, *queries: str, values: tuple[object, ...]) -> bool:
        self.fault = None
        if os.path.lexists(self.file):
            self._write(lambda connection: [connection.execute(query, values).rowcount for query in queries])
        return self.fault is None

    def _write(self, step: Callable[[sqlite3.Connection], T]) -> T | None:
        result = self._attempt(step, write=True)
        if self.fault is Fault.DAMAGED:
            with suppress(OSError):
                self.file.replace(self._damaged)
                return self._attempt(step, write=True)
        return result

    def _attempt(self, step: Callable[[sqlite3.Connection], T], *, write: bool) -> T | None:
        self.fault = None
        try:
            with as_faults():
                return self._transaction(step, write=write)
        except Unavailable as trouble:
            self.fault = trouble.fault
            return None

    def _transaction(self, step: Callable[[sqlite3.Connection], T], *, write: bool) -> T | None:
        if write:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                self.file.touch(0o600, exist_ok=False)  # SQLite gives its journal the same mode
        with closing(self._connect()) as connection:
            connection.execute("PRAGMA secure_delete = ON")  # what is deleted is overwritten
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise Unavailable(Fault.NEWER)
            if version == 0 and not write:
                return None
            if version == 0:
                for statement in (*_TABLES, f"PRAGMA user_version = {VERSION}"):
                    connection.execute(statement)
            result = step(connection)
            connection.execute("COMMIT")
            return result

    def _connect(self) -> sqlite3.Connection:
        """SQLite is not to create the file, for others could read it."""
        return sqlite3.connect(f"{self.file.absolute().as_uri()}?mode=rw", LOCK_WAIT, isolation_level=None, uri=True)


def _consent(connection: sqlite3.Connection, player: str) -> int:
    return connection.execute("INSERT OR IGNORE INTO consents VALUES (?)", (player,)).rowcount


def _add(
    connection: sqlite3.Connection, player: str, language: str, phrase: str, take: Take, learned: bool
) -> int | None:
    kind = (player, language, take.model, phrase, learned)
    # Another copy of the game may have forgotten the player a moment ago.
    query = "INSERT INTO takes SELECT NULL, player, ?, ?, ?, ?, ? FROM consents WHERE player = ?"
    added = connection.execute(query, (*kind[1:], take.frames, player))
    connection.execute(
        "DELETE FROM takes WHERE id IN (SELECT id FROM takes WHERE (player, language, model, phrase, learned)"
        " = (?, ?, ?, ?, ?) ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (*kind, MOST_LEARNED if learned else MOST_TAUGHT),
    )
    connection.execute(
        "DELETE FROM takes WHERE id IN (SELECT id FROM takes WHERE player = ?"
        " ORDER BY learned, id DESC LIMIT -1 OFFSET ?)",
        (player, MOST_TAKES),
    )
    return added.lastrowid if added.rowcount else None
