"""Recognisers and voices in child processes: their native code can abort or hang, and the game must outlive that.

The child is a fresh interpreter on every system. Pickles travel over its standard input and output: first the
function that makes the engine, then one call at a time. It leaves when its input ends, which the parent's death causes.
"""

import contextlib
import faulthandler
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any, Self, cast

import numpy as np

from voicegame.core.hearing import Expectation, Hearing
from voicegame.core.message import Problem, say
from voicegame.speech.audio import RATE, Samples, Sound
from voicegame.speech.heap import Heap

LOAD_TIMEOUT = 120.0  # seconds; a large model from a slow disk
CALL_TIMEOUT = 30.0


class WorkerFailed(Problem):
    """The engine raised, crashed or hung. `detail` is for developers."""

    def __init__(self, detail: str) -> None:
        super().__init__(say("engine-failed"))
        self.args = (detail,)


class Worker:
    """Calls methods of the object that `make`, which must be picklable, builds in a child process.

    A Problem raised there is raised here; any other failure is WorkerFailed, and the next call gets a new child.
    """

    def __init__(self, make: Callable[[], object], timeout: float = CALL_TIMEOUT) -> None:
        self._make = make
        self._timeout = timeout
        self._child: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._one_call = threading.RLock()

    def start(self) -> None:
        """Returns once the engine is loaded. Optional: the first call does it too."""
        with self._one_call:
            if self._child is not None and self._child.poll() is None:
                return
            self._discard()
            self._child = _spawn()
            try:
                if self._closed:
                    raise WorkerFailed("closed")
                self._exchange(self._make, LOAD_TIMEOUT)
            except BaseException:
                self._discard()
                raise

    def call(self, method: str, *args: object) -> object:
        with self._one_call:
            self.start()
            return self._exchange((method, args), self._timeout)

    def become(self, make: Callable[[], object]) -> None:
        """Another engine from the next call on."""
        with self._one_call:
            self._make = make
            self._discard()

    def close(self) -> None:
        """Ends the child at once, even while another thread waits for it."""
        self._closed = True
        if child := self._child:
            child.kill()
        with self._one_call:
            self._discard()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _exchange(self, request: object, timeout: float) -> object:
        child = self._child
        assert child and child.stdin and child.stdout
        deadline = threading.Timer(timeout, child.kill)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump((request, timeout), child.stdin)
            child.stdin.flush()
            answer = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            answer = WorkerFailed(f"the child process crashed or hung: {error!r}")
        finally:
            deadline.cancel()
        if isinstance(answer, WorkerFailed):
            self._discard()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _discard(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            with contextlib.suppress(OSError), child:  # leaving the block closes the pipes and reaps
                child.kill()


class RecogniserWorker(Worker):
    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        return cast(Hearing, self.call("recognise", audio, expectation))

    def unknown_words(self, words: Sequence[str]) -> list[str]:
        """Vosk only."""
        return cast(list[str], self.call("unknown_words", words))

    def try_out(self, language: str) -> None:
        """Raises a Problem if it cannot hear that language."""
        hum = (np.sin(np.arange(RATE // 2) / 10) / 10).astype(np.float32)
        self.recognise(hum, Expectation(language, ()))

    def warm_up(self, language: str) -> None:
        """The first recognition takes twice as long, so it is spent on a hum. A failure will show again at the next."""
        with contextlib.suppress(Problem):
            self.try_out(language)


class VoiceWorker(Worker):
    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        return cast(Sound, self.call("synthesise", text, speed))


def _spawn() -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # numpy's BLAS would start a spinning thread for each core, and no engine gains from them.
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            # Out of reach of Ctrl-C, so that the voice can still say goodbye.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        raise WorkerFailed(f"no child process: {error!r}") from error


def serve() -> None:
    """The child's side."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)  # engines print, from Python and from C
    engine: Any = None
    heap = Heap()
    try:
        while True:
            request, timeout = pickle.load(requests)
            # Needs no interpreter lock, so a hung child ends even when no parent is left to end it.
            faulthandler.dump_traceback_later(timeout + 1, exit=True)
            answer: object = None
            try:
                if engine is None:
                    engine = request()
                else:
                    method, args = request
                    answer = getattr(engine, method)(*args)
            except Problem as problem:
                answer = Problem(problem.message)
            except Exception as error:
                answer = WorkerFailed(repr(error))
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(answer, answers)
            answers.flush()
            heap.tidy()
    finally:
        os._exit(0)  # an engine's threads or exit handlers must not keep an orphan alive
