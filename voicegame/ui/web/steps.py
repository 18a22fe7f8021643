"""A reply as a sequence of steps, one for each line that tells of the game."""

from dataclasses import replace
from time import monotonic

from voicegame.core.snapshot import Snapshot
from voicegame.dialogue.reply import Reply

LINE_SECONDS = 1.6  # when no voice sets the pace


class Steps:
    def __init__(self, reply: Reply | None = None) -> None:
        self._snapshots = _snapshots(reply) if reply else []
        self._since = monotonic()
        self.line = 0

    @property
    def current(self) -> Snapshot | None:
        """None once all have been shown."""
        return self._snapshots[self.line] if self.line < len(self._snapshots) else None

    @property
    def seconds_left(self) -> float:
        """Of this step, when there is no voice."""
        return self._since + LINE_SECONDS - monotonic()

    def follow(self, line_spoken: int | None) -> bool:
        """Moves on with the voice, or else by the clock. Returns whether it did."""
        line = self.line + (self.seconds_left <= 0) if line_spoken is None else line_spoken
        if self.current is None or line <= self.line:
            return False
        self.line, self._since = line, monotonic()
        return True


def _snapshots(reply: Reply) -> list[Snapshot]:
    """Up to the last move that is told before the question. Other lines leave the table as it is."""
    told = [line.snapshot for line in reply.lines[: reply.question_at]]
    while told and told[-1] is None:
        told.pop()
    snapshots: list[Snapshot] = []
    if first := next(filter(None, told), None):
        shown = replace(first, view=first.before, event=None)
        for snapshot in told:
            shown = snapshot or shown
            snapshots.append(shown)
    return snapshots
