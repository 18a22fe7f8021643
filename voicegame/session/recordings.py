"""Hears a recording as a turn would hear the microphone."""

from collections.abc import Callable, Iterator

import numpy as np

from voicegame.core.hearing import Expectation, Hearing
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.session.sample_turns import HeardTurn, offered_if_near
from voicegame.speech.audio.samples import FRAME, RATE, Sound
from voicegame.speech.input.collector import Paused, Utterance, UtteranceCollector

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
    verdicts = sorted((verdict for _, verdict in heard), key=lambda each: _MOST_TELLING_FIRST.index(each.outcome))
    return offered_if_near(verdicts[0] if verdicts else _NOTHING), sum(utterance.ms for utterance, _ in heard)
