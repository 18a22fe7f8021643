"""What What Am I? asks a person in each phase, and what the answers do."""

from dataclasses import replace
from functools import partial

from voicegame.core.game import Action, Effect
from voicegame.core.intent import Intent
from voicegame.core.message import say
from voicegame.core.seats import who
from voicegame.core.talk import NO, UNSURE, YES, YES_OR_NO, Choice, Leave, Prompt, Response, Start, yes_or_no
from voicegame.games.what_am_i import rules
from voicegame.games.what_am_i.asking import ask_prompt, by_name_prompt, guess_choice, plain, question_response
from voicegame.games.what_am_i.board import Phase, View
from voicegame.games.what_am_i.deck import NEGATED
from voicegame.games.what_am_i.facts import not_in_game
from voicegame.games.what_am_i.lists import pages
from voicegame.games.what_am_i.names import figure_name, question_text
from voicegame.games.what_am_i.narration import page_of_figures
from voicegame.games.what_am_i.setting_up import next_round

_DONT_KNOW = Choice(UNSURE, say("word-unsure"))


def prompt(view: View) -> Prompt | Effect:
    match view.phase:
        case Phase.PICK:
            return _pick(view, page=0)
        case Phase.ASK:
            return ask_prompt(view)
        case Phase.BY_NAME:
            return by_name_prompt(view)
        case Phase.ANSWER:
            return _answer(view)
        case Phase.REVEAL:
            return _reveal(view)
        case Phase.MEND:
            return _mend(view) if view.mends < rules.MOST_MENDS and view.pairing != "pair" else rules.GIVE_UP
        case Phase.OVER if not view.winners:
            return Start(next_round(view))
        case _:
            return _play_again(view)


def _play_again(view: View) -> Prompt:
    again = Response(do=[Start(next_round(view))])
    responses = {YES: again, Intent("again"): again, NO: Response(do=[Leave()])}
    listen, seat = ("yes", "no", "again"), view.setup.people[0]
    return Prompt(say("play-again"), "yes-no", listen, YES_OR_NO, responses.get, seat, topic="again")


def _pick(view: View, page: int) -> Prompt:
    def answer(heard: Intent) -> Response | None:
        match heard.name:
            case "yes" | "ready":
                return Response(do=[rules.READY])
            case "guess":
                return Response(
                    [say("keep-it-secret", pairing=view.pairing)], [] if view.pairing == "pair" else [rules.READY]
                )
            case "ask" if not view.is_computer(view.asker):
                asked = question_response(view, heard)
                return Response(asked.say, [rules.READY, *asked.do], confirm=asked.confirm)
            case "stranger":
                return Response([not_in_game(view, heard), *page_of_figures(view, page)])
            case "no" | "unsure" | "forgot":
                following = (page + 1) % len(pages(view.deck))
                return Response(page_of_figures(view, following), then=_pick(view, following))
        return None

    def interpret(heard: Intent) -> Intent | None:
        unasked = heard.name == "ask" and heard["form"] != "question"
        return None if unasked or (heard.name == "guess" and view.pairing == "people") else plain(heard)

    return Prompt(
        say("got-one", pairing=view.pairing),
        "yes-no",
        ("yes", "ready", "no", "unsure", "guess", "ask", "stranger"),
        YES_OR_NO[:1],
        answer,
        view.speaker(view.people_side),
        say("help-pick", pairing=view.pairing),
        interpret=interpret,
        is_likely=lambda heard: heard.name not in ("ask", "guess"),
        free=("no", "unsure", "stranger"),
        topic="picked",
    )


def _echo(asked: Action, heard: Intent) -> Intent | None:
    """Children answer in the question's own words: "it can't fly", "it's the robot"."""
    if heard.name not in ("ask", "guess"):
        return heard
    about = heard.get("trait") or heard["figure"]
    if heard.name == asked.verb and asked.args[0] == about.removeprefix(NEGATED):
        denied = heard["form"] == "denial" or about.startswith(NEGATED)
        return None if heard["form"] in ("question", "word") else NO if denied else YES
    return NO if heard.name == asked.verb == "guess" and heard["form"] == "statement" else None


def _answer(view: View) -> Prompt:
    asked, seat = view.pending, view.speaker(view.answerer)
    assert asked
    clues, person = view.clues[view.asker], who(view.setup, seat)
    announce = view.pairing == "both" and not (clues and clues[-1].answer is None)
    responses = {YES: Response(do=[rules.YES]), NO: Response(do=[rules.NO]), UNSURE: Response(do=[rules.UNSURE])}
    if asked.verb == "guess":
        figure, choices = figure_name(view.deck, asked.args[0]), [*YES_OR_NO]
        question = say("rivals-guess" if view.pairing == "pair" else "my-guess", figure=figure, **person)
        responses[UNSURE] = Response([say("about-figure", figure=figure), say("if-you-forgot")])
    else:
        text, choices = question_text(view.deck, asked.args[0], "yours"), [*YES_OR_NO, _DONT_KNOW]
        question = say("my-question" if announce else "plain-question", question=text, **person)
    listen = ("yes", "no", "unsure")
    echo = partial(_echo, asked)
    prompt = Prompt(question, "yes-no", listen, choices, responses.get, seat, say("help-answer"), interpret=echo)
    return replace(prompt, topic="my-guess" if asked.verb == "guess" else "own-figure")


def _reveal(view: View) -> Prompt:
    def answer(heard: Intent) -> Response | None:
        if heard == UNSURE:
            return Response(do=[rules.FORGOT])
        if heard.name in ("absent", "stranger"):
            again = yes_or_no(say("offer-to-start-again"), Response(do=[rules.FORGOT]), Response())
            return Response([not_in_game(view, heard)], then=again)
        return Response(do=[rules.reveal(heard["figure"])]) if heard.name == "guess" else None

    choices, seat = [guess_choice(view, figure) for figure in view.deck.figures], view.speaker(view.answerer)
    question, listen = say("which-was-it", **who(view.setup, seat)), ("guess", "absent", "stranger", "unsure")
    # No offers: only the player knows their secret.
    return Prompt(
        question,
        "figure",
        listen,
        choices,
        answer,
        seat,
        say("help-reveal"),
        interpret=plain,
        is_likely=lambda heard: heard.name != "absent",
        free=("absent", "stranger"),
    )


def _mend(view: View) -> Prompt:
    go_on, again = Response(do=[rules.GO_ON]), Response(do=[rules.GIVE_UP])
    choices = (Choice(Intent("continue"), say("word-go-on")), Choice(Intent("new-game"), say("word-start-again")))
    responses = {choices[0].intent: go_on, YES: go_on, choices[1].intent: again, NO: again}
    listen, seat = ("continue", "new-game", "yes", "no"), view.speaker(view.answerer)
    return Prompt(say("go-on-or-again"), "choice", listen, choices, responses.get, seat, offers=choices)
