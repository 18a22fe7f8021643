"""Set-ups and turns of What Am I? for tests, the prompt linter and `voicegame hear`."""

from functools import partial

from voicegame.core.game import Seat
from voicegame.core.intent import Intent
from voicegame.core.playable import Playable, Sample, SampleTurn
from voicegame.core.seats import DEFAULT_SEATS
from voicegame.core.talk import Prompt, Wishes
from voicegame.games.what_am_i import prompts, rules
from voicegame.games.what_am_i.board import ask
from voicegame.games.what_am_i.deck import BIG, NEGATED, Deck, Fact, built_in_decks

SETUPS = (
    *(Sample(DEFAULT_SEATS, {"deck": deck}) for deck in (*built_in_decks(), BIG)),
    Sample((Seat("Tiger"), Seat("Panda"))),
)


def _turn(game: Playable, wishes: Wishes, asked: tuple[str, ...] = ()) -> SampleTurn:
    match = game.new_match(wishes)
    for action in (match.game.legal(match.state)[0], rules.READY, *map(ask, asked)):
        match, _ = match.play(action)
    prompt = prompts.prompt(match.view)
    assert isinstance(prompt, Prompt)
    return SampleTurn(match.view, prompt, partial(_value, match.view.deck))


def _question(game: Playable, wishes: Wishes) -> SampleTurn:
    return _turn(game, Wishes(wishes.seed, None, {**wishes.options, "guesser": "both"}, wishes.content))


def _value(deck: Deck, meant: Intent) -> object:
    if meant.name == "guess":
        return {"guess": meant["figure"]}
    if meant.name not in ("ask", "near-question"):
        return None
    question = meant["trait"].removeprefix(NEGATED)
    yes, no = ([f for f in deck.figures if deck.fact(f, question) is fact] for fact in (Fact.YES, Fact.NO))
    return {"yes": yes, "no": no} if question == meant["trait"] else {"yes": no, "no": yes}


TURNS = {"yes-no": lambda game, wishes: _turn(game, Wishes(0), asked=("hat", "fly")), "question": _question}
