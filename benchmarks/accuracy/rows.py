"""The rows of the accuracy table: which clips, heard how, against what target."""

import csv
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np

from accuracy.mixing import in_noise, in_room
from accuracy.recordings import Clip, Recordings
from accuracy.scoring import Target
from synthetic_voices import VOICES, spoken
from voicegame.core.languages import languages
from voicegame.speech.audio.samples import Samples

KEYS = (
    *("adults", "children", "in-noise", "in-babble", "synthetic", "words"),
    *("stray", "near-misses", "chatter", "chatter-color", "chatter-question", "stray-elsewhere"),
)
SILENT = Target(wrong=0, speaks_up=10)


@dataclass(frozen=True)
class Row:
    key: str
    title: str
    target: Target | None
    clips: Sequence[Clip]
    audio: Callable[[Clip], Samples]

    def sample(self, size: int | None, seed: int) -> list[Clip]:
        """With one seed, a smaller sample is part of every larger one."""
        chosen = Random(seed).sample(range(len(self.clips)), len(self.clips))[:size]
        return [self.clips[index] for index in sorted(chosen)]


def all_rows(recordings: Recordings) -> list[Row]:
    """Those that the recordings have clips for."""
    clips, read = recordings.clips, recordings.read

    def adults_in(noise: str, title: str, target: Target) -> Row:
        adults = clips("adults") if clips(noise) else []
        return Row(f"in-{noise}", title, target, adults, partial(noisy, recordings, noise))

    def chatter_in(turn: str) -> Row:
        heard = [replace(clip, expect=turn) for clip in clips("chatter")]
        return Row(f"chatter-{turn}", f"Chatter, in a {turn} turn", SILENT, heard, read)

    synthetic, echoing = _synthetic_clips() if clips("rooms") else [], partial(_echoing, recordings)
    moves, near_misses = [clip for clip in synthetic if clip.value], [clip for clip in synthetic if not clip.value]
    rows = [
        Row("adults", 'Adults and "stop"', Target(98, 99, 0.3), clips("adults", "stop"), read),
        Row("children", "Children", Target(84, 92, 2), clips("children"), read),
        adults_in("noise", "Adults, household noise at 10 dB", Target(95, 97, 0.5)),
        adults_in("babble", "Adults, babble at 10 dB", Target(60, 80, 3)),
        Row("synthetic", "Synthetic voices, room echo", Target(90, 96, 1), moves, echoing),
        Row("stray", "Stray words", Target(wrong=2.5), clips("stray"), read),
        Row("near-misses", "Synthetic near misses and laughter", Target(wrong=0), near_misses, echoing),
        Row("chatter", "Chatter, noise, babble alone", SILENT, clips("chatter", "noise", "babble"), read),
        chatter_in("color"),
        chatter_in("question"),
    ]
    for language in languages():
        words = [clip for clip in clips("words", "numbers", "colors") if clip.lang == language]
        rows.append(Row("words", f"Colors and numbers ({language})", Target(80, 92, 2), words, read))
    for language in languages():
        turns = zip(clips("stray"), cycle(("yes-no", "number", "color")))
        stray = [replace(clip, lang=language, expect=turn) for clip, turn in turns if clip.lang != language]
        rows.append(Row("stray-elsewhere", f"Stray English words ({language})", Target(wrong=2.5), stray, read))
    return [row for row in rows if row.clips]


def _synthetic_clips() -> list[Clip]:
    with Path(__file__).with_name("phrases.tsv").open(encoding="utf-8", newline="") as file:
        phrases = list(csv.DictReader(file, delimiter="\t"))
    return [
        Clip(path=f"{voice}: {phrase['text']}", lang="en", speaker=voice, **phrase)
        for voice in VOICES
        for phrase in phrases
    ]


def noisy(recordings: Recordings, noise: str, clip: Clip) -> Samples:
    rng, noises = _chance_for(clip), recordings.sounds(noise)
    return in_noise(recordings.read(clip), noises[rng.integers(len(noises))], rng)


def _echoing(recordings: Recordings, clip: Clip) -> Samples:
    rng, rooms = _chance_for(clip), recordings.sounds("rooms")
    return in_room(spoken(clip.text, clip.speaker), rooms[rng.integers(len(rooms))], rng)


def _chance_for(clip: Clip) -> np.random.Generator:
    """A clip sounds the same in every run and sample, and to every engine."""
    return np.random.default_rng(zlib.crc32(clip.path.encode()))
