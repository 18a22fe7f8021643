import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.core.hearing import Expectation, Hearing, Phrase, Reading
from voicegame.core.intent import Intent
from voicegame.dialogue.policy import UNKNOWN_QUESTION, Outcome, Verdict, is_complete, judge

YES, NO = Intent("yes"), Intent("no")
MEANINGS = {"yes": YES, "yeah": YES, "no": NO, "help": Intent("help"), "can it knit": UNKNOWN_QUESTION}


def verdict_on(confidences, open_ended=False, **circumstances):
    readings = tuple(Reading(text, confidence) for text, confidence in confidences.items())
    hearing = Hearing("its own words", readings, **circumstances)
    return judge(hearing, MEANINGS.get, Expectation("en", (), open_ended=open_ended))


@pytest.mark.parametrize(
    ("confidences", "verdict"),
    [
        ({"yes": 0.95}, Verdict(Outcome.ACT, YES, "yes")),
        ({"yes": 0.4, "yeah": 0.5}, Verdict(Outcome.ACT, YES, "yeah")),
        ({"no": 0.5, "now": 0.4}, Verdict(Outcome.CONFIRM, NO, "no")),
        ({"yes": 0.82, "no": 0.18}, Verdict(Outcome.CONFIRM, YES, "yes")),
        ({"yes": 0.2, "no": 0.2, "help": 0.2}, Verdict(Outcome.RETRY, None, "its own words")),
        ({"dinner is ready": 0.9, "yes": 0.05}, Verdict(Outcome.IGNORE, None, "its own words")),
        ({}, Verdict(Outcome.IGNORE, None, "its own words")),
    ],
)
def test_verdicts(confidences, verdict):
    assert verdict_on(confidences) == verdict


@pytest.mark.parametrize(
    ("confidence", "circumstances"),
    [
        (0.78, {"above_noise_db": 8}),
        (0.91, {"above_noise_db": 3}),
        (0.91, {"amid_talk": True}),
        (0.91, {"seconds": 0.06}),
        (0.91, {"seconds": 1.5}),
    ],
)
def test_noise_other_talk_and_odd_lengths_raise_doubt_but_do_not_deafen(confidence, circumstances):
    assert verdict_on({"yes": confidence}).outcome is Outcome.ACT
    assert verdict_on({"yes": confidence}, **circumstances).outcome is Outcome.CONFIRM
    assert verdict_on({"yes": 0.995}, **circumstances).outcome is Outcome.ACT


def test_an_unexpected_reading_gains_by_making_sense():
    def outcome(text):
        hearing = Hearing(text, (Reading(text, 0.3, unexpected=True),))
        return judge(hearing, MEANINGS.get, Expectation("en", ())).outcome

    assert (outcome("yeah"), outcome("dinner")) == (Outcome.ACT, Outcome.IGNORE)


def test_a_rare_meaning_gives_way_to_a_usual_one_but_is_heard_as_well_alone():
    def verdict(confidences, rare):
        hearing = Hearing("", tuple(Reading(text, confidence) for text, confidence in confidences.items()))
        return judge(hearing, MEANINGS.get, Expectation("en", (Phrase("no", str(NO), rare=rare),)))

    assert verdict({"yes": 0.8, "no": 0.2}, rare=False) == Verdict(Outcome.CONFIRM, YES, "yes")
    assert verdict({"yes": 0.8, "no": 0.2}, rare=True) == Verdict(Outcome.ACT, YES, "yes")
    assert verdict({"no": 0.8}, rare=True) == Verdict(Outcome.ACT, NO, "no")


def test_a_near_miss_is_asked_for_again_only_where_a_sentence_is_invited():
    def outcome(text, open_ended):
        expectation = Expectation(
            "en", (Phrase("has it got wings", "wings"),), open_ended=open_ended, words=("has", "it", "got", "wings")
        )
        return judge(Hearing(text, ()), MEANINGS.get, expectation).outcome

    assert outcome("as it got wings", open_ended=True) is Outcome.RETRY
    assert outcome("wings got it", open_ended=True) is Outcome.IGNORE
    assert outcome("as it got wings", open_ended=False) is Outcome.IGNORE
    assert outcome("it got late again", open_ended=True) is Outcome.IGNORE


def test_a_question_that_the_game_cannot_answer_is_never_acted_on():
    assert verdict_on({"can it knit": 0.99}, open_ended=True) == Verdict(Outcome.RETRY, UNKNOWN_QUESTION, "can it knit")
    assert verdict_on({"can it knit": 0.6, "no": 0.3}, open_ended=True).outcome is Outcome.RETRY
    assert verdict_on({"can it knit": 0.6}).outcome is Outcome.IGNORE


@given(st.dictionaries(st.sampled_from([*MEANINGS, "other"]), st.floats(0.001, 1)), st.floats(0, 60), st.booleans())
def test_only_a_clear_majority_is_acted_on(weights, above_noise_db, amid_talk):
    confidences = {text: weight / max(1, sum(weights.values())) for text, weight in weights.items()}
    verdict = verdict_on(confidences, above_noise_db=above_noise_db, amid_talk=amid_talk)
    support = sum(confidence for text, confidence in confidences.items() if MEANINGS.get(text) == verdict.intent)
    assert verdict.outcome is not Outcome.ACT or (verdict.intent is not None and support >= 0.75)


def test_an_unfinished_sentence_is_waited_for_unless_it_was_surely_an_answer():
    hearing = Hearing("do", ())
    assert is_complete(hearing, Verdict(Outcome.IGNORE, None, "do"), unfinished=lambda text: False)
    assert not is_complete(
        hearing, Verdict(Outcome.CONFIRM, NO, "no"), unfinished=lambda text: text == hearing.transcript
    )
    assert is_complete(hearing, Verdict(Outcome.ACT, NO, "no"), unfinished=lambda text: text == hearing.transcript)


def test_half_a_sentence_is_waited_for_though_the_recogniser_made_a_whole_one_of_it():
    verdict = Verdict(Outcome.ACT, Intent("dice-pair"), "red green one three")
    assert not is_complete(Hearing("red green three", ()), verdict, lambda text: text == "red green three")


@pytest.mark.parametrize(("transcript", "complete"), [("use turn is it", True), ("use turn is", False)])
def test_a_garbled_sentence_is_not_waited_for_once_its_end_was_heard(transcript, complete):
    verdict = Verdict(Outcome.CONFIRM, Intent("whose-turn"), "whose turn is it")
    hearing = Hearing(transcript, ())
    assert is_complete(hearing, verdict, unfinished=lambda text: text == hearing.transcript) is complete


@pytest.mark.parametrize(
    ("transcript", "open_ended", "complete"),
    [
        ("does it half", True, False),
        ("dots it have", True, False),
        ("does it half", False, True),
        ("dinner time", True, True),
        ("can it fry", True, True),
    ],
)
def test_a_misheard_beginning_of_a_question_is_waited_for(transcript, open_ended, complete):
    phrases = (Phrase("does it have a hat", "hat"), Phrase("can it fly", "fly"))
    hearing = Hearing(transcript, ())
    verdict = judge(hearing, MEANINGS.get, Expectation("en", phrases, open_ended=open_ended))
    assert is_complete(hearing, verdict, unfinished=lambda text: False) is complete


def test_an_unknown_question_is_never_acted_on_as_its_neighbour():
    meanings = {"can it fly": Intent("fly"), "can it fry": UNKNOWN_QUESTION}
    readings = (Reading("can it fly", 0.98), Reading("can it fry", 0.01, unexpected=True))
    turn = Expectation("en", (), open_ended=True)
    assert judge(Hearing("can it fly", readings), meanings.get, turn).outcome is Outcome.ACT
    assert judge(Hearing("can it fry", readings), meanings.get, turn).outcome is Outcome.CONFIRM
