"""French agreement, elision and typography, in real transcripts."""

import csv
import re
from pathlib import Path

import pytest
from table_talk import Chat

from voicegame.core.message import say
from voicegame.language import files
from voicegame.language.wording import Wording, split_sentences

DECK = Path(__file__).parents[2] / "examples" / "pets-fr.csv"
SLIPS = re.compile(r"\b(?:(?:le|la|de|que|je|ne|ma|ta) (?!un\b|oui\b)[aeiouéè]|(?:de|à) les?\b)", re.IGNORECASE)


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("space", "color", "expected"),
    [
        ("house-door", "green", "Ta porte est verte."),
        ("house-kitten", "purple", "Ton chaton est violet."),
        ("house-windows", "purple", "Tes fenêtres sont violettes."),
        ("balloons-diamonds", "blue", "Tes losanges sont bleus."),
        ("flowers-spider", "blue", "Ton araignée est bleue."),
    ],
)
def test_a_color_and_an_owner_agree_with_the_space(space, color, expected):
    message = say("space-is", space=say(f"space-{space}"), color=say(f"color-{color}"), who="you", name="")
    assert Wording("fr").spoken(message) == expected


@pytest.mark.parametrize(
    ("players", "expected"), [("Ana,Ben", "d'Ana"), ("Émile,Ben", "d'Émile"), ("Ben,Ana", "de Ben")]
)
def test_de_is_elided_before_a_name(players, expected):
    assert f"au tour {expected}." in Chat(f"color-it --seed 1 --players {players} --lang fr").type("c'est à qui ?")


@pytest.mark.parametrize("sheet", ["house", "balloons", "rainbow", "flowers"])
def test_no_elision_or_contraction_is_missed_in_a_round(sheet):
    chat = Chat(f"color-it --seed 1 --variant 2 --sheet {sheet} --players Ana,Émile,computer --lang fr")
    chat.play_to_end()
    assert not [line for line in chat.transcript if SLIPS.search(line)]


def test_the_same_words_ask_a_question_and_answer_one():
    chat = Chat("what-am-i --seed 1 --lang fr")
    assert "Est-ce que le mien peut voler ? Non, il ne vole pas." in plain(chat.type("oui", "ça vole ?"))
    assert "le tien a un visage" in chat.said
    assert "Ah non, il n'en a pas." in chat.type("il a pas de visage")


def test_marks_follow_a_no_break_space():
    texts = [file.read_text(encoding="utf-8") for file in files.folder("fr").iterdir() if file.name.endswith(".ftl")]
    lines = [line for text in texts for line in text.splitlines() if not line.startswith("#")]
    assert not [line for line in lines if re.search(r"[^\xa0][?!;»]|«[^\xa0]| :", line)]


def test_sentences_are_split_after_quotes_and_not_inside_them():
    question = say("offer-question", question=say("trait-hat", it=say("subject-it")))
    assert list(map(plain, split_sentences(Wording("fr").spoken(question)))) == [
        "Tu pourrais demander : « Est-ce qu'il a un chapeau ? »",
        "On demande ça ?",
    ]


@pytest.mark.parametrize("as_excel_saves_it", [False, True])
def test_the_example_deck_is_played_to_the_end(tmp_path, monkeypatch, as_excel_saves_it):
    rows = list(csv.reader(DECK.read_text(encoding="utf-8").splitlines()))
    if as_excel_saves_it:  # Windows-1252 has no emoji
        rows = [[{"oui": "VRAI", "non": "FAUX"}.get(cell, cell) for cell in row[:2] + row[3:]] for row in rows]
    with (tmp_path / "pets.csv").open("w", encoding="cp1252" if as_excel_saves_it else "utf-8", newline="") as file:
        csv.writer(file, delimiter=";" if as_excel_saves_it else ",").writerows(rows)
    monkeypatch.chdir(tmp_path)

    chat = Chat("what-am-i --seed 1 --deck pets.csv --guesser people --lang fr")
    assert "répète ce que tu dis" in chat.type("oui", "parle-moi du perroquet")
    assert plain(chat.type("ça ronronne ?")).startswith("Est-ce qu'il ronronne ?")
    assert chat.play_to_end() == ("player",)
