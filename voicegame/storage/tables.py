"""The statements that read and write play. REPLACE gives a row the highest rowid, so rowid is the order of use."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection
from typing import Any

from voicegame.core.match import Match
from voicegame.core.seats import UNNAMED, group_key, people, player_key
from voicegame.dialogue.memory import Player, Records, Saved
from voicegame.dialogue.progress import TOLD, Tally
from voicegame.storage import codec

STATES = ("unfinished", "over", "unreadable")


@dataclass(frozen=True)
class Row:
    """A match as this copy of the game last read or wrote it."""

    id: str
    revision: str
    saved: Saved


@dataclass(frozen=True)
class StoredMatch:
    id: str
    revision: str
    language: str | None
    setup: str
    moves: str


def is_intact(connection: Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def newest_matches(connection: Connection, *states: str) -> Iterator[StoredMatch]:
    rows = connection.execute(
        "SELECT state, id, revision, language, setup, moves FROM matches LEFT JOIN setups USING (id)"
        " ORDER BY matches.rowid DESC"
    )
    return (StoredMatch(*row) for state, *row in rows if state in states)


def finished_matches(connection: Connection) -> Iterator[tuple[str, str]]:
    """The setup and the moves of each. The deck or sheet is left out: it is most of a setup, and slow to read."""
    return connection.execute(
        "SELECT json_set(setup, '$.content', json_object()), moves FROM matches JOIN setups USING (id)"
        " WHERE state = 'over' AND typeof(setup) = 'text' AND json_valid(setup)"
    )


def has_match(connection: Connection, match_id: str) -> bool:
    return connection.execute("SELECT 1 FROM matches WHERE id = ?", (match_id,)).fetchone() is not None


def mark_unreadable(connection: Connection, ids: list[str]) -> None:
    connection.executemany("UPDATE matches SET state = 'unreadable' WHERE id = ?", [(each,) for each in ids])


def write_match(connection: Connection, saved: Saved, known: Row | None) -> Row | None:
    """If another copy of the game has moved in this match since `known`, this becomes a match of its own."""
    match, ours = saved.match, "SELECT 1 FROM matches WHERE id = ? AND revision = ?"
    is_ours = known and connection.execute(ours, (known.id, known.revision)).fetchone()
    row = Row(known.id if known and is_ours else secrets.token_hex(8), secrets.token_hex(8), saved)
    is_reseated = known is not None and known.saved.match.setup.seats != match.setup.seats
    if match.scorers != (known.saved.match.scorers if known else ()) or (is_reseated and is_ours):
        connection.execute("DELETE FROM wins WHERE match = ?", (row.id,))
        group = codec.dumps(group_key(match.setup.game, match.setup.seats))
        connection.executemany("INSERT INTO wins VALUES (?, ?, ?, 1)", [(row.id, group, n) for n in winners(match)])
    if not match.is_begun:  # every move was taken back
        connection.execute("DELETE FROM matches WHERE id = ?", (row.id,))
        connection.execute("DELETE FROM setups WHERE id = ?", (row.id,))
        return None
    if is_reseated or not is_ours:
        connection.execute("REPLACE INTO setups VALUES (?, ?)", (row.id, codec.setup_json(match)))
    write_players(connection, map(Player, reversed(people(match))))
    state = "over" if match.is_over else "unfinished"
    values = (row.id, row.revision, state, codec.moves_json(match), saved.language)
    connection.execute("REPLACE INTO matches VALUES (?, ?, ?, ?, ?)", values)
    return row


def winners(match: Match) -> list[str]:
    return [player_key(match.setup.seats[seat].name) for seat in match.scorers]


def read_records(connection: Connection) -> Records:
    settings: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for player, name, value in connection.execute("SELECT player, name, value FROM settings"):
        settings[player] |= codec.setting_from(name, value)
    wins: defaultdict[tuple[str, ...], dict[str, int]] = defaultdict(dict)
    totals = "SELECT players, winner, CAST(total(rounds) AS INTEGER) FROM wins WHERE rounds > 0 GROUP BY 1, 2"
    for players, winner, rounds in connection.execute(totals):
        if isinstance(group := codec.loads(players), list):
            wins[tuple(map(str, group))][winner] = rounds
    rows = connection.execute("SELECT player, name, introduced FROM players ORDER BY rowid DESC")
    players = {key: Player(name, bool(introduced)) for key, name, introduced in rows if _is_name(name)}
    sums = "SELECT player, CAST(total(amount) AS INTEGER) FROM progress WHERE kind = ? GROUP BY 1"
    progress = {Tally(key, kind): total for kind in TOLD for key, total in connection.execute(sums, (kind.value,))}
    return Records(dict(settings), dict(wins), players, progress)


def _is_name(stored: object) -> bool:
    return isinstance(stored, str) and stored.isprintable() and any(map(str.isalnum, stored))


def write_players(connection: Connection, players: Iterable[Player]) -> None:
    """The latest to play last."""
    connection.executemany(
        "REPLACE INTO players VALUES (:key, :name, :introduced OR EXISTS"
        " (SELECT 1 FROM players WHERE player = :key AND introduced))",
        [
            {"key": player_key(player.name), "name": player.name, "introduced": player.introduced}
            for player in players
            if player_key(player.name) != UNNAMED
        ],
    )


def delete_player(connection: Connection, name: str) -> None:
    """All but their matches and wins."""
    for table in ("players", "settings", "progress"):
        connection.execute(f"DELETE FROM {table} WHERE player = ?", (player_key(name),))


def add_progress(connection: Connection, counts: Mapping[tuple[date, Tally], int]) -> None:
    connection.executemany(
        "INSERT INTO progress VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (kind, player, day, word) DO UPDATE SET amount = amount + excluded.amount",
        [
            (each.kind.value, each.player, str(day), each.word, amount)
            for (day, each), amount in counts.items()
            if amount
        ],
    )


def write_settings(connection: Connection, changed: Mapping[str, Mapping[str, Any]]) -> None:
    rows = [(player, *codec.setting_row(*change)) for player, changes in changed.items() for change in changes.items()]
    connection.executemany("REPLACE INTO settings VALUES (?, ?, ?)", rows)


def write_rescued_wins(connection: Connection, wins: Mapping[tuple[str, ...], Mapping[str, int]]) -> None:
    """Totals whose matches were in a file that is now damaged."""
    rows = [(codec.dumps(group), *total) for group, totals in wins.items() for total in totals.items()]
    connection.executemany("INSERT INTO wins VALUES (NULL, ?, ?, ?)", rows)
