"""What What Am I? says about events and boards."""

from voicegame.core.game import Event, RoundEnded
from voicegame.core.message import Cue, Message, say
from voicegame.core.seats import score, who
from voicegame.games.what_am_i import counting, rules
from voicegame.games.what_am_i.asking import question_names_figures
from voicegame.games.what_am_i.board import Clue, View
from voicegame.games.what_am_i.bot import is_sharp
from voicegame.games.what_am_i.deck import Fact
from voicegame.games.what_am_i.lists import GROUP, in_groups, is_large, pages, too_many
from voicegame.games.what_am_i.names import figure_name, figure_names, question_text

MOST_NAMED = 6  # after an answer


def page_of_figures(view: View, page: int) -> list[Message]:
    """On a large board, each round begins with another page."""
    all_pages, large = pages(view.deck), is_large(view.deck)
    more = [say("more-figures")] if large or page + 1 < len(all_pages) else []
    names = all_pages[(page + view.setup.round) % len(all_pages) if large else page]
    return [*in_groups(view.deck, names), *more, _pick_one(view)]


def opening(view: View) -> list[Message]:
    if view.setup.options["figures-since"] != str(view.setup.round):
        return [say("next-round"), *counting.best_to_beat(view), _pick_one(view)]
    if not is_large(view.deck):
        return [say("here-they-are") if view.setup.round else say("what-am-i-welcome"), *page_of_figures(view, 0)]
    big = counting.best_to_beat(view) or ([say("big-game")] if counting.is_counted(view.setup) else [])
    return [*big, say("large-board", count=len(view.deck.figures)), *page_of_figures(view, 0)]


def narrate(event: Event, view: View) -> list[Message]:
    match event:
        case rules.Began():
            return [say("i-have-mine") if view.pairing == "both" else say("off-we-go")]
        case rules.Answered() if event.clue.answer is None:
            return [say("ask-another") if view.pairing == "pair" else say("you-dont-know")]
        case rules.Answered() if event.clue.asked.verb == "guess":
            return _guessed(event, view)
        case rules.Answered():
            return [*counting.question_number(view, event.side), *_answered(event, view)]
        case rules.WindowsMoved(_, move):
            return [say("windows-moved", figures=figure_names(view.deck, move.args), verb=move.verb).after(Cue.WINDOW)]
        case rules.OwnQuestionDone(side):
            return windows_left(view, side) if len(view.open(side)) <= GROUP else windows_left(view, side)[:1]
        case rules.LevelChanged(level):
            return [say(f"prefer-level-{level}")]
        case rules.Revealed():
            return _difference(view, event)
        case rules.Mended():
            return [say("mended")]
        case rules.Unveiled():
            return [say("mine-was", figure=figure_name(view.deck, event.figure))]
        case RoundEnded(winners) if not winners:
            return [say("nobody-loses")]
        case RoundEnded(winners) if view.is_race:
            return [*counting.summing_up(view), score(view.setup, winners)]
        case RoundEnded():
            return counting.summing_up(view) or [say("found-in", turns=len(view.clues[view.asker]))]
    raise TypeError(event)


def windows_left(view: View, side: int) -> list[Message]:
    left = view.open(side)
    if 0 < len(left) <= GROUP:
        return [say("could-be", figures=figure_names(view.deck, left, "or"), count=len(left))]
    return [say("open-count", count=len(left)), *([] if too_many(view.deck, left) else in_groups(view.deck, left))]


def recap(view: View) -> list[Message]:
    """The last thing that each side asked, the earlier one first."""
    return [line for side in (view.asker, view.answerer) for line in asked_so_far(view, side)[-1:]]


def asked_so_far(view: View, side: int) -> list[Message]:
    seats = view.sides[side]
    asker = who(view.setup, seats[0]) | ({"who": "you"} if len(seats) > 1 else {})
    lines = []
    for clue in view.clues[side]:
        answer, about = str(clue.answer or "unsure"), clue.asked.args[0]
        if clue.asked.verb == "guess":
            lines.append(say("recap-guess", figure=figure_name(view.deck, about), answer=answer, **asker))
        elif clue.asked.verb == "ask":
            lines.append(say("recap-question", question=question_text(view.deck, about), answer=answer, **asker))
    return lines


def _pick_one(view: View) -> Message:
    shared = len(view.setup.people) > 1 and view.pairing in ("both", "computer")
    return say("pick-together") if shared else say("pick-one", pairing=view.pairing)


def _guessed(event: rules.Answered, view: View) -> list[Message]:
    figure, left = figure_name(view.deck, event.clue.asked.args[0]), len(view.open(event.side))
    asker, pairing = who(view.setup, event.seat), view.pairing
    if view.is_computer(event.side):
        found, missed = (
            say("i-found-yours", figure=figure, pairing=pairing),
            say("not-yours", figure=figure, count=left),
        )
    elif pairing == "pair":
        found, missed = say("rival-found", figure=figure, **asker), say("rival-missed", figure=figure, count=left)
    else:
        found, missed = (
            say("you-found-mine", figure=figure, people=len(view.setup.people)),
            say("not-mine", figure=figure),
        )
    if event.clue.answer is Fact.YES:
        return [found.after(Cue.WIN)]
    unsaid = not (view.is_computer(event.side) or question_names_figures(view, event.side))
    return [missed, *(windows_left(view, event.side) if 0 < left <= GROUP and unsaid else ())]


def _answered(event: rules.Answered, view: View) -> list[Message]:
    question, answer, left = event.clue.asked.args[0], str(event.clue.answer), view.open(event.side)
    if view.is_computer(event.side):
        return [say("your-answer", question=question_text(view.deck, question), answer=answer, count=len(left))]
    if view.pairing == "pair":
        said = say("rivals-answer", question=question_text(view.deck, question), answer=answer)
    else:
        said = say("my-answer", question=question_text(view.deck, question, "mine"), answer=answer)
    if not left:
        return [said, say("no-figure-fits")]
    if not event.closed:
        return [said, say("nothing-closes")]
    praise = [say("sharp-question")] if is_sharp(view.deck, (*left, *event.closed), question) else []
    if question_names_figures(view, event.side):
        return [said.after(Cue.WINDOW), *praise]
    if min(len(left), len(event.closed)) > MOST_NAMED:
        change = say("many-close", closed=len(event.closed), count=len(left))
    elif len(left) <= max(GROUP, len(event.closed)):
        change = say("that-leaves", figures=figure_names(view.deck, left), count=len(left))
    else:
        change = say("windows-close", figures=figure_names(view.deck, event.closed, "or"), count=len(left))
    return [said, change.after(Cue.WINDOW), *praise]


def _difference(view: View, event: rules.Revealed) -> list[Message]:
    figure = figure_name(view.deck, event.figure)

    def explained(clue: Clue) -> Message:
        if clue.asked.verb != "ask":
            return say("guess-differed")
        question = question_text(view.deck, clue.asked.args[0])
        return say("answer-differed", figure=figure, question=question, heard=str(clue.answer))

    # A list of everything that a child got wrong would not be kind.
    more = [say("more-differed")] if len(event.differing) > 1 else []
    return [say("revealed", figure=figure), explained(event.differing[0]), *more]
