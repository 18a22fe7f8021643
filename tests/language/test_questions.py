import pytest

from voicegame.core.intent import intent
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


def built_in_grammar(language):
    return turn_of_kind("question", language).parser._grammar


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


@pytest.mark.parametrize(
    ("language", "text", "trait"),
    [
        ("en", "name the ones with wheels", "wheels"),
        ("en", "does a helicopter count as flying", "fly"),
        ("en", "what's a mammal", "mammal"),
        ("en", "what does mammal mean", "mammal"),
        ("en", "list those with sharp teeth", "sharp-teeth"),
        ("en", "name the ones with wheels and wings", None),
        ("en", "name them", None),
        ("de", "Was ist ein Säugetier?", "mammal"),
        ("fr", "C'est quoi un mammifère ?", "mammal"),
        ("it", "Cos'è un mammifero?", "mammal"),
        ("es", "¿Qué es un mamífero?", "mammal"),
        ("zh", "什么是哺乳动物", "mammal"),
        ("nl", "Wat is een zoogdier?", "mammal"),
    ],
)
def test_the_one_trait_in_a_sentence(language, text, trait):
    grammar = built_in_grammar(language)
    assert grammar.questions.trait_in(grammar.lexicon.words(text)) == trait


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("does it have hat", "ask hat"),  # no article
        ("can it fly high up in the sky", "ask fly"),  # the other words are in the trait's other examples
        ("can you throw it", "ask throw"),
        ("can you wash it", "ask washable"),
        ("can you wash with it", "ask wash"),
        ("does it have very sharp white teeth", "near-question sharp-teeth"),
        ("can it throw you", None),
        ("can you move it", None),
    ],
)
def test_how_much_of_a_question_must_be_known(text, meaning):
    found = [f"{meant.name} {meant['trait']}" for meant in match(built_in_grammar("en"), text)]
    assert found == ([meaning] if meaning else [])


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "It has no wheels, has it?"),
        ("de", "Räder hat es keine, oder?"),
        ("de", "Räder hat es keine, richtig?"),
        ("de", "Es hat doch Räder, oder?"),
        ("fr", "Il n'a pas de roues, hein ?"),
        ("it", "Non ha le ruote, vero?"),
        ("es", "No tiene ruedas, ¿verdad?"),
        ("zh", "它没有轮子，对吧？"),  # noqa: RUF001
    ],
)
def test_a_question_with_a_tag_asks_about_the_trait(language, question):
    assert turn_of_kind("question", language).typed(question).intent == intent("ask", trait="wheels")
