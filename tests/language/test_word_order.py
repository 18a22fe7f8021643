"""The word order that a recogniser is given, and the detours that it suggests."""

import numpy as np
import pytest
from hassil import parse_sentence

from voicegame.core.word_order import WordOrder, pairs_of
from voicegame.language.neighbours import Neighbours
from voicegame.language.templates import expand
from voicegame.session.sample_turns import turn_of_kind
from voicegame.speech.recognisers.whisper.alternatives import alternatives
from voicegame.speech.recognisers.whisper.model import Decoding


def parsed(template):
    return parse_sentence(template).expression


@pytest.mark.parametrize("template", ["can it fly", "[the] (big | very small) [red] [one] door", "(a | b [c]) [d e]"])
def test_neighbours_are_those_of_the_listed_sentences(template):
    listed = {pair for text in expand(template) for pair in pairs_of(text.split())}
    assert Neighbours(parsed, lambda name: ()).pairs(parsed(template)) == listed


def test_neighbours_reach_into_rules_and_lists():
    neighbours = Neighbours(lambda name: parsed("(paint | color)"), lambda name: ["red", "sky blue"])
    order = WordOrder(neighbours.pairs(parsed("<verb> it {color}")))
    assert order.after(["color", "it"]) == ["red", "sky"]
    assert order.fits(["paint", "it", "sky", "blue"]) and not order.fits(["paint", "it", "sky"])


@pytest.mark.parametrize(
    ("text", "fits"),
    [("can yours fly", True), ("um is he wearing a hat", True), ("can fly yours", False), ("does it have a", False)],
)
def test_a_question_turn_knows_how_questions_go(text, fits):
    assert turn_of_kind("question", "en").expectation.order.fits(text.split()) == fits


def test_a_stray_word_is_mended_with_a_likely_one_that_fits():
    words = ["can", "durers", "yours", "it", "fly"]
    order = WordOrder([*pairs_of(["can", "yours", "fly"]), *pairs_of(["can", "it", "fly"])])
    steps = np.array([[1, 0, 0, 0, 0], [0, 0.7, 0.3, 0, 0], [0, 0, 0, 0, 1]])
    said = (0, 1, 4)
    found = alternatives(
        said, Decoding(said, steps), order, lambda word: [(words.index(word),)], lambda ts: [words[t] for t in ts]
    )
    assert [(way.tokens, way.mended) for way in found] == [((0, 2), "can yours fly")]
