"""Joins input, the dialogue, the saves and output.

One thread calls `handle`. Audio frames are the only clock, so a script runs through here as fast as it can be computed.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, cast

from voicegame.core.message import Message, say
from voicegame.core.seats import UNNAMED
from voicegame.dialogue.dialogue import LONGEST_LINE, Dialogue
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.reply import Reply, Turn
from voicegame.session.barge_in import BargeIn
from voicegame.session.events import Begin, Crashed, LanguageReady, SoundChanged
from voicegame.session.lesson_offers import LessonOffers
from voicegame.session.listen_mode import Listen
from voicegame.session.tasks import Runners, run_tasks
from voicegame.session.voice_input import RecogniserBack, Spoken, VoiceInput
from voicegame.session.voice_learning import VoiceLearning
from voicegame.session.voice_output import VoiceOutput
from voicegame.storage.autosave import Autosave
from voicegame.ui.inbox import Event, KeyboardClosed, KeyPressed, Notice, Quit, ReadOut, SkipAhead, Tick, Typed
from voicegame.ui.screen import Activity, Screen

if TYPE_CHECKING:  # silent keyboard play imports nothing that touches sound
    from voicegame.speech.audio.frames import Frame
    from voicegame.speech.input.collector import UtteranceCollector
    from voicegame.speech.output.speech_queue import SpeechQueue


@dataclass(frozen=True)
class Services:
    """What live play has. A script has only the voices."""

    autosave: Autosave | None = None
    tasks: Runners = field(default_factory=dict)
    load_language: Callable[[str], None] | None = None  # returns at once, and answers with a LanguageReady
    prefetch: bool = False
    voices: VoiceLearning | None = None
    lessons: LessonOffers | None = None
    amend: Callable[[Reply, Dialogue], Reply] | None = None  # adds to a reply, while there is a microphone


@dataclass
class _LanguageChange:
    """What waits while a language loads."""

    before: str
    reply: Reply
    typed: list[Event] = field(default_factory=list)


class Loop:
    def __init__(
        self,
        dialogue: Dialogue,
        screen: Screen,
        speech: SpeechQueue | None = None,
        listen: Listen | None = None,
        services: Services | None = None,
    ) -> None:
        self.input, self.output = VoiceInput(listen), VoiceOutput(speech)
        self._dialogue, self._screen, self._services = dialogue, screen, services or Services()
        self._language = dialogue.language.code
        self._change: _LanguageChange | None = None
        self._turn: Turn | None = None  # None before the start, while a language loads, and after goodbye
        self._waited: float | None = None  # seconds since the game fell silent; None until then
        self._leaving = False
        self._keyboard_closed = False
        self._microphone_due = False
        if self._services.voices:
            dialogue.know(self._services.voices)

    @property
    def awaited(self) -> Turn | None:
        """The turn, once the game has finished speaking."""
        return None if self._waited is None else self._turn

    @property
    def finished(self) -> bool:
        return self._leaving and not self.output.talking

    @property
    def activity(self) -> Activity:
        if self._turn is None:
            return Activity.GONE if self._leaving else Activity.STARTING
        if self.input.hearing_someone:
            return Activity.HEARING
        if not self.awaited:
            return Activity.TALKING
        if self._turn.expect == "rest":
            return Activity.RESTING
        return Activity.LISTENING if self.input.is_open else Activity.WAITING

    def handle(self, event: Event) -> None:
        match event:
            case Begin(collector) if not self._leaving:
                self._connect(collector)
                if collector and self.input.mode.now is Listen.PUSH:
                    self._notify(say("sound-push-to-talk"))
                self._deliver(self._dialogue.start())  # after any notices, not instead of them
            case Typed() | KeyboardClosed() if self._change:
                self._change.typed.append(event)
            case Typed(text, source, turn_id) if self._turn and turn_id in (None, self._turn.id):
                self._answer(self._up_to_date().typed(text, source))
                self.input.push(pressed=not text.strip())
            case ReadOut(words, turn_id) if self._turn and turn_id == self._turn.id and self.output.works:
                self.output.clear()
                self._notify(say("page-read-out", words=words[:LONGEST_LINE]))
            case SkipAhead():
                self.output.skip_to_question()
            case KeyPressed():
                self.output.clear()
                self.output.prefetch.someone_types()
            case KeyboardClosed():
                self._keyboard_closed = True
            case Notice(message):
                self._notify(message)
            case SoundChanged():
                self._change_sound(event)
            case LanguageReady(_, refusal):
                self._finish_language_change(refusal)
            case Quit(insists) if insists or not self._leaving:
                self._quit()
            case Crashed(error):
                raise error
            case Begin() | Typed() | ReadOut() | Quit() | Tick():
                pass
            case _:
                self._tick(cast("Frame", event))
        if self._turn and self._waited is None and not (self.output.talking or self.input.echoing):
            self._waited = 0.0
            self.input.barge_in.question_is_open()
            self._screen.turn(self._turn)
        if self.awaited and self._keyboard_closed and not (self.input.is_open or self._microphone_due):
            self._quit()

    def _tick(self, frame: Frame) -> None:
        self.input.barge_in.pass_time(frame.seconds)
        self._advance(frame.played)
        match self.input.feed(frame, self._turn, waiting=self.awaited is not None):
            case Spoken(verdict, moment):
                self._answer_speech(self._up_to_date().heard(verdict, moment))
            case RecogniserBack():
                self.output.clear()
                self._notify(say("sound-hearing-back"))
                self._deliver(self._dialogue.ask_again())
            case Message() as why:
                self._notify(why)
        if self.input.connected and self._turn and self._waited is not None:
            self._waited += frame.seconds
            patience = self._turn.remind_after
            if patience is not None and self._waited >= patience and not self.input.hearing_someone:
                if self.input.dead_air.worth_telling():
                    self._notify(say("sound-microphone-silent"))
                self._deliver(self._dialogue.silence())
        if not self.input.hearing_someone:
            self.output.idle(frame.seconds)
        elif self._services.prefetch and self._turn:
            likely = self.input.likely_verdict(self._turn)
            if likely and likely.outcome is Outcome.ACT and likely.intent:
                self.output.prepare(self._dialogue.first_sentence(likely.intent))

    def _connect(self, collector: UtteranceCollector | None) -> None:
        self.input.connect(collector)
        if self._services.voices:
            self._services.voices.microphone = collector is not None

    def _up_to_date(self) -> Dialogue:
        if self._services.autosave:
            self._dialogue.remember(self._services.autosave.records())
        return self._dialogue

    def _answer_speech(self, reply: Reply) -> None:
        if self._services.lessons and reply.heard and reply.heard.outcome is Outcome.IGNORE:
            reply = self._services.lessons.amend(reply, self._dialogue)
        if reply.heard and reply.heard.outcome is Outcome.IGNORE and not reply.lines:
            # The television changes nothing: the same reply or wait goes on, and so does the time to a reminder.
            self._screen.reply(reply)
            self.input.barge_in.not_for_us()
        else:
            self._answer(reply)

    def _answer(self, reply: Reply) -> None:
        self.output.clear()
        self._deliver(reply)

    def _deliver(self, reply: Reply) -> None:
        """Stores, then speaks."""
        dialogue, services = self._dialogue, self._services
        reply = services.autosave.keep(reply, dialogue) if services.autosave else reply
        reply = services.voices.keep(reply, dialogue) if services.voices else reply
        reply = run_tasks(reply, services.tasks, dialogue.language, dialogue.line)
        before, self._language = self._language, dialogue.language.code
        if services.amend and self.input.connected and self._language == before:
            reply = services.amend(reply, dialogue)
        if services.lessons and self.input.connected and self._language == before:
            reply = services.lessons.amend(reply, dialogue)
        if services.load_language and self._language != before:
            self._change, self._turn = _LanguageChange(before, reply), None
            services.load_language(self._language)
        else:
            self._present(reply)

    def _present(self, reply: Reply) -> None:
        turn, speech, voices = reply.turn, self.output.speech, self._services.voices
        turn = voices.with_takes(turn) if voices and turn else turn
        asked_before = bool(turn and self._turn and turn.id == self._turn.id and self.input.barge_in.asked)
        self.output.adjust(reply.settings)
        for notice in self.input.follow(reply, speaker=speech is not None):
            self._notify(notice)
        self._turn, self._leaving, self._waited = turn, turn is None, None
        self.output.tell(reply, self._language)
        self._screen.reply(reply)
        self._advance()  # what is cached starts now, not at the next frame
        self.input.begin_reply(BargeIn(speech, self.output.question, asked_before=asked_before))
        self.output.expect(self._dialogue.likely_sentences() if turn and self._services.prefetch else ())

    def _notify(self, message: Message) -> None:
        if not self._leaving:
            line, self._waited = self._dialogue.line(message), None
            self._screen.line(line)
            self.output.say(line, self._language)
            self._advance()

    def _advance(self, played: int = 0) -> None:
        if why_silent := self.output.advance(played):
            self._screen.line(self._dialogue.line(why_silent))

    def _change_sound(self, change: SoundChanged) -> None:
        self.input.barge_in.not_for_us()
        if change.recovered or change.speech is not self.output.speech:
            self.output.clear()
            self.output.speech, self.input.barge_in = change.speech, BargeIn(change.speech)
        self._connect(change.collector)
        self._microphone_due = change.microphone_due
        for message in change.news:
            self._notify(message)
        if change.recovered and self._turn and self._turn.remind_after is not None:  # a resting game stays at rest
            self._deliver(self._dialogue.ask_again())

    def _finish_language_change(self, refusal: Message | None) -> None:
        change, self._change = self._change, None
        if change is None or self._leaving:
            return
        reply = change.reply
        if refusal:
            self._language = change.before
            instead = self._dialogue.go_back_to(change.before, refusal)
            reply = replace(reply, lines=instead.lines, turn=instead.turn, question_at=instead.question_at)
        elif reply.chose_language and self._services.autosave:
            self._services.autosave.remember_language(self._language, reply.turn.player if reply.turn else UNNAMED)
        self._present(reply)
        for event in change.typed:
            self.handle(event)

    def _quit(self) -> None:
        if self._leaving:  # asked twice
            self.output.speech = None
        else:
            self._answer(self._dialogue.goodbye())
