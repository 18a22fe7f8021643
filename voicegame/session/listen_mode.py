"""When the microphone is open."""

from enum import StrEnum

from voicegame.core.settings import Settings
from voicegame.dialogue.reply import Reply


class Listen(StrEnum):
    ALWAYS = "always"
    TURNS = "turns"  # not while the game talks
    PUSH = "push"  # for one utterance after each Enter


class ListenMode:
    """The command line's flag, if there is one, wins until a player asks for something else."""

    def __init__(self, flag: Listen | None) -> None:
        self.now = flag or Listen.ALWAYS
        self._flag_wins = flag is not None
        self._latest = Settings().listen

    def follow(self, reply: Reply) -> None:
        before, self._latest = self._latest, reply.settings.listen
        asked = any("listen" in changes for changes in reply.changed_settings.values())
        self._flag_wins &= not asked
        if asked or (self._latest != before and not self._flag_wins):
            self.now = Listen(self._latest)
