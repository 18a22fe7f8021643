"""Parakeet's arithmetic, on made-up frames."""

from itertools import groupby, product

import numpy as np
import pytest
from synthetic_speech import hiss

from voicegame.core.hearing import Expectation, Phrase
from voicegame.core.word_order import WordOrder, pairs_of
from voicegame.speech.audio.samples import RATE
from voicegame.speech.audio.voice import cropped, pitch
from voicegame.speech.recognisers.parakeet.ctc import best_path, log_likelihoods
from voicegame.speech.recognisers.parakeet.evidence import Evidence, Pass
from voicegame.speech.recognisers.parakeet.recogniser import THRESHOLDS
from voicegame.speech.recognisers.parakeet.search import sentences
from voicegame.speech.recognisers.parakeet.spectrum import log_mel
from voicegame.speech.recognisers.parakeet.weighing import readings

PIECES = [" can", " it", " f", "ly", "ry", " swim", *"abcdefghijklmnop", "_"]


def frames(*chances):
    rows = np.array([[each.get(piece, 1e-9) for piece in PIECES] for each in chances], np.float32)
    return np.log(rows)


def test_a_texts_likelihood_is_the_sum_over_every_path_that_spells_it():
    chances = np.random.default_rng(0).dirichlet(np.ones(3), size=5)
    totals = {}
    for path in product(range(3), repeat=5):
        text = tuple(token for token, _ in groupby(path) if token != 2)
        totals[text] = totals.get(text, 0) + chances[range(5), path].prod()
    assert np.exp(log_likelihoods(np.log(chances), list(totals))) == pytest.approx(list(totals.values()))


def test_only_a_blank_parts_two_equal_tokens():
    assert best_path(frames({" it": 1}, {" it": 1}, {"_": 1}, {" it": 1}, {" f": 1})) == (1, 1, 2)


def test_the_search_keeps_to_the_word_order_and_to_whole_sentences():
    order = WordOrder([*pairs_of(["can", "it", "fly"]), *pairs_of(["can", "it", "swim"])])
    heard = frames({" can": 1}, {"_": 1}, {" it": 1}, {" f": 0.9, "_": 0.1}, {"ry": 0.9, "ly": 0.01, "_": 0.09})
    assert sentences(heard, PIECES, order, 5) == ["can it fly"]
    assert sentences(heard[:3], PIECES, order, 5) == []


@pytest.mark.parametrize("hertz", [90, 180, 260, 380])
def test_the_pitch_of_a_buzz_is_found_in_noise(hertz):
    buzz = (np.arange(RATE // 2) * hertz / RATE % 1 - 0.5).astype(np.float32)
    assert pitch(np.pad(buzz, RATE // 4) + hiss(RATE, 0.03)) == pytest.approx(hertz, rel=0.03)
    assert pitch(hiss(RATE, 0.1)) == 0


def test_a_near_miss_is_passed_on_as_itself():
    turn = Expectation("en", (Phrase("blue", "blue"),))
    near, exact = Pass("glue", -0.01, {"blue": -7.0}), Pass("blue", -0.01, {"blue": -0.01})
    glue, blue = readings(Evidence(near, near, childlike=False), turn)
    assert (glue.text, glue.unexpected) == ("glue", True)
    assert blue.confidence < 0.4
    (blue,) = readings(Evidence(exact, exact, childlike=False), turn)
    assert blue.confidence > 0.9
    (blue,) = readings(Evidence(near, exact, childlike=False), turn)
    assert blue.confidence < THRESHOLDS.sure


@pytest.mark.parametrize(("word", "rival", "acts"), [(-0.05, -20.0, True), (-0.05, -6.0, False), (-2.0, -1.0, False)])
def test_a_word_is_asked_back_if_its_near_miss_is_even_faintly_likely(word, rival, acts):
    heard = Pass("blue", word, {"blue": word}, {"blue": rival})
    blue, *_ = readings(Evidence(heard, heard, childlike=False), Expectation("en", (Phrase("blue", "blue"),)))
    assert blue.confidence >= THRESHOLDS.worth_confirming
    assert (blue.confidence >= THRESHOLDS.sure) == acts


def test_words_of_one_meaning_count_as_one():
    heard = Pass("to", np.log(0.5), {"to": np.log(0.5), "two": np.log(0.48)})
    evidence = Evidence(heard, heard, childlike=False, meanings={"to": "2", "two": "2"})
    (two,) = readings(evidence, Expectation("en", (Phrase("two", "2"), Phrase("to", "2"))))
    assert two.confidence >= THRESHOLDS.certain


def test_a_cropped_vowel_keeps_its_formant():
    tone = np.sin(np.arange(RATE // 3) * 2 * np.pi * 1000 / RATE).astype(np.float32) + hiss(RATE // 3, 0.01)
    assert np.abs(log_mel(tone).mean(axis=0)).max() < 0.01
    by_band = log_mel(tone, cropped=True).mean(axis=0)
    assert by_band.max() > 1 and by_band.argmax() in range(24, 29)


def test_a_crop_keeps_a_faint_hiss_before_the_vowel_and_drops_the_room():
    vowel = np.sin(np.arange(RATE // 4) / 10).astype(np.float32) / 2
    word = np.concatenate([hiss(RATE // 10, 0.005), vowel])
    audio = np.pad(word, RATE // 2)
    assert len(word) <= len(cropped(audio + hiss(len(audio), 0.0005))) < len(word) + RATE // 10
