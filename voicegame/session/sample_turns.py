"""A typical turn of each kind, to hear recordings in."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from voicegame.core.hearing import Expectation, Taught
from voicegame.core.intent import Intent
from voicegame.core.talk import Wishes
from voicegame.dialogue.judge import Judge
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.dialogue.taught import expectation_with
from voicegame.games import GAMES
from voicegame.language.examples import OTHER
from voicegame.language.parser import Parser, parser_for
from voicegame.language.questions import NEAR_QUESTION, UNKNOWN_QUESTION
from voicegame.language.wording import Wording, split_sentences

KINDS = {kind: game for game in GAMES.values() for kind in game.sample_turns}


@dataclass(frozen=True)
class HeardTurn:
    parser: Parser
    games_value: Callable[[Intent], object]
    taught: tuple[Taught, ...] = ()

    @cached_property
    def expectation(self) -> Expectation:
        return expectation_with(self.parser, self.taught)

    @property
    def judge(self) -> Judge:
        return Judge(self.parser)

    def typed(self, text: str) -> Verdict:
        return offered_if_near(self.judge.typed(text))

    def value(self, meant: Intent | None) -> object:
        """The intent as `hear` prints it, the same in every language."""
        return None if meant is None or meant in (UNKNOWN_QUESTION, OTHER) else self.games_value(meant) or meant.name


def offered_if_near(verdict: Verdict) -> Verdict:
    is_near = verdict.intent is not None and verdict.intent.name == NEAR_QUESTION
    return replace(verdict, outcome=Outcome.CONFIRM) if is_near else verdict


def turn_of_kind(kind: str, language: str, wishes: Wishes | None = None) -> HeardTurn:
    game, wording = KINDS[kind], Wording(language)
    sample = game.sample_turns[kind](game, wishes or Wishes(0))
    question = split_sentences(wording.spoken(sample.prompt.question, times_said=1))[-1]
    return HeardTurn(parser_for(wording, game.talk.vocabulary(sample.view), sample.prompt, question), sample.value)
