"""A typical turn of each kind that `voicegame hear` can listen in."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from voicegame.core.hearing import Expectation
from voicegame.core.intent import Intent
from voicegame.core.match import Match
from voicegame.core.talk import Prompt, Vocabulary, Wishes
from voicegame.games.color_it import COLOR_IT, choosing
from voicegame.games.color_it.dice import Dice
from voicegame.games.color_it.rules import Phase, View
from voicegame.games.what_am_i import WHAT_AM_I, rules
from voicegame.games.what_am_i.board import ask
from voicegame.games.what_am_i.deck import NEGATED, Fact
from voicegame.language.grammar import grammar_for
from voicegame.language.parser import Parser
from voicegame.language.questions import UNKNOWN_QUESTION
from voicegame.language.wording import Wording, split_sentences
from voicegame.storage.language_choice import chosen_language

KINDS = ("yes-no", "number", "color", "color-number", "question")


@dataclass(frozen=True)
class SampleTurn:
    expectation: Expectation
    parse: Callable[[str], Intent | None]
    parse_typed: Callable[[str], Intent | None]
    unfinished: Callable[[str], bool]

    def value(self, meant: Intent | None) -> object:
        """The intent as `hear` prints it, the same in every language."""
        if meant is None or meant == UNKNOWN_QUESTION:
            return None
        match meant.name:
            case "guess":
                return {"guess": meant["figure"]}
            case "ask" | "near-question":
                deck = _what_am_i().view.deck
                question = meant["trait"].removeprefix(NEGATED)
                yes, no = ([f for f in deck.figures if deck.fact(f, question) is fact] for fact in (Fact.YES, Fact.NO))
                return {"yes": yes, "no": no} if question == meant["trait"] else {"yes": no, "no": yes}
            case "pick":
                return " ".join(value for _, value in meant.slots)
        return meant.name


def turn_of_kind(kind: str, language: str | None) -> SampleTurn:
    return _turn(*_prompt_of_kind(kind), language)


def question_turn(wishes: Wishes, language: str) -> SampleTurn:
    """The player's first question about the deck that is wished for."""
    view = _ready(wishes).view
    asked = WHAT_AM_I.talk.prompt(view)
    assert isinstance(asked, Prompt)
    return _turn(asked, WHAT_AM_I.talk.vocabulary(view), language)


def _turn(prompt: Prompt, vocabulary: Vocabulary, language: str | None) -> SampleTurn:
    wording = Wording(chosen_language(language))
    question = split_sentences(wording.spoken(prompt.question, times_said=1))[-1]
    parser = Parser(grammar_for(wording, vocabulary), prompt, question)
    return SampleTurn(parser.expectation, parser.heard, parser.typed, parser.unfinished)


@cache
def _what_am_i() -> Match:
    return _ready(Wishes(seed=0))


def _ready(wishes: Wishes) -> Match:
    match = WHAT_AM_I.new_match(wishes)
    match, _ = match.play(match.game.legal(match.state)[0])
    return match.play(rules.READY)[0]


def _color_it(kind: str) -> Prompt:
    """On a white house, where each color fits each number."""
    variant, dice = ("1", Dice(("red", "green"), (3,))) if kind == "color" else ("2", Dice(("red", "green"), (3, 5)))
    view = _color_it_view(variant)
    view = replace(view, phase=Phase.COLOR, dice=dice, waiting=(0,))
    asked = choosing.next_step(view, {"color": "red"} if kind == "number" else {})
    assert isinstance(asked, Prompt) and asked.expect == kind
    return asked


def _color_it_view(variant: str) -> View:
    view: View = COLOR_IT.new_match(Wishes(0, options={"variant": variant, "sheet": "house"})).view
    return view


def _prompt_of_kind(kind: str) -> tuple[Prompt, Vocabulary]:
    if kind not in ("yes-no", "question"):
        return _color_it(kind), COLOR_IT.talk.vocabulary(_color_it_view("1"))
    match = _what_am_i()
    for question in ("hat", "fly") if kind == "yes-no" else ():
        match, _ = match.play(ask(question))
    asked = WHAT_AM_I.talk.prompt(match.view)
    assert isinstance(asked, Prompt)
    return asked, WHAT_AM_I.talk.vocabulary(match.view)
