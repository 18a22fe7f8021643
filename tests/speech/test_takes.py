"""Matching takes, on made-up frames."""

from dataclasses import replace

import numpy as np
import pytest

from voicegame.core.hearing import Hearing, Reading, Take, Taught
from voicegame.dialogue.policy import Outcome
from voicegame.session.sample_turns import turn_of_kind
from voicegame.speech.takes.calibration import CALIBRATIONS
from voicegame.speech.takes.checks import agree, too_alike
from voicegame.speech.takes.frames import frames_of, take_of
from voicegame.speech.takes.warping import distances
from voicegame.speech.takes.weighing import with_taught


@pytest.fixture(params=list(CALIBRATIONS))
def said(request):
    """Takes of one word are a little nearer than usual, and of two words far apart."""

    def said(word, time, length=10, written=""):
        own, slip = (np.random.default_rng(seed).normal(size=(length, 256)) for seed in ([word], [word, time]))
        frames = own + slip * (0.8 * CALIBRATIONS[request.param].same) ** 0.5
        return take_of(f"{request.param}-test", np.zeros(8000, np.float32), frames, written)

    return said


def verdict(kind, taught, hearing):
    turn = replace(turn_of_kind(kind, "en"), taught=tuple(Taught(text, tuple(takes)) for text, takes in taught.items()))
    found = turn.judge(with_taught(hearing, turn.expectation))
    return found.outcome, turn.value(found.intent)


def written(text, take, seconds=0.4):
    return Hearing(text, (Reading(text, 0.99),) if text else (), seconds, take=take)


def test_warping_all_at_once_gives_what_the_textbook_does(said):
    def textbook(one, other):
        a, b = (each / np.linalg.norm(each, axis=1, keepdims=True) for each in map(frames_of, (one, other)))
        cost, best = 1 - a @ b.T, np.full((len(a) + 1, len(b) + 1), np.inf)
        best[0, 0] = 0
        for i, j in np.ndindex(cost.shape):
            best[i + 1, j + 1] = min(best[i, j] + cost[i, j], best[i, j + 1], best[i + 1, j]) + cost[i, j]
        return best[-1, -1] / (len(a) + len(b))

    takes = [said(1, time, length) for time, length in enumerate((1, 12, 7, 3), start=1)]
    for heard in takes:
        assert distances(heard, takes) == pytest.approx([textbook(heard, each) for each in takes], abs=1e-5)


@pytest.mark.parametrize(("text", "seconds"), [("", 0.4), ("two", 0.4), ("um", 2.8), ("not a word of the game", 0.2)])
def test_a_taught_sound_counts_whatever_is_written_and_however_long_it_is(said, text, seconds):
    taught = {"3": [said(1, 1, written=text), said(1, 2)], "three": [said(1, 3)], "four": [said(2, 1)]}
    assert verdict("number", taught, written(text, said(1, 4, written=text), seconds)) == (Outcome.ACT, "3")


def test_a_sound_that_is_not_wanted_now_is_not_taken_for_what_it_sounds_like(said):
    hearing = written("no", said(1, 4))
    assert verdict("yes-no", {}, hearing) == (Outcome.ACT, "no")
    assert verdict("yes-no", {"five": [said(1, time) for time in (1, 2, 3)]}, hearing) == (Outcome.IGNORE, None)


def test_other_sounds_are_heard_as_before(said):
    hearing = written("two", said(2, 1))
    turn = replace(turn_of_kind("number", "en"), taught=(Taught("three", (said(1, 1),)),))
    assert with_taught(hearing, turn.expectation) == hearing


def test_one_sound_for_two_words_is_never_acted_on(said):
    yes, no = [said(1, time) for time in (1, 2, 3)], [said(1, time) for time in (4, 5, 6)]
    assert too_alike(yes, no) and not too_alike(yes, [said(2, 1)])
    assert agree(yes[0], no[0]) and not agree(yes[0], said(2, 1))
    assert verdict("yes-no", {"yes": yes, "no": no}, written("", yes[0])) == (Outcome.CONFIRM, "yes")


def test_damaged_takes_and_those_of_another_model_are_passed_over(said):
    good = said(1, 1)
    bad = [*(Take(good.model, good.frames[:end]) for end in (0, 3, 300)), Take(f"{good.model}2", good.frames)]
    assert verdict("yes-no", {"yes": bad}, written("", good)) == (Outcome.IGNORE, None)
    assert verdict("yes-no", {"yes": bad, "no": [*bad, good]}, written("", good)) == (Outcome.ACT, "no")
    assert not too_alike([good], bad) and not any(agree(good, each) for each in bad)
