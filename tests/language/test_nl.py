"""Dutch articles, endings and plurals in real transcripts, and Dutch decks."""

from pathlib import Path

import pytest
from table_talk import Chat

from voicegame.core.message import Problem, say
from voicegame.games.what_am_i.home_made.deck_file import read_deck
from voicegame.language.wording import Wording

PETS = Path(__file__).parents[2] / "examples" / "pets-nl.csv"


def test_a_color_loses_its_ending_only_after_een_with_a_het_word():
    colors = {"roof": "red", "kitten": "purple", "smoke": "blue", "door": "green", "duckling": "yellow"}
    told = Wording("nl").spoken(say("picture-house", **{space: say(f"color-{c}") for space, c in colors.items()}))
    for words in ("een rood dak", "een paars poesje", "blauwe rook", "De groene voordeur", "het gele eendenkuiken"):
        assert words in told


def test_articles_and_verbs_agree_with_the_space():
    chat = Chat("color-it --seed 1 --sheet house --lang nl")
    assert "Jouw dak is nog wit." in chat.type("welke kleur heeft het dak")
    assert "Jouw ramen zijn nog wit." in chat.type("welke kleur hebben de ramen")
    said = chat.type("wat zit er naast de muur")
    assert "het witte dak" in said and "de witte ramen" in said


def test_het_becomes_er_beside_a_preposition():
    chat = Chat("what-am-i --seed 1 --guesser people --lang nl")
    assert "Kun je op mijn figuur zitten?" in chat.type("ja", "kun je er ook op zitten")
    assert "“Kun je erop zitten?” Het antwoord was" in chat.type("kan ik op jou zitten")
    assert "Kun je er je tanden mee poetsen?" in chat.type("kun je ermee tandenpoetsen")


def test_the_article_een_is_no_die():
    chat = Chat("color-it --seed 1 --variant 2 --players Ana --dice real --lang nl")
    while chat.turn.expect != "dice":
        chat.type(chat.turn.choices[0])
    moves = list(chat.moves)
    chat.type("rood, blauw en een drie")
    assert chat.moves == moves
    chat.type("een één")
    assert chat.moves != moves


def test_the_example_deck_gives_each_name_its_article_and_is_played_to_the_end(monkeypatch):
    monkeypatch.chdir(PETS.parent)
    chat = Chat(f"what-am-i --seed 1 --guesser people --deck {PETS.name} --lang nl")
    chat.type("ja")
    assert "het konijn" in chat.hear("konijn")
    assert "de schildpad" in chat.type("nee") + chat.hear("schildpad")
    assert "Blaft het?" in chat.type("nee", "kan hij blaffen")
    assert chat.play_to_end() == ("player",)


def test_a_spreadsheets_columns_become_questions(tmp_path):
    rows = ["Naam;Oogkleur;Bril;Aantal kinderen", "Els;grijs;WAAR;2", "Jan;blauw;ONWAAR;1", "Inge;grijs;neen;0"]
    (file := tmp_path / "familie.csv").write_text("\n".join([*rows, "Piet;groen;ja;2"]), encoding="cp1252")
    asked = str(read_deck(file, "nl"))
    for question in ("Heeft het grijze ogen?", "een bril?", "Heeft het één kind?", "Heeft het twee kinderen?"):
        assert question in asked


def test_a_dutch_deck_is_not_taken_for_german():
    with pytest.raises(Problem) as raised:
        read_deck(PETS, "en")
    assert "--lang nl" in Wording("en").spoken(raised.value.message)
