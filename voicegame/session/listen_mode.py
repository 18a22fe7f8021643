"""Whether the command line or the player's settings say when the microphone is open."""

from voicegame.core.settings import Settings
from voicegame.dialogue.reply import Reply
from voicegame.session.barge_in import Listen


class Listening:
    """The flag, if there is one, wins until a player asks for something else."""

    def __init__(self, flag: Listen | None) -> None:
        self._flag_wins = flag is not None
        self._latest = Settings().listen

    def change_in(self, reply: Reply) -> Listen | None:
        before, self._latest = self._latest, reply.settings.listen
        if any("listen" in changes for changes in reply.changed_settings.values()):
            self._flag_wins = False
        elif self._flag_wins or self._latest == before:
            return None
        return Listen(self._latest)
