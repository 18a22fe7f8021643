"""Finds, fetches and loads the recogniser for the language of the moment. Only `prepare` is quick."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from voicegame.core.message import Message, Problem, say
from voicegame.core.talk import Wishes
from voicegame.session.voice_learning import LOADING
from voicegame.session.word_check import unhearable
from voicegame.speech.models.catalog import Model, better_model, default_model, model_named
from voicegame.speech.models.locate import RecogniserModel, find_recogniser, installed_recognisers, knows
from voicegame.speech.models.store import install
from voicegame.speech.recognisers import ENGINES, FIRST_ENGINE, load_recogniser
from voicegame.speech.worker import RecogniserWorker

FIRST_RETRY, SLOWEST_RETRY = 2.0, 60.0  # seconds between tries at a model that does not load


class RecogniserLoader:
    def __init__(
        self, language: str, engine: str | None, own_model: Path | None, tell: Callable[[Message], None]
    ) -> None:
        self.language = self._first_language = language
        self._engine, self._own_model, self._tell = engine, own_model, tell
        self.model_id: str | None = LOADING  # as its takes carry it
        self._model: RecogniserModel | None = None
        self._worker: RecogniserWorker | None = None
        self._broken: set[RecogniserModel] = set()
        self._lock = threading.Lock()  # over the language, and the model and worker that go with it

    @property
    def follows_catalog(self) -> bool:
        """The command line names no engine and no model."""
        return self._engine is None and self._own_model is None

    def uses(self, model: Model) -> bool:
        return self._model is not None and self._model.folder.name == model.name

    def prepare(self) -> None:
        """Raises a Problem for a model folder that cannot work."""
        self._model = self.find(self.language)

    def find(self, language: str) -> RecogniserModel | None:
        first = language == self._first_language
        own = self._own_model and find_recogniser(language, self._engine, self._own_model)
        if own and (first or (knows(own, language) and not ENGINES[own.engine].has_word_list)):
            return own
        engine = own.engine if own else self._engine
        if engine and not first and default_model(engine, language) is None:
            engine = None  # as for Parakeet, which has no model for other languages
        return next((model for model in installed_recognisers(language, engine) if model not in self._broken), None)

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

    def load(self, worker: RecogniserWorker) -> None:
        """Raises a Problem if neither its model nor one to fall back on loads."""
        try:
            worker.start()
        except Problem:
            with self._lock:
                if not (self._model and self._gives_up(self._model, self.language)):
                    raise
                self._switch(self.language)

    def identify(self) -> None:
        """Once a model has loaded, so that the loop never has to ask a busy worker."""
        with suppress(Problem):  # a failure will show again at the first answer
            self.model_id = self._worker.model_id() if self._worker else LOADING

    def change_language(self, language: str) -> None:
        """Also with no microphone yet, so that the right model loads when one comes. Raises a Problem."""
        with self._lock:
            if self._model:
                self._switch(language)
            self.language = language

    def switch_to_best(self) -> None:
        """After a model was installed. Raises a Problem."""
        with self._lock:
            self._switch(self.language)

    def _switch(self, language: str) -> None:
        """The old model goes on hearing until the new one has loaded and heard something."""
        model = self.find(language) or self._first_run_model(language)
        try:
            if self._worker and model == self._model:
                self._worker.try_out(language)
            elif self._worker:
                with RecogniserWorker(partial(load_recogniser, model.engine, model.folder)) as new:
                    new.try_out(language)
                    self._worker.take_over(new)
                self.identify()
            self._model = model
        except Problem:
            if not self._gives_up(model, language):
                raise
            self._switch(language)

    def _first_run_model(self, language: str) -> RecogniserModel:
        if self._model and ENGINES[self._model.engine].has_word_list and self._model not in self._broken:
            raise Problem(say("models-vosk-missing", language=language))  # who chose the light engine wants no other
        return RecogniserModel(FIRST_ENGINE, install(model_named(FIRST_ENGINE, language), self._tell))

    def _gives_up(self, model: RecogniserModel, language: str) -> bool:
        """Only on a better model, and only if the player did not name it."""
        better = better_model(language)
        if not (self.follows_catalog and better and better.name == model.folder.name):
            return False
        self._broken.add(model)
        self._tell(say("models-better-broken"))
        return True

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
