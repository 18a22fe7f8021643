"""What Color It! asks a person in each phase, and what the answers do."""

from dataclasses import replace

from voicegame.core.game import Effect
from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, say
from voicegame.core.seats import who
from voicegame.core.talk import NO, YES, YES_OR_NO, Choice, Leave, Prompt, Response, Start
from voicegame.games.color_it import choosing, crayons, real_dice, rules, setting_up
from voicegame.games.color_it.names import sheet_name
from voicegame.games.color_it.rules import Phase, View
from voicegame.games.color_it.sheet import SHEETS

MOST_ROLLS_UNASKED = 4  # so that the game never talks for long without giving a player the word

_ROLL = Choice(Intent("roll"), say("word-roll"))


def prompt(view: View) -> Prompt | Effect:
    if view.copying:
        return crayons.copying_prompt(view, view.copying)
    if view.in_hand:
        return crayons.coloring_prompt(view) if view.on_paper else rules.paint(*view.in_hand)
    match view.phase:
        case Phase.ROLL if view.preferences["dice"] == "real":
            return rules.ROLL_REAL
        case Phase.ROLL if view.preferences["dice"] == "auto" and view.rolls_unasked < MOST_ROLLS_UNASKED:
            return rules.ROLL_AUTO
        case Phase.ROLL:
            return _roll(view)
        case Phase.REAL_DICE:
            return real_dice.prompt(view, _ROLL)
        case Phase.FIRST_COLOR | Phase.COLOR:
            return choosing.next_step(view, {})
        case Phase.WON:
            return _play_on(view)
        case _:
            return _another_picture(view)


def _roll(view: View) -> Prompt:
    def answer(heard: Intent) -> Response | None:
        if heard == NO:
            return Response([say("no-hurry")])
        return Response(do=[rules.ROLL]) if heard in (YES, _ROLL.intent, Intent("continue")) else None

    question = say("ready-to-roll", **who(view.setup, view.seat))
    prompt = Prompt(question, "roll", ("roll", "yes", "no"), [_ROLL], answer, view.seat, say("help-roll"))
    return replace(prompt, offers=[_ROLL], free=("no",), topic="roll")


def _play_on(view: View) -> Prompt:
    play_on, another = Response(do=[rules.PLAY_ON]), Response(do=[rules.FINISH])
    choices = (Choice(Intent("continue"), say("word-play-on")), Choice(Intent("another"), say("word-another-picture")))
    chosen = Response(do=[rules.FINISH], then=which_picture(view))
    responses = {choices[0].intent: play_on, YES: play_on, choices[1].intent: chosen, NO: another}
    question = say("play-on-or-another", people=len(view.setup.people))
    listen = ("continue", "another", "yes", "no")
    return Prompt(question, "choice", listen, choices, responses.get, view.playing(0)[0], offers=choices)


def _another_picture(view: View) -> Prompt:
    which = which_picture(view)

    def answer(heard: Intent) -> Response | None:
        if heard.name in ("yes", "another"):
            return Response(then=which)
        return Response(do=[Leave()]) if heard == NO else which.answer(heard)

    seat, listen = next(iter(view.people), None), ("yes", "no", "another", *which.listen)
    return Prompt(
        say("another-picture"),
        "yes-no",
        listen,
        YES_OR_NO,
        answer,
        seat,
        is_likely=lambda heard: heard in (YES, NO),
        topic="again",
    )


def which_picture(view: View) -> Prompt:
    def answer(heard: Intent) -> Response | None:
        if heard.name not in ("picture", "again"):
            return None
        return Response(do=[Start(setting_up.next_round(view, heard.get("sheet") or view.sheet.id))])

    others = [sheet for sheet in SHEETS if sheet != view.sheet.id]
    choices = [Choice(intent("picture", sheet=sheet), sheet_name(sheet)) for sheet in others]
    question = say("which-picture", sheets=Listing(tuple(map(sheet_name, others)), "or"))
    return Prompt(
        question, "picture", ("picture", "again"), choices, answer, offers=choices, listed=[c.intent for c in choices]
    )
