"""The format of the database, as the steps that build it. A released step never changes: add another."""

import sqlite3

MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE machine (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE settings (player TEXT PRIMARY KEY, settings TEXT NOT NULL)",
        "CREATE TABLE scores (players TEXT PRIMARY KEY, wins TEXT NOT NULL)",
        "CREATE TABLE matches (id TEXT PRIMARY KEY, revision TEXT NOT NULL, state TEXT NOT NULL, moves TEXT NOT NULL)",
        # Apart from the moves, so that a move does not write the deck again.
        "CREATE TABLE setups (id TEXT PRIMARY KEY, setup TEXT NOT NULL)",
    ),
]


def current_version() -> int:
    return len(MIGRATIONS)


def stored_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Within the caller's transaction, so that a kill leaves the old format whole."""
    for version in range(stored_version(connection), current_version()):
        for statement in MIGRATIONS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")
