"""Several copies of the game on one file, against a model that only counts what was announced."""

import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from saved_play import COLOR_IT, WHAT_AM_I, Sitting, memory

from voicegame.core.seats import group_key
from voicegame.core.settings import Settings
from voicegame.games import GAMES
from voicegame.storage import autosave
from voicegame.storage.autosave import Autosave
from voicegame.storage.database import Database

NEW_GAMES = [
    replace(COLOR_IT, for_games={"length": "quick", "dice": "auto"}),
    replace(WHAT_AM_I, for_games={}),
    replace(WHAT_AM_I, players="ada,computer"),
]
SETTINGS = {"sounds off": ("cues", False), "sounds on": ("cues", True), "take turns": ("listen", "turns")}


@pytest.mark.parametrize("seed", range(3))
def test_no_copy_loses_what_another_stored(voicegame_home, monkeypatch, seed):
    monkeypatch.setattr(autosave, "LOCK_WAIT", 0)
    monkeypatch.setitem(Database.transaction.__wrapped__.__kwdefaults__, "wait", 0)  # no lock ends while we wait
    chance, copies, wins, settings = Random(seed), [], Counter(), {}

    def launch():
        its_autosave = Autosave(voicegame_home, GAMES)
        resumes = its_autosave.memory.unfinished and chance.random() < 0.5
        options = None if resumes else replace(chance.choice(NEW_GAMES), seed=chance.randrange(1000))
        game = Sitting(its_autosave, options)
        copies.append((its_autosave, game, bool(game.match.scorers)))

    def play(game, won_elsewhere):
        before, roll = game.match, chance.random()
        if roll < 0.1 and not won_elsewhere:
            game.type("undo")
        elif not game.match.is_over:
            game.move()
        for match, change in ((before, -1), (game.match, 1)):
            for seat in match.scorers:
                wins[group_key(match.setup.game, match.setup.seats), match.setup.seats[seat].name.lower()] += change

    for _ in range(150):
        with closing(sqlite3.connect(voicegame_home / "saves.db")) as other:
            locked = chance.random() < 0.2
            if locked:
                other.execute("BEGIN EXCLUSIVE")
            if len(copies) < 3:
                launch()
            its_autosave, game, won_elsewhere = copy = chance.choice(copies)
            play(game, won_elsewhere)
        if not locked and chance.random() < 0.1:
            game.type(words := chance.choice(list(SETTINGS)))
            settings.update([SETTINGS[words]])
        if game.match.is_over and chance.random() < 0.6:
            game.goodbye()
            its_autosave.close()
            copies.remove(copy)
    for its_autosave, game, _ in copies:
        game.goodbye()
        its_autosave.close()

    records = memory(voicegame_home).records
    assert wins.total() >= 3
    assert {(group, name): won for group, each in records.wins.items() for name, won in each.items()} == +wins
    assert records.settings_of("Ada") == Settings(**settings)
