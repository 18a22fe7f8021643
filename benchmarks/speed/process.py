"""A program that plays on the card, watched through its JSON lines and from outside."""

import contextlib
import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

import psutil

TIMEOUT = 120  # seconds


def family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def resident_mb(pid: int) -> float:
    return sum(process.memory_info().rss for process in family(pid)) / 1e6


class Program:
    def __init__(self, process: subprocess.Popen) -> None:
        self.events: list[dict] = []
        self._process = process
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def waiting(self) -> bool:
        telling = [event for event in self.events if event.get("outcome") != "ignore"]
        return bool(telling) and telling[-1]["type"] == "turn"

    def turn(self) -> dict:
        """Returns once the program has finished speaking."""
        deadline = time.time() + TIMEOUT
        while not self.waiting:
            if self._process.poll() is not None or time.time() > deadline:
                raise RuntimeError(f"{self._process.args} took no turn after {self.events[-2:]}")
            time.sleep(0.05)
        return next(event for event in reversed(self.events) if event["type"] == "turn")

    def type(self, line: str) -> None:
        print(line, file=self._process.stdin, flush=True)

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in family(self._process.pid))

    def peak_mb(self) -> float:
        """The sum of each process's own peak, which is a little more than they ever held together."""
        total = 0
        for process in family(self._process.pid):
            status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
            total += sum(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
        return total * 1024 / 1e6

    def _read(self) -> None:
        with contextlib.suppress(ValueError):
            for line in self._process.stdout:
                self.events.append(json.loads(line))


@contextlib.contextmanager
def running(environment: Mapping[str, str], *arguments: str) -> Iterator[Program]:
    """Python with these arguments, and with no saved games."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen([sys.executable, *arguments], env={**environment, "VOICEGAME_HOME": home}, **pipes) as process,
    ):
        try:
            yield Program(process)
        finally:
            process.kill()


def voicegame(
    environment: Mapping[str, str], engine: str, *arguments: str
) -> contextlib.AbstractContextManager[Program]:
    return running(environment, "-m", "voicegame", *arguments, "--engine", engine, "--json")
