"""What a hearing means in one turn."""

from dataclasses import dataclass, replace
from functools import partial

from voicegame.core.hearing import Hearing, Moment
from voicegame.core.intent import Correction, Intent
from voicegame.dialogue import policy
from voicegame.dialogue.policy import Outcome, Verdict
from voicegame.language.parser import Parser

STOP = Intent("stop")


@dataclass(frozen=True)
class Judge:
    parser: Parser
    played: str = ""  # the spoken words that made the move before this turn

    def __call__(self, hearing: Hearing, moment: Moment = Moment.ASKED, *, resumed: bool = False) -> Verdict:
        """`resumed` speech began so soon after the last that it may be the rest of that sentence."""
        parser = self.parser
        verdict = policy.judge(hearing, parser.heard, parser.expectation)
        complete = policy.is_complete(hearing, verdict, parser.unfinished)
        if resumed and self.played and not (verdict.outcome is Outcome.ACT and self.counts(verdict.intent, moment)):
            rest = policy.judge(hearing, partial(parser.rest_of, self.played), parser.expectation)
            verdict = replace(rest, text=f"{self.played} {rest.text}") if rest.intent else verdict
        return replace(verdict, complete=complete)

    def counts(self, meant: Intent | None, moment: Moment) -> bool:
        if moment is Moment.EARLY:
            return meant is not None and (isinstance(meant, Correction) or meant.name not in self.parser.prompt.listen)
        return moment is Moment.ASKED or meant == STOP
