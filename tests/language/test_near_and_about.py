"""A question that is not the player's own about the secret never spends the turn."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest
import snowballstemmer
import yaml
from click.testing import CliRunner
from table_talk import Chat

from voicegame.cli.hear import hear
from voicegame.core.languages import languages
from voicegame.core.message import say
from voicegame.core.talk import Term, Vocabulary
from voicegame.language import files
from voicegame.language.grammar import grammar_for
from voicegame.language.questions import UNKNOWN_QUESTION
from voicegame.language.templates import expand
from voicegame.language.wording import Wording
from voicegame.language.words import lexicon
from voicegame.session.sample_turns import turn_of_kind

sample_turn = cache(turn_of_kind)
NEAR, ABOUT = (
    yaml.safe_load((Path(__file__).parent / f"{name}.yaml").read_text(encoding="utf-8"))
    for name in ("near-questions", "about-figures")
)
YES_AND_NO = {
    "en": ("yes", "no"),
    "de": ("ja", "nein"),
    "fr": ("oui", "non"),
    "it": ("sì", "no"),
    "es": ("sí", "no"),
    "zh": ("是", "不是"),
    "nl": ("ja", "nee"),
}


def misread(language, meanings):
    turn = sample_turn("question", language)
    readings = (
        (text, meaning, parse(text)) for text, meaning in meanings for parse in (turn.parser.heard, turn.parser.typed)
    )
    return sorted({(text, meaning, str(meant)) for text, meaning, meant in readings if str(meant) != meaning})


def at_first_question(language):
    chat = Chat(f"what-am-i --seed 2 --lang {language}")
    chat.type(YES_AND_NO[language][0])
    chat.moves.clear()
    return chat


@pytest.mark.parametrize("language", languages())
def test_a_question_is_the_same_or_offered_or_neither(language):
    table = NEAR[language]
    meanings = [
        (text, f"{name} trait={trait}")
        for result, name in (("same", "ask"), ("offered", "near-question"))
        for trait, texts in table[result].items()
        for text in texts
    ]
    assert not misread(language, meanings)
    turn = sample_turn("question", language)
    assert not [text for text in table["neither"] if turn.parser.typed(text) not in (None, UNKNOWN_QUESTION)]


@pytest.mark.parametrize("language", languages())
def test_every_near_example_is_offered(language):
    turn, near = sample_turn("question", language), files.heard(language, "traits")["near"]
    lead = "maybe " if language == "en" else ""  # so that the gist decides, and not the exact words
    meant = {
        text: (trait, str(turn.parser.heard(lead + text))) for trait, texts in near.items() for text in expand(texts)
    }
    assert not [(text, found) for text, (trait, found) in meant.items() if found != f"near-question trait={trait}"]


@pytest.mark.parametrize("language", languages())
def test_only_a_yes_to_the_offer_spends_the_turn(language):
    chat, (yes, no) = at_first_question(language), YES_AND_NO[language]
    question = NEAR[language]["offered"]["bigger-than-hand"][0]
    chat.type(question, question, no)
    assert chat.turn.expect == "question"
    chat.hear(question)
    assert (chat.reply.heard.outcome, chat.moves) == ("confirm", [])
    chat.type(yes)
    assert chat.moves[0] == ("player", "ask bigger-than-hand")


def test_hear_reports_an_offer_as_confirm():
    result = CliRunner().invoke(hear, ["--expect", "question", "--typed", "--lang", "en"], "is it huge\nis it big\n")
    near, same = map(json.loads, result.output.splitlines())
    assert (near["outcome"], same["outcome"]) == ("confirm", "act")
    assert near["value"] == same["value"]


@pytest.mark.parametrize("language", languages())
def test_questions_about_the_figures(language):
    assert not misread(language, [(text, meaning) for meaning, texts in ABOUT[language].items() for text in texts])


@pytest.mark.parametrize("language", languages())
def test_asking_about_the_figures_costs_nothing(language):
    chat = at_first_question(language)
    for text in (texts[0] for meaning, texts in ABOUT[language].items() if not meaning.startswith("guess")):
        chat.type(text)
        assert (chat.reply.heard.outcome, chat.turn.expect, chat.moves) == ("act", "question", [])


def test_the_answers_follow_the_deck_and_the_board():
    chat = at_first_question("en")
    assert "About the penguin: Can it fly? No, it can't." in chat.type("can penguins fly")
    assert "yes for 3: the cowboy, the wizard, and the snowman." in chat.type("how many have hats")
    assert "It could still be the cowboy." in chat.type("is the cowboy still in")
    chat.type("is it the cowboy", "yes")
    assert "It can't be the cowboy any more." in chat.type("is the cowboy still in")
    assert "yes for 2: the wizard and the snowman." in chat.type("how many have hats")


@pytest.mark.parametrize(
    ("language", "heading", "fact", "which"),
    [
        ("en", "Does it bark?", "does Bello bark", "which ones bark"),
        ("de", "Kann es bellen?", "Kann Bello bellen?", "Wer kann bellen?"),
        ("fr", "Est-ce qu'il aboie ?", "Est-ce que Bello aboie ?", "Qui aboie ?"),
        ("it", "Abbaia?", "Bello abbaia?", "Chi abbaia?"),
        ("es", "¿Ladra?", "¿Bello ladra?", "¿Quién ladra?"),
        ("zh", "它会叫吗？", "Bello会叫吗", "哪些会叫"),  # noqa: RUF001
        ("nl", "Kan het blaffen?", "Kan Bello blaffen?", "Wie kan er blaffen?"),
    ],
)
def test_questions_about_home_made_figures(language, heading, fact, which):
    figure, trait = Term("f", say("deck-text", text="Bello")), Term("q", say("deck-text", text=heading))
    grammar = grammar_for(Wording(language), Vocabulary("what-am-i", {"figure": [figure], "trait": [trait]}))
    meanings = [[str(meant) for meant in grammar.match(grammar.lexicon.words(text))] for text in (fact, which)]
    assert meanings == [["figure-fact figure=f trait=q"], ["which-figures trait=q"]]


def test_threads_can_stem_at_the_same_time():
    words = [f"{'un' * (number % 7)}w{number}alizations" for number in range(2000)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            stems = list(pool.map(lexicon("en").stem, words))
    finally:
        sys.setswitchinterval(interval)
    assert stems == snowballstemmer.stemmer("english").stemWords(words)
