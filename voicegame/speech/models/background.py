"""Installing a model beside a running game.

The work is done in a child process: converting takes gigabytes and holds the interpreter lock for seconds.
"""

import os
import threading
from contextlib import suppress

import psutil

from voicegame.speech.models.catalog import Model
from voicegame.speech.models.store import install
from voicegame.speech.worker import Worker

LONGEST_SECONDS = 7 * 24 * 3600  # a silent server is noticed by the download itself


class InstallWorker(Worker):
    def __init__(self) -> None:
        super().__init__(_Installer, LONGEST_SECONDS)

    def install(self, model: Model) -> None:
        """Blocks. `close` breaks it off, and keeps what was fetched."""
        self.call("install", model)


class _Installer:
    def __init__(self) -> None:
        with suppress(psutil.Error):  # the game's hearing and voice come first
            psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 15))
        threading.Thread(target=_end_with, args=[psutil.Process(os.getppid())], daemon=True).start()

    def install(self, model: Model) -> None:
        install(model, tell=lambda message: None)


def _end_with(game: psutil.Process) -> None:
    """A game that was killed must not leave a download running."""
    game.wait()
    os._exit(0)
