"""Real speech detection, with a recogniser that only notes what it is given, so that timing can be checked."""

from concurrent.futures import Executor, Future

import numpy as np
import pytest
from synthetic_speech import frames, silence, spoken

from voicegame.core.hearing import Expectation, Hearing, Phrase, Reading
from voicegame.core.message import Problem, say
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.session.recordings import utterances_in
from voicegame.speech.audio.samples import FRAME, RATE, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import Onset, Paused, Utterance, UtteranceCollector

EXPECTATION = Expectation("en", ())


class Notes:
    def __init__(self):
        self.audio, self.expectations = [], []

    def recognise(self, audio, expectation):
        self.audio.append(audio)
        self.expectations.append(expectation)
        return Hearing(f"hearing {len(self.audio)}", ())


class SlowExecutor(Executor):
    def __init__(self):
        self.waiting = []

    def submit(self, fn, /, *args):
        self.waiting.append((future := Future(), fn, args))
        return future

    def finish(self):
        future, fn, args = self.waiting.pop(0)
        future.set_result(fn(*args))


def listening(is_complete=lambda hearing: True, executor=None):
    notes = Notes()
    collector = UtteranceCollector(notes, executor or InlineExecutor())
    collector.listen(1, EXPECTATION)
    collector.is_complete = is_complete
    return collector, notes


def play(collector, *parts):
    events = []
    for frame in frames(*parts):
        for event in collector.feed(frame):
            if isinstance(event, Paused):
                collector.complete = collector.is_complete(event.hearing)
            else:
                events.append(event)
        events += filter(None, [collector.finish(complete=getattr(collector, "complete", True))])
    return events


def hearings(events):
    return [event.hearing for event in events if isinstance(event, Utterance)]


def energy(*parts):
    return pytest.approx(float(np.sum(np.concatenate(parts) ** 2)), rel=1e-3)


def test_a_complete_answer_is_delivered_at_the_first_pause():
    collector, _ = listening()
    onset, utterance = play(collector, silence(0.5), spoken("yes"), silence(0.55))
    assert onset == Onset(1)
    assert (utterance.turn_id, utterance.hearing.transcript) == (1, "hearing 1")
    assert 0.2 < utterance.hearing.seconds < 0.9
    assert not collector.busy


@pytest.mark.parametrize("gap", [0.7, 2.5])
def test_a_slow_speaker_is_given_time_and_heard_as_one(gap):
    collector, notes = listening(lambda hearing: hearing.transcript == "hearing 2")
    start, end = spoken("does it have"), spoken("a hat")
    _, utterance = play(collector, start, silence(gap), end, silence(0.6))
    assert utterance.hearing.transcript == "hearing 2"
    assert energy(start, end) == float(np.sum(notes.audio[1] ** 2))
    assert len(notes.audio[1]) < len(start) + len(end) + 1.3 * RATE


def test_a_sentence_that_is_never_finished_is_delivered_in_the_end():
    collector, notes = listening(lambda hearing: False)
    assert play(collector, spoken("does it have"), silence(2)) == [Onset(1)]
    assert collector.busy
    assert len(hearings(play(collector, silence(1.5)))) == len(notes.audio) == 1


def test_speech_belongs_to_the_turn_in_which_it_began():
    collector, notes = listening()
    play(collector, spoken("does it have a hat"))
    collector.listen(2, Expectation("de", ()))
    (utterance,) = play(collector, silence(0.6))
    assert (utterance.turn_id, notes.expectations) == (1, [EXPECTATION])


def test_a_slow_recogniser_builds_no_backlog_and_misses_nothing():
    collector, notes = listening(executor=(slow := SlowExecutor()))
    words = [spoken("red"), silence(0.7), spoken("no"), silence(0.7), spoken("blue"), silence(0.6)]
    assert play(collector, *words) == [Onset(1)]
    assert len(slow.waiting) == 1
    slow.finish()
    assert play(collector, silence(0.1)) == []
    slow.finish()
    assert len(hearings(play(collector, silence(0.1)))) == 1
    assert energy(*words) == float(np.sum(notes.audio[-1] ** 2))


def test_endless_talk_is_not_recognised_and_the_next_answer_is():
    collector, notes = listening()
    play(collector, np.tile(spoken("and the weather will stay mild all over the country"), 7), silence(1.5))
    assert notes.audio == []
    assert [hearing.transcript for hearing in hearings(play(collector, spoken("yes"), silence(0.6)))] == ["hearing 1"]


@pytest.mark.parametrize(("gap", "next_turn", "amid_talk"), [(0.7, 1, True), (2, 1, False), (0.7, 2, False)])
def test_a_word_on_the_heels_of_ignored_talk_is_marked(gap, next_turn, amid_talk):
    collector, _ = listening()
    play(collector, spoken("I told her that there were"), silence(gap))
    collector.listen(next_turn, EXPECTATION)
    (hearing,) = hearings(play(collector, spoken("two"), silence(0.6)))
    assert hearing.amid_talk is amid_talk


@pytest.mark.parametrize(("confidence", "utterances"), [(0.99, 2), (0.8, 1)])
def test_a_doubtful_word_is_joined_to_talk_that_soon_follows(confidence, utterances):
    collector, notes = listening()
    notes.recognise = lambda audio, expectation: Hearing("four", (Reading("four", confidence),))
    assert len(hearings(play(collector, spoken("four"), silence(0.5), spoken("of them"), silence(1)))) == utterances


def test_reset_drops_what_was_being_recognised():
    collector, _ = listening(executor=(slow := SlowExecutor()))
    play(collector, spoken("yes"), silence(0.6))
    collector.reset()
    slow.finish()
    assert not collector.busy
    assert play(collector, spoken("no"), silence(0.6)) == [Onset(1)]
    slow.finish()
    assert [hearing.transcript for hearing in hearings(play(collector, silence(0.1)))] == ["hearing 2"]


def test_a_recognisers_problem_comes_out_once():
    class Broken:
        def recognise(self, audio, expectation):
            raise Problem(say("recogniser-lacks-language", language="en"))

    collector = UtteranceCollector(Broken(), InlineExecutor())
    collector.listen(1, EXPECTATION)
    with pytest.raises(Problem):
        play(collector, spoken("yes"), silence(0.6))
    assert play(collector, silence(0.6)) == []


def test_a_recording_that_ends_with_the_word_is_heard_out():
    collector, _ = listening(lambda hearing: False)
    unfinished = Verdict(Outcome.IGNORE, None, "", complete=False)
    assert len(list(utterances_in(Sound(spoken("yes"), RATE), collector, EXPECTATION, lambda _: unfinished))) == 1


def frames_to_answer(text, phrases, confidence=0.99):
    """From the end of the sound, with a recogniser that takes no time."""
    collector, notes = listening()
    collector.listen(1, Expectation("en", tuple(Phrase(phrase, phrase) for phrase in phrases)))
    notes.recognise = lambda audio, expectation: Hearing(text, (Reading(text, confidence),))
    sound = spoken("does it have a hat")
    play(collector, silence(0.5), sound[: np.flatnonzero(np.abs(sound) > 0.01)[-1]])
    return next(count for count in range(1, 40) if hearings(play(collector, silence(FRAME / RATE))))


def test_only_a_sure_sentence_that_begins_no_other_shortens_the_wait():
    hat = "does it have a hat"
    word = frames_to_answer("yes", ["yes"])
    assert frames_to_answer(hat, [hat]) == word - 2
    assert frames_to_answer(hat, [hat], confidence=0.8) > word
    assert frames_to_answer(hat, [hat, f"{hat} band"]) > word


def test_a_recogniser_that_was_busy_at_the_lull_begins_before_the_pause_is_over():
    collector, _ = listening(executor=(slow := SlowExecutor()))
    first, last = (sound[: np.flatnonzero(np.abs(sound) > 0.01)[-1]] for sound in (spoken("red"), spoken("blue")))
    play(collector, silence(0.5), first, silence(0.15), last, silence(0.11))
    slow.finish()
    play(collector, silence(FRAME / RATE))
    slow.finish()
    play(collector, silence(FRAME / RATE))
    assert collector.hearing_so_far.transcript == "hearing 2"
    assert [hearing.transcript for hearing in hearings(play(collector, silence(0.6)))] == ["hearing 2"]
