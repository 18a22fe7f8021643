"""Where the conversation stands, and how a response moves it on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from voicegame.core.game import Action, Effect
from voicegame.core.intent import Correction, Intent
from voicegame.core.match import Match
from voicegame.core.message import Message, Problem, say
from voicegame.core.playable import Playable
from voicegame.core.seats import UNNAMED, named_people, people, player_key
from voicegame.core.settings import Settings
from voicegame.core.talk import NO, Leave, Load, Prompt, Response, Start, Task, Vocabulary, Wishes
from voicegame.dialogue import adjusting, commands, menu, ownership, players, progress, repair
from voicegame.dialogue.effects import (
    Adjust,
    ChooseGame,
    Greet,
    Introduce,
    Later,
    Meet,
    Offer,
    Quit,
    Remind,
    Repeat,
    Reseat,
    Resume,
    SetAside,
    Speak,
    TakeNameBack,
    Undo,
)
from voicegame.dialogue.memory import Memory, Records, Saved
from voicegame.dialogue.ownership import Guest, Naming
from voicegame.dialogue.table import News, Table
from voicegame.dialogue.voice.known import Place, Rename, Unlearn, VoiceChange


@dataclass(frozen=True)
class Flow:
    games: Mapping[str, Playable]
    wishes: Wishes
    memory: Memory
    table: Table | None = None  # None in the menus
    main: Prompt | None = None  # None before the start and after goodbye
    aside: Prompt | None = None  # a side question, asked in front of the main one
    last_news: tuple[Message, ...] = ()
    person: str = UNNAMED  # takes the seat that a game gives to someone with no name
    guest: Guest | None = field(default_factory=Guest)
    naming: Naming | None = None  # until the next answer

    @cached_property
    def prompt(self) -> Prompt:
        assert self.main
        if self.aside:
            return repair.over(self.aside, self.main)
        if self.no_takes_name_back and NO.name not in self.main.listen:
            return replace(self.main, listen=(*self.main.listen, NO.name), free=(*self.main.free, NO.name))
        return self.main

    @property
    def no_takes_name_back(self) -> bool:
        return bool(self.naming and self.main and not self.aside and self.main.expect != "yes-no")

    @property
    def names(self) -> tuple[str, ...]:
        """Of the players on this machine, and of those at the table."""
        seated = people(self.table.match) if self.table else ()
        names = (*(player.name for player in self.memory.records.players.values()), *seated)
        return tuple({player_key(name): name for name in names if name != UNNAMED}.values())

    @property
    def player(self) -> str:
        """The person who is spoken to, and whose settings count."""
        seats = self.table.match.seats if self.table else self.wishes.seats or ()
        if self.table and self.main and self.prompt.seat is not None:
            return seats[self.prompt.seat].name
        names = [seat.name for seat in seats if not seat.is_bot]
        return self.person if self.person in names or not names else names[0]

    @property
    def settings(self) -> Settings:
        return self.memory.records.settings_of(self.player)

    @property
    def place(self) -> Place | None:
        return Place.of(self.table.match) if self.table else None

    @property
    def vocabulary(self) -> Vocabulary:
        words = self.table.game.talk.vocabulary(self.table.match.view) if self.table else menu.vocabulary(self.games)
        return replace(words, own_terms=self.wishes.own_terms)

    @cached_property
    def earlier(self) -> Flow | None:
        """Where things stood before the last choice that a person made."""
        match = self.table and self.table.match.undone()
        return self._seated(Table(self.table.game, match), News()) if self.table and match else None

    def knowing(self, records: Records) -> Flow:
        """The same question, with the latest score and settings."""
        table = self.table and Table(
            self.table.game, self.table.match.with_wins(records.wins_at(self.table.match.setup))
        )
        if (records, table) == (self.memory.records, self.table):
            return self
        return replace(self, memory=replace(self.memory, records=records), table=table)

    def with_results(self, matches: Iterable[Match]) -> Flow:
        """With the personal bests that any of these rounds have set."""
        bests = self.memory.bests
        for match in (match for match in matches if match.scorers):
            bests = bests.after(self.games[match.setup.game], match.setup, match.moves)
        if bests == self.memory.bests:
            return self
        table = self.table and Table(self.table.game, self.table.match.with_bests(bests.of(self.table.game.id)))
        return replace(self, memory=replace(self.memory, bests=bests), table=table)

    def correctable(self) -> Prompt | None:
        """The prompt that "no, I said ..." goes back to. During a side question, those words answer that."""
        return self.earlier.prompt if self.aside is None and self.earlier else None

    def respond(self, heard: Intent) -> Response:
        """What would come of an intent. Nothing changes until `after`."""
        if response := players.respond(heard, self):
            return response
        if isinstance(heard, Correction) and self.earlier:
            instead = self.earlier.respond(Intent(heard.name, heard.slots))
            return replace(instead, say=[say("corrected"), *instead.say], do=[Undo(), *instead.do])
        if heard.name == "undo" and self.aside and not isinstance(self.aside, repair.Interjection):
            assert self.main  # only the choice that is half made is undone
            return Response([say("undone"), *self.main.context], [Unlearn(self.place)] if self.place else [])
        if response := self.prompt.answer(heard):
            # Nobody wants to confirm a move only to hear it refused.
            return replace(response, confirm=None) if self._is_refused(response) else response
        if heard.name == "progress":
            response = Response(progress.kind_word(self.player, self.memory.records.progress))
        else:
            response = adjusting.respond(heard, self.settings) or commands.respond(
                heard, self.prompt, self.table, self.last_news, menu.about(self.games)
            )
        if Undo() in response.do and self.earlier:
            return replace(response, say=[*response.say, *self.earlier.prompt.context])
        if response.say and not response.do and not response.then:
            response = replace(response, say=[*response.say, *self.prompt.context])
        moves_on = response.then or any(
            isinstance(effect, Action | Start | Load | ChooseGame | Quit) for effect in response.do
        )
        return response if moves_on else replace(response, then=self.aside)

    def refuses(self, heard: Intent, response: Response) -> bool:
        """Whether an answer gets only a reason why it cannot be played."""
        is_answer = heard.name in self.prompt.listen and heard.name not in self.prompt.free and bool(heard.slots)
        only_words = not response.do and response.then in (None, self.aside)
        return is_answer and (only_words or self._is_refused(response))

    def asking(self, aside: Prompt | None) -> Flow:
        return self if aside is self.aside else replace(self, aside=aside)

    def after(self, response: Response, news: News) -> Flow:
        news.messages += response.say
        flow, told, happened = self, len(news.messages), len(news.happenings)
        if self.naming and Repeat() not in response.do:
            flow = replace(self, naming=None)
        for effect in response.do:
            try:
                flow = flow._after_effect(effect, news)
            except Problem as refusal:
                news.messages.append(refusal.message)
                break
        if len(news.happenings) > happened:
            flow = replace(flow, last_news=tuple(news.messages[told:]))
        if response.then is None:
            return flow.asking(None) if flow.main is self.main else flow
        if flow.table or isinstance(response.then, repair.Aside):
            return flow.asking(response.then)
        return replace(flow, main=response.then, aside=None)

    def _is_refused(self, response: Response) -> bool:
        first = next(iter(response.do), None)
        match = self.table and self.table.match
        return bool(match and isinstance(first, Action) and match.game.refusal(match.state, first))

    def _after_effect(self, effect: Effect, news: News) -> Flow:
        match effect:
            case Action():
                assert self.table
                table = self.table.play(effect, news, chosen=True)
                return self.with_results([table.match])._seated(table, news)
            case Start(setup):
                game, setup = self.games[setup.game], replace(setup, bests=self.memory.bests.of(setup.game))
                if self.table and setup.round:
                    match = game.begin(setup, self.table.match.seed)
                else:
                    setup = ownership.for_its_players(self, setup)
                    match = game.begin(replace(setup, wins=self.memory.records.wins_at(setup)), self.wishes.seed)
                news.messages += game.talk.opening(match.view)
                return self._begun(match, news)
            case Load(read) if news.language:
                return self._after_effect(Start(read(news.language)), news)
            case Resume(match):
                flow, match = ownership.taking_up(self, match, news)
                names = named_people(match.setup)
                welcome = say("welcome-back-named", names=names) if names.items else say("welcome-back")
                news.messages += [welcome, *self.games[match.setup.game].talk.recap(match.view)]
                flow = flow._begun(match.with_bests(self.memory.bests.of(match.setup.game)), news)
                news.messages += flow.prompt.context
                return flow
            case Adjust(changes, player):
                return ownership.adjusted(self, player or self.player, changes, news)
            case Speak(remember=True):
                news.chose_language = True
            case Task():
                news.tasks.append(effect)
            case VoiceChange():
                news.voice_changes.append(effect)
            case Undo():
                assert self.earlier and self.earlier.table
                news.voice_changes.append(Unlearn(Place.of(self.earlier.table.match)))
                news.note(self.earlier.table.match)
                return replace(self.earlier, last_news=())
            case Leave():
                return self._in_menu().after(menu.after_game(), news)
            case ChooseGame():
                return self._in_menu().after(menu.choose_game(self.games, self.wishes), news)
            case Greet():
                return self.after(players.greet(self), news)
            case Offer(saved):
                return self._in_menu().after(menu.offer(saved, self.person), news)
            case SetAside():
                return replace(self._in_menu(), guest=None)
            case Meet(name):
                return ownership.meeting(self, name, news)
            case Reseat(old, new):
                news.voice_changes += [Rename(old, new)] if old == UNNAMED else []
                theirs = ownership.reseated(self, old, new, news)
                return self._seated(Table(self.games[theirs.setup.game], theirs), news) if theirs else self
            case Introduce(name, response, asked):
                return ownership.introduced(self.asking(asked), name, response, news)
            case TakeNameBack(naming):
                news.voice_changes.append(Rename(naming.name, naming.before.player))
                return ownership.taken_back(naming, news)
            case Remind():
                context = self.prompt.context
                news.messages = [*(message for message in news.messages if message not in context), *context]
            case Later(respond):
                return self.after(respond(self), news)
            case Quit(for_good=False) if self.memory.waits:
                last = Saved(self.table.match) if self.table else self.memory.unfinished
                is_open = last and last.match.is_begun and not last.match.is_over
                memory = replace(self._in_menu().memory, unfinished=last if is_open else None)
                news.messages += [say("goodbye")] if self.main else []
                return replace(self._in_menu(), memory=memory, main=menu.standby())
            case Quit():
                return replace(self, main=None, aside=None)
        return self  # the other effects are on the talking, not on where things stand

    def _begun(self, match: Match, news: News) -> Flow:
        # The next game from the menu must not have this one's secret and dice.
        wishes = replace(self.wishes, seed=match.draw("next game", 0).getrandbits(32))
        flow = self._in_menu()
        flow = replace(flow, wishes=wishes, memory=replace(flow.memory, unfinished=None))
        return flow._seated(Table(self.games[match.setup.game], match), news)

    def _in_menu(self) -> Flow:
        return replace(ownership.keeping(self, self.table.match) if self.table else self, table=None, aside=None)

    def _seated(self, table: Table, news: News) -> Flow:
        """Plays on until there is something to ask a person."""
        while True:
            news.note(table.match)
            step = table.unattended_move() or table.game.talk.prompt(table.match.view)
            if isinstance(step, Prompt):
                return replace(self, table=table, main=step, aside=None)
            if not isinstance(step, Action):
                return replace(self, table=table)._after_effect(step, news)
            table = table.play(step, news)
