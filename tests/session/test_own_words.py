"""words.txt, as people save and type it."""

from pathlib import Path

import pytest
from table_talk import Chat

from voicegame.core.game import Seat
from voicegame.core.message import Problem
from voicegame.core.resources import shipped
from voicegame.core.talk import Wishes
from voicegame.dialogue.memory import Memory
from voicegame.games.what_am_i.home_made.deck_file import read_deck
from voicegame.language.wording import Wording
from voicegame.session.own_words import idle_line, read_own_words

FORMAT_1 = (Path(__file__).parent / "words-format-1.txt").read_text(encoding="utf-8")
WORDS = {"wed": "red", "pingu": "penguin", "boom boom": "roll", "gün": "grün", "éfant": "éléphant"}


@pytest.fixture
def read(voicegame_home):
    def saved_and_read(text, encoding="utf-8"):
        (voicegame_home / "words.txt").write_bytes(text.encode(encoding))
        return read_own_words(voicegame_home)

    return saved_and_read


def told(folder, **wished):
    return " ".join(map(Wording("en").text, idle_line(folder, "en", Wishes(0, **wished))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_format_1_is_read_in_any_encoding(read, encoding):
    assert read(FORMAT_1, encoding) == WORDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_chinese_is_read_with_its_own_punctuation(read, encoding):
    assert read("红红=红色", encoding) == {"红红": "红色"}
    text = "鹅鹅、七哥\N{FULLWIDTH EQUALS SIGN}企鹅。\r\n兰兰\N{FULLWIDTH COLON}蓝色"
    assert read(text, encoding) == {"鹅鹅": "企鹅", "七哥": "企鹅", "兰兰": "蓝色"}


@pytest.mark.parametrize(
    "text",
    [
        "wed, wad = red",
        "wed / wad: red",
        "wed;wad; -> red",
        "wed\N{FULLWIDTH COMMA}wad => red",
        "- “Wed” = 'red'.\r- WAD → red",
        "wed = red  # Mia: since May\n-----\nwad\t\tred\t",
        "wed - red\nwad == red",
    ],
)
def test_lines_as_people_type_them(read, text):
    assert read(text) == {"wed": "red", "wad": "red"}


@pytest.mark.parametrize("line", ["wed =", "wed = red, wad = red", "wed = " + "red " * 20])
def test_a_line_of_another_form_is_named(read, line):
    with pytest.raises(Problem) as raised:
        read(f"pingu = penguin\n{line}")
    assert "Line 2 " in Wording("en").text(raised.value.message)


def test_each_of_several_ways_is_played(read):
    read("wed, wad = red")
    for way in ("wed", "wad"):
        chat = Chat("color-it --seed 3", Memory())
        chat.hear("roll")
        chat.hear(f"the roof in {way}")
        assert ("player", "color roof red") in chat.moves


def test_a_meaning_that_the_game_does_not_know_is_named(read, voicegame_home):
    assert read("pingu = penguin\n\nwed = rde")["pingu"] == "penguin"
    file = voicegame_home / "words.txt"
    assert told(voicegame_home) == f"Line 3 of {file} does nothing, because I don't know “rde”."


def test_a_line_that_a_later_one_overrules_is_named(read, voicegame_home):
    read("wed = red\nwed = red\nboo = blue\nboo = roll")
    assert "Line 3 " in told(voicegame_home) and "line 4 " in told(voicegame_home)


def test_words_of_any_game_or_language_pass(read, voicegame_home):
    read(FORMAT_1 + "woof = roof\nhat hat = does it have a hat\nuh oh = go back\n红红 = 红色")
    assert told(voicegame_home) == ""


def test_the_names_of_players_and_of_a_home_made_deck_pass(read, voicegame_home, tmp_path):
    pets = (shipped("examples") / "pets.csv").read_text(encoding="utf-8")
    (tmp_path / "pets.csv").write_text(pets.replace("Dog", "Rex").replace("dog", "Rex"), encoding="utf-8")
    read("wex = Rex\nsowa = Zora")
    deck = read_deck(tmp_path / "pets.csv", "en")
    assert "Line 1 " in told(voicegame_home)
    assert "Line 2 " in told(voicegame_home, content=deck)
    assert told(voicegame_home, content=deck, seats=(Seat("Zora"),)) == ""


def test_the_game_names_an_idle_line_and_uses_the_others(read):
    read("boom = roll\nwed = rde")
    chat = Chat("color-it --seed 3", Memory())
    assert "Line 2 " in chat.said
    chat.hear("boom")
    assert chat.turn.expect != "roll"
