"""The seven rules, and kindness about mistakes, as a player meets them."""

from itertools import combinations

import pytest
from table_talk import Chat

from voicegame.core.game import Action
from voicegame.core.match import Match
from voicegame.core.talk import Wishes
from voicegame.games.what_am_i import GAME as WHAT_AM_I
from voicegame.games.what_am_i import rules
from voicegame.games.what_am_i.board import ask, guess
from voicegame.games.what_am_i.deck import Deck, Fact

SETUP = WHAT_AM_I.new_match(Wishes(seed=0)).setup
DECK = Deck.from_content(SETUP.content)


def played(secret, *actions):
    match = Match.replay(WHAT_AM_I.rules, SETUP, seed=0)
    for action in (Action("deal", (secret,)), rules.READY, *actions):
        match, _ = match.play(action)
    return match


def test_an_answer_closes_the_windows_that_it_rules_out_and_passes_the_turn():
    match = played("wizard", ask("hat"))
    assert match.view.open(0) == ("cowboy", "wizard", "snowman")
    assert len(match.view.open(1)) == 12
    assert match.mover == 1


def test_a_wrong_guess_closes_one_window_and_does_not_lose():
    match = played("wizard", guess("robot"))
    assert set(DECK.figures) - set(match.view.open(0)) == {"robot"}
    assert not match.is_over and match.mover == 1


def test_one_window_left_still_takes_a_guess():
    match = played("banana", ask("food"), ask("hat"), rules.NO)
    assert match.view.open(0) == ("banana",) and not match.is_over
    assert match.play(guess("banana"))[0].view.winners == (0,)


@pytest.mark.parametrize("secret", ["dragon", "cowboy"])
def test_it_depends_stays_open_for_either_answer(secret):
    assert "wizard" in played(secret, ask("fly")).view.open(0)


def test_a_fact_that_depends_is_answered_as_most_figures_would():
    assert DECK.fact("wizard", "fly") is Fact.DEPENDS
    assert played("wizard", ask("fly")).view == played("banana", ask("fly")).view
    assert "wizard" in played("wizard", ask("fly")).view.open(0)


def test_i_dont_know_closes_nothing_and_the_asker_asks_again():
    match = played("wizard", ask("hat"), ask("fly"), rules.UNSURE)
    assert len(match.view.open(1)) == 12 and match.mover == 1
    assert ask("fly") not in match.game.legal(match.state)


def test_a_simple_question_tells_any_two_figures_apart():
    for one, other in combinations(DECK.figures, 2):
        facts = ({DECK.fact(one, q), DECK.fact(other, q)} for q, trait in DECK.traits.items() if trait.simple)
        assert {Fact.YES, Fact.NO} in facts, (one, other)


def stall_and_answer(chat, mine, lie_at=None):
    """Asks harmless questions and answers for `mine`, until the round ends or no figure fits."""
    fillers = iter(["is it yellow", "can you eat it", "does it have a trunk", "can it breathe fire", "is it cold"])
    answers = 0
    while not chat.ends and chat.turn.expect != "figure":
        seat, action = chat.moves[-1]
        verb, _, about = action.partition(" ")
        if chat.turn.expect == "question":
            chat.type(next(fillers, "has it got wheels"))
        elif seat != "computer":
            chat.type("yes")
        else:
            truth = about == mine if verb == "guess" else DECK.fact(mine, about) is Fact.YES
            chat.type("yes" if truth != (answers == lie_at) else "no")
            answers += 1


@pytest.mark.parametrize("mine", DECK.figures)
def test_the_computer_finds_an_honest_players_figure(mine):
    chat = Chat()
    stall_and_answer(chat, mine)
    assert chat.ends == [("computer",)]
    assert "Mine was" in chat.said


def test_a_wrong_answer_is_named_kindly_and_play_goes_on():
    chat = Chat()
    stall_and_answer(chat, "elephant", lie_at=0)
    assert "Which one is yours?" in chat.said
    assert "for the elephant I'd say" in chat.type("it was the elephant")
    assert chat.turn.choices == ("go on", "start again")
    assert "elephant" not in chat.moves[-1][1]
    chat.type("go on")
    assert chat.turn.expect == "question" and not chat.ends


def test_after_a_wrong_answer_the_player_may_start_again():
    chat = Chat()
    stall_and_answer(chat, "elephant", lie_at=0)
    assert "New round" in chat.type("elephant", "start again")
    assert chat.ends == [()]


def test_forgetting_starts_again_without_losing():
    chat = Chat()
    assert "New round" in chat.type("yes", "can it fly", "I forgot mine")
    assert chat.ends == [()]
    assert "Nobody has won" in chat.type("score")


def test_rounds_are_counted_and_the_starter_alternates():
    chat = Chat()
    chat.play_to_end()
    assert "one round" in chat.said or "won 1" in chat.said
    chat.type("yes", "yes")
    assert chat.moves[-1][0] == "computer"


def test_a_repeated_question_or_a_closed_window_costs_no_turn():
    chat = Chat()
    chat.type("yes", "does it have a hat", "no")
    closed = "robot" if "Yes, it does" in " ".join(chat.transcript) else "cowboy"
    moves = len(chat.moves)
    assert "You know that one already" in chat.type("is he wearing a hat")
    assert f"It can't be the {closed}" in chat.type(closed)
    assert len(chat.moves) == moves and chat.turn.expect == "question"


def test_a_secret_said_aloud_is_not_used():
    quiet, loud = Chat(), Chat()
    quiet.type("yes", "can it fly")
    loud.type("the penguin", "can it fly")
    assert quiet.moves == loud.moves
