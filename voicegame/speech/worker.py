"""Recognisers and voices in child processes: their native code can abort or hang, and the game must outlive that.

The child is a fresh interpreter on every system. Pickles travel over its standard input and output: first the
function that makes the engine, then one call at a time. It leaves when its input ends, which the parent's death causes.

Its standard error goes to the log. An engine may quote its input there, so once it has loaded and can be given words,
only stacks and the types of exceptions get through.
"""

import contextlib
import faulthandler
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from typing import IO, Any, Self, cast

import numpy as np

from voicegame.core.errors import lacks_runtime, trace
from voicegame.core.hearing import Expectation, Hearing
from voicegame.core.message import Problem, say
from voicegame.speech.audio.samples import RATE, Samples, Sound
from voicegame.speech.heap import Heap

LOAD_TIMEOUT = 120.0  # seconds; a large model from a slow disk
CALL_TIMEOUT = 30.0
EXIT_TIMEOUT = 1.0  # for a child that is ending to exit, and for its errors to reach the log
LONGEST_LOG_LINE = 4000  # bytes
NO_RUNTIME = say("sound-no-runtime")

_log = logging.getLogger(__name__)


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
        self._logging: threading.Thread | None = None
        self._closed = False
        self._one_call = threading.RLock()

    def start(self) -> None:
        """Returns once the engine is loaded. Optional: the first call does it too."""
        with self._one_call:
            if self._child is not None and self._child.poll() is None:
                return
            if self._child is not None:
                self._log_end(self._child)
            self._discard()
            self._child = child = _spawn()
            errors, child.stderr = child.stderr, None  # the thread closes it
            self._logging = threading.Thread(target=self._log_errors, args=[errors], name="errors", daemon=True)
            self._logging.start()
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

    def take_over(self, other: Self) -> None:
        """Goes on with the other's engine, which is already loaded, so that no call has to wait for it."""
        with self._one_call, other._one_call:
            self._discard()
            self._make, self._child, self._logging = other._make, other._child, other._logging
            other._child = other._logging = None
            if self._closed:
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
        began = time.monotonic()
        deadline = threading.Timer(timeout, child.kill)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump((request, timeout), child.stdin)
            child.stdin.flush()
            answer = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._log_end(child, timed_out=time.monotonic() - began >= timeout)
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
        if self._logging:
            self._logging.join(EXIT_TIMEOUT)

    def _log_errors(self, errors: IO[bytes]) -> None:
        with errors:
            while line := errors.readline(LONGEST_LOG_LINE):
                if text := line.decode(errors="replace").rstrip():
                    _log.error("%s: %s", type(self).__name__, text)

    def _log_end(self, child: subprocess.Popen[bytes], *, timed_out: bool = False) -> None:
        if not self._closed:
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(EXIT_TIMEOUT)
            _log.error("%s %s, exit code %s", type(self).__name__, "hung" if timed_out else "ended", child.returncode)


class RecogniserWorker(Worker):
    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        return cast(Hearing, self.call("recognise", audio, expectation))

    def model_id(self) -> str | None:
        return cast(str | None, self.call("model_id"))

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
            stderr=subprocess.PIPE,
            # numpy's BLAS would start a spinning thread for each core, and no engine gains from them.
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            # Out of reach of Ctrl-C, so that the voice can still say goodbye.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        _log.exception("no child process")
        raise WorkerFailed(f"no child process: {error!r}") from error


def serve() -> None:
    """The child's side."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    errors = os.fdopen(os.dup(2), "w", 1, "utf-8", "backslashreplace")
    faulthandler.enable(errors)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)  # engines print, from Python and from C
    engine: Any = None
    heap = Heap()
    try:
        while True:
            request, timeout = pickle.load(requests)
            # Needs no interpreter lock, so a hung child ends even when no parent is left to end it.
            faulthandler.dump_traceback_later(timeout + 1, exit=True, file=errors)
            answer: object = None
            try:
                if engine is None:
                    engine = request()
                    sys.stderr.flush()
                    os.dup2(nowhere, 2)
                else:
                    method, args = request
                    answer = getattr(engine, method)(*args)
            except (Exception, SystemExit) as error:
                detail = trace(error, with_messages=engine is None)
                print(detail, file=errors)
                if lacks_runtime(error):
                    answer = Problem(NO_RUNTIME)
                else:
                    answer = Problem(error.message) if isinstance(error, Problem) else WorkerFailed(detail)
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(answer, answers)
            answers.flush()
            heap.tidy()
    finally:
        os._exit(0)  # an engine's threads or exit handlers must not keep an orphan alive
