"""Play as it is on the disk, and what has yet to get there."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from voicegame.core.game import Seat, Setup
from voicegame.core.languages import languages
from voicegame.core.playable import Playable
from voicegame.core.seats import group_key, player_key
from voicegame.dialogue.bests import Bests
from voicegame.dialogue.memory import Records, Saved
from voicegame.storage import codec, tables
from voicegame.storage.database import Database, Fault, Unavailable


class Archive:
    """Writes only what happened here, never a total, so other copies of the game lose nothing."""

    def __init__(self, database: Database) -> None:
        self.latest: Saved | None = None
        self._database = database
        self.bests = Bests()  # at launch
        self._stored = Records()  # as last read
        self._rows: dict[str, tables.Row] = {}  # by setup
        self._new_matches: dict[str, Saved] = {}  # by setup, oldest first
        self._new_records = Records()  # changed settings, and wins that were rescued from a damaged file
        self._unreadable: list[str] = []

    @property
    def is_behind(self) -> bool:
        return bool(self._new_matches or self._new_records != Records() or self._unreadable)

    @property
    def records(self) -> Records:
        """As they will be once everything is stored."""
        records = self._stored
        for player, changes in self._new_records.settings.items():
            records = records.changed(player, changes)
        wins = {group: Counter(totals) for group, totals in {**self._new_records.wins, **records.wins}.items()}
        for key, saved in self._new_matches.items():
            totals = wins.setdefault(group_key(saved.match.setup.game, saved.match.setup.seats), Counter())
            totals.update(tables.winners(saved.match))
            totals.subtract(tables.winners(self._rows[key].saved.match) if key in self._rows else ())
        return Records(records.settings, wins)

    def load(self, games: Mapping[str, Playable], players: Sequence[Seat], wait: float) -> bool:
        """Finds these players' newest unfinished match. False if one had to be passed over. Raises Unavailable."""
        if not self._database.exists:
            return True
        with self._database.transaction(write=False, wait=wait) as connection:
            if not tables.is_intact(connection):
                raise Unavailable(Fault.DAMAGED)
            self.bests = _bests(connection, games)
            self._stored = tables.read_records(connection)
            for stored in tables.newest_matches(connection, "unfinished"):
                setup = codec.setup_from(stored.setup)
                if setup and players and not _is_played_by(setup[0], players):
                    continue
                match = setup and codec.replayed(games, *setup, stored.moves)
                if match and match.setup.people and not match.is_over:
                    language = stored.language if stored.language in languages() else None
                    self.latest = Saved(match.with_wins(self._stored.wins_at(match.setup)), language)
                    self._rows[codec.setup_json(match)] = tables.Row(stored.id, stored.revision, self.latest)
                    break
                self._unreadable.append(stored.id)
        return not self._unreadable

    def refresh(self) -> None:
        """Reads what other copies have stored, and notices a file that was deleted or replaced. Raises Unavailable."""
        key = codec.setup_json(self.latest.match) if self.latest else ""
        row, is_there = self._rows.get(key), False
        if self._database.exists:
            with self._database.transaction(write=False, wait=0) as connection:
                self._stored = tables.read_records(connection)
                is_there = row is not None and tables.has_match(connection, row.id)
        else:
            self._stored = Records()
        if row and not is_there:
            self._new_matches.setdefault(key, row.saved)

    def add_match(self, saved: Saved) -> None:
        self.latest = saved
        key = codec.setup_json(saved.match)
        self._new_matches.pop(key, None)
        known = self._rows[key].saved if key in self._rows else None
        is_new = (known.match.moves, known.language) != (saved.match.moves, saved.language) if known else False
        if is_new or (known is None and saved.match.is_begun):
            self._new_matches[key] = saved

    def add_settings(self, player: str, changes: Mapping[str, Any]) -> None:
        self._new_records = self._new_records.changed(player, changes)

    def start_afresh(self) -> None:
        """Sets the file aside. All that is still known goes into the next one. Raises Unavailable."""
        self._database.set_aside()
        self._new_records = Records(self.records.settings, self._stored.wins or self._new_records.wins)
        self._unreadable = []
        self.refresh()

    def catch_up(self, wait: float) -> None:
        """Stores all or nothing. Raises Unavailable."""
        if not self.is_behind:
            return
        with self._database.transaction(write=True, wait=wait) as connection:
            written = {
                key: tables.write_match(connection, saved, self._rows.get(key))
                for key, saved in self._new_matches.items()
            }
            tables.write_settings(connection, self._new_records.settings)
            tables.write_rescued_wins(connection, self._new_records.wins)
            tables.mark_unreadable(connection, self._unreadable)
            stored = tables.read_records(connection)
        in_play = self.latest and codec.setup_json(self.latest.match)
        self._rows = {key: row for key, row in {**self._rows, **written}.items() if row and key == in_play}
        self._stored, self._new_matches, self._new_records, self._unreadable = stored, {}, Records(), []


def _bests(connection: Connection, games: Mapping[str, Playable]) -> Bests:
    bests = Bests()
    for stored_setup, moves in tables.finished_matches(connection):
        if stored := codec.setup_from(stored_setup):
            with suppress(Exception):  # a damaged row may fail in any way, and counts for nothing
                bests = bests.after(games[stored[0].game], stored[0], codec.moves_from(moves))
    return bests


def _is_played_by(setup: Setup, players: Sequence[Seat]) -> bool:
    """Computers count only if some are named, since a game may have seated one by itself."""
    with_computers = any(seat.is_bot for seat in players)
    seated = (seat for seat in setup.seats if with_computers or not seat.is_bot)
    return {player_key(seat.name) for seat in seated} == {player_key(seat.name) for seat in players}
