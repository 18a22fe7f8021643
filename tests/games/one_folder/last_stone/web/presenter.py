"""A row of stones."""

from voicegame.ui.web.parts import Presenter, players


class LastStonePresenter(Presenter):
    def __init__(self, view, turn):
        self.players = players(view.setup, turn, view.winners, view.winners)
        self.stones = view.stones
