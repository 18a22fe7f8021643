"""A game is one folder, its prompt files and one line: Last Stone is added to a copy of the package, and played."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from page_table import chromium, click, served, started
from playwright.sync_api import expect
from running_game import of_type

ROOT, NEW = Path(__file__).parents[2], Path(__file__).parent / "one_folder"


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    for folder in ("voicegame", "prompts", "models"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copytree(NEW / "last_stone", copy / "voicegame/games/last_stone")
    shutil.copytree(NEW / "prompts", copy / "prompts", dirs_exist_ok=True)
    registry = copy / "voicegame/games/__init__.py"
    registry.write_text(registry.read_text().replace("\n)\n", '\n    "last_stone",\n)\n'))
    return copy


@pytest.fixture(autouse=True)
def in_the_copy(copy, monkeypatch):
    monkeypatch.chdir(copy)
    monkeypatch.setenv("PYTHONPATH", str(copy))


def voicegame(*arguments):
    done = subprocess.run([sys.executable, "-m", "voicegame", *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


@pytest.mark.parametrize(
    ("arguments", "typed", "stones"),
    [(("play", "last-stone", "--stones", "5"), b"two\ntake two", 5), ((), b"last stone\none\ntwo", 4)],
)
def test_by_keyboard_with_its_option_and_from_the_menu(arguments, typed, stones):
    with started(*arguments) as game:
        game.type(typed)
        game.process.stdin.close()
        events = game.ends_cleanly()
    assert f"Stones left: {stones}." in " ".join(of_type(events, "said", "text"))
    assert of_type(events, "end", "winners") == [["player"]]


def test_its_command():
    assert voicegame("best-take", "5") == "take 2\n"


def test_by_a_synthetic_voice(whisper_folder, tmp_path):
    script = tmp_path / "script.txt"
    script.write_text(f"""
        options: last-stone --model "{whisper_folder}"
        voice: flite slt
        say: I take one stone.
        must move: player take 1
        say: Two stones.
        must move: player take 2
        must end: player
    """)
    assert "You win!" in voicegame("script", str(script))


def test_by_page():
    with served() as (game, url), chromium() as browser:
        page = browser.new_page()
        page.goto(url)
        click(page, ".choices button:has-text('🪨')")
        expect(page.locator(".stone")).to_have_count(4)
        expect(page.locator(".stone").first).to_have_css("font-size", "80px")
        click(page, "[data-say='one stone']:has-text('🪨')")
        expect(page.locator(".stone")).to_have_count(2)
        click(page, "[data-say='two stones']")
        assert of_type(game.until("end"), "end", "winners") == [["player"]]
