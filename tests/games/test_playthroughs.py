"""A stored round of each game, in playthroughs/, against a fresh run.

A file's first line holds the options. After it, `>` marks a typed line and `*` a move; the rest is what the game says.
When a change is meant, rewrite the files from their own options and typed lines, and read the diff:

    REWRITE_PLAYTHROUGHS=1 pytest tests/games/test_playthroughs.py

A new game starts with a file that has only the options and the typed lines.
"""

import os
from pathlib import Path

import pytest
from table_talk import Chat

from voicegame.dialogue.reply import Played
from voicegame.games import GAMES


def answer(reply):
    moves = [f"* {move.seat or 'chance'}: {move.action}" for move in reply.happenings if isinstance(move, Played)]
    return moves + [line.text for line in reply.lines]


@pytest.mark.parametrize("game", GAMES)
def test_a_round_goes_as_stored(game):
    file = Path(__file__).parent / "playthroughs" / f"{game}.txt"
    options, *stored = file.read_text(encoding="utf-8").splitlines()
    chat = Chat(options)
    fresh = answer(chat.reply)
    for line in stored:
        if line.startswith("> "):
            chat.type(line.removeprefix("> "))
            fresh += ["", line, *answer(chat.reply)]
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        file.write_text("\n".join([options, *fresh, ""]), encoding="utf-8")
    else:
        assert fresh == stored
    assert options.split()[0] == game and len(chat.ends) == 1, "one whole round"
