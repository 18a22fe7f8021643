"""From microphone frames to recognised utterances."""

import time
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field, replace

import numpy as np

from voicegame.core.hearing import Expectation, Hearing
from voicegame.core.writing import word_count
from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.input.vad import FRAME_SECONDS, LONGEST_SECONDS, Segment, SpeechDetector, adds_nothing
from voicegame.speech.recognisers.engine import Recogniser

# How long after a pause was noticed an answer that might go on must stay the last: "red ... three".
SETTLE_SECONDS = 0.19
# Slow talk comes a word at a time, so a lone word that left doubt must stay the last for longer.
DOUBTFUL_SETTLE_SECONDS = 0.46
WORD_SECONDS = 1.0
SENTENCE_WORDS = 3  # fewer may be the start of other talk: "yes, I told her"
HEAD_START_SECONDS = 3.0  # longer speech is rarely for us, so it is not recognised ahead of its pause
# How long after a pause was noticed an unfinished sentence ("does it have ...") may still go on.
PATIENCE_SECONDS = 2.6
SLOW_SETTLE_SECONDS = 0.8  # more after a complete answer, for each step of patience above 1
# Speech that begins this soon after at least this much talk, which did not end the turn, is probably more of that talk.
BREATH_SECONDS = 1.5
TALK_SECONDS = 0.6
TALK_DB = 7.0  # above the room; anything fainter is a murmur, over which a player may well answer


@dataclass(frozen=True)
class Onset:
    """Someone began to speak. One Utterance follows, unless the collector is reset first."""

    turn_id: int
    ago: float = 0.0  # seconds, for speech that was found in hindsight


@dataclass(frozen=True)
class Paused:
    """All that was said so far has been recognised. More may follow."""

    hearing: Hearing


@dataclass(frozen=True)
class Utterance:
    hearing: Hearing
    turn_id: int  # of the turn in which the speech began
    ms: float  # spent recognising


@dataclass(frozen=True)
class _Turn:
    id: int
    expectation: Expectation


@dataclass
class _Sentence:
    """What has been said since the onset."""

    turn: _Turn
    amid_talk: bool
    fragment: list[Segment]  # a word just before it that came to nothing, but may have been its misheard beginning
    segments: list[Segment] = field(default_factory=list)
    hearing: Hearing | None = None  # of all the stretches, once that is known
    quiet_seconds: float = 0.0
    ms: float = 0.0

    def audio(self, *more: Samples) -> Samples:
        return np.concatenate([*(segment.audio for segment in self.segments), *more])

    @property
    def seconds(self) -> float:
        return sum(segment.seconds for segment in self.segments)

    @property
    def above_noise_db(self) -> float:
        return max(segment.above_noise_db for segment in self.segments)

    @property
    def settle_seconds(self) -> float:
        if not (self.hearing and self.hearing.readings):
            return SETTLE_SECONDS
        text = _sure_text(self.hearing, self.turn.expectation)
        if text is None:
            return DOUBTFUL_SETTLE_SECONDS if self.seconds < WORD_SECONDS else SETTLE_SECONDS
        return 0.0 if _is_final(text, self.turn.expectation) else SETTLE_SECONDS

    @property
    def lacks_beginning(self) -> bool:
        """No sentence of the turn begins as this one does: "have a hat"."""
        words, order = self.hearing.transcript.split() if self.hearing else [], self.turn.expectation.order
        return len(words) > 1 and not (order.after(words[:2]) or order.fits(words))

    @property
    def too_long(self) -> bool:
        return self.seconds > LONGEST_SECONDS or any(segment.endless for segment in self.segments)


class UtteranceCollector:
    """Recognises at each pause, and waits for more when its owner says that the sentence is unfinished.

    Frames are the only clock. At most one recognition runs at a time and none is queued, so no backlog can build.
    """

    def __init__(self, recogniser: Recogniser, executor: Executor) -> None:
        self.patience = 1.0  # how long to wait for a slow speaker, as a multiple of the usual
        self._recogniser = recogniser
        self._executor = executor
        self._detector = SpeechDetector()
        self._turn: _Turn | None = None
        self._sentence: _Sentence | None = None
        self._last: _Sentence | None = None
        self._job: Future[tuple[Hearing, float]] | None = None
        self._job_audio: Samples = np.zeros(0, np.float32)
        self._job_is_current = False  # nothing was added to the sentence, or dropped, since the job began
        self._lull_tried = False
        self._early: Hearing | None = None  # of the speech up to the lull that is going on

    @property
    def busy(self) -> bool:
        """Someone is talking, is being recognised, or is being given time to finish a sentence."""
        return self._sentence is not None

    @property
    def hearing_so_far(self) -> Hearing | None:
        """Of all that was said, as soon as that is known. The pause after it may yet prove too short."""
        return self._early if self._detector.talking or not self._sentence else self._sentence.hearing

    def listen(self, turn_id: int, expectation: Expectation) -> None:
        """Sets what to listen for. Speech that has already begun stays with its own turn."""
        self._turn = _Turn(turn_id, expectation)

    def reset(self) -> None:
        """Forgets all that was heard so far, but not what to listen for."""
        self._detector.reset()
        self._last = None
        self._forget_sentence()

    def feed(self, frame: Samples, *, gated: bool = False) -> list[Onset | Paused]:
        events: list[Onset | Paused] = []
        segment = self._detector.feed(frame, gated=gated, whole=self._is_whole())
        if self._last is not None:
            self._last.quiet_seconds += FRAME_SECONDS
        if self._sentence is None and self._turn is not None and self._detector.talking:
            self._sentence = _Sentence(self._turn, self._talk_goes_on(self._turn), self._fragment(self._turn))
            events.append(Onset(self._turn.id))
        sentence = self._sentence
        if sentence is None:
            return events
        sentence.quiet_seconds += FRAME_SECONDS
        if segment is not None:
            sentence.segments.append(segment)
            sentence.hearing, sentence.quiet_seconds = None, 0.0
            self._job_is_current &= self._job is not None and adds_nothing(sentence.audio(), self._job_audio)
        self._follow_lull(sentence)
        if not self._detector.talking and sentence.hearing is None and (hearing := self._hearing(sentence)):
            events.append(Paused(hearing))
        return events

    def finish(self, *, complete: bool) -> Utterance | None:
        """For after each frame: the utterance, once its pause has been long enough."""
        sentence = self._sentence
        if sentence is None or sentence.hearing is None or self._detector.talking:
            return None
        settle = sentence.settle_seconds + SLOW_SETTLE_SECONDS * max(0.0, self.patience - 1)
        if (
            sentence.quiet_seconds < (settle if complete else PATIENCE_SECONDS * self.patience)
            and not sentence.too_long
        ):
            return None
        self._forget_sentence()
        self._last = sentence
        return Utterance(sentence.hearing, sentence.turn.id, sentence.ms)

    def _follow_lull(self, sentence: _Sentence) -> None:
        """Recognises once in each lull, as soon as the recogniser is free."""
        lull, self._early = self._detector.at_lull(), None
        if lull is None:
            self._lull_tried = False
            return
        if sentence.amid_talk or len(lull.audio) / RATE + sentence.seconds >= HEAD_START_SECONDS:
            return
        audio = sentence.audio(lull.audio)
        if not self._lull_tried and (self._job is None or self._job.done()):
            self._lull_tried = True
            self._start(sentence, audio)
        job = self._job
        if job and job.done() and not job.exception() and self._job_is_current and adds_nothing(audio, self._job_audio):
            seconds = sentence.seconds + lull.seconds
            self._early = replace(job.result()[0], seconds=seconds, above_noise_db=lull.above_noise_db)

    def _is_whole(self) -> bool:
        if not (self._sentence and self._early) or self.patience > 1:
            return False
        expectation = self._sentence.turn.expectation
        text = _sure_text(self._early, expectation)
        return text is not None and word_count(text) >= SENTENCE_WORDS and _is_final(text, expectation)

    def _talk_goes_on(self, turn: _Turn) -> bool:
        last = self._last
        if last is None or last.turn.id != turn.id or last.quiet_seconds > BREATH_SECONDS:
            return False
        return last.above_noise_db >= TALK_DB and (last.amid_talk or last.seconds >= TALK_SECONDS)

    def _fragment(self, turn: _Turn) -> list[Segment]:
        last = self._last
        if last is None or last.turn.id != turn.id or not turn.expectation.open_ended or last.amid_talk:
            return []
        just_before = last.quiet_seconds <= PATIENCE_SECONDS * self.patience
        return last.segments if just_before and last.seconds < WORD_SECONDS else []

    def _hearing(self, sentence: _Sentence) -> Hearing | None:
        sentence.hearing = Hearing("", (), sentence.seconds) if sentence.too_long else self._recognise(sentence)
        if sentence.fragment and sentence.lacks_beginning:
            sentence.segments, sentence.fragment = [*sentence.fragment, *sentence.segments], []
            sentence.amid_talk = False
            sentence.hearing = self._recognise(sentence)
        return sentence.hearing

    def _recognise(self, sentence: _Sentence) -> Hearing | None:
        """Starts a job or polls it. None until the whole sentence has been recognised."""
        if self._job is None:
            self._start(sentence, sentence.audio())
        assert self._job
        if not self._job.done():
            return None
        job, self._job = self._job, None
        try:
            hearing, ms = job.result()
        except BaseException:
            self._forget_sentence()  # or the next frame would send the same audio again
            raise
        if not self._job_is_current:
            return self._recognise(sentence)
        sentence.ms += ms
        return replace(
            hearing, seconds=sentence.seconds, above_noise_db=sentence.above_noise_db, amid_talk=sentence.amid_talk
        )

    def _start(self, sentence: _Sentence, audio: Samples) -> None:
        self._job = self._executor.submit(_timed, self._recogniser, audio, sentence.turn.expectation)
        self._job_audio, self._job_is_current = audio, True

    def _forget_sentence(self) -> None:
        self._sentence = self._early = None
        self._job_is_current = False


def _sure_text(hearing: Hearing, expectation: Expectation) -> str | None:
    """The best reading, unless it leaves doubt. Other wordings of the same phrase leave none: "two" and "to"."""
    best = max(hearing.readings, key=lambda reading: reading.confidence, default=None)
    if best is None:
        return None
    meanings = {phrase.meaning for phrase in expectation.phrases if phrase.text == best.text}
    alike = {best.text, *(phrase.text for phrase in expectation.phrases if phrase.meaning in meanings)}
    confidence = sum(reading.confidence for reading in hearing.readings if reading.text in alike)
    return best.text if confidence >= hearing.thresholds.certain else None


def _is_final(text: str, expectation: Expectation) -> bool:
    """An answer, or a command of several words, that is not the start of another."""
    sentence = word_count(text) >= SENTENCE_WORDS
    phrases = (phrase for phrase in expectation.phrases if phrase.likely or sentence)
    return len({phrase.meaning for phrase in phrases if f"{phrase.text} ".startswith(f"{text} ")}) == 1


def _timed(recogniser: Recogniser, audio: Samples, expectation: Expectation) -> tuple[Hearing, float]:
    began = time.perf_counter()
    hearing = recogniser.recognise(audio, expectation)
    return hearing, (time.perf_counter() - began) * 1000
