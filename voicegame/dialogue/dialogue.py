"""Heard, typed and silence go in; lines to say and what to listen for come out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.core.game import Action
from voicegame.core.hearing import Moment
from voicegame.core.intent import Correction, Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import people
from voicegame.core.talk import NO, UNSURE, YES, Choice, Prompt, Response, Wishes
from voicegame.core.writing import unspaced
from voicegame.dialogue import menu, policy, prediction, repair
from voicegame.dialogue.effects import Pause, Quit, Repeat, Speak, StopTalking
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.judge import STOP, Judge
from voicegame.dialogue.memory import Records
from voicegame.dialogue.narrator import Narrator
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.progress import Attempts
from voicegame.dialogue.reply import Heard, Line, Reply, Source, Turn
from voicegame.dialogue.table import News
from voicegame.dialogue.voice import commands as voice_commands
from voicegame.dialogue.voice.confirmed import to_learn
from voicegame.dialogue.voice.known import KnownVoices
from voicegame.dialogue.voice.lesson import Step
from voicegame.dialogue.voice.yes_no import YesNoPlay
from voicegame.language.examples import OTHER
from voicegame.language.grammar import yes_and_no_translated
from voicegame.language.introductions import AGE, OWN_NAME, Asked
from voicegame.language.parser import Parser, parser_for
from voicegame.language.questions import NEAR_QUESTION, UNKNOWN_QUESTION
from voicegame.language.wording import Wording

LONGEST_LINE = 500  # characters
REMIND_AFTER = 20.0  # seconds
MOST_REMINDERS = 2

CONTINUE, GOODBYE, HELP, STOP_SHARING = map(Intent, ("continue", "goodbye", "help", "stop-sharing"))


class Attention(Enum):
    AWAKE = auto()
    SILENCED = auto()  # told to stop talking
    RESTING = auto()  # nobody answered; any clear word wakes it
    PAUSED = auto()  # the room may be full of talk, so only "continue" wakes it


_ASLEEP = (Attention.RESTING, Attention.PAUSED)


@dataclass(frozen=True)
class _Confirming:
    question: Prompt
    meant: Intent
    in_place_of: Prompt | None  # the side question before it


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
        self._confirming: _Confirming | None = None
        self._attempts = Attempts()
        self._last_lines: tuple[Line, ...] = ()
        self._parser: Parser
        self._voices: KnownVoices | None = None
        self._yes_no = YesNoPlay()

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
        self._flow = self._flow.knowing(records)

    def know(self, voices: KnownVoices) -> None:
        self._voices, self._yes_no = voices, YesNoPlay(voices)
        self._flow = replace(self._flow, memory=replace(self._flow.memory, voiced=tuple(voices.players())))

    def lesson_offer(self, why: Message) -> Prompt:
        """A question to interject."""
        assert self._voices
        return voice_commands.offer(why, self._flow, self._voices, self.language)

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
        if isinstance(step := self._flow.prompt, Step) and (response := step.typed(text)):
            return self._carry_out(Heard(text, source, Outcome.ACT), response)
        verdict = Judge(self._parser).typed(text)
        heard = Heard(text, source, verdict.outcome)
        if isinstance(step, Step) and verdict.outcome is not Outcome.ACT:  # repair would offer the game's moves
            return self._ask_again(replace(heard, outcome=Outcome.RETRY), [say("retry")])
        if verdict.intent == OTHER:
            return self._ask_again(heard, [say("carry-on")])
        if verdict.intent and source is Source.PAGE:
            return self._take(heard, self._flow.prompt.tapped(verdict.intent))
        return self._take(heard, verdict.intent)

    def heard(self, verdict: policy.Verdict, moment: Moment = Moment.ASKED) -> Reply:
        """Takes what the turn's judge made of an utterance."""
        outcome, meant, hearing = verdict.outcome, verdict.intent, verdict.hearing
        if hearing and moment is Moment.ASKED and not self._asleep and (response := self._by_sound(verdict)):
            return self._carry_out(Heard(unspaced(hearing.transcript), Source.VOICE, Outcome.ACT, hearing), response)
        if isinstance(self._flow.prompt, Step) and outcome is not Outcome.ACT:
            outcome = Outcome.IGNORE
        if meant == YES and self._attention in _ASLEEP and self._yes_no.is_on(self._flow, self.language):
            meant = CONTINUE
        # Two doubtful hearings that agree are as good as a sure one, and stopping or waking does no harm.
        if outcome is Outcome.CONFIRM and meant in (self._doubted, STOP, CONTINUE if self._asleep else STOP):
            outcome = Outcome.ACT
        asleep = self._asleep and not (outcome is Outcome.ACT and self._wakes(meant))
        if asleep or not Judge(self._parser).counts(meant, moment):
            outcome = Outcome.IGNORE
        heard = Heard(unspaced(verdict.text), Source.VOICE, outcome, hearing)
        if outcome is Outcome.IGNORE:
            return self._reply(heard, ())
        if outcome is Outcome.ACT and meant and hearing:
            self._yes_no.note(self._flow, meant, hearing)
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
        if isinstance(step := self._flow.prompt, Step):
            return self._carry_out(None, step.silence())
        self._reminders += 1
        if self._reminders > MOST_REMINDERS:
            return self._rest(None, Attention.RESTING, [say("resting")])
        if self._yes_no.is_stuck(self._flow, self.language):
            return self._carry_out(None, Response([say("remind"), *self._flow.prompt.context], then=self._flow.aside))
        return self._ask_again(None, [say("remind")])

    @property
    def _asleep(self) -> bool:
        return self._attention in _ASLEEP or self._flow.prompt.asleep

    def _wakes(self, meant: Intent | None) -> bool:
        return self._attention is not Attention.PAUSED or meant in (CONTINUE, GOODBYE, HELP, STOP_SHARING)

    def _by_sound(self, verdict: policy.Verdict) -> Response | None:
        """Where it is the sound that counts, whatever words the recogniser made of it."""
        hearing, prompt = verdict.hearing, self._flow.prompt
        if hearing and isinstance(prompt, Step):
            return prompt.hear(verdict, hearing, self._parser)
        if hearing and verdict.outcome is not Outcome.ACT and self._yes_no.is_stuck(self._flow, self.language, hearing):
            return Response(prompt.context, then=self._flow.aside)
        return None

    def _take(self, heard: Heard, meant: Intent | None) -> Reply:
        self._reminders, self._doubted = 0, None
        if meant is None:
            return self._not_understood(heard)
        if meant == CONTINUE and self._attention is Attention.SILENCED:
            return self._carry_out(heard, Response(do=[Repeat()], then=self._flow.aside))
        if meant == CONTINUE and self._asleep:
            return self._ask_again(heard, [say("welcome-back")])
        if (held := self._held) and held.name == meant.name == OWN_NAME and held != meant:
            assert self._confirming  # "No, Maya" answers the question that the first name answered
            self._adopt(self._flow.asking(self._confirming.in_place_of))
            meant = replace(held, slots=meant.slots)
        typed = heard.source is Source.KEYS
        response = voice_commands.respond(meant, self._flow, self._voices, self.language, typed=typed)
        response = response or self._flow.respond(meant)
        if meant.name == NEAR_QUESTION and not response.do:  # the game's offer is check enough
            return self._carry_out(replace(heard, outcome=Outcome.CONFIRM), response)
        if meant == UNKNOWN_QUESTION:
            heard = replace(heard, outcome=Outcome.RETRY)
        if meant == HELP and typed and not isinstance(self._flow.prompt, Step):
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
        self._count(heard, meant, response)
        again, self._failures = self._refused == (self._flow.main, meant), 0
        self._refusals, self._refused = self._refusals * again + 1, None
        if self._flow.refuses(meant, response):
            self._refused = (self._flow.main, meant)
            if self._refusals >= repair.FIRST_OFFER:  # the same reason again would not help
                return _refusing(self._repair(heard, self._refusals), meant)
            return _refusing(self._carry_out(heard, response), meant)
        return self._carry_out(heard, response)

    def _count(self, heard: Heard, meant: Intent, response: Response) -> None:
        """An answer to "did you say ...?" is no word of its own: a yes counts for the word that it confirms."""
        flow, held = self._flow, self._held
        if held and meant == NO:
            return
        if response.confirmed and held:
            meant = held
        counts = flow.table and heard.source is not Source.PAGE and meant.name not in (OWN_NAME, AGE)
        words = (
            self._own_words_for(Intent(meant.name, meant.slots))
            if counts and (held or not response.confirmed)
            else None
        )
        word = self.language.text(words) if isinstance(words, Message) else words
        spoken, corrects = heard.source is Source.VOICE, isinstance(meant, Correction)
        self._attempts.understood(flow.player, word, spoken=spoken, corrects=corrects)
        if flow.table and meant.name == "hint":
            self._attempts.hinted(flow.player)

    @property
    def _held(self) -> Intent | None:
        """What the player is being asked to confirm."""
        return self._confirming.meant if self._confirming and self._confirming.question is self._flow.aside else None

    def _confirm(self, heard: Heard, meant: Intent, response: Response) -> Reply:
        doubtful = heard.outcome is Outcome.CONFIRM
        heard, self._doubted = replace(heard, outcome=Outcome.CONFIRM), meant
        if doubtful:
            self._attempts.miss()
        if doubtful and meant in (YES, NO, UNSURE):
            # "Did you say no?" has no safe answer.
            return self._reply(heard, self._narrator.lines([say("yes-or-no")]))
        question = response.confirm or say("did-you-say", words=say("quoted", words=self._said_back(meant, heard)))
        apology = say("misheard" if doubtful else "never-mind")
        declined = Response([apology, *self._flow.prompt.context], then=self._flow.aside)
        if not doubtful and response.then is not self._flow.aside:
            declined = replace(declined, then=None)  # the player had passed over the side question
        said_back = self.language.text(say("listed", items=self._said_back(meant, heard)))
        learning = to_learn(meant, heard, said_back, self._flow, self._parser)
        aside = repair.confirming(question, meant, response, response.declined or declined, learning)
        self._confirming = _Confirming(aside, meant, self._flow.aside)
        return self._move_to(heard, self._flow.asking(aside), News())

    def _said_back(self, meant: Intent, heard: Heard) -> Message | str:
        return self._own_words_for(meant) or unspaced(heard.text.strip(".!? "))

    def _own_words_for(self, meant: Intent) -> Message | str:
        table = self._flow.table
        offered = (choice.phrase for choice in self._flow.prompt.choices if choice.intent == meant)
        words = (table and table.game.talk.say_back(meant, table.match.view)) or next(offered, None)
        return words or menu.say_back(meant) or unspaced(self._parser.words_for(meant) or "")

    def _not_understood(self, heard: Heard) -> Reply:
        if self._flow.prompt.asleep:
            return self._ask_again(heard, ())
        self._failures += 1
        self._attempts.miss()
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
        news = News(language=self.language.code)
        flow = self._flow.after(response, news)
        if flow.main is None:
            lines = self._narrator.lines([*news.messages, say("goodbye")])
            self._flow = flow
            last = Reply(heard, (), lines, None, settings=self._narrator.settings, counts=self._attempts.take())
            return _with_news(last, news)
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
        flow, lead = self._yes_no.ask(flow, self.language)
        self._last_lines = self._narrator.lines([*news.messages, *lead, flow.prompt.question])
        self._adopt(flow)
        return _with_news(self._reply(heard, self._last_lines), news)

    def _adopt(self, flow: Flow) -> None:
        if flow is not self._flow:
            self._flow, self._turn_id = flow, self._turn_id + 1
            question = self._last_lines[-1].sentences[-1]
            own_words = {**flow.memory.own_words}
            if asked_in := flow.prompt.question.language:
                own_words |= yes_and_no_translated(Wording(asked_in), self.language)
            held = self._held
            asked = Asked.YES if held and held.name == OWN_NAME else Asked.JUST_GIVEN if flow.naming else Asked.NO
            self._parser = parser_for(
                self.language, flow.vocabulary, flow.prompt, question, flow.correctable, own_words, flow.names, asked
            )

    def _ask_again(self, heard: Heard | None, before: Sequence[Message]) -> Reply:
        self._attention = Attention.AWAKE
        return self._reply(
            heard, self._narrator.lines([*before, *self._flow.prompt.context, self._flow.prompt.question])
        )

    def _rest(self, heard: Heard | None, attention: Attention, messages: Sequence[Message]) -> Reply:
        self._attention = attention
        if self._yes_no.is_on(self._flow, self.language):
            messages = [*messages[:-1], say("yes-no-resting")]  # they have no word for "continue"
        return self._reply(heard, self._narrator.lines(messages))

    def _reply(self, heard: Heard | None, lines: tuple[Line, ...]) -> Reply:
        prompt, table = self._flow.prompt, self._flow.table
        resting = self._asleep and not prompt.asleep
        choices = [Choice(CONTINUE, say("word-continue"))] if resting else prompt.choices
        patience = self._flow.settings.patience
        wait = prompt.seconds * patience if isinstance(prompt, Step) else REMIND_AFTER * max(patience, prompt.patience)
        turn = Turn(
            id=self._turn_id,
            seat=table.match.seats[prompt.seat].name if table and prompt.seat is not None else None,
            expect="rest" if self._asleep else prompt.expect,
            choices=tuple(self.language.text(choice.phrase) for choice in choices),
            judge=Judge(self._parser),
            remind_after=None if self._asleep else wait,
            meanings=tuple(choice.intent for choice in choices),
            aside=self._flow.aside is not None,
            doubted=self._doubted,
            player=self._flow.player,
            people=people(table.match) if table else (self._flow.player,),
            asked="" if resting else prompt.question.id,
            proposes=None if resting else prompt.proposes,
            settled=prompt.settled,
        )
        # Where a question depends on the line before it, as "Which color?" does on the dice, it begins there.
        question_at = max(0, len(lines) - 1 - len(prompt.context))
        reply = Reply(heard, (), lines, turn, question_at, self._flow.settings, counts=self._attempts.take())
        return replace(reply, game=table.game.id, view=table.match.view) if table else reply


def _refusing(reply: Reply, meant: Intent) -> Reply:
    return replace(reply, turn=reply.turn and replace(reply.turn, refused=meant))


def _with_news(reply: Reply, news: News) -> Reply:
    return replace(
        reply,
        happenings=tuple(news.happenings),
        matches=tuple(news.matches),
        changed_settings=news.settings,
        reseated=tuple(news.reseated),
        met=news.met,
        chose_language=news.chose_language,
        tasks=tuple(news.tasks),
        voice_changes=tuple(news.voice_changes),
    )
