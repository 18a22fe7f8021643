from fractions import Fraction
from functools import cache
from random import Random

import pytest

from voicegame.core.talk import Wishes
from voicegame.games.what_am_i import GAME as WHAT_AM_I
from voicegame.games.what_am_i import bot, rules, solver
from voicegame.games.what_am_i.board import Phase, guess
from voicegame.games.what_am_i.deck import Fact


def should_guess(mine, theirs):
    return mine == 1 or solver.after_guess(mine, theirs) > solver.after_split(mine, mine // 2, theirs)


def test_with_best_play_the_starter_wins_two_rounds_in_three():
    assert solver.winning_chance(12, 12) == Fraction(2, 3)


@pytest.mark.parametrize("theirs", range(1, 13))
@pytest.mark.parametrize("mine", range(1, 13))
def test_best_play_is_to_guess_with_three_or_against_two_and_otherwise_to_halve(mine, theirs):
    guesses = mine <= 3 or theirs <= 2
    chance = solver.after_guess(mine, theirs) if guesses else solver.after_split(mine, mine // 2, theirs)
    assert should_guess(mine, theirs) == guesses
    assert chance == solver.winning_chance(mine, theirs)


def test_the_solver_takes_a_hundred_figures():
    moves = [solver.after_guess(100, 100), *(solver.after_split(100, part, 100) for part in range(1, 51))]
    assert Fraction(1, 2) < solver.winning_chance(100, 100) == max(moves) < 1
    assert solver.winning_chance(100, 1) == Fraction(1, 100)


def test_best_play_against_halving_to_the_end():
    def halved(count, then):
        return sum(Fraction(left, count) * then(left) for left in (count // 2, count - count // 2))

    @cache
    def best_moves(mine, theirs):
        if not should_guess(mine, theirs):
            return halved(mine, lambda left: halver_moves(left, theirs))
        return Fraction(1, mine) + (Fraction(mine - 1, mine) * halver_moves(mine - 1, theirs) if mine > 1 else 0)

    def halver_moves(mine, theirs):
        return halved(theirs, lambda left: best_moves(mine, left)) if theirs > 1 else 0

    assert (round(100 * best_moves(12, 12)), round(100 * halver_moves(12, 12))) == (89, 56)


def play(level, child, seed, deck="default"):
    """The child answers honestly. Returns the finished match."""
    random = Random(seed)
    match = WHAT_AM_I.new_match(Wishes(seed, options={"level": level, "deck": deck}))
    secret = random.choice(match.view.deck.figures)
    match = match.play(match.chance())[0].play(rules.READY)[0]
    while not match.is_over:
        view = match.view
        if view.phase is Phase.ANSWER:
            about = view.pending.args[0]
            if view.pending.verb == "ask":
                assert view.deck.traits[about].simple
                assert deck == "big" or Fact.DEPENDS not in {view.deck.fact(figure, about) for figure in view.open(1)}
            true = about == secret if view.pending.verb == "guess" else view.deck.fact(secret, about) is Fact.YES
            move = rules.YES if true else rules.NO
        else:
            move = child(view, random) if match.mover == 0 else bot.choose(view, random)
        match, _ = match.play(move)
    return match


def only_guesses(view, random):
    return guess(random.choice(view.open(0)))


def halves(view, random):
    questions = bot.best_questions(view, 0)
    return rules.ask(questions[0]) if questions else only_guesses(view, random)


def childs_wins(level, child):
    return sum(play(level, child, seed).view.winners == (0,) for seed in range(200))


def test_a_child_who_only_guesses_names_mostly_beats_easy_but_not_normal():
    assert childs_wins("easy", only_guesses) > 100 > childs_wins("normal", only_guesses)


def test_best_does_better_than_normal_against_a_good_player():
    assert childs_wins("best", halves) < childs_wins("normal", halves) - 30


@pytest.mark.parametrize("deck", ["default", "animals", "home", "mixed", "farm", "people", "big"])
def test_the_computer_varies_its_questions(deck):
    openings = {play("normal", only_guesses, seed, deck).view.clues[1][:1] for seed in range(30)}
    assert len({clues[0].asked for clues in openings if clues}) >= 3
