"""Offers the choices one by one, to a player who has taught the game little more than a yes and a no."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicegame.core.hearing import Hearing, Take, Taught
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.talk import NO, YES, YES_OR_NO, Prompt, Response, Vocabulary
from voicegame.dialogue.effects import Quit
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.judge import ANY_SOUND
from voicegame.dialogue.repair import Aside
from voicegame.dialogue.voice.known import KnownVoices
from voicegame.language.grammar import grammar_for
from voicegame.language.parser import parser_for
from voicegame.language.wording import Wording

_TAKES_A_YES = ("yes-no", "roll", ANY_SOUND)  # kinds of question
_WAITS = ("done", "rest")  # nothing is to be chosen: the game waits until the player is ready


class _Words(NamedTuple):
    yes_and_no: list[Take]
    others: list[str]


class _Waiting(Aside):
    pass


class YesNoPlay:
    """On from the start if yes and no are all that the player taught. With more words, once they are stuck."""

    def __init__(self, voices: KnownVoices | None = None) -> None:
        self._voices = voices
        self._on: dict[str, bool] = {}  # by player

    def is_on(self, flow: Flow, wording: Wording) -> bool:
        return any(self._on.get(flow.player, not each.others) for each in self._words(flow, wording))

    def ask(self, flow: Flow, wording: Wording) -> tuple[Flow, list[Message]]:
        """The flow with the first offer in front, if one is called for, and what to say before that."""
        prompt = flow.prompt
        if not (_needs_words(prompt) and self.is_on(flow, wording)):
            return flow, []
        if prompt.expect in _WAITS:
            return flow.asking(_waiting(flow)), []
        parser = parser_for(wording, flow.vocabulary, prompt, "")
        meanings = (parser.heard(text) for each in self._words(flow, wording) for text in each.others)
        if any(meant and meant.name in prompt.listen and prompt.is_likely(meant) for meant in meanings):
            return flow, []
        return flow.asking(_one_by_one(_offers(flow), flow)), [prompt.question]

    def is_stuck(self, flow: Flow, wording: Wording, hearing: Hearing | None = None) -> bool:
        """At a question that needs other words, they said their yes or no, or nothing. Offers follow."""
        takes = [take for each in self._words(flow, wording) for take in each.yes_and_no]
        if not (self._voices and takes and _needs_words(flow.prompt)):
            return False
        if hearing and not (hearing.take and any(self._voices.agree(hearing.take, take) for take in takes)):
            return False
        self._on[flow.player] = True
        return self.ask(flow, wording)[0] is not flow

    def note(self, flow: Flow, meant: Intent, hearing: Hearing) -> None:
        """A player who is understood in words that they never taught needs no offers."""
        if flow.main and meant.name in flow.main.listen and meant not in (YES, NO) and not hearing.is_taught:
            self._on[flow.player] = False

    def _words(self, flow: Flow, wording: Wording) -> list[_Words]:
        """Of each player who may be speaking, and has taught both yes and no."""
        if self._voices is None:
            return []
        taught = (self._voices.taught(name, wording.code) for name in self._voices.speakers(flow.prompt, flow.player))
        return [words for each in taught if each and (words := _sorted_out(each, wording))]


def _sorted_out(taught: Sequence[Taught], wording: Wording) -> _Words | None:
    grammar = grammar_for(wording, Vocabulary("common"))
    meanings = {each.text: {YES, NO}.intersection(grammar.match(grammar.lexicon.words(each.text))) for each in taught}
    takes = [take for each in taught if meanings[each.text] for take in each.takes]
    others = [text for text in meanings if not meanings[text]]
    return _Words(takes, others) if set().union(*meanings.values()) == {YES, NO} else None


def _needs_words(prompt: Prompt) -> bool:
    return prompt.expect not in _TAKES_A_YES and not isinstance(prompt, _Waiting)


def _accepted(flow: Flow, meant: Intent) -> Response:
    return replace(flow.respond(meant), confirm=None, confirmed=True)


def _waiting(flow: Flow) -> Prompt:
    prompt = flow.prompt
    answers = {YES: _accepted(flow, prompt.choices[0].intent)}
    waiting = _Waiting(say("yes-no-ready"), prompt.expect, ("yes",), YES_OR_NO[:1], answers.get, context=prompt.context)
    return replace(waiting, asleep=prompt.asleep, anyone=prompt.anyone, patience=prompt.patience)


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


def _one_by_one(offers: Sequence[tuple[Message, Response]], flow: Flow) -> Prompt:
    """After the last no, the question itself comes round again."""
    (question, accepted), *rest = offers
    answers = {YES: accepted, NO: Response(then=_one_by_one(rest, flow) if rest else flow.aside)}
    return Aside(question, "yes-no", ("yes", "no"), YES_OR_NO, answers.get, topic="offer", anyone=flow.prompt.anyone)
