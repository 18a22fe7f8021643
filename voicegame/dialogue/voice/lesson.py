"""The game in which a player says each word in their own way. It is a side question, so the game behind it waits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voicegame.core.hearing import Hearing, Take, Taught
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.settings import Settings
from voicegame.core.talk import NO, YES, YES_OR_NO, Choice, Response
from voicegame.dialogue import adjusting
from voicegame.dialogue.judge import ANY_SOUND, STOP
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.dialogue.repair import Exclusive
from voicegame.dialogue.voice.known import Consent, KnownVoices, Teach
from voicegame.language.parser import Parser
from voicegame.language.wording import Wording
from voicegame.language.words import lexicon

TAKES = 3  # of a sound that the recogniser does not know as the word
MOST_MISSES = 3  # at one word or question
MOST_LEFT_OUT = 3  # words in a row, by silence or misses; then the player has gone, or has no more sounds
WORD_SECONDS, CONSENT_SECONDS = 8.0, 20.0  # of silence, before moving on

SKIP, AGAIN, BACK = map(Intent, ("word-skip", "word-again", "word-back"))
_STEERING = (
    Choice(SKIP, say("word-skip")),
    Choice(AGAIN, say("voice-word-again")),
    Choice(BACK, say("voice-word-back")),
    Choice(STOP, say("voice-word-stop")),
)
_USUAL = ("repeat", "pause", "continue", "goodbye")  # commands that work as they always do
# Anything else that is said aloud is the player's sound for the word.
_OBEYED_ALOUD = (*(choice.intent.name for choice in _STEERING), "help", "pause", "goodbye")


@dataclass(frozen=True, kw_only=True)
class Step(Exclusive):
    """One question of the lesson. Where these give None, the input is understood as in any other turn."""

    hear: Callable[[Verdict, Hearing, Parser], Response | None]
    typed: Callable[[str], Response | None] = lambda text: None
    silence: Callable[[], Response]
    seconds: float  # until `silence`
    held: tuple[Taught, ...] = ()  # takes to hear the answer by, which are not stored


@dataclass(frozen=True)
class Lesson:
    player: str
    words: tuple[str, ...]  # yes and no come first
    voices: KnownVoices
    wording: Wording
    reminder: Sequence[Message]  # of the game's question, for afterwards
    by_keys: bool = False
    consented: bool = False  # until then, nothing leaves this object
    done: tuple[Taught, ...] = ()
    at: int = 0  # the word
    takes: tuple[Take, ...] = ()  # of that word
    misses: int = 0
    left_out: int = 0

    def consent(self) -> Step:
        """A player whose yes the game does not know teaches yes and no first, and is then asked again."""
        declined = Response([say("voice-declined"), *self.reminder])

        def answer(heard: Intent) -> Response | None:
            if heard == YES:
                return self._begin()
            return declined if heard in (NO, STOP) else _other(heard, say("voice-consent-help"), step)

        def hear(verdict: Verdict, hearing: Hearing, parser: Parser) -> Response | None:
            if _is_plain(verdict, hearing, parser):
                return None
            if verdict.outcome is Outcome.IGNORE and (hearing.amid_talk or self.voices.flaw(hearing)):
                return None
            if not self.at:
                return replace(self, misses=0)._ask(say("voice-yes-no-first"), say("voice-any-sound"))
            if self.misses + 1 == MOST_MISSES:
                return self._end()
            return Response([say("retry")], then=replace(self, misses=self.misses + 1).consent())

        step = Step(
            say("voice-consent"),
            "yes-no",
            ("yes", "no"),
            YES_OR_NO,
            answer,
            topic="offer",
            is_likely=lambda heard: False,  # leaning towards them would make a yes or a no of any sound
            hear=hear,
            silence=self._end,
            seconds=CONSENT_SECONDS,
            held=self.done,
        )
        return step

    @property
    def _open_words(self) -> tuple[str, ...]:
        return self.words if self.consented else self.words[: len(YES_OR_NO)]

    def _begin(self) -> Response:
        how = [say("voice-begin"), *([] if self.at else [say("voice-any-sound")]), say("voice-stay-quiet")]
        first = next(at for at, word in enumerate(self.words) if word not in (each.text for each in self.done))
        lesson = replace(self, consented=True, left_out=0)
        asking = lesson._go_to(first, *how, *([say("voice-keys")] if self.by_keys else []))
        return replace(asking, do=[Consent(self.player), *(Teach(self.player, each) for each in self.done)])

    def _end(self) -> Response:
        outcome = say("voice-done", count=len(self.done)) if self.consented else say("voice-nothing-kept")
        return Response([outcome, *self.reminder])

    def _go_to(self, at: int, *before: Message) -> Response:
        lesson = replace(self, at=at, takes=(), misses=0)
        if at < len(self._open_words):
            return lesson._ask(*before)
        after = lesson._end() if self.consented else Response(then=lesson.consent())
        return replace(after, say=[*before, *after.say])

    def _ask(self, *before: Message) -> Response:
        # The word comes last, since children repeat the last thing that they hear.
        word = say("quoted", words=self.words[self.at])
        question = say("voice-say", word=word)
        if self.takes:
            question = say("voice-say-again" if len(self.takes) + 1 < TAKES else "voice-say-last", word=word)
        elif self.misses or not self.at:
            question = say("voice-say-plainly", word=word)

        def answer(heard: Intent) -> Response | None:
            if heard == SKIP:
                return self._go_to(self.at + 1, say("never-mind"))
            if heard == AGAIN:
                return self._go_to(self.at)
            if heard == BACK or heard.name == "undo":
                return self._go_to(max(0, self.at - 1))
            return self._end() if heard == STOP else _other(heard, say("voice-help"), step)

        step = Step(
            question,
            ANY_SOUND,
            (SKIP.name, AGAIN.name, BACK.name),
            _STEERING,
            answer,
            is_likely=lambda heard: False,
            hear=self._hear,
            typed=self._typed,
            silence=self._leave_out,
            seconds=WORD_SECONDS,
        )
        return Response(before, then=step)

    def _typed(self, text: str) -> Response | None:
        """A word of the lesson goes there. One that also steers it needs "learn" in front."""
        steering = [*(choice.phrase for choice in _STEERING), say("page-say-help")]
        steers = any(self._same(text, self.wording.text(phrase)) for phrase in steering)
        for at, word in enumerate(self._open_words):
            learn_it = self.wording.text(say("voice-learn-word", word=word))
            if self._same(text, learn_it) or (self._same(text, word) and not steers):
                return replace(self, left_out=0)._go_to(at)
        return None

    def _hear(self, verdict: Verdict, hearing: Hearing, parser: Parser) -> Response | None:
        word, meant = self.words[self.at], verdict.intent
        steers = meant and meant.name in _OBEYED_ALOUD and meant != parser.heard(word)
        if steers and _is_plain(verdict, hearing, parser):
            return None
        if flaw := self.voices.flaw(hearing):
            return self._miss(flaw)
        assert hearing.take
        understood, other = self._same(hearing.transcript, word), self._too_alike(hearing.take)
        if understood and other and other in (each.text for each in self.done if len(each.takes) == 1):
            # The recogniser tells these two apart by itself, and a take would only blur that.
            return replace(self, left_out=0)._go_to(self.at + 1, say("voice-learned"))
        if other:
            return self._miss(say("voice-too-alike", other=say("quoted", words=other)))
        if understood and not self.takes:
            return self._learned((hearing.take,))
        if self.takes and not any(self.voices.agree(hearing.take, each) for each in self.takes):
            # Of two that differ, either may be the slip, and a player who changed their sound means the newer.
            kept = self.takes if len(self.takes) > 1 else (hearing.take,)
            return replace(self, takes=kept)._miss(say("voice-differs"))
        takes = (*self.takes, hearing.take)
        return self._learned(takes) if len(takes) == TAKES else replace(self, takes=takes)._ask()

    def _too_alike(self, take: Take) -> str | None:
        stored = self.voices.taught(self.player, self.wording.code)
        others = {each.text: each.takes for each in (*stored, *self.done)}
        rivals = (text for text in others if not self._same(text, self.words[self.at]))
        return next((text for text in rivals if self.voices.too_alike([take], others[text])), None)

    def _learned(self, takes: tuple[Take, ...]) -> Response:
        taught = Taught(self.words[self.at], takes)
        done = (*(each for each in self.done if each.text != taught.text), taught)
        following = replace(self, done=done, left_out=0)._go_to(self.at + 1, say("voice-learned"))
        return replace(following, do=[Teach(self.player, taught)] if self.consented else [])

    def _miss(self, why: Message) -> Response:
        lesson = replace(self, misses=self.misses + 1)
        return lesson._ask(why) if lesson.misses <= MOST_MISSES else lesson._leave_out()

    def _leave_out(self) -> Response:
        lesson = replace(self, left_out=self.left_out + 1)
        if lesson.left_out >= MOST_LEFT_OUT or not self.consented:
            return lesson._end()
        return lesson._go_to(self.at + 1, say("voice-left-out"))

    def _same(self, one: str, other: str) -> bool:
        words = lexicon(self.wording.code).words
        return words(one) == words(other)


def _is_plain(verdict: Verdict, hearing: Hearing, parser: Parser) -> bool:
    """Understood in the recogniser's own words. Leaning towards the answers, it makes "no" of "mooba"."""
    in_own_words = verdict.text == hearing.transcript or verdict.intent == parser.heard(hearing.transcript)
    return verdict.outcome is Outcome.ACT and in_own_words


def _other(heard: Intent, help_text: Message, step: Step) -> Response | None:
    """No command reaches the game that waits."""
    if heard.name in _USUAL or adjusting.respond(heard, Settings()):
        return None
    return Response([help_text], then=step)
