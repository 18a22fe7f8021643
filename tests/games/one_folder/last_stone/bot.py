"""Leaves a multiple of three stones when it can."""

from voicegame.games.last_stone.rules import take


def choose(view, random):
    return take(view.stones % 3 or 1)
