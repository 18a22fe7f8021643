"""Stores each reply before it is said, and adds what the player must know about their saves."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from voicegame.app.home import home
from voicegame.app.saves.archive import Archive
from voicegame.app.saves.database import LOCK_WAIT, Database, Fault, Unavailable
from voicegame.app.saves.presence import Presence
from voicegame.core.message import Message, say
from voicegame.dialogue.memory import Memory
from voicegame.dialogue.reply import Line, Reply

_WHY = {
    Fault.FULL: say("saves-full"),
    Fault.READ_ONLY: say("saves-read-only"),
    Fault.BUSY: say("saves-busy"),
    Fault.NEWER: say("saves-newer"),
    Fault.DAMAGED: say("saves-failed"),
    Fault.OTHER: say("saves-failed"),
}


class Keeper:
    """No fault in the saves stops play: it is told once, and storing is tried again with every reply."""

    def __init__(self, folder: Path) -> None:
        self._archive = Archive(Database(folder))
        self._presence = Presence(folder)
        self._notices: list[Message] = []
        self._fault: Fault | None = None
        self._told_of_other_copy = False
        self._played_since_rest = False
        self._attempt(self._load)
        self.memory = Memory(self._archive.latest, dict(self._archive.settings), wins=self._archive.wins)

    def keep(self, reply: Reply, line: Callable[[Message], Line]) -> Reply:
        """The reply to say instead."""
        for match in reply.matches:
            self._archive.add_match(match)
            self._played_since_rest = True
        for player, settings in reply.changed_settings.items():
            self._archive.add_settings(player, settings)
        if self._archive.is_behind:
            self._attempt(self._store)
        if not self._told_of_other_copy and self._presence.meets_another():
            self._told_of_other_copy = True
            self._notices.append(say("saves-other-copy"))
        # A game that waits for "let's play" rests after goodbye, and a pause may be the last that anyone hears.
        if reply.turn is None or (reply.turn.expect == "rest" and self._played_since_rest):
            self._played_since_rest = False
            self._notices += self._parting_words()
        elif not reply.lines:  # asked to be quiet
            return reply
        notices, self._notices = tuple(map(line, self._notices)), []
        return reply.preceded_by(notices)

    def close(self) -> None:
        self._presence.close()

    def _load(self) -> None:
        if not self._archive.load():
            self._notices.append(say("saves-unreadable-game"))

    def _store(self) -> None:
        # A lock that has outlasted one wait must not slow every reply.
        self._archive.catch_up(wait=0 if self._fault is Fault.BUSY else LOCK_WAIT)
        if self._fault:
            self._fault = None
            self._notices.append(say("saves-working-again"))

    def _attempt(self, step: Callable[[], None]) -> None:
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
            if trouble.fault is not self._fault:
                self._fault = trouble.fault
                self._notices.append(_WHY[trouble.fault])

    def _parting_words(self) -> list[Message]:
        if self._archive.is_behind:
            return [say("saves-not-saved")]
        return [say("saves-saved")] if self._archive.latest and not self._archive.latest.is_over else []


@contextmanager
def open_keeper() -> Iterator[Keeper]:
    with closing(Keeper(home())) as keeper:
        yield keeper
