"""Says sentences and plays cues, in order, through our own stream."""

import math
from collections import OrderedDict, deque
from collections.abc import Iterable
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voicegame.core.message import Cue
from voicegame.core.settings import Settings
from voicegame.speech.audio.playback import Playback
from voicegame.speech.audio.samples import Samples
from voicegame.speech.output.cues import with_cue
from voicegame.speech.output.protocol import Multilingual, Voice, Voices
from voicegame.speech.output.volume import at_volume

CACHED_SENTENCES = 100  # about 40 MB at 48 kHz
BREATH_SECONDS = 0.22  # between sentences
AUDIBLE = 0.003  # quieter samples at either end of a sentence only delay the reply, or the listening
EDGE_SECONDS = 0.02
AHEAD_SECONDS = 6.0  # synthesis runs no further ahead of the speaker, since the rest may never be wanted
BEGUN_SECONDS = 0.25  # nobody answers a sentence sooner than this after its start


@dataclass
class Sentence:
    text: str
    language: str | None = None
    cue: Cue | None = None
    begun: bool = False  # it has been heard in the room, at least in part
    span: range = range(0)  # its Playback positions, once it has been handed on


class _Order(NamedTuple):
    text: str
    speed: float
    voice: int
    language: str | None


class SpeechQueue:
    """Belongs to one thread, which calls `advance` for every frame. Only synthesis runs on the executor."""

    def __init__(self, voice: Voice, playback: Playback, executor: Executor) -> None:
        self.settings = Settings()  # their speed, volume and voice hold for all that is not yet handed on
        self.language: str | None = None  # of what is said from now on
        self._voice = voice
        self._playback = playback
        self._executor = executor
        self._coming: deque[Sentence] = deque()
        self._playing: deque[Sentence] = deque()
        self._cache: OrderedDict[_Order, Future[Samples]] = OrderedDict()
        self._job: Future[Samples] | None = None  # the latest
        self._played = 0
        self._held = False
        self._breathe = False

    @property
    def speaking(self) -> bool:
        """True until the last sample has really come out of the speaker, and while held."""
        return bool(self._coming) or self._played < self._playback.ends_at

    @property
    def seconds_left(self) -> float:
        """Infinite until the last sentence is on its way."""
        return math.inf if self._coming else max(0, self._playback.ends_at - self._played) / self._playback.rate

    @property
    def idle(self) -> bool:
        """The voice has nothing to synthesise."""
        return not self._coming and (self._job is None or self._job.done())

    def say(self, sentences: Iterable[str], cue: Cue | None = None, language: str | None = None) -> Sentence:
        """Adds to what is being said, and returns the first sentence. The cue sounds under it."""
        first, *rest = [text for text in sentences if any(map(str.isalnum, text))] or [""]
        opening = Sentence(first, language or self.language, cue)
        self._coming.extend([opening, *(Sentence(text, opening.language) for text in rest)])
        return opening

    def is_waiting(self, sentence: Sentence) -> bool:
        """Whether another sentence has yet to end before this one."""
        return any(other is sentence for other in [*self._playing, *self._coming][1:])

    def skip_to(self, sentence: Sentence) -> None:
        held = self._held
        if self.is_waiting(sentence):
            self.hold()
            while self._coming and self._coming[0] is not sentence:
                self._coming.popleft()
            self._held = held

    def prepare(self, text: str) -> bool:
        """Synthesises a sentence that may be wanted soon. False if there was no need."""
        latest = self._job
        self._samples_for(Sentence(text, self.language))
        return self._job is not latest

    def hold(self) -> None:
        """Goes quiet, keeping the unfinished sentence and all after it."""
        unfinished = [sentence for sentence in self._playing if sentence.span.stop > self._playback.position]
        self._playback.clear()
        self._coming.extendleft(reversed(unfinished))
        self._playing.clear()
        self._held, self._breathe = True, False

    def resume(self) -> None:
        self._held = False

    def clear(self) -> None:
        self.hold()
        self._coming.clear()
        if self._job:
            self._job.cancel()
        self.resume()

    def advance(self, played: int) -> None:
        """Hands on whatever is ready. Raises the voice's Problem for a sentence that it skips; the rest goes on."""
        playback = self._playback
        self._played = max(self._played, played)
        for sentence in self._playing:
            sentence.begun |= self._played >= sentence.span.start + BEGUN_SECONDS * playback.rate
        while self._playing and self._playing[0].span.stop <= self._played:
            self._playing.popleft()
        while self._coming and not self._held and playback.ends_at - playback.position < AHEAD_SECONDS * playback.rate:
            future = self._samples_for(self._coming[0])
            if not future.done():
                return
            sentence = self._coming.popleft()
            if future.exception():
                del self._cache[self._order(sentence)]
            self._play(sentence, future.result())

    def _play(self, sentence: Sentence, samples: Samples) -> None:
        playback = self._playback
        if sentence.cue:
            samples, sentence.cue = with_cue(samples, sentence.cue, playback.rate), None
        if self._breathe:
            breath = round(BREATH_SECONDS / self.settings.speed * playback.rate)
            silent_for = max(0, playback.position - playback.ends_at)
            playback.add(np.zeros(max(0, breath - silent_for), np.float32))
        playback.add(at_volume(samples, self.settings.volume))
        sentence.span = range(playback.ends_at - len(samples), playback.ends_at)
        self._playing.append(sentence)
        self._breathe = True

    def _order(self, sentence: Sentence) -> _Order:
        return _Order(sentence.text, self.settings.speed, self.settings.voice, sentence.language)

    def _samples_for(self, sentence: Sentence) -> Future[Samples]:
        order = self._order(sentence)
        future = self._cache.pop(order, None)
        if future is None or future.cancelled():
            future = self._job = self._executor.submit(self._synthesise, order)
        self._cache[order] = future
        if len(self._cache) > CACHED_SENTENCES:
            self._cache.popitem(last=False)
        return future

    def _synthesise(self, order: _Order) -> Samples:
        voice = self._voice.speaking(order.language) if isinstance(self._voice, Multilingual) else self._voice
        voice = voice.numbered(order.voice) if isinstance(voice, Voices) else voice
        samples = np.zeros(0, np.float32)
        if order.text:
            samples = voice.synthesise(order.text, order.speed).at(self._playback.rate)
        audible = np.flatnonzero(np.abs(samples) > AUDIBLE)
        if len(audible) == 0:
            return samples[:0]
        edge = round(EDGE_SECONDS * self._playback.rate)
        return np.clip(samples[max(0, audible[0] - edge) : audible[-1] + edge], -1, 1)
