"""Hears a recording as a turn would hear the microphone."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from voicegame.core.hearing import Expectation, Hearing, Take
from voicegame.core.message import Problem, say
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.session.sample_turns import HeardTurn, offered_if_near
from voicegame.speech.audio.recordings import read_recording
from voicegame.speech.audio.samples import FRAME, RATE, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import Paused, Utterance, UtteranceCollector
from voicegame.speech.recognisers.engine import Recogniser
from voicegame.speech.takes.checks import Flaw, agree, flaw
from voicegame.speech.takes.frames import LONGEST_SECONDS

LONGEST_TO_TEACH = 60  # seconds of a recording, with its silences
CLICK = 0.4  # a sound that is shorter than this share of the longest is no take of the phrase

_MOST_TELLING_FIRST = (Outcome.ACT, Outcome.CONFIRM, Outcome.RETRY, Outcome.IGNORE)
_NOTHING = Verdict(Outcome.IGNORE, None, "")


def utterances_in(
    sound: Sound, collector: UtteranceCollector, expectation: Expectation, judge: Callable[[Hearing], Verdict]
) -> Iterator[tuple[Utterance, Verdict]]:
    """Plays the sound, then silence until the collector has finished with it."""
    collector.listen(0, expectation)
    collector.reset()
    samples, verdict = sound.at(RATE), _NOTHING
    frames = iter(np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME))
    while (frame := next(frames, None)) is not None or collector.busy:
        for event in collector.feed(np.zeros(FRAME, np.float32) if frame is None else frame):
            if isinstance(event, Paused):
                verdict = judge(event.hearing)
        if utterance := collector.finish(complete=verdict.complete):
            yield utterance, verdict


def hear_sound(sound: Sound, turn: HeardTurn, collector: UtteranceCollector) -> tuple[Verdict, float]:
    """The most telling verdict on the utterances in a sound, and the milliseconds spent recognising them all."""
    heard = list(utterances_in(sound, collector, turn.expectation, turn.judge))
    return most_telling([verdict for _, verdict in heard]), sum(utterance.ms for utterance, _ in heard)


def most_telling(verdicts: list[Verdict]) -> Verdict:
    return offered_if_near(min(verdicts, key=lambda each: _MOST_TELLING_FIRST.index(each.outcome), default=_NOTHING))


def takes_in(file: Path, recogniser: Recogniser, language: str) -> list[Take]:
    """Of a recording of one phrase, said once or a few times. Raises a Problem if it is no good for teaching."""
    sound, collector = read_recording(file), UtteranceCollector(recogniser, InlineExecutor())
    if sound.seconds > LONGEST_TO_TEACH:
        raise Problem(say("takes-too-long", file=str(file), seconds=round(LONGEST_SECONDS)))
    heard = utterances_in(sound, collector, Expectation(language, ()), lambda hearing: _NOTHING)
    hearings = [utterance.hearing for utterance, _ in heard]
    longest = max((hearing.seconds for hearing in hearings), default=0.0)
    hearings = [hearing for hearing in hearings if hearing.seconds >= CLICK * longest]
    if found := next(filter(None, map(flaw, hearings)), None) if hearings else Flaw.SILENT:
        raise Problem(say(f"takes-{found}", file=str(file), seconds=round(LONGEST_SECONDS)))
    first, *others = takes = [hearing.take for hearing in hearings if hearing.take]
    if not all(agree(first, other) for other in others):
        raise Problem(say("takes-several-sounds", file=str(file)))
    return takes
