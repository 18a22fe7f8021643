"""Joins the dialogue to the ears, the mouth and the screen.

One thread calls `handle`. Audio frames are the only clock, so a script runs through here as fast as it can be computed.
docs/interrupting.md describes what happens when the game and a player speak at once.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol

from voicegame.core.hearing import Hearing
from voicegame.core.languages import FALLBACK
from voicegame.core.message import Message, Problem, say
from voicegame.dialogue.dialogue import Dialogue
from voicegame.dialogue.reply import Line, Outcome, Reply, Turn
from voicegame.language.wording import Wording, split_sentences
from voicegame.session.barge_in import BargeIn, Listen
from voicegame.session.listen_mode import Listening
from voicegame.session.prefetch import SpeechPrefetch
from voicegame.session.tasks import Runners, run_tasks
from voicegame.speech.input.dead_air import DeadAir
from voicegame.ui.inbox import (
    Begin,
    Crashed,
    Event,
    KeyboardClosed,
    KeyPressed,
    LanguageReady,
    Notice,
    Quit,
    SoundChanged,
    Tick,
    Typed,
)
from voicegame.ui.web.scene import Activity

if TYPE_CHECKING:  # silent keyboard play imports nothing that touches sound
    from voicegame.speech.audio.frames import Frame
    from voicegame.speech.input.collector import UtteranceCollector
    from voicegame.speech.input.echo_gate import EchoGate
    from voicegame.speech.output.speech_queue import Sentence, SpeechQueue
    from voicegame.storage.autosave import Autosave

PUSH_SECONDS = 10.0  # after Enter, to begin speaking
MOST_RECOGNISER_FAILURES = 3  # in a row


class Screen(Protocol):
    def reply(self, reply: Reply) -> None: ...
    def line(self, line: Line) -> None: ...
    def turn(self, turn: Turn) -> None: ...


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
        *,
        prefetch: bool = True,
        autosave: Autosave | None = None,
        tasks: Runners | None = None,
        get_ready_for: Callable[[str], None] | None = None,
    ) -> None:
        """`get_ready_for` is given each new language. It must return at once, and answer with a LanguageReady."""
        self._get_ready_for = get_ready_for
        self._language = dialogue.language.code
        self._change: _LanguageChange | None = None
        self.listen = listen or Listen.ALWAYS  # may be changed at any time
        self._listening = Listening(listen)
        self._patience = 1.0
        self._dialogue = dialogue
        self._screen = screen
        self._speech = speech
        self._rehearse = prefetch
        self._autosave = autosave
        self._tasks = tasks or {}
        self._listener: EchoGate | None = None
        self._floor = BargeIn(speech)
        self._rehearsal = SpeechPrefetch()
        self._turn: Turn | None = None  # None before the start, while a language loads, and after goodbye
        self._waiting = False
        self._leaving = False
        self._keyboard_closed = False
        self._waited = 0.0
        self._push_left = 0.0
        self._recogniser_failures = 0
        self._microphone_due = False
        self._dead_air = DeadAir()
        self._told_voiceless = False
        self._told_to_take_turns = False

    @property
    def awaited(self) -> Turn | None:
        """The turn, once the game has finished speaking."""
        return self._turn if self._waiting else None

    @property
    def finished(self) -> bool:
        return self._leaving and not self._talking

    @property
    def has_voice(self) -> bool:
        return self._speech is not None and not self._told_voiceless

    @property
    def activity(self) -> Activity:
        if self._turn is None:
            return Activity.GONE if self._leaving else Activity.STARTING
        if self._hearing_someone:
            return Activity.HEARING
        if not self._waiting:
            return Activity.TALKING
        if self._turn.expect == "rest":
            return Activity.RESTING
        return Activity.LISTENING if self._microphone_open else Activity.WAITING

    @property
    def _talking(self) -> bool:
        return self._speech is not None and self._speech.speaking

    @property
    def _hearing_someone(self) -> bool:
        return self._listener is not None and self._listener.collector.busy

    def handle(self, event: Event) -> None:
        match event:
            case Begin(collector):
                self._begin(collector)
            case Typed() | KeyboardClosed() if self._change:
                self._change.typed.append(event)
            case LanguageReady(_, refusal):
                self._finish_language_change(refusal)
            case Typed(text, source, turn_id):
                if self._turn is not None and turn_id in (None, self._turn.id):
                    self._catch_up()
                    self._answer(self._dialogue.typed(text, source))
                    self._push_left = 0.0 if text.strip() else PUSH_SECONDS
            case KeyPressed():
                self._hush()
                self._rehearsal.someone_types()
            case KeyboardClosed():
                self._keyboard_closed = True
            case Notice(message):
                self._notify(message)
            case SoundChanged():
                self._change_sound(event)
            case Quit(insists):
                if insists or not self._leaving:
                    self._quit()
            case Tick():
                pass
            case Crashed(error):
                raise error
            case _:
                self._tick(event)
        self._wait_if_quiet()
        if self._waiting and self._keyboard_closed and not (self._microphone_open or self._microphone_due):
            self._quit()

    def _begin(self, collector: UtteranceCollector | None) -> None:
        if self._leaving:
            return
        if collector:
            from voicegame.speech.input.echo_gate import EchoGate

            self._listener = EchoGate(collector)
            if self.listen is Listen.PUSH:
                self._notify(say("sound-push-to-talk"))
        self._deliver(self._dialogue.start())  # after any notices, not instead of them

    def _change_sound(self, change: SoundChanged) -> None:
        from voicegame.speech.input.echo_gate import EchoGate

        self._floor.not_for_us()
        if change.mended or change.speech is not self._speech:
            self._hush()
            self._speech, self._floor = change.speech, BargeIn(change.speech)
        self._listener = EchoGate(change.collector) if change.collector else None  # the room may have a new echo
        if self._listener:
            self._listener.reset()
        self._microphone_due = change.microphone_due
        for message in change.news:
            self._notify(message)
        if change.mended and self._turn and self._turn.remind_after is not None:  # a resting game stays at rest
            self._deliver(self._dialogue.ask_again())

    def _catch_up(self) -> None:
        if self._autosave:
            self._dialogue.remember(self._autosave.records())

    def _finish_language_change(self, refusal: Message | None) -> None:
        change, self._change = self._change, None
        if change is None or self._leaving:
            return
        reply = change.reply
        if refusal:
            self._language = change.before
            instead = self._dialogue.go_back_to(change.before, refusal)
            reply = replace(reply, lines=instead.lines, turn=instead.turn, question_at=instead.question_at)
        elif reply.chose_language and self._autosave:
            self._autosave.remember_language(self._language)
        self._present(reply)
        for event in change.typed:
            self.handle(event)

    def _quit(self) -> None:
        if self._leaving:  # asked twice
            self._speech = None
        else:
            self._answer(self._dialogue.goodbye())

    def _tick(self, frame: Frame) -> None:
        self._floor.pass_time(frame.seconds)
        self._advance_mouth(frame.played)
        if self._listener:
            self._dead_air.feed(frame)
            self._hear(self._listener, frame)
        if self._listener and (turn := self.awaited):
            self._waited += frame.seconds
            self._push_left -= frame.seconds
            if turn.remind_after is not None and self._waited >= turn.remind_after and not self._hearing_someone:
                if self._dead_air.worth_telling():
                    self._notify(say("sound-microphone-silent"))
                self._deliver(self._dialogue.silence())
        if self._speech and not self._hearing_someone:
            self._rehearsal.step(self._speech, frame.seconds)

    # Talking

    def _answer(self, reply: Reply) -> None:
        self._hush()
        self._deliver(reply)

    def _hush(self) -> None:
        if self._speech:
            self._speech.clear()

    def _deliver(self, reply: Reply) -> None:
        if self._autosave:
            reply = self._autosave.keep(reply, self._dialogue)
        reply = run_tasks(reply, self._tasks, self._dialogue.language, self._dialogue.line)
        before, self._language = self._language, self._dialogue.language.code
        if self._get_ready_for and self._language != before:
            self._change, self._turn, self._waiting = _LanguageChange(before, reply), None, False
            self._get_ready_for(self._language)
        else:
            self._present(reply)

    def _present(self, reply: Reply) -> None:
        turn = reply.turn
        asked_before = bool(turn and self._turn and turn.id == self._turn.id and self._floor.asked)
        self._obey_settings(reply)
        if turn and reply.lines:
            self._own_up_to_echo()
        self._turn, self._leaving, self._waiting = turn, turn is None, False
        openings = [self._speak(line) for line in reply.lines]
        self._screen.reply(reply)
        self._advance_mouth()  # what is cached starts now, not at the next frame
        self._floor = BargeIn(
            self._speech, openings[reply.question_at] if openings else None, asked_before=asked_before
        )
        self._rehearsal = SpeechPrefetch(self._dialogue.likely_sentences() if turn and self._rehearse else ())
        if self._listener:
            self._listener.reset()

    def _obey_settings(self, reply: Reply) -> None:
        self._patience = reply.settings.patience
        if self._speech:
            self._speech.settings = reply.settings
        before, self.listen = self.listen, self._listening.change_in(reply) or self.listen
        if self.listen is Listen.PUSH and before is not Listen.PUSH and self._listener and not reply.changed_settings:
            self._notify(say("sound-push-to-talk"))  # a stored setting, which the player may have forgotten

    def _own_up_to_echo(self) -> None:
        """Before a reply, so that the question still comes last."""
        hopeless = self._speech and self._listener and self._listener.echo.hopeless
        if hopeless and self.listen is Listen.ALWAYS and not self._told_to_take_turns:
            self._told_to_take_turns = True
            self._notify(say("sound-take-turns"))

    def _notify(self, message: Message) -> None:
        if not self._leaving:
            line = self._dialogue.line(message)
            self._waiting = False
            self._screen.line(line)
            self._speak(line)
            self._advance_mouth()

    def _speak(self, line: Line) -> Sentence | None:
        if self._speech is None:
            return None
        self._speech.language = self._dialogue.language.code
        return self._speech.say(line.sentences, line.cue, line.language)

    def _advance_mouth(self, played: int = 0) -> None:
        try:
            if self._speech:
                self._speech.advance(played)
        except Problem as problem:
            if not self._told_voiceless:
                self._told_voiceless = True
                self._screen.line(self._dialogue.line(problem.message))
                if self._speech and self._speech.language != FALLBACK:  # better than silence, for one who cannot read
                    self._speech.say(split_sentences(Wording(FALLBACK).spoken(problem.message)), language=FALLBACK)

    def _wait_if_quiet(self) -> None:
        echoing = self._listener is not None and self._listener.echo.in_the_air
        if self._turn and not (self._waiting or self._talking or echoing):
            self._waiting, self._waited = True, 0.0
            self._floor.question_is_open()
            self._screen.turn(self._turn)

    # Listening

    @property
    def _microphone_open(self) -> bool:
        if self._listener is None or self._turn is None:
            return False
        if self.listen is Listen.PUSH:
            return self._push_left > 0 or self._hearing_someone
        return self._floor.ending or (self.listen is Listen.ALWAYS and not self._listener.echo.hopeless)

    def _hear(self, listener: EchoGate, frame: Frame) -> None:
        from voicegame.speech.input.collector import Onset, Utterance

        if turn := self._turn:
            listener.collector.patience = self._patience
            listener.collector.listen(turn.id, self._floor.expectation(turn.expectation), self._dialogue.is_complete)
        try:
            events = listener.feed(frame, wanted=self._microphone_open)
        except Problem as problem:
            self._recogniser_failed(problem.message)
            return
        for event in events:
            if isinstance(event, Onset):
                self._floor.someone_speaks()
            elif isinstance(event, Utterance) and self._turn and event.turn_id == self._turn.id:
                was_failing = self._recogniser_failures >= MOST_RECOGNISER_FAILURES
                self._recogniser_failures, self._push_left = 0, 0.0
                if was_failing and event.hearing.transcript:
                    self._hush()
                    self._notify(say("sound-hearing-back"))
                    self._deliver(self._dialogue.ask_again())
                else:
                    self._heard(event.hearing)
            else:
                self._floor.not_for_us()

    def _heard(self, hearing: Hearing) -> None:
        self._catch_up()
        reply = self._dialogue.heard(hearing, self._floor.moment, resumed=self._floor.resumed(self._patience))
        if reply.heard and reply.heard.outcome is Outcome.IGNORE and not reply.lines:
            # The television changes nothing: the same reply or wait goes on, and so does the time to a reminder.
            self._screen.reply(reply)
            self._floor.not_for_us()
        else:
            self._answer(reply)

    def _recogniser_failed(self, why: Message) -> None:
        self._floor.not_for_us()
        self._recogniser_failures += 1
        if self._recogniser_failures < MOST_RECOGNISER_FAILURES:
            self._notify(say("sound-missed"))
        elif self._recogniser_failures == MOST_RECOGNISER_FAILURES:  # each later utterance still gets a new engine
            self._notify(say("sound-recogniser-failing", why=why))
