"""Offers the better speech model once, fetches it while the game goes on, and has the recogniser switch to it."""

import threading
from collections import deque
from collections.abc import Callable

from voicegame.core.message import Message, Problem, say
from voicegame.dialogue.better_model import FetchBetterModel, TellDownload, offer
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.reply import Reply, RoundOver
from voicegame.session.recogniser_loader import RecogniserLoader
from voicegame.session.tasks import Runners
from voicegame.speech.models import store
from voicegame.speech.models.background import InstallWorker
from voicegame.speech.models.catalog import Model, better_model, gigabytes
from voicegame.speech.models.folders import is_installed
from voicegame.storage.machine import machine_settings

RETRY_SECONDS = 60.0
_PASSING = ("models-no-network", "models-cut-off", "models-refused")  # faults that may go away by themselves


class BetterModel:
    """Never speaks up by itself, since a player may be talking: its news waits for the next reply."""

    def __init__(self, loader: RecogniserLoader, in_background: Callable[[Callable[[], None]], None]) -> None:
        self._loader, self._in_background = loader, in_background
        self._machine = machine_settings()
        self._news: deque[Message] = deque()
        self._fetching: Model | None = None
        self._stalled: Message | None = None
        self._installer: InstallWorker | None = None
        self._ended = threading.Event()

    @property
    def runners(self) -> Runners:
        return {FetchBetterModel: lambda *_: self._fetch(), TellDownload: lambda *_: self._progress()}

    def resume(self) -> None:
        """Goes on, without a word, with a download that was agreed to before."""
        model = self._loader.follows_catalog and better_model(self._loader.language)
        if model and store.is_wanted(model) and not self._fetching:
            self._start(model, asked=False)

    def amend(self, reply: Reply, dialogue: Dialogue) -> Reply:
        """The reply to say instead, to a player with a microphone."""
        if not (reply.turn and reply.lines):
            return reply
        if not reply.turn.aside and any(isinstance(each, RoundOver) for each in reply.happenings):
            reply = self._with_offer(reply, dialogue)
        while self._news:
            reply = reply.preceded_by((dialogue.line(self._news.pop()),))
        return reply

    def close(self) -> None:
        self._ended.set()
        if installer := self._installer:
            installer.close()

    def _with_offer(self, reply: Reply, dialogue: Dialogue) -> Reply:
        model = self._loader.follows_catalog and better_model(self._loader.language)
        if not model or self._fetching or is_installed(model) or self._machine.remembered(_offered(model)):
            return reply
        self._machine.remember(_offered(model), "yes")
        try:
            store.check_fits(model)
        except Problem as problem:
            self._news.append(say("models-better-failed", why=problem.message))
            return reply
        return dialogue.interject(reply, offer(gigabytes(model.size)))

    def _fetch(self) -> Message:
        model = better_model(self._loader.language)
        if model is None or self._fetching or is_installed(model) or not self._loader.follows_catalog:
            return self._progress()
        self._machine.remember(_offered(model), "yes")
        try:
            store.check_fits(model)
            store.set_wanted(model, wanted=True)
        except Problem as problem:
            return say("models-better-failed", why=problem.message)
        self._start(model, asked=True)
        return say("models-better-fetching", gigabytes=gigabytes(model.size))

    def _progress(self) -> Message:
        if model := self._fetching:
            percent = 100 if is_installed(model) else 100 * store.bytes_fetched(model) // model.size
            if why := self._stalled:
                return say("models-better-stalled", why=why)
            return say("models-better-progress", percent=percent) if percent < 100 else say("models-better-preparing")
        if not self._loader.follows_catalog:
            return say("models-better-overruled")
        model = better_model(self._loader.language)
        if model is None:
            return say("models-better-none")
        if self._loader.uses(model):
            return say("models-better-in-use")
        return say("models-better-broken" if is_installed(model) else "models-better-not-fetching")

    def _start(self, model: Model, *, asked: bool) -> None:
        def work() -> None:
            try:
                if self._install(model, asked=asked):
                    self._loader.switch_to_best()
                    self._news += [say("models-better-ready")] if self._loader.uses(model) else []
            except Problem as problem:
                self._news.append(say("models-better-failed", why=problem.message))
            finally:
                self._fetching = self._stalled = None

        self._fetching = model
        self._in_background(work)

    def _install(self, model: Model, *, asked: bool) -> bool:
        """Keeps trying while the network is at fault. False if the game ended first."""
        while True:
            with InstallWorker() as self._installer:
                if self._ended.is_set():
                    return False
                try:
                    self._stalled = None
                    self._installer.install(model)
                except Problem as problem:
                    if self._ended.is_set():
                        return False
                    if problem.message.id not in _PASSING:
                        store.set_wanted(model, wanted=False)  # or each launch would fail in the same way
                        raise
                    self._news += [say("models-better-stalled", why=problem.message)] if asked else []
                    self._stalled, asked = problem.message, False
                else:
                    return True
            self._ended.wait(RETRY_SECONDS)


def _offered(model: Model) -> str:
    return f"offered {model.name}"
