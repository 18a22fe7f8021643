"""The real command in a process of its own, watched through its JSON lines."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence

from voicegame.dialogue.reply import RoundOver
from voicegame.session.options import GameOptions, new_dialogue

PATIENCE = 120  # seconds; only a broken game takes this long
SEED = 3
MOST_UTTERANCES = 4  # for one answer


class RunningGame:
    def __init__(self, process: subprocess.Popen, errors) -> None:
        self.process = process
        self.events: list[dict] = []
        self._errors = errors
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def type(self, line: bytes) -> None:
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def interrupt(self) -> None:
        """Ctrl-C, as a terminal sends it."""
        os.killpg(self.process.pid, signal.SIGINT)

    def until(self, kind: str | None) -> list[dict]:
        """The events up to the next one of that type; with None, up to the end of the output."""
        first = len(self.events)
        while line := self._lines.get(timeout=PATIENCE):
            self.events.append(json.loads(line))
            if self.events[-1]["type"] == kind:
                break
        else:
            assert kind is None, f"ended early: {of_type(self.events, 'said', 'text')} {self._stderr()}"
        return self.events[first:]

    def enter(self, *lines: bytes) -> list[dict]:
        """Types ahead. Returns the events up to the turn that follows the last line."""
        first = len(self.events)
        self.type(b"\n".join(lines))
        for _ in lines:
            self.until("heard")
        self.until("turn")
        return self.events[first:]

    def tell(self, words: str, speak: Callable[[str], None]) -> list[dict]:
        """Speaks as a player would: agrees when asked back, and repeats when not understood.

        Returns the events from the utterance that was acted on to the next turn.
        """
        for _ in range(MOST_UTTERANCES):
            speak(words)
            heard = self.until("heard")[-1]
            reply = [] if heard["outcome"] == "ignore" else self.until("turn")
            if heard["outcome"] == "act":
                return [heard, *reply]
            words = "Yes." if heard["outcome"] == "confirm" else words
        raise AssertionError(f"not understood: {of_type(self.events, 'heard', 'text')}")

    def ends_cleanly(self) -> list[dict]:
        events = self.until(None)
        assert (self.process.wait(PATIENCE), self._stderr()) == (0, "")
        return events

    def _stderr(self) -> str:
        self._errors.seek(0)
        return self._errors.read()

    def _read(self) -> None:
        with contextlib.suppress(ValueError):
            for line in self.process.stdout:
                self._lines.put(line)
        self._lines.put(b"")


@contextlib.contextmanager
def running_game(environment: Mapping[str, str], *options: str, under: Sequence[str] = ()) -> Iterator[RunningGame]:
    command = [*under, sys.executable, "-m", "voicegame", "play", "what-am-i", "--seed", str(SEED), "--json", *options]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(command, env=environment, stderr=errors, start_new_session=True, **pipes) as process,
    ):
        try:
            yield RunningGame(process, errors)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL) if under else process.kill()


def of_type(events: list[dict], kind: str, field: str) -> list:
    return [event[field] for event in events if event["type"] == kind]


def computers_secret() -> str:
    """For SEED, found by trying every opening move. A real-time round is short if the player guesses well."""

    def picked():
        dialogue = new_dialogue(GameOptions("what-am-i", seed=SEED))
        dialogue.start()
        return dialogue, dialogue.typed("yes").turn

    for choice in picked()[1].choices:
        dialogue, _ = picked()
        happenings = dialogue.typed(choice).happenings or dialogue.typed("yes").happenings
        if any(isinstance(happening, RoundOver) for happening in happenings):
            return choice
    raise AssertionError("no guess wins")
