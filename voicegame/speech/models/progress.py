"""What is being fetched and how far it has got, told seldom enough to be spoken."""

import time
from collections.abc import Callable

from voicegame.core.message import Message, say
from voicegame.speech.models.catalog import Model, megabytes

STEP_PERCENT = 25
LONGEST_SILENCE_SECONDS = 60  # on a slow line, a listener must still hear that it is moving


class Progress:
    def __init__(
        self, model: Model, tell: Callable[[Message], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._model = model
        self._announced = False
        self._tell = tell
        self._clock = clock
        self._in_finished_files = 0
        self._told_percent = 0
        self._told_at = clock()

    def reached(self, bytes_of_this_file: int) -> None:
        if bytes_of_this_file and not self._announced:  # not before, so that a refusal is one sentence and not two
            self._announced = True
            self._tell(say("models-fetching", kind=self._model.kind, megabytes=megabytes(self._model.size)))
        percent = 100 * (self._in_finished_files + bytes_of_this_file) // self._model.size
        new_step = percent // STEP_PERCENT > self._told_percent // STEP_PERCENT
        overdue = self._clock() - self._told_at >= LONGEST_SILENCE_SECONDS
        if self._told_percent < percent < 100 and (new_step or overdue):
            self._told_percent, self._told_at = percent, self._clock()
            self._tell(say("models-progress", percent=percent))

    def finished_file(self, size: int) -> None:
        self._in_finished_files += size
