"""What a typed line or a hearing means in one turn: by the game's own sentences first, then as everyday talk."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.core.hearing import Hearing, Moment
from voicegame.core.intent import Correction, Intent
from voicegame.core.talk import NO, UNSURE, YES
from voicegame.core.writing import word_count
from voicegame.dialogue import policy
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.language.examples import OTHER
from voicegame.language.introductions import OWN_NAME
from voicegame.language.parser import ASK, Parser
from voicegame.language.questions import NEAR_QUESTION, UNKNOWN_QUESTION
from voicegame.language.words import bare

if TYPE_CHECKING:
    from voicegame.language.everyday import Guess

STOP, SMALL_TALK = Intent("stop"), Intent("small-talk")
ANY_SOUND = "sound"  # the kind of answer with which a word is taught

# A microphone also hears what is not meant for the game, and mishears. So everyday talk is asked back if its score
# times the clarity of its words reaches the first of these, and done at once if the words are clear and its score
# reaches the second.
HEARD_ANSWER, HEARD_SURE_ANSWER = 0.42, 0.75
HEARD_WISH, HEARD_SURE_WISH = 0.6, 0.85  # the game did not ask for one
CLEAR = 0.75
OPENING_WORDS = 3  # a yes or a no that comes later is asked back: "but there is no one here"
OVER_A_QUESTION = 0.45  # to prefer everyday talk to a free question that the game does not know
SHORT_GUESS = 4  # words
FEWEST_WORDS = 2  # a lone word that is none of the game's is more likely a misheard one

_HARD_TO_TAKE_BACK = ("undo", "forgot", "harder", "easier", "goal")  # moves that do not ask by themselves
_CHAT = (SMALL_TALK.name, OWN_NAME)
# These ask nothing of the game, so any talk may sound like one. They are answered at once only up to this many words.
_REMARKS = {SMALL_TALK.name: 5, UNSURE.name: 3, "stranger": 3}


@dataclass(frozen=True)
class Judge:
    parser: Parser
    played: str = ""  # the spoken words that made the move before this turn

    def typed(self, text: str) -> Verdict:
        """Whatever is typed is meant for the game, and there is no doubt about the words."""
        if introduced := self._introduction(text, typed=True):
            return introduced
        meant = self.parser.typed(text)
        # Where no question was invited, "I have it in my head" asks nothing about a head.
        is_remark = not self.parser.prompt.open_ended and self.parser.is_remark(bare(text))
        if guess := self._everyday(text, None if is_remark else meant):
            is_sentence = word_count(bare(text)) >= FEWEST_WORDS
            if guess.meaning == OTHER:
                is_aside = guess.sure and is_sentence
                return Verdict(Outcome.IGNORE, OTHER, text) if is_aside else Verdict(Outcome.RETRY, None, text)
            is_telling = is_sentence or bool(guess.meaning.slots)  # a lone "why" is a little like many a wish
            # In a longer sentence, a name that was not asked for may be a doll's.
            sure = (guess.sure or (is_telling and self._is_free(guess))) and not self._is_unasked_name(guess.meaning)
            return Verdict(Outcome.ACT if sure else Outcome.CONFIRM, guess.meaning, text)
        if meant is None or meant == UNKNOWN_QUESTION:
            return Verdict(Outcome.RETRY if text else Outcome.IGNORE, meant, text)
        return Verdict(Outcome.ACT, meant, text)

    def __call__(
        self, hearing: Hearing, moment: Moment = Moment.ASKED, *, resumed: bool = False, prompt: bool = True
    ) -> Verdict:
        """`resumed` speech may be the rest of the last sentence. `prompt` speech came right after the question."""
        verdict = self._verdict(hearing, moment, resumed=resumed, prompt=prompt)
        return replace(verdict, hearing=hearing, complete=verdict.complete or self.parser.prompt.expect == ANY_SOUND)

    def _verdict(self, hearing: Hearing, moment: Moment, *, resumed: bool, prompt: bool) -> Verdict:
        parser = self.parser
        verdict = policy.judge(hearing, parser.heard, parser.expectation)
        if verdict.outcome is Outcome.ACT and parser.is_remark(verdict.text):
            verdict = replace(verdict, outcome=Outcome.CONFIRM)
        complete = policy.is_complete(hearing, verdict, parser.unfinished)
        if resumed and self.played and not (verdict.outcome is Outcome.ACT and self.counts(verdict.intent, moment)):
            rest = policy.judge(hearing, partial(parser.rest_of, self.played), parser.expectation)
            if rest.intent:
                return replace(rest, text=f"{self.played} {rest.text}", complete=complete)
        verdict = self._unless_for_someone_else(verdict, prompt=prompt)
        if everyday := self._heard_introduction(hearing, verdict) or self._heard_everyday(
            hearing, verdict, prompt=prompt
        ):
            return replace(everyday, complete=complete or not parser.dangles(hearing.transcript))
        return replace(verdict, complete=complete)

    def counts(self, meant: Intent | None, moment: Moment) -> bool:
        if moment is Moment.EARLY:
            return meant is not None and (isinstance(meant, Correction) or meant.name not in self.parser.prompt.listen)
        return moment is Moment.ASKED or meant == STOP

    def _unless_for_someone_else(self, verdict: Verdict, *, prompt: bool) -> Verdict:
        """Questions at home pass for questions about the secret: "is dinner ready", "have you got your shoes on"."""
        meant = verdict.intent
        is_known = meant is not None and meant.name == ASK and self.parser.may_ask_a_person(verdict.text)
        guess = self.parser.everyday(verdict.text) if is_known or (meant and _is_inexact(meant)) else None
        if not guess or guess.meaning != OTHER or guess.score < OVER_A_QUESTION:
            return verdict
        if is_known:
            return replace(verdict, outcome=Outcome.CONFIRM)
        return Verdict(Outcome.IGNORE, None, verdict.text) if guess.sure or not prompt else verdict

    def _introduction(self, text: str, *, typed: bool) -> Verdict | None:
        found = self.parser.introduction(text)
        if found is None or (meant := self.parser.prompt.interpret(found.meaning)) is None:
            return None
        meant = found.meaning if meant.name == found.meaning.name else meant  # a correction stays one
        return Verdict(Outcome.ACT if typed and found.sure else Outcome.CONFIRM, meant, text)

    def _heard_introduction(self, hearing: Hearing, verdict: Verdict) -> Verdict | None:
        """A new name is in no expectation, so it comes from the transcript, and is always asked back."""
        is_lone_word = word_count(hearing.transcript) < FEWEST_WORDS
        settled = verdict.outcome is Outcome.ACT or (verdict.outcome is Outcome.CONFIRM and is_lone_word)
        if (settled and not _is_inexact(verdict.intent)) or policy.is_suspect(hearing):
            return None
        return self._introduction(hearing.transcript, typed=False)

    def _is_unasked_name(self, meant: Intent) -> bool:
        return meant.name == OWN_NAME and OWN_NAME not in self.parser.prompt.listen

    def _heard_everyday(self, hearing: Hearing, verdict: Verdict, *, prompt: bool) -> Verdict | None:
        text = hearing.transcript
        if verdict.outcome is Outcome.ACT and not _is_inexact(verdict.intent):
            return None
        if word_count(text) < FEWEST_WORDS or policy.is_suspect(hearing):
            return None
        exact = self.parser.heard(text)
        guess = self._everyday(text, exact)
        if guess is None:
            return None
        if guess.meaning == OTHER or (guess.meaning.name in _CHAT and self._is_free(guess) and not prompt):
            return Verdict(Outcome.IGNORE, None, text) if guess.sure else None
        trust = min(guess.score, 1.0) * hearing.clarity
        least, enough = (HEARD_WISH, HEARD_SURE_WISH) if self._is_free(guess) else (HEARD_ANSWER, HEARD_SURE_ANSWER)
        agreed = verdict.intent == guess.meaning or _is_inexact(verdict.intent)
        sure = guess.sure and guess.score >= enough and hearing.clarity >= CLEAR
        if exact is None and guess.meaning.name in _REMARKS and self._is_free(guess):
            sure &= word_count(text) <= _REMARKS[guess.meaning.name]
        if sure and (agreed or self._is_free(guess)) and self._leads(guess.meaning, text):
            return Verdict(Outcome.ACT, guess.meaning, text)
        is_chat = guess.meaning.name in _CHAT and self._is_free(guess)
        return Verdict(Outcome.CONFIRM, guess.meaning, text) if trust >= least and agreed and not is_chat else None

    def _leads(self, meant: Intent, text: str) -> bool:
        openings = (" ".join(text.split()[:length]) for length in range(1, OPENING_WORDS + 1))
        return meant not in (YES, NO) or meant in map(self.parser.heard, openings)

    def _everyday(self, text: str, exact: Intent | None) -> Guess | None:
        # Free questions are matched loosely, so "could it still be the robot" looks like a guess.
        maybe_no_guess = exact is not None and exact.name == "guess" and word_count(text) > SHORT_GUESS
        guess = self.parser.everyday(text) if _is_inexact(exact) or maybe_no_guess else None
        if guess and exact and maybe_no_guess:
            return guess if guess.meaning.get("figure") else replace(guess, meaning=exact, sure=False)
        if guess and (guess.meaning == UNKNOWN_QUESTION or (guess.meaning == SMALL_TALK and not guess.sure)):
            return None
        if guess and exact:
            return guess if guess.score >= OVER_A_QUESTION and guess.meaning != OTHER else None
        return guess

    def _is_free(self, guess: Guess) -> bool:
        """It changes nothing, or nothing that one word does not change back."""
        name, prompt = guess.meaning.name, self.parser.prompt
        return name in prompt.free or name not in (*prompt.listen, *_HARD_TO_TAKE_BACK)


def _is_inexact(meant: Intent | None) -> bool:
    return meant is None or meant == UNKNOWN_QUESTION or meant.name == NEAR_QUESTION
