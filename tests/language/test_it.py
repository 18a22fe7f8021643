"""Italian gender, articles, plurals and elision, in real transcripts."""

import re

import pytest
from table_talk import Chat

from voicegame.core.message import say
from voicegame.language.wording import Wording

SLIPS = re.compile(
    r"\b(?:(?:il|lo|la|una|del|della) [aeiou]|(?:il|un|i|del) (?:z|s[^aeiou])"
    r"|(?:di|a|da|in|su) (?:il|lo|la|i|gli|le)\b|a a)",
    re.IGNORECASE,
)


@pytest.mark.parametrize(
    ("space", "color", "expected"),
    [
        ("house-door", "red", "La tua porta è rossa."),
        ("house-windows", "green", "Le tue finestre sono verdi."),
        ("rainbow-glasses", "yellow", "I tuoi occhiali sono gialli."),
        ("balloons-zigzag", "purple", "Il tuo zigzag è viola."),
    ],
)
def test_a_color_and_an_owner_agree_with_the_space(space, color, expected):
    message = say("space-is", space=say(f"space-{space}"), color=say(f"color-{color}"), who="you", name="")
    assert Wording("it").spoken(message) == expected


@pytest.mark.parametrize("sheet", ["house", "balloons", "rainbow", "flowers"])
def test_no_elision_or_joined_preposition_is_missed_in_a_round(sheet):
    chat = Chat(f"color-it --seed 1 --variant 2 --sheet {sheet} --players Anna,Ugo,computer --lang it")
    chat.play_to_end()
    assert not [line for line in chat.transcript if SLIPS.search(line)]


@pytest.mark.parametrize(
    ("deck", "question", "expected"),
    [
        ("default", "la banana è gialla?", "una banana. È gialla?"),
        ("default", "il drago è giallo?", "un drago. È giallo?"),
        ("people", "Barbara è vecchia?", "Barbara è vecchia?"),
    ],
)
def test_a_question_about_a_figure_agrees_with_it(deck, question, expected):
    assert expected in Chat(f"what-am-i --seed 1 --deck {deck} --lang it").type("sì", question)


def test_the_same_words_ask_a_question_and_answer_one():
    chat = Chat("what-am-i --seed 1 --lang it")
    assert "Il mio sa volare? No, non sa volare." in chat.type("sì", "vola?")
    assert "Il tuo ha la faccia?" in chat.said
    assert "Ah no, non ce l'ha." in chat.type("non ha la faccia")


def test_a_spreadsheet_gets_its_articles(tmp_path, monkeypatch):
    rows = ["Animale;Zampe;Occhi;Coda", "Aquila;2;giallo;sì", "Squalo;0;nero;sì", "Ape;6;nero;no", "Orso;4;giallo;sì"]
    (tmp_path / "zoo.csv").write_text("\n".join(rows), encoding="cp1252")
    monkeypatch.chdir(tmp_path)
    chat = Chat("what-am-i --seed 1 --deck zoo.csv --guesser people --lang it")
    assert "Un'aquila, uno squalo, un'ape e un orso." in chat.said
    assert "dello squalo" in chat.type("sì", "parlami dello squalo")
    assert chat.type("ha gli occhi gialli?").startswith("Ha gli occhi gialli?")
    assert chat.play_to_end() == ("player",)
