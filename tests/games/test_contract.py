"""What every game promises, in every way that it can be set up."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame.core.game import Action, RoundEnded, Seat
from voicegame.core.match import Match
from voicegame.core.message import Problem
from voicegame.core.talk import Prompt, Wishes
from voicegame.games import GAMES
from voicegame.games.color_it.sheet import SHEETS
from voicegame.language.grammar import grammar_for
from voicegame.language.parser import Parser
from voicegame.language.wording import Wording

MOST_MOVES = 3000


def seats(pattern):
    return tuple(Seat(f"{'computer' if kind == 'c' else 'Kim'} {n}", kind == "c") for n, kind in enumerate(pattern))


TABLES = [
    *(
        (game.id, "".join("pc"[seat.is_bot] for seat in sample.seats), sample.options)
        for game in GAMES.values()
        for sample in game.samples
    ),
    *(("what-am-i", pattern, {}) for pattern in ("cp", "ppppc")),
    *(("what-am-i", "pc", {"level": level, "deck": deck}) for level, deck in (("easy", "animals"), ("best", "mixed"))),
    *(("what-am-i", "ppc", {"guesser": guesser, "size": "small"}) for guesser in ("people", "computer")),
] + [
    ("color-it", pattern, {"variant": variant, "sheet": sheet})
    for variant in "12"
    for sheet in SHEETS
    for pattern in ("p", "pc", "cpp", "pcpc")
]
TABLES += [("color-it", "cpp", {"variant": variant, "paper": "on", "length": "quick"}) for variant in "12"]

every_table = pytest.mark.parametrize("table", TABLES, ids=lambda t: "-".join((t[0], t[1], *t[2].values())))
seeds = given(seed=st.integers(0, 2**32))


def random_play(table, seed):
    """Each position of a game in which everyone moves at random, with the events that led to it."""
    game, pattern, options = table
    match = GAMES[game].new_match(Wishes(seed, seats(pattern), options))
    random, events = Random(seed), ()
    for _ in range(MOST_MOVES):
        yield match, events
        if match.is_over:
            return
        legal = match.game.legal(match.state)
        # Giving up and changing a preference are legal nearly everywhere, and would crowd out real play.
        weights = [0.02 if action.verb in ("forgot", "start-again", "prefer") else 1 for action in legal]
        match, events = match.play(match.chance() or random.choices(legal, weights)[0])
    pytest.fail("The game did not end")


@every_table
@settings(max_examples=3)
@seeds
def test_every_game_ends_and_its_log_replays(table, seed):
    positions = list(random_play(table, seed))
    last = positions[-1][0]
    assert sum(isinstance(event, RoundEnded) for _, events in positions for event in events) == 1
    assert Match.replay(last.game, last.setup, last.seed, last.moves).state == last.state


@every_table
@settings(max_examples=2)
@seeds
def test_illegal_actions_are_refused_with_a_reason_and_change_nothing(table, seed):
    matches = [match for match, _ in random_play(table, seed)]
    seen = sorted({action for match in matches for action in match.game.legal(match.state)}, key=str)
    random, reasons = Random(seed), {}
    for match in random.sample(matches, min(len(matches), 20)):
        legal, before = set(match.game.legal(match.state)), repr(match.state)
        broken = [Action(verb, args) for verb in {a.verb for a in seen} for args in ((), ("?",), ("?",) * 3)]
        for action in [*random.sample(seen, min(len(seen), 40)), *broken, Action("fly")]:
            if action in legal:
                assert match.game.refusal(match.state, action) is None
                continue
            with pytest.raises(Problem) as refusal:
                match.play(action)
            reasons[repr(refusal.value.message)] = refusal.value.message
        assert repr(match.state) == before
    assert all(map(Wording("en").spoken, reasons.values()))


@every_table
@settings(max_examples=2)
@seeds
def test_bots_move_legally_and_every_event_has_words(table, seed):
    playable = GAMES[table[0]]
    for match, events in random_play(table, seed):
        for event in events:
            lines = [Wording("en").spoken(message) for message in playable.talk.narrate(event, match.view)]
            assert lines and all(lines), event
        if match.mover is not None and match.setup.seats[match.mover].is_bot:
            assert playable.bot(match.view, Random(seed)) in match.game.legal(match.state)


@every_table
@settings(max_examples=2)
@seeds
def test_every_choice_is_understood_and_moves_the_game_on(table, seed):
    talk, wording = GAMES[table[0]].talk, Wording("en")
    matches = [m for m, _ in random_play(table, seed) if m.is_over or m.mover in m.setup.people]
    for match in Random(seed).sample(matches, min(len(matches), 12)):
        prompt = talk.prompt(match.view)
        if not isinstance(prompt, Prompt):
            continue
        parser = Parser(grammar_for(wording, talk.vocabulary(match.view)), prompt)
        assert prompt.choices
        for choice in prompt.choices:
            assert parser.heard(wording.text(choice.phrase)) == choice.intent
            response = prompt.answer(choice.intent)
            assert response.do or response.then
            for action in response.do[:1]:
                assert not isinstance(action, Action) or action in match.game.legal(match.state)


@pytest.mark.parametrize("table", [t for t in TABLES if t[0] == "what-am-i" and "c" in t[1]], ids=str)
@settings(max_examples=4)
@seeds
def test_another_secret_gives_the_same_view_and_the_same_bot_move(table, seed):
    playable = GAMES[table[0]]
    for match, _ in random_play(table, seed):
        for secret in match.view.deck.figures:
            other = match.game.view(replace(match.state, secret=secret))
            assert other == match.view
            if match.mover is not None and match.setup.seats[match.mover].is_bot:
                assert playable.bot(other, Random(seed)) == playable.bot(match.view, Random(seed))


def test_the_dealt_secret_leaves_no_trace_in_the_view_or_the_public_move():
    game = GAMES["what-am-i"]
    start = game.new_match(Wishes(seed=1))
    deals = game.rules.legal(start.state)
    assert len(deals) == 12
    assert len({repr(start.play(deal)[0].view) for deal in deals}) == 1
    assert {game.rules.public(deal) for deal in deals} == {"deal"}


@every_table
def test_the_view_is_the_same_whatever_the_seed(table):
    """Otherwise a bot could work out the secret, or the dice to come."""
    game, pattern, options = table
    start = GAMES[game].new_match(Wishes(123456789, seats(pattern), options))
    other = Match.replay(start.game, start.setup, seed=987654321)
    assert "123456789" not in repr(start.view)
    assert repr(other.view) == repr(start.view)
