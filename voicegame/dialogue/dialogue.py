"""Heard, typed and silence go in; lines to say and what to listen for come out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto

from voicegame.core.game import Action
from voicegame.core.hearing import Moment
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.talk import NO, UNSURE, YES, Choice, Prompt, Response, Wishes
from voicegame.core.writing import unspaced
from voicegame.dialogue import menu, policy, prediction, repair
from voicegame.dialogue.effects import Pause, Quit, Repeat, Speak, StopTalking
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.judge import STOP, Judge
from voicegame.dialogue.memory import Records
from voicegame.dialogue.narrator import Narrator
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Heard, Line, Reply, Source, Turn
from voicegame.dialogue.table import News
from voicegame.language.examples import OTHER
from voicegame.language.grammar import yes_and_no_translated
from voicegame.language.parser import Parser, parser_for
from voicegame.language.questions import NEAR_QUESTION, UNKNOWN_QUESTION
from voicegame.language.wording import Wording

LONGEST_LINE = 500  # characters
REMIND_AFTER = 20.0  # seconds
MOST_REMINDERS = 2

CONTINUE, GOODBYE, HELP = map(Intent, ("continue", "goodbye", "help"))


class Attention(Enum):
    AWAKE = auto()
    SILENCED = auto()  # told to stop talking
    RESTING = auto()  # nobody answered; any clear word wakes it
    PAUSED = auto()  # the room may be full of talk, so only "continue" wakes it


class Dialogue:
    def __init__(self, flow: Flow, language: str, opening: Response) -> None:
        self._narrator = Narrator(Wording(language))
        self._flow = flow
        self._narrator.settings = flow.settings
        self._opening = opening
        self._attention = Attention.AWAKE
        self._turn_id = 0
        self._failures = 0
        self._refused: tuple[Prompt | None, Intent] | None = None  # the last input, if it was an answer that failed
        self._refusals = 0  # of that answer in a row
        self._reminders = 0
        self._doubted: Intent | None = None
        self._last_lines: tuple[Line, ...] = ()
        self._parser: Parser

    @property
    def language(self) -> Wording:
        return self._narrator.wording

    @property
    def wishes(self) -> Wishes:
        return self._flow.wishes

    @property
    def sentences(self) -> str:
        """The name of the files that say what can be heard now."""
        return self._flow.vocabulary.sentences

    def line(self, message: Message) -> Line:
        return self._narrator.line(message)

    def remember(self, records: Records) -> None:
        """Takes the score and settings as they now stand in the saves."""
        if records != self._flow.memory.records:
            self._flow = self._flow.knowing(records)

    def start(self) -> Reply:
        return self._carry_out(None, self._opening)

    def goodbye(self) -> Reply:
        return self._carry_out(None, Response(do=[Quit(for_good=True)]))

    def ask_again(self) -> Reply:
        self._reminders = 0
        return self._ask_again(None, ())

    def go_back_to(self, language: str, why: Message) -> Reply:
        """Takes back a change of language that the voice or the recogniser could not follow."""
        self._narrator.wording = Wording(language)
        return self._move_to(None, replace(self._flow), News(messages=[why]))  # a new flow gets a new parser

    def interject(self, reply: Reply, question: Prompt) -> Reply:
        """The latest reply with a side question in place of its own, which is asked afterwards."""
        asking = self._move_to(None, self._flow.asking(question), News(messages=[*question.context]))
        self._last_lines = lines = (*reply.lines[:-1], *asking.lines)
        return replace(reply, lines=lines, turn=asking.turn, question_at=len(lines) - 1)

    def typed(self, text: str, source: Source = Source.KEYS) -> Reply:
        if not text.strip():
            return self._reply(Heard("", source, Outcome.IGNORE), ())
        if len(text) > LONGEST_LINE:
            heard = Heard(text[:LONGEST_LINE], source, Outcome.RETRY)
            return self._ask_again(heard, [say("too-long", most=LONGEST_LINE)])
        verdict = Judge(self._parser).typed(text)
        heard = Heard(text, source, verdict.outcome)
        if verdict.intent == OTHER:
            return self._ask_again(heard, [say("carry-on")])
        return self._take(heard, verdict.intent)

    def heard(self, verdict: policy.Verdict, moment: Moment = Moment.ASKED) -> Reply:
        """Takes what the turn's judge made of an utterance."""
        outcome, meant = verdict.outcome, verdict.intent
        # Two doubtful hearings that agree are as good as a sure one, and stopping or waking does no harm.
        if outcome is Outcome.CONFIRM and meant in (self._doubted, STOP, CONTINUE if self._asleep else STOP):
            outcome = Outcome.ACT
        asleep = self._asleep and not (outcome is Outcome.ACT and self._wakes(meant))
        if asleep or not Judge(self._parser).counts(meant, moment):
            outcome = Outcome.IGNORE
        heard = Heard(unspaced(verdict.text), Source.VOICE, outcome)
        if outcome is Outcome.IGNORE:
            return self._reply(heard, ())
        # A correction goes back to the main question, so an answer to a side question cannot be carried on.
        direct = self._flow.aside is None
        reply = self._take(heard, meant)
        if direct and reply.happenings and reply.turn:
            return replace(reply, turn=replace(reply.turn, judge=Judge(self._parser, verdict.text)))
        return reply

    def likely_sentences(self) -> Iterator[str]:
        """How the replies to the likely answers begin, the likeliest first. Stale after the next input."""
        return prediction.likely_sentences(self._flow, self._narrator) if self._flow.main else iter(())

    def first_sentence(self, meant: Intent) -> str | None:
        """Of the reply that this would get. Changes nothing."""
        return next(prediction.reply_to(meant, self._flow, self._narrator), None)

    def silence(self) -> Reply:
        self._reminders += 1
        if self._reminders > MOST_REMINDERS:
            return self._rest(None, Attention.RESTING, [say("resting")])
        return self._ask_again(None, [say("remind")])

    @property
    def _asleep(self) -> bool:
        return self._attention in (Attention.RESTING, Attention.PAUSED) or self._flow.prompt.asleep

    def _wakes(self, meant: Intent | None) -> bool:
        return self._attention is not Attention.PAUSED or meant in (CONTINUE, GOODBYE, HELP)

    def _take(self, heard: Heard, meant: Intent | None) -> Reply:
        self._reminders, self._doubted = 0, None
        if meant is None:
            return self._not_understood(heard)
        if meant == CONTINUE and self._attention is Attention.SILENCED:
            return self._carry_out(heard, Response(do=[Repeat()], then=self._flow.aside))
        if meant == CONTINUE and self._asleep:
            return self._ask_again(heard, [say("welcome-back")])
        response = self._flow.respond(meant)
        if meant.name == NEAR_QUESTION and not response.do:  # the game's offer is check enough
            return self._carry_out(replace(heard, outcome=Outcome.CONFIRM), response)
        if meant == UNKNOWN_QUESTION:
            heard = replace(heard, outcome=Outcome.RETRY)
        if meant == HELP and heard.source is Source.KEYS:
            context = self._flow.prompt.context  # stays next to its question
            told = [message for message in response.say if message not in context]
            response = replace(response, say=[*told, say("help-letters"), *context])
        if response.confirmed and heard.outcome is Outcome.CONFIRM and not response.do:  # it is said back anyway
            heard = replace(heard, outcome=Outcome.ACT)
        if response.typing_confirms and heard.source is Source.KEYS and heard.outcome is Outcome.ACT:
            response = replace(response, confirm=None)
        is_move = not response.confirmed and any(isinstance(effect, Action) for effect in response.do)
        if is_move and self._flow.settings.confirm and not response.confirm:
            words = say("quoted", words=self._said_back(meant, heard))
            response = replace(response, confirm=say("confirm-move", words=words))
        if heard.outcome is Outcome.CONFIRM or response.confirm:
            return self._confirm(heard, meant, response)
        again, self._failures = self._refused == (self._flow.main, meant), 0
        self._refusals, self._refused = self._refusals * again + 1, None
        if self._flow.refuses(meant, response):
            self._refused = (self._flow.main, meant)
            if self._refusals >= repair.FIRST_OFFER:  # the same reason again would not help
                return self._repair(heard, self._refusals)
        return self._carry_out(heard, response)

    def _confirm(self, heard: Heard, meant: Intent, response: Response) -> Reply:
        doubtful = heard.outcome is Outcome.CONFIRM
        heard, self._doubted = replace(heard, outcome=Outcome.CONFIRM), meant
        if doubtful and meant in (YES, NO, UNSURE):
            # "Did you say no?" has no safe answer.
            return self._reply(heard, self._narrator.lines([say("yes-or-no")]))
        question = response.confirm or say("did-you-say", words=say("quoted", words=self._said_back(meant, heard)))
        apology = say("misheard" if doubtful else "never-mind")
        declined = Response([apology, *self._flow.prompt.context], then=self._flow.aside)
        if not doubtful and response.then is not self._flow.aside:
            declined = replace(declined, then=None)  # the player had passed over the side question
        return self._move_to(heard, self._flow.asking(repair.confirming(question, meant, response, declined)), News())

    def _said_back(self, meant: Intent, heard: Heard) -> Message | str:
        table = self._flow.table
        offered = (choice.phrase for choice in self._flow.prompt.choices if choice.intent == meant)
        words = (table and table.game.talk.say_back(meant, table.match.view)) or next(offered, None)
        return words or menu.say_back(meant) or unspaced(self._parser.words_for(meant) or heard.text.strip(".!? "))

    def _not_understood(self, heard: Heard) -> Reply:
        if self._flow.prompt.asleep:
            return self._ask_again(heard, ())
        self._failures += 1
        if self._failures >= repair.MOST_FAILURES and heard.source is Source.VOICE:
            self._failures = 0
            return self._rest(heard, Attention.RESTING, [say("hard-to-hear"), say("resting")])
        return self._repair(heard, self._failures)

    def _repair(self, heard: Heard, failures: int) -> Reply:
        assert self._flow.main
        attempt = repair.next_try(failures, self._flow.prompt, self._flow.main)
        if attempt.then:
            return self._move_to(heard, self._flow.asking(attempt.then), News())
        return self._ask_again(heard, attempt.say)

    def _carry_out(self, heard: Heard | None, response: Response) -> Reply:
        for effect in response.do:
            if isinstance(effect, Speak):
                self._narrator.wording = Wording(effect.language)
        news = News()
        flow = self._flow.after(response, news)
        if flow.main is None:
            lines = self._narrator.lines([*news.messages, say("goodbye")])
            self._flow = flow
            return _with_news(Reply(heard, (), lines, None, settings=self._narrator.settings), news)
        if Pause() in response.do:
            self._adopt(flow)
            return self._rest(heard, Attention.PAUSED, [say("paused")])
        if StopTalking() in response.do or (Repeat() in response.do and flow.prompt is self._flow.prompt):
            self._adopt(flow)
            self._attention = Attention.SILENCED if StopTalking() in response.do else Attention.AWAKE
            return self._reply(heard, () if StopTalking() in response.do else self._last_lines)
        return self._move_to(heard, flow, news)

    def _move_to(self, heard: Heard | None, flow: Flow, news: News) -> Reply:
        self._attention, self._narrator.settings = Attention.AWAKE, flow.settings
        self._last_lines = self._narrator.lines([*news.messages, flow.prompt.question])
        self._adopt(flow)
        return _with_news(self._reply(heard, self._last_lines), news)

    def _adopt(self, flow: Flow) -> None:
        if flow is not self._flow:
            self._flow, self._turn_id = flow, self._turn_id + 1
            question = self._last_lines[-1].sentences[-1]
            own_words = {**flow.memory.own_words}
            if asked_in := flow.prompt.question.language:
                own_words |= yes_and_no_translated(Wording(asked_in), self.language)
            self._parser = parser_for(
                self.language, flow.vocabulary, flow.prompt, question, flow.correctable, own_words
            )

    def _ask_again(self, heard: Heard | None, before: Sequence[Message]) -> Reply:
        self._attention = Attention.AWAKE
        return self._reply(
            heard, self._narrator.lines([*before, *self._flow.prompt.context, self._flow.prompt.question])
        )

    def _rest(self, heard: Heard | None, attention: Attention, messages: Sequence[Message]) -> Reply:
        self._attention = attention
        return self._reply(heard, self._narrator.lines(messages))

    def _reply(self, heard: Heard | None, lines: tuple[Line, ...]) -> Reply:
        prompt, table = self._flow.prompt, self._flow.table
        resting = self._asleep and not prompt.asleep
        choices = [Choice(CONTINUE, say("word-continue"))] if resting else prompt.choices
        turn = Turn(
            id=self._turn_id,
            seat=table.match.seats[prompt.seat].name if table and prompt.seat is not None else None,
            expect="rest" if self._asleep else prompt.expect,
            choices=tuple(self.language.text(choice.phrase) for choice in choices),
            expectation=self._parser.expectation,
            judge=Judge(self._parser),
            remind_after=None if self._asleep else REMIND_AFTER * max(self._flow.settings.patience, prompt.patience),
            meanings=tuple(choice.intent for choice in choices),
            aside=self._flow.aside is not None,
            doubted=self._doubted,
        )
        # Where a question depends on the line before it, as "Which color?" does on the dice, it begins there.
        question_at = max(0, len(lines) - 1 - len(prompt.context))
        reply = Reply(heard, (), lines, turn, question_at, self._flow.settings)
        return replace(reply, game=table.game.id, view=table.match.view) if table else reply


def _with_news(reply: Reply, news: News) -> Reply:
    return replace(
        reply,
        happenings=tuple(news.happenings),
        matches=tuple(news.matches),
        changed_settings=news.settings,
        chose_language=news.chose_language,
        tasks=tuple(news.tasks),
    )
