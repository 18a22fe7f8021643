"""Sheets and pictures as files: the command, saving by voice, and what Poppler makes of the PDFs."""

import errno
import io
import os
import re
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from sqlite3 import connect
from xml.etree import ElementTree

import numpy as np
import pytest
from saved_play import sitting
from table_talk import Chat

from voicegame.cli.main import main
from voicegame.games.color_it.artwork import SavePictures
from voicegame.games.color_it.palette import CRAYONS
from voicegame.games.color_it.printing.saving import save_pictures
from voicegame.games.color_it.sheet import SHEETS, built_in
from voicegame.session.options import GameOptions
from voicegame.session.tasks import run_tasks

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def sheet(monkeypatch, tmp_path, capsys):
    """Runs the command in an empty folder, and returns its exit code and its standard error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["voicegame", "sheet", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, capsys.readouterr().err

    return run


def poppler(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def text_of(pdf):
    return poppler("pdftotext", "-enc", "UTF-8", pdf, "-").decode()


def pixels(pdf):
    stream = io.BytesIO(poppler("pdftoppm", "-r", "36", pdf))
    _, (width, height), _ = stream.readline(), map(int, stream.readline().split()), stream.readline()
    return np.frombuffer(stream.read(), np.uint8).reshape(height, width, 3)


def crayons_in(pdf):
    image = pixels(pdf)
    return {name for name, code in CRAYONS.items() if (image == list(bytes.fromhex(code[1:]))).all(axis=2).any()}


def play(home, players, *lines):
    with sitting(home, GameOptions("color-it", players=players, seed=1, for_games={"dice": "real"})) as game:
        for line in lines:
            game.type(line)


def ask(chat, *lines):
    chat.type(*lines)
    reply = run_tasks(chat.reply, {SavePictures: save_pictures}, chat.dialogue.language, chat.dialogue.line)
    return " ".join(line.text for line in reply.lines)


def saved(home):
    return {file.name: file for file in (home / "Pictures" / "Color It").glob("*")}


@pytest.mark.parametrize("name", SHEETS)
def test_a_blank_sheet_has_each_space_with_its_pips(sheet, name):
    assert sheet(name, "--out", "a.SVG", "--large") == (0, "")
    dice = ElementTree.parse("a.SVG").findall(f".//{SVG}g[@class='die']")
    assert [len(die.findall(f"{SVG}circle")) for die in dice] == [s.number for s in built_in(name).spaces.values()]


@pytest.mark.parametrize(("name", "page"), list(zip(SHEETS, ["a4", "letter"] * 2, strict=True)))
def test_a_pdf_is_one_black_and_white_page_within_a_printers_margins(sheet, name, page):
    ink = []
    for large in ([], ["--large"]):
        assert sheet(name, "--out", "a.pdf", "--page", page, *large) == (0, "")
        assert re.search(rf"Tagged: +yes.*Pages: +1\s.*\({page}\)", poppler("pdfinfo", "a.pdf").decode(), re.I | re.S)
        assert f"Color the {name}!" in text_of("a.pdf") and not crayons_in("a.pdf")
        dark = pixels("a.pdf").min(axis=2) < 200
        assert dark.sum() == dark[9:-9, 9:-9].sum() > 0  # a quarter of an inch
        ink.append(dark.sum())
    assert ink[1] > 1.3 * ink[0]


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 612), ("fr_CA", 612), ("en_GB.UTF-8", 595), ("C", 595)])
def test_the_region_chooses_the_paper(sheet, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    sheet("house", "--out", "a.svg")
    assert ElementTree.parse("a.svg").getroot().get("width").startswith(str(width))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("castle --out a.pdf", "castle"),
        ("house --out a.png", ".pdf or .svg"),
        ("house --out missing/a.svg", "folder doesn't exist"),
        ("house --out taken.svg", "a folder has that name"),
        (f"house --out {'a' * 300}.svg", "too long"),
        ("house --out a.svg --lang xx", "xx"),
        ("house --out a.svg --player Ana", "no picture of the house by “Ana”."),
    ],
)
def test_bad_input_gets_one_sentence_and_leaves_no_file(sheet, tmp_path, voicegame_home, arguments, cause):
    Path("taken.svg").mkdir()
    code, error = sheet(*arguments.split())
    assert code == 2 and len(error.splitlines()) == 1 and cause in error
    assert [file.name for file in tmp_path.iterdir()] == ["taken.svg"] and not any(voicegame_home.iterdir())


def test_a_full_disk_spoils_no_file(sheet, tmp_path, voicegame_home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    Path("a.svg").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    assert "the disk is full" in sheet("house", "--out", "a.svg")[1]
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    said = ask(Chat("color-it --seed 3"), "roll", "blank sheet")
    assert "the disk is full" in said and said.endswith("and a two. Which color?") and not saved(voicegame_home)


def test_a_players_latest_picture_comes_from_the_saves(sheet, voicegame_home):
    with sitting(voicegame_home, GameOptions("color-it", players="Ana", seed=1, for_games={"length": "quick"})) as game:
        finished = game.finish().view.pictures[0]
    play(voicegame_home, "Ana")  # a white sheet is no picture
    sheet("house", "--out", "a.svg", "--player", "ana")
    fills = [path.get("fill") for path in ElementTree.parse("a.svg").iter(f"{SVG}path") if path.get("fill") != "none"]
    assert fills == [CRAYONS[finished[space]] for space in built_in("house").spaces]

    play(voicegame_home, "Ana,Ben", "blue blue two", "red red two")
    sheet("house", "--out", "a.pdf", "--player", "Ana")
    assert crayons_in("a.pdf") == {"blue"}
    assert "only by “Ana” and “Ben”." in sheet("house", "--out", "a.pdf", "--player", "Cy")[1]
    assert sheet("rainbow", "--out", "a.pdf", "--player", "Ana")[0] == 2

    with closing(connect(voicegame_home / "saves.db")) as database, database:
        database.execute("UPDATE matches SET moves = '[[0, 1]]' WHERE state = 'unfinished'")
    sheet("house", "--out", "a.pdf", "--player", "Ana")
    assert crayons_in("a.pdf") == set(finished.values())
    (voicegame_home / "saves.db").write_text("damage" * 100)
    assert sheet("house", "--out", "a.pdf", "--player", "Ana") == (
        2,
        "I couldn't read the saves to look for that picture.\n",
    )


@pytest.mark.parametrize("name", ["小明", "Zoë Müller", "Анна", '<b>&"#panic()$', "W" * 30, "龘" * 30])
def test_a_name_stays_text_and_on_the_page(sheet, voicegame_home, name):
    play(voicegame_home, name, "red red two")
    assert sheet("house", "--out", "a.pdf", "--player", name) == sheet("house", "--out", "a.svg", "--player", name)
    assert f"{name}'s house" in text_of("a.pdf")
    assert ElementTree.parse("a.svg").findtext(f".//{SVG}text") == f"{name}'s house"
    assert pixels("a.pdf")[:, :9].min() == 255


def test_a_name_that_no_font_has_is_left_off(sheet, voicegame_home):
    name = "\U00018b00\U00018b01"  # Khitan small script
    if poppler("fc-list", ":charset=18b00"):
        pytest.skip("this computer has a font even for that")
    play(voicegame_home, name, "red red two")
    code, error = sheet("house", "--out", "a.pdf", "--player", name)
    assert code == 0 and "left it off" in error and "My house" in text_of("a.pdf")


def test_saving_by_voice_never_overwrites_and_the_game_goes_on(voicegame_home):
    chat = Chat("color-it --seed 1 --dice real")
    assert ask(chat, "save my picture").startswith("There's nothing to save yet.")
    assert ask(chat, "red red two", "can you save it").startswith("I saved “My house”. It's in the Pictures folder")
    assert "“My house 2”" in ask(chat, "blue blue two", "keep my drawing")
    assert "“The computer's house”" in ask(chat, "save your picture")
    assert "a sheet to print" in ask(chat, "I need a blank rainbow") and chat.turn.expect == "dice"
    files = saved(voicegame_home)
    assert crayons_in(files["My house.pdf"]) == {"red"} and crayons_in(files["My house 2.pdf"]) == {"red", "blue"}
    assert len(files) == 4 and "kite" in text_of(files["Color the rainbow.pdf"])


def test_with_several_people_each_picture_gets_a_safe_name_of_its_own(voicegame_home):
    chat = Chat("color-it --seed 1 --dice real --full --players ../a:b,a/b?,Ben")
    chat.type("red red two", "blue blue two", "green green two")
    assert ask(chat, "save Ben's picture").startswith("I saved “Ben's house”.")
    assert "They're in" in ask(chat, "save my picture")
    files = saved(voicegame_home)
    assert Counter(color for file in files.values() for color in crayons_in(file)) == {"red": 1, "blue": 1, "green": 2}
    assert all(re.fullmatch(r"\w[\w' ]+\.pdf", name) for name in files)


def test_saving_is_offered_once_when_a_person_finishes():
    chat = Chat("color-it --seed 1 --players Ana --quick")
    chat.play_to_end()
    assert "Hooray! To keep it, say “save my picture”." in chat.said
    chat.type("yes", "balloons")
    chat.play_to_end()
    assert "save my picture" not in chat.said and "save my picture" in chat.type("what can I say")


@pytest.mark.skipif(sys.platform != "linux", reason="moves the Pictures folder by HOME")
def test_the_real_game_saves_the_last_picture_into_the_pictures_folder(tmp_path):
    play(tmp_path / ".local/share/voicegame", "Ana", "purple purple two")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("VOICEGAME_HOME", "XDG_"))}
    command = [sys.executable, "-m", "voicegame", "play", "color-it", "--keyboard", "--silent", "--players", "Ana"]
    game = subprocess.run(command, input=b"save my picture\n", env={**kept, "HOME": str(tmp_path)}, capture_output=True)
    assert "from last time. It's in your Pictures folder, under Color It." in game.stdout.decode()
    assert crayons_in(saved(tmp_path)["Ana's house.pdf"]) == {"purple"}
