"""A person's turn to ask or guess."""

from dataclasses import replace

from voicegame.core.game import Action
from voicegame.core.intent import Intent, intent
from voicegame.core.message import Message, say
from voicegame.core.seats import who
from voicegame.core.talk import Choice, Prompt, Response, yes_or_no
from voicegame.games.what_am_i import rules
from voicegame.games.what_am_i.board import Phase, View, ask, guess
from voicegame.games.what_am_i.bot import best_questions, is_time_to_guess
from voicegame.games.what_am_i.deck import NEGATED
from voicegame.games.what_am_i.facts import not_in_game
from voicegame.games.what_am_i.lists import too_many
from voicegame.games.what_am_i.names import figure_name, figure_names, question_text

MOST_SUGGESTIONS = 12  # questions; every open figure is a choice too


def plain(heard: Intent) -> Intent:
    """It makes no difference here whether the words were a question or a statement."""
    return Intent(heard.name, tuple(slot for slot in heard.slots if slot[0] != "form"))


def guess_choice(view: View, figure: str) -> Choice:
    return Choice(intent("guess", figure=figure), figure_name(view.deck, figure))


def question_response(view: View, heard: Intent) -> Response:
    question = heard["trait"].removeprefix(NEGATED)
    # "No, it doesn't have no legs" would help nobody.
    turned = [say("turned-round")] if question != heard["trait"] else []
    warning = say("would-close-nothing", question=question_text(view.deck, question))
    return Response(turned, [ask(question)], confirm=warning if view.tells_nothing(view.asker, question) else None)


def _near_offer(view: View, heard: Intent) -> Prompt:
    """Only a yes spends the turn. Asking the same again is no yes: the player wants their own question."""
    question = heard["trait"].removeprefix(NEGATED)
    declined = Response(then=_own_question_offer()) if view.pairing == "pair" else Response([say("near-declined")])
    near = intent("ask", trait=question)
    accepted = replace(question_response(view, near), confirmed=True)
    offer = say("offer-near-question", question=question_text(view.deck, question))
    return yes_or_no(offer, accepted, declined, proposes=near)


def _own_question_offer() -> Prompt:
    return yes_or_no(say("use-own-question"), Response(do=[rules.OWN_QUESTION]), Response())


def question_names_figures(view: View, side: int) -> bool:
    """Whether the next question names this side's open figures, so that nothing before it should."""
    return view.phase is Phase.ASK and side == view.asker and is_time_to_guess(view, side)


def ask_prompt(view: View) -> Prompt:
    choices, seat = _suggestions(view), view.speaker(view.asker)

    def answer(heard: Intent) -> Response | None:
        match heard.name:
            case "ask":
                return question_response(view, heard)
            case "near-question":
                return Response(then=_near_offer(view, heard))
            case "guess":
                confirm = say("confirm-guess", figure=figure_name(view.deck, heard["figure"]))
                is_last = view.open(view.asker) == (heard["figure"],)
                return Response(do=[guess(heard["figure"])], confirm=None if is_last else confirm, typing_confirms=True)
            case "stranger":
                return Response([not_in_game(view, heard), *_what_there_is(view)])
            case "window":
                return Response(do=[_window_move(heard)])
            case "unknown-question" if view.pairing == "pair":
                return Response(then=_own_question_offer())
            case "unknown-question":
                return Response([say("cannot-tell")], then=_offer(view, choices[0]))
            case "unsure" | "hint":
                return Response(then=_offer(view, choices[0]))
            case "board" if int(heard.get("player") or seat) in view.sides[view.asker]:
                return Response() if question_names_figures(view, view.asker) else None
        return None

    listen = ("ask", "guess", "near-question", "unknown-question", "unsure", "stranger")
    return Prompt(
        _your_turn(view, choices[0].phrase),
        "question",
        (*listen, "window") if view.pairing == "pair" else listen,
        choices,
        answer,
        seat,
        say("help-ask", question=choices[0].phrase),
        open_ended=True,
        interpret=plain,
        is_likely=lambda heard: heard.name != "window",
        is_rare=lambda heard: (
            (trait := view.deck.traits.get(heard.get("trait") or "")) is not None and not trait.simple
        ),
        offers=choices,
        free=("stranger", "unsure"),
    )


def by_name_prompt(view: View) -> Prompt:
    def answer(heard: Intent) -> Response | None:
        if heard.name == "window":
            return Response(do=[_window_move(heard)])
        return Response(do=[rules.DONE]) if heard.name in ("ready", "no") else None

    def interpret(heard: Intent) -> Intent:
        if heard.name == "names" or (heard.name == "guess" and heard["form"] == "word"):
            return intent("window", verb="close", **dict(plain(heard).slots))
        return heard

    seat, left = view.speaker(view.asker), view.open(view.asker)
    names = [replace(guess_choice(view, f), intent=intent("window", verb="close", figure=f)) for f in left[1:]]
    choices = [Choice(Intent("ready"), say("word-done")), *names]
    last = view.clues[view.asker][-1:]
    going_on = bool(last) and last[0].asked.verb in ("open", "close")
    question = say("which-window-next") if going_on else say("which-windows", **who(view.setup, seat))
    listen = ("window", "names", "ready", "no")
    return Prompt(question, "figure", listen, choices, answer, seat, say("help-windows"), interpret=interpret)


def _what_there_is(view: View) -> list[Message]:
    left = view.open(view.asker)
    if question_names_figures(view, view.asker):
        return []
    if too_many(view.deck, left):
        return [say("open-count", count=len(left))]
    return [say("could-be", figures=figure_names(view.deck, left, "or"), count=len(left))]


def _window_move(heard: Intent) -> Action:
    named = (heard.get(slot) for slot in ("figure", "second", "third", "fourth"))
    return Action(heard["verb"], tuple(dict.fromkeys(figure for figure in named if figure)))


def _suggestions(view: View) -> list[Choice]:
    """Moves that bring the asker closer, the best first."""
    best = best_questions(view, view.asker)[:MOST_SUGGESTIONS]
    questions = [Choice(intent("ask", trait=question), question_text(view.deck, question)) for question in best]
    guesses = [guess_choice(view, figure) for figure in view.open(view.asker)]
    return guesses + questions if is_time_to_guess(view, view.asker) else questions + guesses


def _offer(view: View, best: Choice) -> Prompt:
    if best.intent.name == "guess":
        question, move = say("offer-guess", figure=best.phrase), guess(best.intent["figure"])
    else:
        question, move = say("offer-question", question=best.phrase), ask(best.intent["trait"])
    return yes_or_no(question, Response(do=[move]), Response(), proposes=best.intent)


def _your_turn(view: View, example: Message) -> Message:
    person = who(view.setup, view.speaker(view.asker))
    if is_time_to_guess(view, view.asker):
        left = view.open(view.asker)
        figures = figure_names(view.deck, left, "or")
        return say("time-to-guess", figures=figures, count=len(left), pairing=view.pairing, **person)
    return say("your-question", example=example, **person)
