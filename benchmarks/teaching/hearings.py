"""Each clip as an engine hears it from an unknown player. That is slow, so it can be kept in a file."""

import pickle
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from accuracy.engines import our_collector, sample_turn
from accuracy.recordings import Clip
from voicegame.core.hearing import Hearing, Take
from voicegame.session.recordings import utterances_in
from voicegame.speech.audio.samples import RATE, Samples, Sound
from voicegame.speech.input.collector import UtteranceCollector

Heard = dict[Clip, list[Hearing]]  # one for each utterance


class Hearings:
    def __init__(self, engine: str, folder: Path | None) -> None:
        self.engine = engine
        self._file = folder and folder / f"{engine}.pickle"
        self._kept = pickle.loads(self._file.read_bytes()) if self._file and self._file.exists() else {}

    def of(self, clips: Sequence[Clip], audio: Callable[[Clip], Samples]) -> Heard:
        if new := [clip for clip in clips if clip not in self._kept]:
            print(f"{self.engine}: {len(new)} clips", file=sys.stderr)
            self._kept |= {clip: self._hear(clip, audio(clip)) for clip in new}
            if self._file:
                self._file.write_bytes(pickle.dumps(self._kept))
        return {clip: self._kept[clip] for clip in clips}

    @cached_property
    def _collector(self) -> UtteranceCollector:
        return our_collector("en", self.engine)

    def _hear(self, clip: Clip, audio: Samples) -> list[Hearing]:
        turn = sample_turn(clip.expect, clip.lang)
        heard = utterances_in(Sound(audio, RATE), self._collector, turn.expectation, turn.judge)
        return [utterance.hearing for utterance, _ in heard]


def take_in(hearings: Sequence[Hearing]) -> Take | None:
    return max(hearings, key=lambda hearing: hearing.seconds).take if hearings else None
