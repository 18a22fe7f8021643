"""`voicegame players`: listing, progress, the spreadsheet, and forgetting."""

import csv
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from saved_play import COLOR_IT, WHAT_AM_I, memory, sitting, unfinished
from table_talk import Chat

from voicegame.cli.players import players
from voicegame.core.hearing import Take
from voicegame.core.message import Problem
from voicegame.core.seats import people
from voicegame.dialogue.progress import Kind
from voicegame.session.access import kept_access
from voicegame.storage import autosave
from voicegame.storage.voices import Voices

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"


@pytest.fixture
def home(voicegame_home):
    return voicegame_home


def run(*arguments):
    return CliRunner().invoke(players, list(map(str, arguments)), catch_exceptions=False).output


def refusal(*arguments):
    with pytest.raises(Problem) as problem:
        run(*arguments)
    return problem.value.message.id


def stored_bytes(home):
    return b"".join(file.read_bytes() for file in home.iterdir()).lower()


def test_nothing_is_created_by_looking(home):
    assert "Nobody" in run()
    assert refusal("show", "Mia") == refusal("forget", "Mia") == "players-unknown"
    assert not any(home.iterdir())


def test_progress_counts_what_was_meant_and_keeps_nothing_that_was_said(home, monkeypatch):
    clock = iter(range(0, 10**6, 30))
    monkeypatch.setattr(autosave, "monotonic", lambda: next(clock))
    with sitting(home, WHAT_AM_I) as game:
        for line in ("ready", "zzyzx qwrt", "has it got a hat", "hint", "can it fly", "undo", "does it have a hat"):
            game.type(line)
        game.goodbye()
    assert run() == "Ada: one game\n"
    total, _, week, _, hardest, *others = run("show", "ADA").splitlines()
    assert "one game (0 finished, 0 won), 3 minutes, one question asked, one hint" in total
    assert "5 of 6 typed" in total and total.removeprefix("Ada") in week
    assert hardest == "“Does it have a hat?”: 1 of 2 typed (50%)" and others
    assert b"zzyzx" not in stored_bytes(home) and b"got a hat" not in stored_bytes(home)


def test_a_word_that_was_asked_back_or_corrected_was_not_understood_at_once():
    chat, counts = Chat("color-it --seed 1"), {}

    def hear(*arguments):
        chat.hear(*arguments)
        for tally, amount in chat.reply.counts.items():
            counts[tally.word, tally.kind] = counts.get((tally.word, tally.kind), 0) + amount

    hear("roll", 0.5)
    hear("yes")
    first, second = chat.turn.choices[:2]
    hear(first)
    hear(f"no i said {second}")
    assert {key for key, amount in counts.items() if amount} == {("roll", Kind.SPOKEN), (second, Kind.SPOKEN)}


def test_two_copies_add_up(home):
    with sitting(home, WHAT_AM_I) as one, sitting(home, replace(WHAT_AM_I, seed=6)) as other:
        for line in ("ready", "hint", "can it fly"):
            one.type(line)
            other.type(line)
    assert "2 games" in run() and "2 questions asked, 2 hints" in run("show", "Ada")


def test_the_table_is_by_week_and_word_and_holds_no_formula(home, tmp_path):
    name = "=Zoë+1"
    with sitting(home, replace(WHAT_AM_I, players=name)) as game:
        game.move(2)
    with closing(sqlite3.connect(home / "saves.db")) as connection, connection:
        rows = [("2001-01-07", "@SUM(1)"), ("2001-01-08", "red, blue"), ("2001-01-14", "red, blue"), ("damaged", "")]
        connection.executemany("INSERT INTO progress VALUES ('spoken', '=zoë+1', ?, ?, 1)", rows)
    run("show", name, "--csv", tmp_path / "out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfplayer,week,word,games")
    table = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert {row["player"] for row in table} == {f"'{name}"}
    assert [(row["week"], row["word"], row["spoken"]) for row in table[:4]] == [
        ("2001-01-01", "", "1"),
        ("2001-01-01", "'@SUM(1)", "1"),
        ("2001-01-08", "", "2"),
        ("2001-01-08", "red, blue", "2"),
    ]
    assert (table[4]["games"], table[4]["questions"]) == ("1", "1")
    assert refusal("show", name, "--csv", tmp_path / "missing" / "out.csv") == "players-csv-failed"


def test_forgetting_leaves_no_trace_and_others_keep_their_games(home):
    with sitting(home, replace(WHAT_AM_I, players="Quilla")) as game:
        game.type("slower")
        game.finish()
        game.type("yes")
        game.move()
    with sitting(home, replace(COLOR_IT, players="Quilla,Ben", for_games={"length": "quick"})) as game:
        won_by_ben = game.finish().scorers.count(1)
    with sitting(home, replace(COLOR_IT, players="Ben")) as game:
        for line in ("roll", "can my sister join", "Quilla"):
            game.type(line)
        game.move()
    Voices(home).teach("Quilla", "en", "yes", [Take("model", b"frames")])
    assert run() == "Ben: 2 games\nQuilla: 4 games, one word taught\n"
    with sitting(home):
        assert refusal("forget", "Quilla") == "players-game-running"
    assert "Tiger" in run("forget", "quilla")
    assert b"quilla" not in stored_bytes(home)
    assert run() == "Ben: 2 games\n"
    assert (people(unfinished(home)), len(unfinished(home).moves)) == (("Ben", "Tiger"), len(game.match.moves))
    assert memory(home).records.wins == ({("color-it", "ben", "tiger"): {"ben": 1}} if won_by_ben else {})


def test_forgetting_a_voice_keeps_the_rest(home):
    with sitting(home, WHAT_AM_I) as game:
        game.move()
    Voices(home).teach("Ada", "en", "yes", [Take("model", b"frames")])
    run("forget", "Ada", "--voice")
    assert (run(), Voices(home).players()) == ("Ada: one game\n", [])


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("format-*.sql")), ids=lambda sample: sample.stem)
def test_the_players_of_every_format_are_known_and_can_be_forgotten(home, sample):
    with closing(sqlite3.connect(home / "saves.db")) as connection:
        connection.executescript(sample.read_text(encoding="utf-8"))
    assert run() == "Ada: 3 games\n"
    assert "3 games (1 finished, 1 won)" in run("show", "Ada")
    run("forget", "Ada")
    assert b"ada" not in stored_bytes(home)


def test_damaged_saves_get_a_sentence_and_are_left_alone(home):
    (home / "saves.db").write_bytes(b"not a database" * 99)
    assert refusal() == refusal("show", "Ada") == refusal("forget", "Ada") == "players-unavailable"
    assert (home / "saves.db").read_bytes() == b"not a database" * 99


def test_one_switch_and_the_screen_reader_are_kept_until_a_flag_says_otherwise():
    def launch(screen_reader=None, switch=None, find=False):
        access = kept_access(screen_reader=screen_reader, find_screen_reader=find, switch=switch, plain_text=True)
        return access.screen_reader, access.switch, len(access.reminders)

    assert [launch(), launch(True, True), launch()] == [(None, False, 0), (True, True, 0), (True, True, 2)]
    assert [launch(False, False), launch()] == [(False, False, 0)] * 2
    assert [launch(find=True), launch()] == [(None, False, 0)] * 2
