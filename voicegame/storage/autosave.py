"""Stores each reply before it is said, and adds what the player must know about their saves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from voicegame.core.game import Seat
from voicegame.core.message import Message, say
from voicegame.core.playable import Playable
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.memory import Memory, Records, Saved
from voicegame.dialogue.reply import Reply
from voicegame.storage.archive import Archive
from voicegame.storage.database import LOCK_WAIT, Database, Fault, Unavailable
from voicegame.storage.home import home
from voicegame.storage.machine import LANGUAGE, MachineSettings
from voicegame.storage.presence import Presence

LAUNCH_WAIT = 10.0  # seconds; a game that is not found at launch cannot be resumed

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
        self._attempt(lambda: self._load(games, players, LAUNCH_WAIT if resuming else LOCK_WAIT))
        self.memory = Memory(self._archive.latest, self._archive.records, bests=self._archive.bests)

    @property
    def fault(self) -> Message | None:
        return self._fault and _WHY[self._fault]

    def records(self) -> Records:
        with suppress(Unavailable):  # told when there is something to store
            self._archive.refresh()
        return self._archive.records

    def keep(self, reply: Reply, dialogue: Dialogue) -> Reply:
        """The reply to say instead."""
        latest = self._archive.latest
        # Without a move, the language may still have changed.
        for match in reply.matches or ([latest.match] if latest and reply.view else []):
            self._archive.add_match(Saved(match, dialogue.language.code))
        self._played_since_rest |= bool(reply.matches)
        for player, changes in reply.changed_settings.items():
            self._archive.add_settings(player, changes)
        # A game that waits for "let's play" rests after goodbye, and a pause may be the last that anyone hears.
        parting = reply.turn is None or (reply.turn.expect == "rest" and self._played_since_rest)
        if parting:
            self._attempt(self._archive.refresh, ignoring=Fault.BUSY)
        if self._archive.is_behind:
            self._attempt(self._store)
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

    def remember_language(self, code: str) -> None:
        self._machine.remember(LANGUAGE, code)

    def close(self) -> None:
        self._presence.close()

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
