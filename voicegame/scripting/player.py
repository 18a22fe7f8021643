"""Carries out a script's steps and checks."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import takewhile

from voicegame.core.message import Problem, say
from voicegame.dialogue.reply import Turn
from voicegame.scripting import steps
from voicegame.scripting.event_log import EventLog, Fact, mentions
from voicegame.scripting.parse import blamed_on
from voicegame.scripting.room import Room
from voicegame.scripting.steps import Script, Step, Verb
from voicegame.session.events import Begin
from voicegame.session.loop import Loop
from voicegame.speech.audio.recordings import read_recording
from voicegame.speech.audio.samples import Sound
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.output.protocol import Voice
from voicegame.ui.inbox import Typed

THINKING_SECONDS = 0.4  # before the player speaks
AFTERWARDS_SECONDS = 0.3  # for the detector to notice a word at the very end of a sound
MOST_TURNS = 100  # in one round of "play on"
DEFAULT_VOICE = steps.UseVoice((steps.VoiceName("espeak-ng", None),))


class Mismatch(Problem):
    """The game did not do what the script says."""


class Player:
    """Unless told to interrupt, lets the game say all that it has to say after each input."""

    def __init__(
        self,
        loop: Loop,
        collector: UtteranceCollector | None,
        room: Room,
        log: EventLog,
        load_voice: Callable[[steps.UseVoice], Voice],
    ) -> None:
        self._loop = loop
        self._collector = collector
        self._room = room
        self._log = log
        self._load_voice = cache(load_voice)
        self._voice = DEFAULT_VOICE
        self._synthesise = cache(self._in_voice)
        self._rules: list[steps.When] = []
        self._nevers: list[tuple[Step, steps.Check]] = []
        self._interrupting = False
        self._latest_input = 0  # how many facts came before it

    def play(self, script: Script) -> None:
        for step in takewhile(lambda step: isinstance(step.action, steps.Echo | steps.Noise), script.steps):
            self._take(step)  # the greeting is already spoken in that room
        self._loop.handle(Begin(self._collector))
        self._wait_for(script.steps)
        for number, step in enumerate(script.steps, 1):
            with blamed_on(script.name, step.line):
                self._take(step)
            if isinstance(step.action, steps.Input):
                self._wait_for(script.steps[number:])
            for never, check in self._nevers:
                with blamed_on(script.name, never.line):
                    self._check(never, steps.Must(check, happen=False))

    def _wait_for(self, coming: Sequence[Step]) -> None:
        """Until the game has finished, or only until it has understood if the next input will interrupt it."""
        actions = (step.action for step in coming if isinstance(step.action, steps.Input | steps.Interrupt))
        if isinstance(next(actions, None), steps.Interrupt):
            self._room.wait_until(lambda: not (self._collector and self._collector.busy))
        else:
            self._let_the_game_finish()

    def _take(self, step: Step) -> None:
        match action := step.action:
            case steps.UseVoice():
                self._load_voice(action)
                self._voice = action
            case steps.Echo(delay, decibels):
                self._room.echo(delay, decibels)
            case steps.Noise(decibels):
                self._room.noise(decibels)
            case steps.Interrupt(after):
                self._room.pause(after)
                self._interrupting = True
            case steps.When():
                self._rules.append(action)
            case steps.Never(check):
                self._nevers.append((step, check))
            case steps.Must():
                self._check(step, action)
            case _:
                self._latest_input = len(self._log.facts)
                self._give(action)

    def _give(self, action: steps.Input) -> None:
        if self._loop.finished:
            raise Mismatch(say("script-game-over"))
        thinking, self._interrupting = 0.0 if self._interrupting else THINKING_SECONDS, False
        match action:
            case steps.Say(pieces):
                self._room.pause(thinking)
                for piece in pieces:
                    if isinstance(piece, str):
                        self._room.make(self._synthesise(self._voice, piece))
                    else:
                        self._room.pause(piece)
                self._room.pause(AFTERWARDS_SECONDS)
            case steps.Play(recording):
                self._room.pause(thinking)
                self._room.make(read_recording(recording))
                self._room.pause(AFTERWARDS_SECONDS)
            case steps.Type(text):
                self._loop.handle(Typed(text))
            case steps.Pause(seconds):
                self._room.pause(seconds)
            case steps.PlayOn(turns):
                self._play_on(turns)

    def _play_on(self, turns: int | None) -> None:
        tried: Counter[tuple[str, ...]] = Counter()
        confirming = False  # "Did you say 'can it fly'?" is not a question for the rule about flying
        self._let_the_game_finish()
        for _ in range(turns or MOST_TURNS):
            before = len(self._log.facts)
            turn = self._awaited()
            self._give(_answer_to(turn, [] if confirming else self._rules, tried[turn.choices]))
            self._let_the_game_finish()
            verbs = {fact.verb for fact in self._log.facts[before:]}
            if Verb.END in verbs:
                return
            if self._awaited().id != turn.id:
                confirming = Verb.CONFIRM in verbs
            tried[turn.choices] += 1
            if Verb.MOVE in verbs:
                tried.clear()
        if turns is None:
            raise Mismatch(say("script-round-never-ends", turns=MOST_TURNS))

    def _awaited(self) -> Turn:
        if self._loop.awaited is None:
            raise Mismatch(say("script-game-over"))
        return self._loop.awaited

    def _let_the_game_finish(self) -> None:
        self._room.wait_until(lambda: self._loop.awaited is not None and not (self._collector and self._collector.busy))

    def _in_voice(self, voice: steps.UseVoice, text: str) -> Sound:
        return self._load_voice(voice).synthesise(text)

    def _check(self, step: Step, must: steps.Must) -> None:
        facts = self._log.facts[self._latest_input :]
        if any(fact.shows(must.check) for fact in facts) != must.happen:
            heard, said = _last(facts, Verb.HEAR), _last(facts, Verb.SAY)
            raise Mismatch(
                say(
                    "script-mismatch",
                    check=step.source,
                    heard=say("script-nothing") if heard is None else say("script-quoted", text=heard),
                    said=say("script-nothing") if said is None else say("script-quoted", text=said),
                )
            )


def _answer_to(turn: Turn, rules: list[steps.When], attempt: int) -> steps.Say:
    """The first rule that fits; else a choice, and like a person, another when that has got nowhere."""
    for rule in rules:
        if mentions(turn.expectation.question, rule.asked):
            return rule.answer
    if not turn.choices:
        raise Mismatch(say("script-no-choices"))
    return steps.Say((turn.choices[attempt % len(turn.choices)],))


def _last(facts: list[Fact], verb: Verb) -> str | None:
    return next((fact.text for fact in reversed(facts) if fact.verb is verb), None)
