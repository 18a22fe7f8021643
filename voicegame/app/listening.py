"""Whether the command line or the player's settings say when the microphone is open."""

from voicegame.app.floor import Listen
from voicegame.core.message import say
from voicegame.core.settings import Settings
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.reply import Reply


class Listening:
    """The flag, if there is one, wins until a player asks for something else."""

    def __init__(self, flag: Listen | None, dialogue: Dialogue) -> None:
        self._flag_wins = flag is not None
        self._dialogue = dialogue
        self._latest = Settings().listen

    def change_in(self, reply: Reply) -> Listen | None:
        before, self._latest = self._latest, reply.settings.listen
        if reply.changed_settings and (self._latest != before or self._agrees_to_listen(reply)):
            self._flag_wins = False
        elif self._flag_wins or self._latest == before:
            return None
        return Listen(self._latest)

    def _agrees_to_listen(self, reply: Reply) -> bool:
        """Asking for what is already stored changes no setting, yet it must overrule the flag."""
        agreements = (say("set-listen-always"), say("set-listen-turns"), say("set-listen-push"))
        said = " ".join(line.text for line in reply.lines)
        return any(self._dialogue.line(agreement).text in said for agreement in agreements)
