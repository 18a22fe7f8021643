"""A match in play. Chance and the computers move until a person is needed."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from voicegame.core.game import Action, RoundEnded, SeatEvent
from voicegame.core.match import Match
from voicegame.core.message import Message
from voicegame.core.playable import Playable
from voicegame.core.snapshot import Snapshot
from voicegame.core.talk import Task
from voicegame.dialogue.reply import Played, RoundOver
from voicegame.dialogue.voice.known import VoiceChange


@dataclass
class News:
    """What one input has brought about so far."""

    messages: list[Message] = field(default_factory=list)
    happenings: list[Played | RoundOver] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    reseated: list[tuple[Match, Match]] = field(default_factory=list)
    met: dict[str, bool] = field(default_factory=dict)
    language: str | None = None  # that files are read in; None while an answer is only tried out
    chose_language: bool = False
    tasks: list[Task] = field(default_factory=list)
    voice_changes: list[VoiceChange] = field(default_factory=list)

    def note(self, match: Match) -> None:
        self.matches = [*(other for other in self.matches if other.setup is not match.setup), match]


@dataclass(frozen=True)
class Table:
    game: Playable
    match: Match

    def play(self, action: Action, news: News, *, chosen: bool = False) -> Table:
        """Raises Problem if the rules refuse the action."""
        match, events = self.match.play(action, chosen=chosen)
        seats, mover = match.seats, self.match.mover
        news.happenings.append(Played(None if mover is None else seats[mover].name, match.game.public(action)))
        actor = mover
        for event in events:
            actor = event.seat if isinstance(event, SeatEvent) else actor
            name = None if actor is None else seats[actor].name
            snapshot = Snapshot(self.game.id, self.match.view, match.view, name, event)
            news.messages += [replace(told, snapshot=snapshot) for told in self.game.talk.narrate(event, match.view)]
            if isinstance(event, RoundEnded):
                news.happenings.append(RoundOver(tuple(seats[seat].name for seat in event.winners)))
        return Table(self.game, match)

    def unattended_move(self) -> Action | None:
        match = self.match
        if match.mover is None:
            return match.chance()
        if match.seats[match.mover].is_bot:
            return self.game.bot(match.view, match.draw("bot", len(match.moves)))
        return None
