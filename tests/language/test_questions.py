from itertools import combinations

import pytest

from voicegame.core.languages import languages
from voicegame.core.message import say
from voicegame.games.what_am_i.deck import built_in_content, built_in_decks
from voicegame.language import files
from voicegame.language.grammar import Grammar
from voicegame.language.templates import expand
from voicegame.language.wording import Wording
from voicegame.session.sample_turns import turn_of_kind

DECKS = [built_in_content(figures) for figures in built_in_decks().values()]
HEADINGS = (
    "Does it bark?",
    "Does it have no tail?",
    "Is it red or blue?",
    "Is it?",
    "Does it live in a house?",
    "Do you find it in a house?",
    "Can it fly?",
    "Is it large?",
    "Is it huge?",
    "Whiskers",
    "Is it a dog?",
)


@pytest.fixture(scope="module")
def home_made():
    figures = (("dog", "Dog"), ("fly", "Fly"), ("emu", "Ému"))
    traits = tuple((f"q{number}", text) for number, text in enumerate(HEADINGS))
    grammar = Grammar("en", "what-am-i", (("figure", figures), ("trait", traits)))
    return lambda text: [found.get("figure") or found["trait"] for found in match(grammar, text)]


def match(grammar, text):
    return grammar.questions.match(grammar.lexicon.words(text))


@pytest.mark.parametrize(("number", "heading"), list(enumerate(HEADINGS)))
def test_a_heading_matches_its_own_words(home_made, number, heading):
    assert f"q{number}" in home_made(heading)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("can he bark", ["q0"]),
        ("has she got no tail", ["q1"]),
        ("does it have a tail", ["!q1"]),
        ("are you red or blue", ["q2"]),
        ("does he live in a house", []),  # either of two headings
        ("does she fly", ["q6"]),
        ("is it a fly", ["fly"]),
        ("is he huge", ["q8"]),
        ("does it have whiskers", ["q9"]),
        ("is it a dog", ["dog", "q10"]),
        ("is it a cat", []),
        ("does it start with e", ["letter:e:emu"]),
    ],
)
def test_other_wordings_of_a_heading(home_made, text, meanings):
    assert home_made(text) == meanings


@pytest.mark.parametrize("language", languages())
def test_no_two_built_in_questions_share_a_wording(language):
    turn, wording = turn_of_kind("question", language), Wording(language)
    others = files.heard(language, "traits")["same"]
    lead = "maybe " if language == "en" else ""  # so that the gist decides, and not the exact words
    misread = [
        (trait, text, str(meant))
        for trait in {**DECKS[0]["traits"], **others}
        for text in (
            *([] if "&" in trait else [wording.text(say(f"trait-{trait}", it=say("subject-it")))]),
            *(expand(others[trait]) if trait in others else ()),
        )
        if str(meant := turn.parser.heard(lead + text)) != f"ask trait={trait}"
    ]
    assert not misread


@pytest.mark.parametrize("language", languages())
def test_no_command_is_taken_for_a_question(language):
    turn = turn_of_kind("question", language)
    lines = [
        line.replace("[<could_you>]", "")
        for text in files.heard(language, "common")["commands"].values()
        for line in text.splitlines()
    ]
    texts = [text for line in lines if not {"<", "{"} & set(line) for text in expand(line)]
    assert len(texts) > 20
    assert not [text for text in texts if str(turn.parser.heard(text)).startswith(("ask", "guess"))]


def test_a_simple_fact_tells_any_two_figures_apart():
    def sure_facts(deck, figure):
        traits = deck["traits"].items()
        return {(name, figure in t["yes"]) for name, t in traits if t["simple"] and figure not in t["sometimes"]}

    facts = {figure: sure_facts(deck, figure) for deck in DECKS for figure in deck["figures"]}
    assert len(facts) == 36
    for one, other in combinations(facts, 2):
        assert any((name, not answer) in facts[other] for name, answer in facts[one]), (one, other)
