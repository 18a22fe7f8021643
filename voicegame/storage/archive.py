"""Play as it is on the disk, and what has yet to get there."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from sqlite3 import Connection
from typing import Any

from voicegame.core.game import Seat, Setup
from voicegame.core.languages import languages
from voicegame.core.match import Match
from voicegame.core.playable import Playable
from voicegame.core.seats import group_key, player_key
from voicegame.dialogue.bests import Bests
from voicegame.dialogue.memory import Player, Records, Saved
from voicegame.dialogue.progress import TOLD, Counts, Tally, counts_in
from voicegame.storage import codec, tables
from voicegame.storage.database import Database, Fault, Unavailable


class Archive:
    """Writes only what happened here, never a total, so other copies of the game lose nothing."""

    def __init__(self, database: Database) -> None:
        self.latest: Saved | None = None
        self.unfinished: list[Saved] = []  # at launch, newest first: each player's newest
        self._database = database
        self.bests = Bests()  # at launch
        self._stored = Records()  # as last read
        self._rows: dict[str, tables.Row] = {}  # by setup
        self._new_matches: dict[str, Saved] = {}  # by setup, oldest first
        self._new_records = Records()  # changed settings, new players, and wins that were rescued from a damaged file
        self._misnamed: list[str] = []
        self._new_counts: Counter[tuple[date, Tally]] = Counter()
        self._unreadable: list[str] = []

    @property
    def is_behind(self) -> bool:
        return bool(self._new_matches or self._new_records != Records() or self._misnamed or self._unreadable)

    @property
    def records(self) -> Records:
        """As they will be once everything is stored."""
        records = self._stored
        for name in self._misnamed:
            records = records.without(name)
        for player, changes in self._new_records.settings.items():
            records = records.changed(player, changes)
        wins = {group: Counter(totals) for group, totals in {**self._new_records.wins, **records.wins}.items()}

        def wins_of(match: Match) -> Counter[str]:
            return wins.setdefault(group_key(match.setup.game, match.setup.seats), Counter())

        for key, saved in self._new_matches.items():
            wins_of(saved.match).update(tables.winners(saved.match))
            if key in self._rows:
                wins_of(self._rows[key].saved.match).subtract(tables.winners(self._rows[key].saved.match))
        progress = Counter(records.progress)
        for (_, tally), amount in self._new_counts.items():
            progress.update({tally: amount} if tally.kind in TOLD else {})
        return Records(records.settings, wins, {**records.players, **self._new_records.players}, progress)

    def load(self, games: Mapping[str, Playable], players: Sequence[Seat], wait: float) -> bool:
        """Finds these players' newest unfinished match, and each player's. False if one had to be passed over.

        Raises Unavailable."""
        if not self._database.exists:
            return True
        with self._database.transaction(write=False, wait=wait) as connection:
            if not tables.is_intact(connection):
                raise Unavailable(Fault.DAMAGED)
            self.bests = _bests(connection, games)
            self._stored = tables.read_records(connection)
            served: set[str] = set()
            for stored in tables.newest_matches(connection, "unfinished"):
                setup = codec.setup_from(stored.setup)
                seated = set(map(player_key, codec.people_in(stored.setup, stored.moves)))
                is_wanted = self.latest is None and not (
                    setup and players and not _is_played_by(setup[0], seated, players)
                )
                if not is_wanted and seated <= served:
                    continue
                match = setup and codec.replayed(games, *setup, stored.moves)
                if not (match and match.setup.people and not match.is_over):
                    self._unreadable.append(stored.id)
                    continue
                language = stored.language if stored.language in languages() else None
                saved = Saved(match.with_wins(self._stored.wins_at(match.setup)), language)
                if is_wanted or codec.setup_json(match) not in self._rows:
                    self._rows[codec.setup_json(match)] = tables.Row(stored.id, stored.revision, saved)
                    self.unfinished.append(saved)
                served |= seated
                self.latest = saved if is_wanted else self.latest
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
        known = self._rows[key].saved if key in self._rows else None
        before = self._new_matches.pop(key, known)
        counts = counts_in(saved.match)
        counts.subtract(counts_in(before.match) if before else {})
        self.add_counts(counts)
        if _stored_parts(known) != _stored_parts(saved) if known else saved.match.is_begun:
            self._new_matches[key] = saved

    def reseat(self, old: Match, new: Match, language: str) -> None:
        """The match keeps its row, and its wins and progress go to the new names."""
        old_key, key = codec.setup_json(old), codec.setup_json(new)
        if old_key in self._rows:
            self._rows[key] = self._rows.pop(old_key)
        if old_key in self._new_matches:
            self._new_matches[key] = self._new_matches.pop(old_key)
        self.add_match(Saved(new, language))

    def add_player(self, player: Player) -> None:
        self._new_records = replace(
            self._new_records, players={**self._new_records.players, player_key(player.name): player}
        )

    def drop_player(self, name: str) -> None:
        """For a name that was misheard."""
        self._misnamed.append(name)
        self._new_records = self._new_records.without(name)

    def add_counts(self, counts: Counts) -> None:
        """They go with the next thing that is stored, and are no reason to write by themselves."""
        self._new_counts.update({(date.today(), tally): amount for tally, amount in counts.items() if amount})

    def add_settings(self, player: str, changes: Mapping[str, Any]) -> None:
        self._new_records = self._new_records.changed(player, changes)

    def start_afresh(self) -> None:
        """Sets the file aside. All that is still known goes into the next one. Raises Unavailable."""
        self._database.set_aside()
        records = self.records
        self._new_records = Records(records.settings, self._stored.wins or self._new_records.wins, records.players)
        self._unreadable = []
        self.refresh()

    def catch_up(self, wait: float) -> None:
        """Stores all or nothing. Raises Unavailable."""
        if not (self.is_behind or self._new_counts):
            return
        with self._database.transaction(write=True, wait=wait) as connection:
            written = {
                key: tables.write_match(connection, saved, self._rows.get(key))
                for key, saved in self._new_matches.items()
            }
            tables.add_progress(connection, self._new_counts)
            for name in self._misnamed:
                tables.delete_player(connection, name)
            tables.write_players(connection, self._new_records.players.values())
            tables.write_settings(connection, self._new_records.settings)
            tables.write_rescued_wins(connection, self._new_records.wins)
            tables.mark_unreadable(connection, self._unreadable)
            stored = tables.read_records(connection)
        self._rows = {key: row for key, row in {**self._rows, **written}.items() if row}
        self._misnamed, self._new_counts = [], Counter()
        self._stored, self._new_matches, self._new_records, self._unreadable = stored, {}, Records(), []


def _bests(connection: Connection, games: Mapping[str, Playable]) -> Bests:
    bests = Bests()
    for stored_setup, moves in tables.finished_matches(connection):
        if stored := codec.setup_from(stored_setup):
            with suppress(Exception):  # a damaged row may fail in any way, and counts for nothing
                bests = bests.after(games[stored[0].game], stored[0], codec.moves_from(moves))
    return bests


def _stored_parts(saved: Saved) -> object:
    return saved.match.moves, saved.match.setup.seats, saved.language


def _is_played_by(setup: Setup, people: set[str], players: Sequence[Seat]) -> bool:
    """With or without the `people` who joined later. Computers count only if some are named: a game may seat one."""
    with_computers = any(seat.is_bot for seat in players)
    at_first = {player_key(seat.name) for seat in setup.seats if with_computers or not seat.is_bot}
    return {player_key(seat.name) for seat in players} in (at_first, at_first | people)
