"""What is counted of a player's progress, and a kind word about it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from voicegame.core.match import Match
from voicegame.core.message import Message, say
from voicegame.core.seats import player_key


class Kind(StrEnum):
    """The values are stored."""

    GAMES = "games"
    FINISHED = "finished"
    WON = "won"
    SECONDS = "seconds"
    QUESTIONS = "questions"
    HINTS = "hints"
    SPOKEN = "spoken"
    SPOKEN_AT_ONCE = "spoken-at-once"
    TYPED = "typed"
    TYPED_AT_ONCE = "typed-at-once"


@dataclass(frozen=True)
class Tally:
    player: str  # a player key
    kind: Kind
    word: str = ""  # the game's own word for what was meant, never what was heard


Counts: TypeAlias = Mapping[Tally, int]

TOLD = (Kind.GAMES, Kind.WON, Kind.QUESTIONS)  # in answer to "How am I doing?"
_ASKING = "ask"  # the verb of a question, in any game


def counts_in(match: Match) -> Counter[Tally]:
    """What a move adds, or "undo" takes away, is the difference between two of these."""
    counts: Counter[Tally] = Counter()
    for seat, person in enumerate(match.seats):
        if person.is_bot or not match.is_begun:
            continue
        asked = sum((move.seat, move.action.verb, move.chosen) == (seat, _ASKING, True) for move in match.moves)
        own = {Kind.GAMES: 1, Kind.FINISHED: match.is_over, Kind.WON: seat in match.scorers, Kind.QUESTIONS: asked}
        counts.update({Tally(player_key(person.name), kind): int(n) for kind, n in own.items()})
    return counts


def kind_word(player: str, totals: Counts) -> list[Message]:
    games, won, questions = (totals.get(Tally(player_key(player), kind), 0) for kind in TOLD)
    if games < 1:
        return [say("progress-beginning")]
    if won > 0:
        return [say("progress-won", games=games, won=won)]
    return [say("progress-asked", games=games, questions=questions) if questions > 0 else say("progress", games=games)]


class Attempts:
    """Follows whether each thing that a player meant was understood at the first try."""

    def __init__(self) -> None:
        self._missed = False
        self._last: Counter[Tally] = Counter()
        self._counts: Counter[Tally] = Counter()

    def miss(self) -> None:
        self._missed = True

    def understood(self, player: str, word: str | None, *, spoken: bool, corrects: bool) -> None:
        """With no word, nothing is counted. A correction shows that the answer before was not understood after all."""
        if corrects:
            self._counts.subtract(self._last)
        kinds = (Kind.SPOKEN, Kind.SPOKEN_AT_ONCE) if spoken else (Kind.TYPED, Kind.TYPED_AT_ONCE)
        counted = kinds[:1] if self._missed or corrects else kinds
        self._last = Counter(Tally(player_key(player), kind, word) for kind in counted) if word else Counter()
        self._counts.update(self._last)
        self._missed = False

    def hinted(self, player: str) -> None:
        self._counts[Tally(player_key(player), Kind.HINTS)] += 1

    def take(self) -> Counts:
        """What has been counted since the last call."""
        counts, self._counts = self._counts, Counter()
        return counts
