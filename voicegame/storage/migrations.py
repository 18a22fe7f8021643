"""The format of the database, as the steps that build it. A released step never changes: add another."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from voicegame.storage.codec import dumps, loads

_DAMAGED_ROW = (TypeError, ValueError, LookupError, AttributeError)


def _format_1(connection: Connection) -> None:
    for statement in (
        "CREATE TABLE machine (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE settings (player TEXT PRIMARY KEY, settings TEXT NOT NULL)",
        "CREATE TABLE scores (players TEXT PRIMARY KEY, wins TEXT NOT NULL)",
        "CREATE TABLE matches (id TEXT PRIMARY KEY, revision TEXT NOT NULL, state TEXT NOT NULL, moves TEXT NOT NULL)",
        # Apart from the moves, so that a move does not write the deck again.
        "CREATE TABLE setups (id TEXT PRIMARY KEY, setup TEXT NOT NULL)",
    ):
        connection.execute(statement)


def _format_2(connection: Connection) -> None:
    """A row for each setting and each won round, so that copies of the game cannot overwrite each other."""

    def key(name: str) -> str:
        return unicodedata.normalize("NFC", name).casefold()

    settings = connection.execute("SELECT player, settings FROM settings ORDER BY rowid").fetchall()
    scores = connection.execute("SELECT players, wins FROM scores").fetchall()
    for statement in (
        "DROP TABLE settings",
        "DROP TABLE scores",
        "CREATE TABLE settings (player TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (player, name))",
        "CREATE TABLE wins (match TEXT, players TEXT NOT NULL, winner TEXT NOT NULL, rounds INTEGER NOT NULL)",
        "ALTER TABLE matches ADD COLUMN language TEXT",
    ):
        connection.execute(statement)
    for player, stored in settings:
        with suppress(*_DAMAGED_ROW):
            rows = [(key(player), name, dumps(value)) for name, value in loads(stored).items()]
            connection.executemany("REPLACE INTO settings VALUES (?, ?, ?)", rows)
    for players, stored in scores:
        with suppress(*_DAMAGED_ROW):
            game, *names = loads(players)
            group = dumps([game, *sorted(map(key, names))])
            wins = [(group, key(name), rounds) for name, rounds in loads(stored).items() if 0 < rounds < 2**31]
            connection.executemany("INSERT INTO wins VALUES (NULL, ?, ?, ?)", wins)
    # The computer used to answer "sometimes". Its deal now lists the questions that keep that answer.
    for match_id, stored in connection.execute("SELECT id, moves FROM matches").fetchall():
        with suppress(*_DAMAGED_ROW):
            moves = loads(stored)
            if moves[0][1] == "deal":
                moves[0][2] += [arguments[0] for _, verb, arguments, chosen in moves if verb == "ask" and chosen]
                connection.execute("UPDATE matches SET moves = ? WHERE id = ?", (dumps(moves), match_id))


def _format_3(connection: Connection) -> None:
    """Players and their progress. Earlier matches have no date, so they are counted under none."""
    connection.execute(
        "CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL, introduced INTEGER NOT NULL)"
    )
    connection.execute(
        "CREATE TABLE progress (kind TEXT, player TEXT, day TEXT, word TEXT, amount INTEGER NOT NULL,"
        " PRIMARY KEY (kind, player, day, word))"
    )
    names = {key: key.title() for (key,) in connection.execute("SELECT player FROM settings") if isinstance(key, str)}
    counts: Counter[tuple[str, str]] = Counter()
    for players, winner, rounds in connection.execute("SELECT players, winner, rounds FROM wins").fetchall():
        with suppress(*_DAMAGED_ROW):
            names |= {key: key.title() for key in loads(players)[1:] if not re.fullmatch(r"computer( \d+)?", key)}
            counts["won", winner] += int(rounds) if winner in names else 0
    matches = "SELECT state, setup, moves FROM matches JOIN setups USING (id) ORDER BY matches.rowid"
    for state, setup, moves in connection.execute(matches).fetchall():
        with suppress(*_DAMAGED_ROW):
            for number, seat in enumerate(loads(setup)["seats"]):
                if not seat["is_bot"]:
                    key = unicodedata.normalize("NFC", seat["name"]).casefold()
                    names.pop(key, None)
                    names[key] = seat["name"]
                    counts["games", key] += 1
                    counts["finished", key] += state == "over"
                    counts["questions", key] += sum(move[:2] == [number, "ask"] for move in loads(moves))
    named = [(key, name) for key, name in names.items() if key != "player" and name.isprintable()]
    connection.executemany("INSERT INTO players VALUES (?, ?, 0)", named)
    rows = [(*what, amount) for what, amount in counts.items() if amount and what[1].isprintable()]
    connection.executemany("INSERT INTO progress VALUES (?, ?, '', '', ?)", rows)


MIGRATIONS: list[Callable[[Connection], object]] = [_format_1, _format_2, _format_3]


def current_version() -> int:
    return len(MIGRATIONS)


def stored_version(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: Connection) -> None:
    """Within the caller's transaction, so that a kill leaves the old format whole."""
    for version in range(stored_version(connection), current_version()):
        MIGRATIONS[version](connection)
        connection.execute(f"PRAGMA user_version = {version + 1}")
