"""The statements that read and write play. REPLACE gives a row the highest rowid, so rowid is the order of use."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from sqlite3 import Connection

from voicegame.app.saves import codec
from voicegame.core.match import Match
from voicegame.core.settings import Settings

MOST_MATCHES = 20  # of each state
MOST_PLAYERS = 200  # rows of settings, and of scores


@dataclass(frozen=True)
class Row:
    """A match as this copy of the game last read or wrote it."""

    id: str
    revision: str
    moves: str


def is_intact(connection: Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def last_unfinished(connection: Connection) -> tuple[tuple[Match, Row] | None, list[str]]:
    """The newest match that can be played on, and the ids of any newer ones that cannot."""
    unreadable: list[str] = []
    for match_id, revision, moves, setup in connection.execute(
        "SELECT id, revision, moves, setup FROM matches LEFT JOIN setups USING (id)"
        " WHERE state = 'unfinished' ORDER BY matches.rowid DESC"
    ).fetchall():
        if match := codec.replayed(setup, moves):
            return (match, Row(match_id, revision, moves)), unreadable
        unreadable.append(match_id)
    return None, unreadable


def mark_unreadable(connection: Connection, ids: list[str]) -> None:
    connection.executemany("UPDATE matches SET state = 'unreadable' WHERE id = ?", [(each,) for each in ids])


def write_match(connection: Connection, match: Match, known: Row | None) -> Row:
    """If another copy of the game has moved in this match since `known`, this becomes a match of its own."""
    ours = "SELECT 1 FROM matches WHERE id = ? AND revision = ?"
    if known and connection.execute(ours, (known.id, known.revision)).fetchone():
        match_id = known.id
    else:
        match_id = secrets.token_hex(8)
        connection.execute("INSERT INTO setups VALUES (?, ?)", (match_id, codec.setup_json(match.setup)))
    row = Row(match_id, secrets.token_hex(8), codec.moves_json(match))
    state = "over" if match.is_over else "unfinished"
    connection.execute("REPLACE INTO matches VALUES (?, ?, ?, ?)", (row.id, row.revision, state, row.moves))
    older = "SELECT id FROM matches WHERE state = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
    for old in connection.execute(older, (state, MOST_MATCHES)).fetchall():
        connection.execute("DELETE FROM matches WHERE id = ?", old)
        connection.execute("DELETE FROM setups WHERE id = ?", old)
    return row


def read_settings(connection: Connection) -> dict[str, Settings]:
    rows = connection.execute("SELECT player, settings FROM settings")
    return {player: codec.settings_from(stored) for player, stored in rows if isinstance(player, str)}


def write_settings(connection: Connection, changed: Mapping[str, Settings]) -> None:
    for player, settings in changed.items():
        connection.execute("REPLACE INTO settings VALUES (?, ?)", (player, codec.settings_json(settings)))
        connection.execute(
            "DELETE FROM settings WHERE rowid IN (SELECT rowid FROM settings ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (MOST_PLAYERS,),
        )


def read_scores(connection: Connection) -> dict[str, dict[str, int]]:
    return {players: codec.wins_from(wins) for players, wins in connection.execute("SELECT players, wins FROM scores")}


def write_scores(connection: Connection, changed: Mapping[str, dict[str, int]]) -> None:
    for players, wins in changed.items():
        connection.execute("REPLACE INTO scores VALUES (?, ?)", (players, codec.wins_json(wins)))
        connection.execute(
            "DELETE FROM scores WHERE rowid IN (SELECT rowid FROM scores ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (MOST_PLAYERS,),
        )
