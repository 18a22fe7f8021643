"""A folder of recordings and its manifest."""

import csv
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voicegame.speech.audio.recordings import read_recording
from voicegame.speech.audio.samples import RATE, Samples

COLUMNS = ("path", "set", "expect", "value", "text", "lang", "speaker")


@dataclass(frozen=True)
class Clip:
    path: str
    set: str
    expect: str  # the kind of turn to hear it in
    value: str  # empty when the game must not act
    text: str
    lang: str
    speaker: str

    @property
    def held_out(self) -> bool:
        """A third of the speakers, whom tuning should not look at."""
        return zlib.crc32((self.speaker or self.path).encode()) % 3 == 0


class Recordings:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as file:
            manifest = csv.DictReader(file, delimiter="\t", restval="")
            if missing := [column for column in COLUMNS if column not in (manifest.fieldnames or ())]:
                raise ValueError(f"manifest.tsv lacks the columns {', '.join(missing)}")
            rows = [row | {"lang": row["lang"] or "en"} for row in manifest]
        for row in rows:
            if row["set"] == "words":  # one voice in each language, which the manifest names by its several folders
                row["speaker"] = f"gcompris-{row['lang']}"
        self._clips = [Clip(*(row[column] for column in COLUMNS)) for row in rows]
        self.sounds = cache(self._sounds)

    def clips(self, *sets: str) -> list[Clip]:
        return [clip for clip in self._clips if clip.set in sets]

    def read(self, clip: Clip) -> Samples:
        return read_recording(self._folder / clip.path).at(RATE)

    def _sounds(self, name: str) -> list[Samples]:
        return [self.read(clip) for clip in self.clips(name)]
