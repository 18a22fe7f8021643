"""Saving and resuming, through the real dialogue and a real database."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from saved_play import COLOR_IT, WHAT_AM_I, memory, sitting, unfinished

from voicegame.core.settings import Settings
from voicegame.storage import autosave, migrations
from voicegame.storage.machine import machine_settings

QUICK = replace(COLOR_IT, for_games={"length": "quick"})
SAMPLES = sorted((Path(__file__).parent / "samples").glob("format-*.sql"))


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
    assert machine_settings().remembered("speaker") is None
    with sitting(home / "new") as menu:
        menu.goodbye()
    assert not any(home.iterdir())
    assert not menu.times_told("saves-saved")
    machine_settings().remember("speaker", 'Ada\'s "box"; --')
    assert machine_settings().remembered("speaker") == 'Ada\'s "box"; --'


def test_a_home_that_is_a_file_stops_nothing(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("VOICEGAME_HOME", str(home / "file"))
    store = machine_settings()
    store.remember("speaker", "box")
    assert store.remembered("speaker") == "box"
    with sitting(home / "file", COLOR_IT) as game:
        game.move(2)
        game.goodbye()
    assert [game.times_told(each) for each in ("saves-failed", "saves-not-saved", "saves-saved")] == [1, 1, 0]


@pytest.mark.parametrize("options", [QUICK, WHAT_AM_I], ids=lambda options: options.game)
def test_a_game_left_after_every_move_is_the_same_game(home, tmp_path, options):
    with sitting(tmp_path, options) as game:
        whole = game.finish()
    with sitting(home, options) as game:
        game.move()
        game.goodbye()
    while not game.match.is_over:
        assert game.times_told("saves-saved") == 1
        with sitting(home) as game:
            game.move()
            game.goodbye()
    assert game.match.moves == whole.moves
    assert not game.times_told("saves-saved")
    assert unfinished(home) is None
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
    assert unfinished(home).moves == game.match.moves


def test_scores_last_for_the_same_game_and_players_however_seated(home):
    with sitting(home, QUICK) as game:
        match = game.finish()
    wins, setup = memory(home).records.wins_at, match.setup
    score = setup.score(match.scorers)
    assert any(score)
    assert wins(setup) == score
    assert wins(replace(setup, seats=setup.seats[::-1])) == score[::-1]
    assert wins(replace(setup, game="what-am-i")) == (0, 0)
    assert wins(replace(setup, seats=setup.seats[:1])) == (0,)


def test_settings_last(home):
    with sitting(home, COLOR_IT) as game:
        game.type("faster")
    assert memory(home).records.settings_of("ADA").speed > 1


@pytest.mark.parametrize(
    "bad",
    [{"speed": 0}, {"speed": "1"}, {"volume": float("nan")}, {"voice": True}, {"talk": []}, {"listen": "x"}, {"x": 1}],
    ids=str,
)
def test_a_bad_setting_falls_back_alone(home, bad):
    machine_settings().remember("speaker", "box")
    [(name, value)] = bad.items()
    stored = f"('ada', 'cues', 'false'), ('ada', '{name}', '{json.dumps(value)}'), ('bo', 'speed', '[')"
    sql(home, f"INSERT INTO settings VALUES {stored}")
    assert [*map(memory(home).records.settings_of, ("Ada", "Bo"))] == [Settings(cues=False), Settings()]


def test_launches_with_no_move_store_nothing_and_no_real_game_is_dropped(home):
    for seed in range(25):
        with sitting(home, replace(COLOR_IT, seed=seed)) as game:
            game.move()
    for _ in range(3):
        with sitting(home, WHAT_AM_I) as idle:
            idle.goodbye()
    with sitting(home, WHAT_AM_I) as taken_back:
        taken_back.move()
        taken_back.type("undo")
        taken_back.goodbye()
    assert not idle.times_told("saves-saved") and not taken_back.times_told("saves-saved")
    assert [len(rows(home, f"SELECT * FROM {table}")) for table in ("matches", "setups")] == [25, 25]
    assert unfinished(home).seed == 24


def test_resuming_an_older_game_keeps_the_score(home):
    with sitting(home, WHAT_AM_I) as older:
        older.move()
    with sitting(home, replace(WHAT_AM_I, seed=6)) as newer:
        newer.finish()
    with sitting(home) as resumed:
        resumed.type("score")
        assert "You have won one round and I have won none yet." in resumed.said
        resumed.finish()
    assert memory(home).records.wins_at(older.match.setup) == (2, 0)


def test_color_it_tells_the_stored_score_in_the_first_round_and_after_it(home):
    for rounds in (1, 2):
        with sitting(home, replace(QUICK, players="Ada")) as game:
            game.type("score")
            assert ("You have won one round." in game.said) == (rounds == 2)
            game.finish()
            game.type("score")
    assert game.said[-2] == "You have won 2 rounds."


def test_a_file_that_is_deleted_during_play_gets_the_game_again(home):
    with sitting(home, COLOR_IT) as game:
        game.move(2)
        (home / "saves.db").unlink()
        game.goodbye()
    assert game.times_told("saves-saved") == 1
    assert unfinished(home).moves == game.match.moves


def test_a_file_that_was_locked_at_launch_is_read_afterwards(home, monkeypatch):
    monkeypatch.setattr(autosave, "LOCK_WAIT", 0.01)
    with sitting(home, WHAT_AM_I) as game:
        game.type("faster")
        game.finish()
    with closing(sqlite3.connect(home / "saves.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with sitting(home, replace(WHAT_AM_I, seed=6)) as game:
            game.type("louder")
            other.rollback()
            game.type("score")
            assert "You have won one round and I have won none yet." in game.said
            game.finish()
    records = memory(home).records
    assert (records.wins_at(game.match.setup), records.settings_of("Ada")) == ((2, 0), Settings(1.2, 1.4))


def test_a_format_1_game_keeps_its_answer_of_sometimes(home):
    sql(home, SAMPLES[0].read_text(encoding="utf-8"))
    moves = [[None, "deal", ["robot"], False], [0, "ready", [], True], [0, "ask", ["boy"], True]]
    sql(home, f"UPDATE matches SET moves = '{json.dumps(moves)}' WHERE id = '7aa1b0910d991c60'")
    sql(home, "DELETE FROM matches WHERE id = '1a7d844d5bfcea27'")
    view = unfinished(home).view
    assert view.deck.fact("robot", "boy") == view.clues[0][0].answer == "sometimes"


def test_two_copies_in_one_match_each_keep_their_own(home):
    begun(home)
    with sitting(home) as first, sitting(home) as second:
        first.move(4)
        second.move(1)
        first.move(1)
        second.move(1)
    assert (first.times_told("saves-other-copy"), second.times_told("saves-other-copy")) == (0, 1)
    assert unfinished(home).moves == second.match.moves
    sql(home, "DELETE FROM matches WHERE rowid = (SELECT max(rowid) FROM matches)")
    assert unfinished(home).moves == first.match.moves != second.match.moves
    assert len(rows(home, "SELECT * FROM matches")) == 1


def test_moves_made_while_the_file_is_locked_are_stored_afterwards(home, monkeypatch):
    monkeypatch.setattr(autosave, "LOCK_WAIT", 0.01)
    with sitting(home, COLOR_IT) as game:
        with closing(sqlite3.connect(home / "saves.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            game.move(3)
        game.goodbye()
    assert [game.times_told(each) for each in ("saves-busy", "saves-working-again", "saves-saved")] == [1, 1, 1]
    assert unfinished(home).moves == game.match.moves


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
        assert machine_settings().remembered("speaker") is None
        with sitting(home, COLOR_IT) as game:
            game.move()
        assert game.times_told("saves-damaged") == 1
        assert (home / f"saves-damaged-{number}.db").read_bytes() == damaged
        assert unfinished(home).moves == game.match.moves


def test_damage_during_play_loses_neither_the_game_nor_settings(home):
    with sitting(home, COLOR_IT) as game:
        game.type("faster")
        (home / "saves.db").write_bytes(b"\xff" * 9000)
        game.move()
    assert game.times_told("saves-damaged") == 1
    assert unfinished(home).moves == game.match.moves
    assert memory(home).records.settings_of("Ada").speed > 1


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
        assert unfinished(folder).moves == game.match.moves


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
    sql(home, f"PRAGMA user_version = {migrations.current_version() + 1}; PRAGMA journal_mode = WAL")
    before = {file: file.read_bytes() for file in home.iterdir()}
    machine_settings().remember("speaker", "box")
    with sitting(home, COLOR_IT) as game:
        game.move(2)
        game.goodbye()
    assert [game.times_told(each) for each in ("saves-newer", "saves-saved")] == [1, 0]
    assert {file: file.read_bytes() for file in home.iterdir()} == before


def test_every_format_has_a_sample():
    assert len(SAMPLES) == migrations.current_version()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_stored_sample_opens_and_plays_on(home, sample):
    sql(home, sample.read_text(encoding="utf-8"))
    assert machine_settings().remembered("speaker") == "Kitchen"
    assert memory(home).records.settings_of("Ada").speed == 1.2
    assert unfinished(home).setup.wins == (1, 0)
    for name in ("color-it", "what-am-i"):
        with sitting(home) as game:
            assert game.match.setup.game == name
            assert sum(move.chosen for move in game.match.moves) >= 2
            game.finish()


def test_a_later_format_migrates_the_sample(home, monkeypatch):
    sql(home, SAMPLES[0].read_text(encoding="utf-8"))
    before = unfinished(home)
    monkeypatch.setattr(
        migrations, "MIGRATIONS", [*migrations.MIGRATIONS, lambda c: c.execute("CREATE TABLE later (x)")]
    )
    assert unfinished(home).moves == before.moves
    assert rows(home, "PRAGMA user_version") == [(migrations.current_version(),)]
    assert rows(home, "SELECT * FROM later") == []
