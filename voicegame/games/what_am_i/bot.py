"""The computer's questions. It sees only the view, so it cannot peek."""

from collections.abc import Sequence
from random import Random

from voicegame.core.game import Action
from voicegame.games.what_am_i import solver
from voicegame.games.what_am_i.board import View, ask, guess
from voicegame.games.what_am_i.counting import is_counted
from voicegame.games.what_am_i.deck import Deck, Fact

CARELESS = 0.3  # how often `easy` guesses blindly
FEWEST_FOR_SHARP = 8  # open figures; halving fewer is no feat


def splits(view: View, side: int, *, fair: bool) -> dict[str, int]:
    """The questions that tell open figures apart, each with the most windows that it may leave open.

    Fair ones are those that a four-year-old can answer for sure, whichever open figure they chose. In the big
    game nearly every question depends for some figure, so there it need only be a simple one.
    """
    figures = frozenset(view.open(side))
    found, may_depend = {}, is_counted(view.setup)
    for question in view.unasked(side):
        trait = view.deck.traits[question]
        yes, sometimes = len(trait.yes & figures), len(trait.sometimes & figures)
        smaller = min(yes, len(figures) - yes - sometimes)
        if smaller and not (fair and ((sometimes and not may_depend) or not trait.simple)):
            found[question] = len(figures) - smaller
    return found


def best_questions(view: View, side: int) -> list[str]:
    """The questions that tell open figures apart, the most even split first. One that a small child would not
    understand ("Is it a mammal?") comes first only where it is clearly better."""
    found = splits(view, side, fair=False)
    handicap = 0.5 + len(view.open(side)) // 4
    return sorted(found, key=lambda question: found[question] + (0 if view.deck.traits[question].simple else handicap))


def is_time_to_guess(view: View, side: int) -> bool:
    """For a person. With three left, a guess is better than any question only in a race."""
    return len(view.open(side)) <= (3 if view.guesses(1 - side) else 2)


def is_sharp(deck: Deck, figures: Sequence[str], question: str) -> bool:
    """Whether a question halves a fair number of figures, whatever the answer. On a large board, nearly will do."""
    most_left = max(len(deck.fitting(figures, question, answer)) for answer in (Fact.YES, Fact.NO))
    return len(figures) >= FEWEST_FOR_SHARP and most_left <= (len(figures) + 1) // 2 + len(figures) // 20


def choose(view: View, random: Random) -> Action:
    figures = view.open(view.asker)
    found = splits(view, view.asker, fair=True)
    wanted = _wanted_splits(view, set(found.values()), random) if found else set()
    if not wanted:
        return guess(random.choice(figures))
    return ask(random.choice([question for question, left in found.items() if left in wanted]))


def _wanted_splits(view: View, possible: set[int], random: Random) -> set[int]:
    """Which of the possible splits will do at this level. None means that it would rather guess."""
    mine, theirs = len(view.open(view.asker)), len(view.open(view.answerer))
    if view.level == "easy":
        return set() if mine > 3 and random.random() < CARELESS else {max(possible)}
    if view.level == "best" and view.guesses(view.answerer):
        chances = {left: solver.after_split(mine, left, theirs) for left in possible}
        best = max(chances.values())
        return set() if solver.after_guess(mine, theirs) > best else {k for k in chances if chances[k] == best}
    # On a full board, a slightly uneven split is a small price for not always opening the same way.
    return {left for left in possible if left <= min(possible) + mine // 6}
