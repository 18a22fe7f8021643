"""Spanish agreement, contractions and opening marks, in real transcripts."""

import csv
import re
from pathlib import Path

import pytest
from table_talk import Chat

from voicegame.core.message import Listing, say
from voicegame.language.wording import Wording

DECK = Path(__file__).parents[2] / "examples" / "pets-es.csv"
SLIPS = re.compile(r"\b(?:de|a) el\b|[¿¡][ ¿¡]|(?:^|[.!?] )[¿¡]?[a-záéíóú]")


def slips(transcript):
    said = [line for line in transcript if not line.startswith(">")]
    unpaired = [line for line in said if (line.count("¿"), line.count("¡")) != (line.count("?"), line.count("!"))]
    return unpaired + [line for line in said if SLIPS.search(line)]


@pytest.mark.parametrize(
    ("space", "color", "expected"),
    [
        ("house-door", "red", "Tu puerta es roja."),
        ("house-kitten", "purple", "Tu gatito es morado."),
        ("house-windows", "yellow", "Tus ventanas son amarillas."),
        ("balloons-diamonds", "blue", "Tus rombos son azules."),
    ],
)
def test_a_color_and_an_owner_agree_with_the_space(space, color, expected):
    message = say("space-is", space=say(f"space-{space}"), color=say(f"color-{color}"), who="you", name="")
    assert Wording("es").spoken(message) == expected


@pytest.mark.parametrize(
    ("name", "joined_by", "expected"),
    [("Inés", "and", "Ana e Inés"), ("Óscar", "and", "Ana y Óscar"), ("Óscar", "or", "Ana u Óscar")],
)
def test_and_and_or_change_before_their_own_sound(name, joined_by, expected):
    assert Wording("es").text(say("listed", items=Listing(("Ana", name), joined_by))) == expected


@pytest.mark.parametrize(
    "table",
    [
        "color-it --variant 2 --sheet rainbow --players Ana,computer --paper --quick",
        "color-it --variant 2 --sheet flowers --players Ana,Ben --quick",
        "what-am-i",
        "what-am-i --deck people --players Ana,Ben",
    ],
)
def test_no_contraction_mark_or_capital_is_missed_in_a_round(table):
    chat = Chat(f"{table} --seed 1 --lang es")
    chat.play_to_end()
    assert not slips(chat.transcript)


def test_the_same_words_ask_a_question_and_answer_one():
    chat = Chat("what-am-i --seed 1 --lang es")
    said = chat.type("sí", "¿tiene alas?")
    assert "¿Mi personaje tiene alas? No, no tiene. Entonces no es el dragón, el pingüino ni la mariposa." in said
    assert "¿Tu personaje tiene cara?" in said
    assert "Ah, no tiene." in chat.type("no tiene cara")


@pytest.mark.parametrize(
    ("deck", "words", "expected"),
    [
        ("default", "¿la sirena es peligrosa?", "¿Es peligrosa?"),
        ("default", "¿el dragón es peligroso?", "¿Es peligroso?"),
        ("people", "¿Jimena es calva?", "¿Jimena es calva?"),
    ],
)
def test_a_question_about_a_figure_agrees_with_it(deck, words, expected):
    assert expected in Chat(f"what-am-i --seed 1 --deck {deck} --lang es").type("sí", words)


@pytest.mark.parametrize("as_people_type_it", [False, True])
def test_the_example_deck_is_played_to_the_end(tmp_path, monkeypatch, as_people_type_it):
    rows = list(csv.reader(DECK.read_text(encoding="utf-8").splitlines()))
    if as_people_type_it:  # Windows-1252 has no emoji
        rows = [[{"sí": "SI"}.get(cell, cell.lstrip("¿")) for cell in row[:2] + row[3:]] for row in rows]
    with (tmp_path / "pets.csv").open("w", encoding="cp1252" if as_people_type_it else "utf-8", newline="") as file:
        csv.writer(file, delimiter=";" if as_people_type_it else ",").writerows(rows)
    monkeypatch.chdir(tmp_path)

    chat = Chat("what-am-i --seed 1 --deck pets.csv --guesser people --lang es")
    assert "una tortuga y un caracol" in chat.said.lower()
    assert "repite lo que dices" in chat.type("sí", "háblame del loro")
    assert chat.type("ronronea").startswith("¿Ronronea?")
    assert chat.play_to_end() == ("player",)
    assert not slips(chat.transcript)
