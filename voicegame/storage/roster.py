"""The players in the saves, for the command line: listing, adding and forgetting them. Each may raise Unavailable."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import chain, count
from pathlib import Path
from sqlite3 import Connection

from voicegame.core.seats import EASY_NAMES, UNNAMED, player_key
from voicegame.dialogue.memory import Player, Records
from voicegame.dialogue.progress import Kind
from voicegame.storage import codec, tables
from voicegame.storage.database import Database


@dataclass(frozen=True)
class Count:
    day: date | None  # None for play from before progress was kept
    kind: Kind
    word: str
    amount: int


class Roster:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)

    def records(self) -> Records:
        if not self.database.exists:
            return Records()
        with self.database.transaction(write=False) as connection:
            return tables.read_records(connection)

    def add(self, name: str) -> None:
        with self.database.transaction(write=True) as connection:
            tables.write_players(connection, [Player(name, introduced=True)])

    def progress(self, name: str) -> list[Count]:
        if not self.database.exists:
            return []
        with self.database.transaction(write=False) as connection:
            query = "SELECT day, kind, word, amount FROM progress WHERE player = ?"
            rows = connection.execute(query, (player_key(name),)).fetchall()
        counts = []
        for day, kind, word, amount in rows:
            with suppress(ValueError, TypeError):  # a damaged row
                printable = "".join(letter if letter.isprintable() else " " for letter in str(word))
                counts.append(Count(date.fromisoformat(day) if day else None, Kind(kind), printable, int(amount)))
        return counts

    def forget(self, name: str) -> str | None:
        """Other people keep the games that they shared with this player. Returns the play name that sits there now."""
        if not self.database.exists:
            return None
        key = player_key(name)
        with self.database.transaction(write=True) as connection:
            stand_in = next(_free_names(connection, key))
            is_shared = _forget_matches(connection, key, stand_in)
            _forget_wins(connection, key, player_key(stand_in))
            tables.delete_player(connection, name)
        self.database.compact()
        return stand_in if is_shared else None


def _free_names(connection: Connection, key: str) -> Iterator[str]:
    taken = {key, *(player for (player,) in connection.execute("SELECT player FROM players"))}
    for stored in tables.newest_matches(connection, *tables.STATES):
        taken.update(map(player_key, codec.people_in(stored.setup, stored.moves)))
    names = chain(EASY_NAMES, (f"{UNNAMED} {number}" for number in count(2)))
    return (name for name in names if player_key(name) not in taken)


def _forget_matches(connection: Connection, key: str, stand_in: str) -> bool:
    """Whether any was shared. A match that cannot be read goes if the name is anywhere in it."""
    is_shared = False
    for stored in list(tables.newest_matches(connection, *tables.STATES)):
        seated = set(map(player_key, codec.people_in(stored.setup, stored.moves)))
        if key in seated and len(seated) > 1 and (kept := codec.renamed(stored.setup, stored.moves, key, stand_in)):
            is_shared, (setup, moves) = True, kept
            connection.execute("UPDATE setups SET setup = ? WHERE id = ?", (setup, stored.id))
            changed = (moves, secrets.token_hex(8), stored.id)
            connection.execute("UPDATE matches SET moves = ?, revision = ? WHERE id = ?", changed)
        elif key in seated or (not seated and codec.dumps(key) in f"{stored.setup}{stored.moves}".casefold()):
            connection.execute("DELETE FROM matches WHERE id = ?", (stored.id,))
            connection.execute("DELETE FROM setups WHERE id = ?", (stored.id,))
    return is_shared


def _forget_wins(connection: Connection, key: str, stand_in: str) -> None:
    connection.execute("DELETE FROM wins WHERE winner = ?", (key,))
    known = {UNNAMED, *(player for (player,) in connection.execute("SELECT player FROM players"))}
    for (stored,) in connection.execute("SELECT DISTINCT players FROM wins").fetchall():
        group = codec.loads(stored)
        if not (isinstance(group, list) and key in group[1:]):
            continue
        others = [str(name) for name in group[1:] if name != key]
        if known.isdisjoint(others):  # only computers
            connection.execute("DELETE FROM wins WHERE players = ?", (stored,))
        else:
            regrouped = codec.dumps([group[0], *sorted([*others, stand_in])])
            connection.execute("UPDATE wins SET players = ? WHERE players = ?", (regrouped, stored))
