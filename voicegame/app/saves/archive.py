"""Play as it is on the disk, and what has yet to get there."""

from voicegame.app.saves import codec, tables
from voicegame.app.saves.database import Database, Fault, Unavailable
from voicegame.core.game import Setup
from voicegame.core.match import Match
from voicegame.core.settings import Settings


class Archive:
    def __init__(self, database: Database) -> None:
        self.latest: Match | None = None
        self.settings: dict[str, Settings] = {}
        self._database = database
        self._scores: dict[str, dict[str, int]] = {}  # by game and players
        self._rows: dict[str, tables.Row] = {}  # by setup
        self._unstored_matches: dict[str, Match] = {}  # by setup, oldest first
        self._unstored_settings: dict[str, Settings] = {}
        self._unstored_scores: dict[str, dict[str, int]] = {}
        self._unreadable: list[str] = []

    @property
    def is_behind(self) -> bool:
        return bool(self._unstored_matches or self._unstored_settings or self._unstored_scores or self._unreadable)

    def load(self) -> bool:
        """False if a match had to be passed over. Raises Unavailable."""
        if not self._database.exists:
            return True
        with self._database.transaction(write=False) as connection:
            if not tables.is_intact(connection):
                raise Unavailable(Fault.DAMAGED)
            self.settings = tables.read_settings(connection)
            self._scores = tables.read_scores(connection)
            found, self._unreadable = tables.last_unfinished(connection)
        if found:
            self.latest, row = found
            self._rows[codec.setup_json(self.latest.setup)] = row
        return not self._unreadable

    def wins(self, setup: Setup) -> tuple[int, ...]:
        wins = self._scores.get(codec.players_key(setup))
        return tuple(wins.get(seat.name.casefold(), 0) for seat in setup.seats) if wins else ()

    def add_match(self, match: Match) -> None:
        self.latest = match
        setup = codec.setup_json(match.setup)
        self._unstored_matches.pop(setup, None)
        if setup not in self._rows or self._rows[setup].moves != codec.moves_json(match):
            self._unstored_matches[setup] = match
        players, wins = codec.players_key(match.setup), codec.wins_by_name(match)
        if wins != self._scores.get(players, dict.fromkeys(wins, 0)):
            self._scores[players] = self._unstored_scores[players] = wins

    def add_settings(self, player: str, settings: Settings) -> None:
        self.settings[player] = self._unstored_settings[player] = settings

    def start_afresh(self) -> None:
        """Sets the file aside. All that is still known goes into the next one. Raises Unavailable."""
        self._database.set_aside()
        self._rows, self._unreadable = {}, []
        self._unstored_settings, self._unstored_scores = dict(self.settings), dict(self._scores)
        if self.latest:
            self.add_match(self.latest)

    def catch_up(self, wait: float) -> None:
        """Stores all or nothing. Raises Unavailable."""
        if not self.is_behind:
            return
        with self._database.transaction(write=True, wait=wait) as connection:
            written = {
                setup: tables.write_match(connection, match, self._rows.get(setup))
                for setup, match in self._unstored_matches.items()
            }
            tables.write_settings(connection, self._unstored_settings)
            tables.write_scores(connection, self._unstored_scores)
            tables.mark_unreadable(connection, self._unreadable)
        self._rows = dict([*(self._rows | written).items()][-tables.MOST_MATCHES :])
        self._unstored_matches, self._unstored_settings, self._unstored_scores, self._unreadable = {}, {}, {}, []
