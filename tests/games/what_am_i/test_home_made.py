"""Home-made decks: files as people save them, and a clear sentence for each that cannot be played."""

import contextlib
import csv
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from table_talk import Chat

from voicegame.core.message import Problem
from voicegame.games.what_am_i.home_made.deck_file import read_deck
from voicegame.language.wording import Wording

ROOT = Path(__file__).parents[3]
CLEAN = """\
name,description,Does it bark?,Can it fly?,Can it swim?
Dog,"It wags, and says woof.",yes,no,sometimes
Piñata,It\u2019s full of sweets.,no,no,no
Parrot,,no,yes,no
Sea Horse,It is tiny.,no,no,yes
"""


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "deck.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_deck(tmp_path / "deck.csv", "en")

    return read


def refusal(read, *arguments):
    with pytest.raises(Problem) as raised:
        read(*arguments)
    return Wording("en").text(raised.value.message)


def resaved(change=lambda row: row, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(map(change, csv.reader(CLEAN.splitlines())))
    return text.getvalue()


def answered(yes, no):
    return resaved(lambda row: [{"yes": yes, "no": no}.get(cell, cell) for cell in row])


def numbered(figures, questions=6):
    rows = [[f"Robot {n + 10}", *(str(n >> bit & 1) for bit in range(questions))] for n in range(figures)]
    return "\n".join(map(",".join, [["name", *(f"Has it got part {q + 10}?" for q in range(questions))], *rows]))


def test_a_clean_file_becomes_plain_data(read):
    deck = read(CLEAN)
    also = [trait.pop("also") for trait in deck["traits"].values()]
    assert all(also)
    assert [figure.pop("article", None) for figure in deck["own"].values()] == ["a", None, "a", "a"]
    assert deck == {
        "figures": ["dog", "piñata", "parrot", "sea-horse"],
        "traits": {
            "does-it-bark": {"yes": ["dog"], "sometimes": [], "simple": True, "text": "Does it bark?"},
            "can-it-fly": {"yes": ["parrot"], "sometimes": [], "simple": True, "text": "Can it fly?"},
            "can-it-swim": {"yes": ["sea-horse"], "sometimes": ["dog"], "simple": True, "text": "Can it swim?"},
        },
        "own": {
            "dog": {"name": "Dog", "about": "It wags, and says woof.", "picture": ""},
            "piñata": {"name": "Piñata", "about": "It\u2019s full of sweets.", "picture": ""},
            "parrot": {"name": "Parrot", "about": "", "picture": ""},
            "sea-horse": {"name": "Sea Horse", "about": "It is tiny.", "picture": ""},
        },
    }


SAVED = {
    "semicolons": resaved(delimiter=";"),
    "tabs": resaved(delimiter="\t"),
    "all quoted": resaved(quoting=csv.QUOTE_ALL),
    "old Mac lines": resaved(lineterminator="\r"),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be")},
    "decomposed accents": CLEAN.replace("ñ", "n\u0303"),
    "title": "sep=;\nOur pets, class 2;;\nName;Mrs Lee\n\n" + resaved(delimiter=";"),
    "empty rows": CLEAN.replace("\n", "\n,, ,,\n\n"),
    "empty columns": resaved(lambda row: ["", *row, "", ""]),
    "remarks": resaved(lambda row: [*row, "Remarks" if row[0] == "name" else "checked"]),
    "ruled lines": f"```\n{CLEAN}-----,---\n",
    "color codes": CLEAN.replace("Parrot", "\x1b[32mParrot\x1b[0m"),
    "header twice": CLEAN + CLEAN.splitlines()[0],
    "name last": resaved(lambda row: [*row[1:], row[0]]),
    "spaces": resaved(lambda row: [f" {cell.replace(' ', '  ')}\u00a0\u200b" for cell in row]),
    "upper case": CLEAN.upper(),
    "title case": CLEAN.replace("Does it bark?", "Does It Bark"),
    "y and n": answered("Y", "n"),
    "true and false": answered("TRUE", "False"),
    "1 and 0": answered("1", "0"),
    "1 and 0 with decimals": answered("1.00", "0E+00"),
    "ticks and crosses": answered("✓", "✗"),
    "marks and blanks": answered("x", ""),
    "another heading for names": CLEAN.replace("name", "Who"),
    "no heading for names": CLEAN.replace("name", ""),
    "row numbers": "".join(f"{number or ''},{line}\n" for number, line in enumerate(CLEAN.splitlines())),
    "a line break in a cell": CLEAN.replace("wags, and", "wags,\nand"),
    "totals and a source": CLEAN + "Total,,1,1,1\nFrom our picture book\n",
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_same_deck(read, way):
    assert read(SAVED[way]) == read(CLEAN)


def test_lower_case_shows_only_that_an_unknown_name_is_a_thing(read):
    deck = read(CLEAN.lower())
    assert deck["own"]["piñata"].pop("article") == "a"
    assert deck == read(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("no,yes,no", "no,often,no", "row 4, column D, “often” is no answer to “Can it fly?”"),
        ("no,yes,no", "no,yes", "row 4, column E, the answer to “Can it swim?” is missing"),
        ("no,yes,no", "no,yes,no,yes", "row 4, column F, “yes” stands in a column that has no heading"),
        ("Parrot", "\n\n DOG", "row 6, column A, “DOG” is repeated from row 2, column A"),
        ("Parrot", "", "row 4, column A, the name is missing"),
        ("Parrot", "Dogs", "row 4, column A, I would take “Dogs” for “Dog” in row 2"),
        ("Parrot", "Stop", "row 4, column A, “Stop” is already a command"),
        ("Parrot", "Yeah", "“Yeah” is already a command or an answer"),
        ("Parrot", "🦜", "row 4, column A, I wouldn't understand “🦜”"),
        ("Parrot", "o" * 41, "longer than 40 characters"),
        ("It is tiny.", "o" * 301, "longer than 300 characters"),
        ("Can it fly?", "o" * 101, "longer than 100 characters"),
        ("Can it fly?", "does it bark", "row 1, column D, “Does it bark?” is repeated from row 1, column C"),
        ("Can it fly?", "Can it bark?", "I would take “Can it bark?” for “Does it bark?”"),
        ("Can it fly?", "Is it my turn?", "row 1, column D, “Is it my turn?” is already a command"),
        ("description", "Does it wag", "row 2, column B, “It wags, and says woof.” is no answer to “Does it wag”"),
        ("Can it fly?", "Is it a parrot?", "I would take “Is it a parrot?” for “Parrot” in row 4"),
        ("description", "Name", "row 1, column B, “Name” is repeated"),
        ("name,description,Does it bark?,Can it fly?,Can it swim?", "", "I find no header"),
        ("It is tiny.", '"It is tiny.', "in row 5 (“Sea Horse”), a quote"),
    ],
)
def test_a_fault_is_told_with_its_place(read, old, new, told):
    assert told in refusal(read, CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("data", "told"),
    [
        pytest.param(numbered(3), "4 to 100 figures, one in each row, and this one has 3", id="too few"),
        pytest.param(numbered(101), "this one has 101", id="too many"),
        pytest.param(numbered(4, questions=101), "row 1 has 101", id="too wide"),
        pytest.param(numbered(4, questions=0), "row 1 has 0", id="no question"),
        pytest.param(CLEAN.encode().ljust(1_000_001, b"\n"), "larger than 1 MB", id="too big"),
        pytest.param(numbered(5000), "over 20,000 filled cells", id="far too many"),
        pytest.param(b"PK\x03\x04", "it is damaged", id="workbook"),
        pytest.param(b"\x81\xff", "nor text", id="binary"),
        pytest.param(b"", "no header", id="empty"),
    ],
)
def test_a_file_that_is_no_deck(read, data, told):
    assert told in refusal(read, data)


def test_a_path_that_is_no_file(tmp_path):
    assert refusal(read_deck, tmp_path / "pets.csv", "en") == "I can't use the deck pets.csv: there is no such file."
    assert "it is a folder" in refusal(read_deck, tmp_path, "en")


def test_the_largest_deck(read):
    deck = read(numbered(100, questions=100))
    assert (len(deck["figures"]), len(deck["traits"])) == (100, 100)


def test_emoji_lost_in_saving_are_no_pictures(read):
    text = (ROOT / "examples/pets.csv").read_text(encoding="utf-8")
    assert read(text)["own"]["dog"]["picture"] == "🐶"
    assert read(text.encode("cp1252", "replace"))["own"]["dog"]["picture"] == ""


def test_a_heading_keeps_its_meaning_beside_a_name_or_with_a_no(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = CLEAN.replace("Parrot", "Fly").replace("Can it swim?", "Does it have no legs?")
    Path("deck.csv").write_text(text, "utf-8")
    for said, move in [
        ("can it fly", "ask can-it-fly"),
        ("does it have no legs", "ask does-it-have-no-legs"),
    ]:
        chat = Chat("what-am-i --seed 1 --deck deck.csv")
        chat.type("yes", said)
        assert ("player", move) in chat.moves
    assert "Does it have no legs?" in Chat("what-am-i --seed 1 --deck deck.csv").type("yes", "does it have legs")


def test_a_name_outranks_another_word_for_a_built_in_figure(read):
    deck = read(CLEAN.replace("Dog", "Horse").replace("Parrot", "Pony"))
    assert [figure["name"] for figure in deck["own"].values()] == ["Horse", "Piñata", "Pony", "Sea Horse"]


@given(st.sampled_from(["Parrot", "Can it fly?", "It is tiny.", "sometimes", "name"]), st.text(max_size=12))
def test_any_text_gives_a_deck_or_a_sentence(tmp_path_factory, old, new):
    file = tmp_path_factory.getbasetemp() / "any.csv"
    file.write_text(CLEAN.replace(old, new), encoding="utf-8")
    with contextlib.suppress(Problem):
        deck = read_deck(file, "en")
        assert not set(" !|&:,") & set("".join([*deck["figures"], *deck["traits"]]))
        return
    assert "\n" not in refusal(read_deck, file, "en")


def check(file, encoding="utf-8"):
    command = [sys.executable, "-m", "voicegame", "deck", "check", file]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.run(command, capture_output=True, encoding=encoding, env=environment)


@pytest.mark.parametrize(("encoding", "dog"), [("utf-8", "🐶"), ("cp1252", "?")])
def test_deck_check_prints_the_figures_and_facts(encoding, dog):
    done = check(ROOT / "examples/pets.csv", encoding)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"Dog {dog}: It wags its tail" in done.stdout
    assert "Does it have a shell?\n  Yes: Turtle and Snail.\n  No: Dog, Cat," in done.stdout


def test_deck_check_exits_with_two_and_one_line(tmp_path):
    done = check(tmp_path / "none.csv")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_the_deck_in_the_manual_can_be_played(read):
    manual = (ROOT / "docs/guide/decks.md").read_text(encoding="utf-8")
    table = [line for line in manual.split("## ")[0].splitlines() if line.startswith("| ")]
    assert read("\n".join(table))["figures"] == ["dog", "cat", "parrot", "goldfish"]


def test_text_that_looks_like_markup_stays_text_in_play(tmp_path, monkeypatch):
    names = ["{ $dog }", "[[cat]]", "<b>Parrot</b>", "(Fish|Eel) 🐠 *"]
    about, question = '{ -term } %s {0} "<script>"', "Does it {bark} [loud] & <growl>?"
    answers = ["y,n,n", "n,n,n", "n,y,n", "n,n,y"]
    rows = [f"{name},{about}\x1b\x07\u202e,{cells}" for name, cells in zip(names, answers, strict=True)]
    monkeypatch.chdir(tmp_path)
    Path("odd.csv").write_text("\n".join([f"name,description,{question},Can it fly,Can it swim", *rows]), "utf-8")
    chat = Chat("what-am-i --seed 1 --deck odd.csv")
    assert all(name in chat.said for name in names)
    assert about in chat.type("tell me about the cat")
    assert question in chat.type("yes", "does it bark loud growl")
    assert chat.play_to_end()
    assert all(line.isprintable() for line in chat.transcript)
