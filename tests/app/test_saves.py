"""Saving and resuming, through the real dialogue and a real database."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from saved_play import COLOR_IT, WHAT_AM_I, memory, sitting

from voicegame.app.saves import keeper, open_store, schema, tables
from voicegame.core.settings import Settings

SAMPLES = sorted((Path(__file__).parent / "saves").glob("format-*.sql"))


@pytest.fixture
def home(voicegame_home):
    return voicegame_home


def sql(home, script):
    with closing(sqlite3.connect(home / "saves.db")) as connection:
        connection.executescript(script)


def rows(home, query):
    with closing(sqlite3.connect(home / "saves.db")) as connection:
        return connection.execute(query).fetchall()


def begun(home, options=COLOR_IT):
    with sitting(home, options) as game:
        game.move(3)
        return game.match


def test_machine_values_last_and_nothing_is_created_before_them(home, monkeypatch):
    monkeypatch.setenv("VOICEGAME_HOME", str(home / "new"))
    assert open_store().remembered("speaker") is None
    with sitting(home / "new") as menu:
        menu.goodbye()
    assert not any(home.iterdir())
    assert not menu.times_told("saves-saved")
    open_store().remember("speaker", 'Ada\'s "box"; --')
    assert open_store().remembered("speaker") == 'Ada\'s "box"; --'


def test_a_home_that_is_a_file_stops_nothing(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("VOICEGAME_HOME", str(home / "file"))
    store = open_store()
    store.remember("speaker", "box")
    assert store.remembered("speaker") == "box"
    with sitting(home / "file", COLOR_IT) as game:
        game.move(2)
        game.goodbye()
    assert [game.times_told(each) for each in ("saves-failed", "saves-not-saved", "saves-saved")] == [1, 1, 0]


@pytest.mark.parametrize("options", [replace(COLOR_IT, length="quick"), WHAT_AM_I], ids=lambda options: options.game)
def test_a_game_left_after_every_move_is_the_same_game(home, tmp_path, options):
    with sitting(tmp_path, options) as game:
        whole = game.finish()
    with sitting(home, options) as game:
        game.goodbye()
    while not game.match.is_over:
        assert game.times_told("saves-saved") == 1
        with sitting(home) as game:
            game.move()
            game.goodbye()
    assert game.match.moves == whole.moves
    assert not game.times_told("saves-saved")
    assert memory(home).unfinished is None
    assert rows(home, "SELECT count(*) FROM matches") == [(1,)]


def test_a_pause_says_that_the_game_is_saved(home):
    with sitting(home, COLOR_IT) as game:
        game.move()
        game.type("pause")
    assert game.times_told("saves-saved") == 1


def test_undo_is_stored(home):
    with sitting(home, COLOR_IT) as game:
        game.move(3)
        made = len(game.match.moves)
        game.type("undo")
        assert len(game.match.moves) < made
    assert memory(home).unfinished.moves == game.match.moves


def test_scores_last_for_the_same_game_and_players_however_seated(home):
    with sitting(home, replace(COLOR_IT, length="quick")) as game:
        match = game.finish()
    wins, setup = memory(home).wins, match.setup
    assert any(match.score)
    assert wins(setup) == match.score
    assert wins(replace(setup, seats=setup.seats[::-1])) == match.score[::-1]
    assert wins(replace(setup, game="what-am-i")) == wins(replace(setup, seats=setup.seats[:1])) == ()


def test_settings_last(home):
    with sitting(home, COLOR_IT) as game:
        game.type("faster")
    [stored] = memory(home).settings.values()
    assert stored.speed > 1


@pytest.mark.parametrize(
    "bad",
    [{"speed": 0}, {"speed": "1"}, {"volume": float("nan")}, {"voice": True}, {"talk": []}, {"listen": "x"}, {"x": 1}],
    ids=str,
)
def test_a_bad_setting_falls_back_alone(home, bad):
    open_store().remember("speaker", "box")
    sql(home, f"INSERT INTO settings VALUES ('Ada', '{json.dumps({'cues': False, **bad})}'), ('Bo', '[')")
    assert memory(home).settings == {"Ada": Settings(cues=False), "Bo": Settings()}


def test_only_the_latest_matches_are_kept(home, monkeypatch):
    monkeypatch.setattr(tables, "MOST_MATCHES", 3)
    monkeypatch.setattr(tables, "MOST_PLAYERS", 2)
    for seed in range(5):
        with sitting(home, replace(COLOR_IT, seed=seed, players=f"Ada {seed},computer")) as game:
            game.type("faster")
    assert [len(rows(home, f"SELECT * FROM {table}")) for table in ("matches", "setups", "settings")] == [3, 3, 2]
    assert memory(home).unfinished.setup.seed == 4


def test_two_copies_in_one_match_each_keep_their_own(home):
    begun(home)
    with sitting(home) as first, sitting(home) as second:
        first.move(4)
        second.move(1)
        first.move(1)
        second.move(1)
    assert (first.times_told("saves-other-copy"), second.times_told("saves-other-copy")) == (0, 1)
    assert memory(home).unfinished.moves == second.match.moves
    sql(home, "DELETE FROM matches WHERE rowid = (SELECT max(rowid) FROM matches)")
    assert memory(home).unfinished.moves == first.match.moves != second.match.moves
    assert len(rows(home, "SELECT * FROM matches")) == 1


def test_moves_made_while_the_file_is_locked_are_stored_afterwards(home, monkeypatch):
    monkeypatch.setattr(keeper, "LOCK_WAIT", 0.01)
    with sitting(home, COLOR_IT) as game:
        with closing(sqlite3.connect(home / "saves.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            game.move(3)
        game.goodbye()
    assert [game.times_told(each) for each in ("saves-busy", "saves-working-again", "saves-saved")] == [1, 1, 1]
    assert memory(home).unfinished.moves == game.match.moves


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"not a database" * 99, lambda data: data[:5000], lambda data: data[:4096].ljust(len(data), b"\xff")],
    ids=["other", "cut", "overwritten"],
)
def test_a_damaged_file_is_set_aside_each_time(home, damage):
    for number in (1, 2):
        begun(home)
        damaged = damage((home / "saves.db").read_bytes())
        (home / "saves.db").write_bytes(damaged)
        assert open_store().remembered("speaker") is None
        with sitting(home, COLOR_IT) as game:
            game.move()
        assert game.times_told("saves-damaged") == 1
        assert (home / f"saves-damaged-{number}.db").read_bytes() == damaged
        assert memory(home).unfinished.moves == game.match.moves


def test_damage_during_play_loses_neither_the_game_nor_settings(home):
    with sitting(home, COLOR_IT) as game:
        game.type("faster")
        (home / "saves.db").write_bytes(b"\xff" * 9000)
        game.move()
    assert game.times_told("saves-damaged") == 1
    assert memory(home).unfinished.moves == game.match.moves
    assert memory(home).settings


def test_random_damage_never_stops_a_new_game_from_being_saved(home, tmp_path):
    begun(home)
    sound, chance = (home / "saves.db").read_bytes(), Random(1)
    used = [place for place, byte in enumerate(sound) if byte and place >= 100]
    for attempt in range(25):
        data, folder = bytearray(sound), tmp_path / str(attempt)
        data[chance.choice(used)] = chance.randrange(256)
        folder.mkdir()
        (folder / "saves.db").write_bytes(data)
        with sitting(folder, replace(COLOR_IT, seed=9)) as game:
            game.move()
        assert memory(folder).unfinished.moves == game.match.moves


def test_a_match_that_the_rules_refuse_is_passed_over_once_and_kept(home):
    older = begun(home)
    begun(home, WHAT_AM_I)
    sql(home, """UPDATE matches SET moves = '[[0,"fly",[],true]]' WHERE rowid = (SELECT max(rowid) FROM matches)""")
    for told in (1, 0):
        with sitting(home) as game:
            assert (game.match.moves, game.times_told("saves-unreadable-game")) == (older.moves, told)
    assert len(rows(home, "SELECT * FROM matches")) == 2


def test_a_newer_file_is_left_untouched(home):
    begun(home)
    sql(home, f"PRAGMA user_version = {schema.current_version() + 1}; PRAGMA journal_mode = WAL")
    before = {file: file.read_bytes() for file in home.iterdir()}
    open_store().remember("speaker", "box")
    with sitting(home, COLOR_IT) as game:
        game.move(2)
        game.goodbye()
    assert [game.times_told(each) for each in ("saves-newer", "saves-saved")] == [1, 0]
    assert {file: file.read_bytes() for file in home.iterdir()} == before


def test_every_format_has_a_sample():
    assert len(SAMPLES) == schema.current_version()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_stored_sample_opens_and_plays_on(home, sample):
    sql(home, sample.read_text(encoding="utf-8"))
    assert open_store().remembered("speaker") == "Kitchen"
    assert [settings.speed for settings in memory(home).settings.values()] == [1.2]
    for name in ("color-it", "what-am-i"):
        with sitting(home) as game:
            assert game.match.setup.game == name
            assert sum(move.chosen for move in game.match.moves) >= 2
            game.finish()


def test_a_later_format_migrates_the_sample(home, monkeypatch):
    sql(home, SAMPLES[0].read_text(encoding="utf-8"))
    before = memory(home).unfinished
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("CREATE TABLE later (x)",)])
    assert memory(home).unfinished.moves == before.moves
    assert rows(home, "PRAGMA user_version") == [(schema.current_version(),)]
    assert rows(home, "SELECT * FROM later") == []
