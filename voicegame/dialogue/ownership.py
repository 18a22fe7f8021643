"""Whose a game, a score or a setting is, and how each goes to a name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from voicegame.core.game import Setup
from voicegame.core.match import Match
from voicegame.core.seats import UNNAMED, is_among, people, renamed
from voicegame.core.talk import Response
from voicegame.dialogue.memory import Saved
from voicegame.dialogue.table import News

if TYPE_CHECKING:
    from voicegame.dialogue.flow import Flow


@dataclass(frozen=True)
class Guest:
    """What was done since the launch by someone who has yet to give a name. It goes to the name."""

    rounds: tuple[Match, ...] = ()  # that are over
    settings_before: Mapping[str, Any] = field(default_factory=dict)  # of those that they changed


@dataclass(frozen=True)
class Naming:
    """A name that was just given, with all that it takes to go back."""

    name: str
    before: Flow
    reseated: tuple[tuple[Match, Match], ...]
    adjusted: Mapping[str, tuple[str, ...]]  # fields, by player


def keeping(flow: Flow, match: Match) -> Flow:
    """A match that is left is not forgotten: its players may come back to it, or give their name."""
    if not match.is_begun:
        return flow
    if not match.is_over:
        return replace(flow, memory=replace(flow.memory, kept=(Saved(match), *flow.memory.kept)))
    guest = flow.guest or Guest()
    return replace(flow, guest=replace(guest, rounds=(*guest.rounds, match))) if people(match) == (UNNAMED,) else flow


def for_its_players(flow: Flow, setup: Setup) -> Setup:
    if not is_among(flow.person, people(setup)):
        setup = replace(setup, seats=renamed(setup.seats, UNNAMED, flow.person))
    if any(flow.memory.records.settings_of(name).little for name in people(setup)):
        return replace(setup, options={**setup.options, **childs_options(flow, setup.game)})
    return setup


def childs_options(flow: Flow, game: str) -> Mapping[str, str]:
    """Those that the command line has left open."""
    options = (option for option in flow.games[game].options if option.name not in flow.wishes.options)
    return {option.name: option.for_children for option in options if option.for_children}


def taking_up(flow: Flow, match: Match, news: News) -> tuple[Flow, Match]:
    """A game of one person says who plays. If it has no name, it goes to the player who takes it up."""
    kept = tuple(saved for saved in flow.memory.kept if saved.match is not match)
    flow, seated = replace(flow, memory=replace(flow.memory, kept=kept)), people(match)
    if seated == (UNNAMED,) and flow.person != UNNAMED:
        return flow, _renamed(match, UNNAMED, flow.person, news)
    return replace(flow, person=seated[0]) if len(seated) == 1 else flow, match


def adjusted(flow: Flow, player: str, changes: Mapping[str, Any], news: News) -> Flow:
    news.settings.setdefault(player, {}).update(changes)
    records, guest = flow.memory.records, flow.guest
    if player == UNNAMED:
        guest, before = guest or Guest(), {name: getattr(records.settings_of(player), name) for name in changes}
        guest = replace(guest, settings_before={**before, **guest.settings_before})
    return replace(flow, memory=replace(flow.memory, records=records.changed(player, changes)), guest=guest)


def meeting(flow: Flow, name: str, news: News) -> Flow:
    seats, records = flow.wishes.seats, flow.memory.records
    wished = [seat.name for seat in seats or () if not seat.is_bot]
    if seats and not is_among(name, wished):  # the command line's players have made way
        seats = renamed(seats, wished[0], name) if len(wished) == 1 else None
    if name != UNNAMED:
        news.met[name], records = True, records.meeting(name)
    wishes, memory = replace(flow.wishes, seats=seats), replace(flow.memory, records=records)
    return replace(flow, person=name, guest=None, wishes=wishes, memory=memory)


def reseated(flow: Flow, old: str, new: str, news: News) -> Match | None:
    """The match on the table, if there is one. A guest's earlier rounds get the name too."""
    for match in flow.guest.rounds if flow.guest and old == UNNAMED else ():
        _renamed(match, old, new, news)
    return _renamed(flow.table.match, old, new, news) if flow.table else None


def introduced(flow: Flow, name: str, response: Response, news: News) -> Flow:
    earlier = len(news.reseated)
    after = flow.after(response, news).with_results(new for _, new in news.reseated[earlier:])
    changed = {player: tuple(changes) for player, changes in news.settings.items()}
    return replace(after, naming=Naming(name, flow, tuple(news.reseated[earlier:]), changed))


def taken_back(naming: Naming, news: News) -> Flow:
    before = naming.before
    news.reseated += [(new, old) for old, new in naming.reseated]
    if before.table:
        news.note(before.table.match)
    is_new = not is_among(naming.name, before.names)
    for player, fields in naming.adjusted.items():
        if player != naming.name or not is_new:
            settings = before.memory.records.settings_of(player)
            news.settings[player] = {name: getattr(settings, name) for name in fields}
    if is_new:
        news.met[naming.name] = False
    return before


def _renamed(match: Match, old: str, new: str, news: News) -> Match:
    news.matches = [other for other in news.matches if other.setup is not match.setup]  # or it is stored twice
    news.reseated.append((match, match.renamed(old, new)))
    return news.reseated[-1][1]
