"""Finds, fetches and loads the recogniser for the language of the moment. Only `prepare` is quick."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from voicegame.core.message import Message, Problem, say
from voicegame.core.talk import Wishes
from voicegame.session.word_check import unhearable
from voicegame.speech.models.locate import RecogniserModel, find_recogniser, knows
from voicegame.speech.recognisers import ENGINES, load_recogniser
from voicegame.speech.worker import RecogniserWorker

FIRST_RETRY, SLOWEST_RETRY = 2.0, 60.0  # seconds between tries at a model that does not load


class RecogniserLoader:
    def __init__(self, language: str, engine: str | None, own_model: Path | None) -> None:
        self.language = self._first_language = language
        self._engine, self._own_model = engine, own_model
        self._model: RecogniserModel | None = None
        self._worker: RecogniserWorker | None = None
        self._lock = threading.Lock()  # over the language, and the model and worker that go with it

    def prepare(self) -> None:
        """Raises a Problem for a model folder that cannot work."""
        self._model = self.find(self.language)

    def find(self, language: str) -> RecogniserModel | None:
        return find_recogniser(language, self._engine, self._own_model if language == self._first_language else None)

    def new_worker(self, fetch: Callable[[str], None]) -> RecogniserWorker | None:
        """Not yet loaded. The language may change while a model is being fetched."""
        fetched_for = None
        while True:
            with self._lock:
                self._model = model = self._model or self.find(self.language)
                if model:
                    self._worker = RecogniserWorker(partial(load_recogniser, model.engine, model.folder))
                if model or fetched_for == self.language:
                    return self._worker
                fetched_for = self.language
            fetch(fetched_for)

    def change_language(self, language: str) -> None:
        """Also with no microphone yet, so that the right model loads when one comes. Raises a Problem."""
        with self._lock:
            if self._model and (ENGINES[self._model.engine].has_word_list or not knows(self._model, language)):
                model = self.find(language)
                if model is None:
                    raise Problem(say("models-vosk-missing", language=language))
                if self._worker:
                    self._worker.become(partial(load_recogniser, model.engine, model.folder))
                self._model = model
            elif self._worker:
                self._worker.try_out(language)
            self.language = language

    def warnings(self, wishes: Wishes) -> Iterator[Message]:
        if self._model and self._worker and ENGINES[self._model.engine].has_word_list:
            with suppress(Problem):  # a failure will show again at the first answer
                yield from filter(None, [unhearable(self._worker.unknown_words, self.language, wishes)])


def keep_trying(worker: RecogniserWorker, ended: threading.Event) -> bool:
    """Until it loads, or the game ends."""
    pause = FIRST_RETRY
    while not ended.wait(pause):
        with suppress(Problem):
            worker.start()
            return True
        pause = min(2 * pause, SLOWEST_RETRY)
    return False
