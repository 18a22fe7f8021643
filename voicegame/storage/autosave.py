"""Stores each reply before it is said, and adds what the player must know about their saves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import Any

from voicegame.core.game import Seat
from voicegame.core.message import Message, say
from voicegame.core.playable import Playable
from voicegame.core.seats import UNNAMED, people, player_key
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.memory import Memory, Player, Records, Saved
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.progress import Kind, Tally
from voicegame.dialogue.reply import Reply
from voicegame.storage.archive import Archive
from voicegame.storage.database import LOCK_WAIT, Database, Fault, Unavailable
from voicegame.storage.home import home
from voicegame.storage.machine import LANGUAGE, MachineSettings
from voicegame.storage.presence import Presence

LAUNCH_WAIT = 10.0  # seconds; a game that is not found at launch cannot be resumed
LONGEST_TURN = 120  # seconds; after that the players were probably away

_WHY = {
    Fault.FULL: say("saves-full"),
    Fault.READ_ONLY: say("saves-read-only"),
    Fault.BUSY: say("saves-busy"),
    Fault.NEWER: say("saves-newer"),
    Fault.DAMAGED: say("saves-failed"),
    Fault.OTHER: say("saves-failed"),
}


class Autosave:
    """No fault in the saves stops play: it is told once, and storing is tried again with every reply."""

    def __init__(
        self, folder: Path, games: Mapping[str, Playable], players: Sequence[Seat] = (), *, resuming: bool = False
    ) -> None:
        self._archive = Archive(Database(folder))
        self._machine = MachineSettings(Database(folder))
        self._presence = Presence(folder)
        self._notices: list[Message] = []
        self._fault: Fault | None = None
        self._told_of_other_copy = False
        self._played_since_rest = False
        self._last_input: int | None = None  # in a game
        self._attempt(lambda: self._load(games, players, LAUNCH_WAIT if resuming else LOCK_WAIT))
        self.memory = Memory(
            self._archive.latest, self._archive.records, kept=tuple(self._archive.unfinished), bests=self._archive.bests
        )

    @property
    def fault(self) -> Message | None:
        return self._fault and _WHY[self._fault]

    def records(self) -> Records:
        with suppress(Unavailable):  # told when there is something to store
            self._archive.refresh()
        return self._archive.records

    def keep(self, reply: Reply, dialogue: Dialogue) -> Reply:
        """The reply to say instead."""
        for old, new in reply.reseated:
            self._archive.reseat(old, new, dialogue.language.code)
        latest = self._archive.latest
        # Without a move, the language may still have changed.
        for match in reply.matches or ([latest.match] if latest and reply.view else []):
            self._archive.add_match(Saved(match, dialogue.language.code))
        self._played_since_rest |= bool(reply.matches)
        for name, stands in reply.met.items():
            if stands:
                self._archive.add_player(Player(name, introduced=True))
            else:
                self._archive.drop_player(name)
        for player, changes in reply.changed_settings.items():
            self._add_settings(player, changes)
        self._archive.add_counts(reply.counts)
        self._count_time(reply)
        # A game that waits for "let's play" rests after goodbye, and a pause may be the last that anyone hears.
        parting = reply.turn is None or (reply.turn.expect == "rest" and self._played_since_rest)
        if parting:
            self._attempt(self._archive.refresh, ignoring=Fault.BUSY)
        if self._archive.is_behind:
            self._attempt(self._store)
        elif parting:
            with suppress(Unavailable):  # only counts are waiting, and no game is at stake
                self._archive.catch_up(wait=0)
        if not self._told_of_other_copy and self._presence.meets_another():
            self._told_of_other_copy = True
            self._notices.append(say("saves-other-copy"))
        if parting:
            self._played_since_rest = False
            self._notices += self._goodbye_messages()
        elif not reply.lines:  # asked to be quiet
            return reply
        notices, self._notices = tuple(map(dialogue.line, self._notices)), []
        return reply.preceded_by(notices)

    def remember_language(self, code: str, player: str = UNNAMED) -> None:
        self._machine.remember(LANGUAGE, code)
        if player != UNNAMED:
            self._add_settings(player, {"language": code})
            with suppress(Unavailable):  # told with the next reply
                self._archive.catch_up(wait=0)

    def close(self) -> None:
        self._presence.close()

    def _add_settings(self, player: str, changes: Mapping[str, Any]) -> None:
        self._archive.add_settings(player, changes)
        if player != UNNAMED and player_key(player) not in self._archive.records.players:
            self._archive.add_player(Player(player))

    def _count_time(self, reply: Reply) -> None:
        """From each answer in a game to the next, for all who sit at it."""
        if reply.heard is None or reply.heard.outcome is Outcome.IGNORE:
            return
        now, before, latest = round(monotonic()), self._last_input, self._archive.latest
        self._last_input = now if reply.view and reply.turn and reply.turn.expect != "rest" else None
        if before is not None and latest:
            seconds = min(now - before, LONGEST_TURN)
            self._archive.add_counts({Tally(player_key(name), Kind.SECONDS): seconds for name in people(latest.match)})

    def _load(self, games: Mapping[str, Playable], players: Sequence[Seat], wait: float) -> None:
        if not self._archive.load(games, players, wait):
            self._notices.append(say("saves-unreadable-game"))

    def _store(self) -> None:
        # A lock that has outlasted one wait must not slow every reply.
        self._archive.catch_up(wait=0 if self._fault is Fault.BUSY else LOCK_WAIT)
        if self._fault:
            self._fault = None
            self._notices.append(say("saves-working-again"))

    def _attempt(self, step: Callable[[], None], ignoring: Fault | None = None) -> None:
        try:
            try:
                step()
            except Unavailable as trouble:
                if trouble.fault is not Fault.DAMAGED:
                    raise
                self._archive.start_afresh()
                self._notices.append(say("saves-damaged"))
                step()
        except Unavailable as trouble:
            if trouble.fault not in (self._fault, ignoring):
                self._fault = trouble.fault
                self._notices.append(_WHY[trouble.fault])

    def _goodbye_messages(self) -> list[Message]:
        if self._archive.is_behind:
            return [say("saves-not-saved")]
        match = self._archive.latest and self._archive.latest.match
        return [say("saves-saved")] if match and match.is_begun and not match.is_over else []


@contextmanager
def open_autosave(
    games: Mapping[str, Playable], players: Sequence[Seat] = (), *, resuming: bool = False
) -> Iterator[Autosave]:
    with closing(Autosave(home(), games, players, resuming=resuming)) as autosave:
        yield autosave
