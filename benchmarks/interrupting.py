"""Real "stop", "yes" and "no" spoken over the game, through the loop of live play in a simulated room.

    python benchmarks/interrupting.py RECORDINGS

RECORDINGS holds a manifest.tsv with the sets adults, stop and rooms. See docs/reference/benchmarks.md.
"""

import csv
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import click
import numpy as np

from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Line, Played, Reply, Turn
from voicegame.scripting.room import ROOM_RATE, Room
from voicegame.session.events import Begin
from voicegame.session.loop import Loop
from voicegame.session.options import GameOptions, new_dialogue
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.recordings import read_recording
from voicegame.speech.audio.samples import RATE, Samples, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.models.locate import find_recogniser
from voicegame.speech.output.choose import voice_makers
from voicegame.speech.output.speech_queue import SpeechQueue
from voicegame.speech.recognisers import load_recogniser
from voicegame.speech.recognisers.engine import Recogniser
from voicegame.ui.inbox import Typed

WORDS = ("stop", "yes", "no")
LOUDEST_SECONDS = 0.24
NOISE_DB = -40
ECHO_DB = -6  # leaves the microphone room for both voices


class Replies(list[Reply]):
    """A screen."""

    def reply(self, reply: Reply) -> None:
        self.append(reply)

    def line(self, line: Line) -> None: ...
    def turn(self, turn: Turn) -> None: ...


class RememberingVoice:
    def __init__(self) -> None:
        self.synthesise = cache(voice_makers("en")[0]().synthesise)


@dataclass
class Trial:
    recogniser: Recogniser
    voice: RememberingVoice
    response: Sound
    random: np.random.Generator

    def __post_init__(self) -> None:
        self.replies, self.tape, playback = Replies(), [], Playback(ROOM_RATE)
        self.collector, self.speech = (
            UtteranceCollector(self.recogniser, InlineExecutor()),
            SpeechQueue(self.voice, playback, InlineExecutor()),
        )
        dialogue = new_dialogue(GameOptions("what-am-i", seed=int(self.random.integers(1000))))
        self.loop = Loop(dialogue, self.replies, self.speech)
        self.room = Room(self.loop, playback, self.tape.append)
        self.room.echo(self.random.uniform(0.02, 0.4), ECHO_DB, self.response)
        self.room.noise(NOISE_DB)

    def run(self, word: str, clip: Samples, decibels: float) -> str:
        self.loop.handle(Begin(self.collector))
        self.room.pause(self.random.uniform(4, 8))
        said = Sound(clip * np.float32(self._echo_level() * 10 ** (decibels / 20) / loudest(clip, RATE)), RATE)
        if word != "stop":
            self._let_it_ask()
        first = self._say(said)
        if first is None or first.heard.outcome is not Outcome.CONFIRM:
            return self._judge(word, first, "at once")
        # A doubted yes or no is asked for again; any other doubt is a question that takes a yes or a no.
        self.room.wait_until(lambda: self.loop.awaited is not None)
        return self._judge(word, self._say(said), "confirmed")

    def _echo_level(self) -> float:
        """The loudest moment of the echo in a typical second of the greeting."""
        played, path = np.concatenate(self.tape), self.response.at(ROOM_RATE)
        size = 1 << (len(played) + len(path)).bit_length()
        echo = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(path / np.linalg.norm(path), size))
        seconds = echo[: len(played) // ROOM_RATE * ROOM_RATE].reshape(-1, ROOM_RATE)
        return float(np.median([loudest(second, ROOM_RATE) for second in seconds])) * 10 ** (ECHO_DB / 20)

    def _let_it_ask(self) -> None:
        """Returns in the middle of a question from the computer that the player has begun to hear."""
        for line in ("yes", "does it have a hat"):
            self.loop.handle(Typed(line))
        question = sum(self.voice.synthesise(text).seconds for text in self.replies[-1].lines[-1].sentences)
        before_the_end = self.random.uniform(0.4, max(0.4, question - 0.6))
        self.room.wait_until(lambda: self.speech.seconds_left <= before_the_end)

    def _say(self, sound: Sound) -> Reply | None:
        before = len(self.replies)
        self.room.make(sound)
        self.room.pause(0.3)
        self.room.wait_until(lambda: not self.collector.busy)
        return next((reply for reply in self.replies[before:] if reply.heard.outcome is not Outcome.IGNORE), None)

    def _judge(self, word: str, reply: Reply | None, if_right: str) -> str:
        if reply is None or reply.heard.outcome is not Outcome.ACT:
            return "missed"
        moves = [move.action for move in reply.happenings if isinstance(move, Played)]
        right = not reply.lines if word == "stop" else moves[:1] == [f"answer {word}"]
        return if_right if right else "wrong"


def loudest(samples: Samples, rate: int) -> float:
    """The root mean square of the loudest LOUDEST_SECONDS."""
    length = round(LOUDEST_SECONDS * rate)
    energy = np.cumsum(np.pad(samples.astype(np.float64) ** 2, length))
    return float(np.sqrt((energy[length:] - energy[:-length]).max() / length))


def from_the_word_on(clip: Samples) -> Samples:
    start = np.flatnonzero(np.abs(clip) > 0.1 * np.abs(clip).max())[0]
    return clip[max(0, start - RATE // 10) :]


@click.command(help=__doc__)
@click.argument("recordings", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--level", default=0.0, help="The player against the echo, in decibels.")
@click.option("--seed", default=0, help="Chooses the delays, the games and the moments.")
def main(recordings: Path, level: float, seed: int) -> None:
    with (recordings / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    rooms = [read_recording(recordings / row["path"]) for row in rows if row["set"] == "rooms"]
    clips = [row for row in rows if row["set"] in ("adults", "stop") and row["text"] in WORDS]
    if not (rooms and clips and (model := find_recogniser("en", None, None))):
        raise click.ClickException('This needs the sets adults, stop and rooms, and "voicegame models install".')
    recogniser, voice = load_recogniser(model.engine, model.folder), RememberingVoice()
    results: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for number, row in enumerate(clips):
        trial = Trial(recogniser, voice, rooms[number % len(rooms)], np.random.default_rng([seed, number]))
        result = trial.run(row["text"], from_the_word_on(read_recording(recordings / row["path"]).at(RATE)), level)
        results[row["text"]][result] += 1
    results["all"] = sum(results.values(), Counter())
    print("| Word | Clips | Right at once | Right at once or after one confirmation | Wrong |\n|---|---|---|---|---|")
    for word, counts in results.items():
        shares = (counts["at once"], counts["at once"] + counts["confirmed"], counts["wrong"])
        print(f"| {word} | {counts.total()} |", " | ".join(f"{share / counts.total():.0%}" for share in shares), "|")


if __name__ == "__main__":
    main()
