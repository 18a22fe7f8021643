"""Offers the choices one by one, to a player who has taught the game little more than a yes and a no."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.hearing import Hearing, Taught
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.talk import NO, YES, YES_OR_NO, Prompt, Response, Vocabulary
from voicegame.dialogue.effects import Quit
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.repair import Aside
from voicegame.dialogue.voice.known import KnownVoices
from voicegame.language.grammar import grammar_for
from voicegame.language.parser import parser_for
from voicegame.language.wording import Wording

_TAKES_A_YES = ("yes-no", "roll")  # kinds of question
_WAITS = ("done", "rest")  # nothing is to be chosen: the game waits until the player is ready


class YesNoPlay:
    """On from the start if yes and no are all that the player taught. With more words, once they are stuck."""

    def __init__(self, voices: KnownVoices | None = None) -> None:
        self._voices = voices
        self._on: dict[str, bool] = {}  # by player

    def is_on(self, flow: Flow, wording: Wording) -> bool:
        yes_and_no, others = self._taught(flow, wording)
        return bool(yes_and_no) and self._on.get(flow.player, not others)

    def ask(self, flow: Flow, wording: Wording) -> tuple[Flow, list[Message]]:
        """The flow with the first offer in front, if one is called for, and what to say before that."""
        prompt = flow.prompt
        if not (_needs_words(prompt) and self.is_on(flow, wording)):
            return flow, []
        if prompt.expect in _WAITS:
            return flow.asking(_waiting(flow)), []
        parser = parser_for(wording, flow.vocabulary, prompt, "")
        meanings = (parser.heard(each.text) for each in self._taught(flow, wording)[1])
        if any(meant and meant.name in prompt.listen and prompt.is_likely(meant) for meant in meanings):
            return flow, []
        return flow.asking(_one_by_one(_offers(flow))), [prompt.question]

    def is_stuck(self, flow: Flow, wording: Wording, hearing: Hearing | None = None) -> bool:
        """At a question that needs other words, they said their yes or no, or nothing. Offers follow."""
        yes_and_no, _ = self._taught(flow, wording)
        if not (self._voices and yes_and_no and _needs_words(flow.prompt)):
            return False
        takes = (take for each in yes_and_no for take in each.takes)
        if hearing and not (hearing.take and any(self._voices.agree(hearing.take, take) for take in takes)):
            return False
        self._on[flow.player] = True
        return self.ask(flow, wording)[0] is not flow

    def note(self, flow: Flow, meant: Intent, hearing: Hearing) -> None:
        """A player who is understood in words that they never taught needs no offers."""
        if flow.main and meant.name in flow.main.listen and meant not in (YES, NO) and not hearing.is_taught:
            self._on[flow.player] = False

    def _taught(self, flow: Flow, wording: Wording) -> tuple[list[Taught], list[Taught]]:
        """Their yes and no, if they taught both, and their other words."""
        taught = self._voices.taught(flow.player, wording.code) if self._voices else ()
        if not taught:
            return [], []
        grammar = grammar_for(wording, Vocabulary("common"))
        meanings = [{YES, NO}.intersection(grammar.match(grammar.lexicon.words(each.text))) for each in taught]
        if set().union(*meanings) != {YES, NO}:
            return [], list(taught)
        pairs = list(zip(taught, meanings, strict=True))
        return [each for each, found in pairs if found], [each for each, found in pairs if not found]


def _needs_words(prompt: Prompt) -> bool:
    is_own = isinstance(prompt, Aside)  # the dialogue's own questions take a yes, or any sound
    return not is_own and prompt.expect not in _TAKES_A_YES


def _accepted(flow: Flow, meant: Intent) -> Response:
    return replace(flow.respond(meant), confirm=None, confirmed=True)


def _waiting(flow: Flow) -> Prompt:
    prompt = flow.prompt
    answers = {YES: _accepted(flow, prompt.choices[0].intent)}
    waiting = Aside(say("yes-no-ready"), prompt.expect, ("yes",), YES_OR_NO[:1], answers.get, context=prompt.context)
    return replace(waiting, asleep=prompt.asleep, patience=prompt.patience)


def _offers(flow: Flow) -> list[tuple[Message, Response]]:
    """After the choices come the commands that nobody can do without."""
    prompt, offers = flow.prompt, []
    for number, choice in enumerate(prompt.offers or prompt.choices):
        words = say("quoted", words=choice.phrase)
        question = say("yes-no-next", words=words) if number else say("yes-no-offer", words=words, expect=prompt.expect)
        offers.append((question, _accepted(flow, choice.intent)))
    if flow.earlier:
        offers.append((say("yes-no-undo"), _accepted(flow.asking(None), Intent("undo"))))
    return [*offers, (say("confirm-goodbye"), Response(do=[Quit()]))]


def _one_by_one(offers: Sequence[tuple[Message, Response]]) -> Prompt:
    """After the last no, the game's own question comes round again."""
    (question, accepted), *rest = offers
    answers = {YES: accepted, NO: Response(then=_one_by_one(rest) if rest else None)}
    return Aside(question, "yes-no", ("yes", "no"), YES_OR_NO, answers.get, topic="offer")
