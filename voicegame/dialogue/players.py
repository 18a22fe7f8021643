"""Who is playing: names, ages, and taking turns at the machine."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.core.game import JOIN, Effect
from voicegame.core.intent import Correction, Intent, intent
from voicegame.core.message import Listing, Message, say
from voicegame.core.seats import COMPUTER, EASY_NAMES, UNNAMED, is_among, people, player_key, spoken_name
from voicegame.core.settings import CHILD_MODE, Settings
from voicegame.core.talk import NO, YES, Choice, Prompt, Response, Start
from voicegame.dialogue import menu
from voicegame.dialogue.effects import (
    Adjust,
    ChooseGame,
    Introduce,
    Later,
    Meet,
    Offer,
    Remind,
    Reseat,
    SetAside,
    Speak,
    TakeNameBack,
)
from voicegame.dialogue.ownership import childs_options
from voicegame.dialogue.repair import Aside
from voicegame.language.introductions import AGE, OWN_NAME

if TYPE_CHECKING:
    from voicegame.dialogue.flow import Flow

OLDEST_LITTLE = 6  # years
NAMES_READ_OUT = 2  # and "someone else" makes three
PLAY_NAMES_OFFERED = 3

NEW_PLAYER, NO_NAME = Intent("new-player"), Intent("no-name")


def respond(heard: Intent, flow: Flow) -> Response | None:
    if heard.name == OWN_NAME:
        return _named(heard, flow)
    if heard.name == AGE:
        return Response(do=[Later(partial(_aged, int(heard["years"]), flow.player))], then=_still_asked(flow))
    if flow.naming and (heard.name == "wrong-name" or (heard == NO and flow.no_takes_name_back)):
        return Response([say("misheard")], [TakeNameBack(flow.naming)], then=_name_again(flow.naming.before))
    if heard.name in ("switch-player", "wrong-name"):
        return _switch(flow)
    return None


def greet(flow: Flow) -> Response:
    """At launch, and on waking. "Who's playing?" stands in front of the usual question, so it can be passed over."""
    known, unfinished = list(flow.memory.records.players.values()), flow.memory.unfinished
    # A player who has only their own sounds cannot say who they are, so the game must think of them.
    voiced = flow.memory.voiced
    if flow.wishes.seats is None and len(known) + (UNNAMED in voiced) > 1:
        return Response(do=[SetAside(), Offer(unfinished)], then=_who_plays(flow))
    if flow.wishes.seats is None and known and (known[0].introduced or is_among(known[0].name, voiced)):
        name = known[0].name
        own = flow.memory.unfinished_of(name, UNNAMED)
        return Response([say("still-you", name=spoken_name(name))], [Meet(name), Offer(own)])
    return Response(do=[Offer(unfinished)])


def _named(heard: Intent, flow: Flow) -> Response:
    plain, name = Intent(heard.name, heard.slots), heard["called"]
    if isinstance(heard, Correction) and flow.naming:
        instead, back = _named(plain, flow.naming.before), TakeNameBack(flow.naming)
        declined = replace(instead.declined or Response([say("misheard")]), do=[back])
        return replace(instead, do=[back, *instead.do], declined=declined)
    answered = flow.prompt.answer(plain)  # the question may be a game's own: "First player, ...?"
    if answered and answered.confirmed:
        return answered
    if player_key(name) in (COMPUTER, UNNAMED):
        return Response([say("name-not-free", name=name)], then=_name_again(flow))
    response = answered or _becoming(name, flow)
    if years := heard.get("years"):
        aged = Later(partial(_aged, int(years), name))
        response = replace(response, do=[aged, *response.do] if answered else [*response.do, aged])
    language = "" if answered or flow.memory.language_given else flow.memory.records.settings_of(name).language
    its_language = [Speak(language, remember=False)] if language else []
    named = Response(do=[*its_language, Introduce(name, replace(response, confirm=None), _games_question(flow))])
    if response.confirm:
        return replace(named, confirm=response.confirm)
    is_familiar = name in EASY_NAMES or is_among(name, flow.names)
    if is_familiar and (flow.table is None or is_among(name, people(flow.table.match))):
        return named
    return replace(
        named,
        confirm=say("confirm-name", name=spoken_name(name)),
        typing_confirms=True,
        declined=Response([say("misheard")], then=_name_again(flow)),
    )


def _becoming(name: str, flow: Flow) -> Response:
    """A game that has no owner yet becomes theirs. Anyone else's is kept for that player."""
    hello = say("hello-name", name=spoken_name(name))
    if flow.table is None:
        return _becoming_in_menu(name, flow, hello)
    match = flow.table.match
    seated = people(match)
    if is_among(name, seated):
        return Response([hello], [Remind()])
    is_stand_in = flow.player == UNNAMED or (len(seated) > 1 and flow.player in EASY_NAMES)
    if is_stand_in or (len(seated) == 1 and not match.is_begun and not match.setup.round):
        meeting = [Later(partial(_claim_settings, name)), Reseat(flow.player, name), Meet(name)]
        return Response([hello], [*meeting, *([] if flow.settings.little else [Later(_made_easy)]), Remind()])
    is_shared = len(seated) > 1 and not match.is_over
    if is_shared and (joining := _joining(name, flow)):
        return replace(joining, confirm=say("confirm-joining", name=spoken_name(name)))
    question = say("confirm-own-game", name=spoken_name(name)) if is_shared else None
    leaving = [SetAside(), Meet(name), Offer(flow.memory.unfinished_of(name))]
    return Response([hello, *_kept(flow)], leaving, confirm=question)


def _joining(name: str, flow: Flow) -> Response | None:
    """In a game that has room for one more."""
    asking = flow.table and flow.table.game.talk.command(Intent(JOIN), flow.table.match.view)
    return asking.then.answer(intent(OWN_NAME, called=name)) if asking and asking.then else None


def _becoming_in_menu(name: str, flow: Flow, hello: Message) -> Response:
    meeting: list[Effect] = [Meet(name)]
    if flow.player != UNNAMED or flow.guest is None:
        same = is_among(name, [flow.player])
    else:
        meeting, same = [Later(partial(_claim_settings, name)), Reseat(UNNAMED, name), *meeting], True
    own = flow.memory.unfinished_of(name)
    offered = flow.main.saved if isinstance(flow.main, menu.ResumeOffer) else None
    goes_on = same and own is None and (offered is None or people(offered.match) == (UNNAMED,))
    return Response([hello], meeting if goes_on else [*meeting, Offer(own)])


def _claim_settings(name: str, flow: Flow) -> Response:
    """What was set a moment ago, before the name was given, was meant for this player and not for everyone."""
    before = flow.guest.settings_before if flow.guest and flow.player == UNNAMED else {}
    now = {field: getattr(flow.settings, field) for field in before}
    return Response(do=[Adjust(now, name), Adjust(before, UNNAMED)] if before else [])


def _kept(flow: Flow) -> list[Message]:
    match = flow.table and flow.table.match
    return [say("game-kept")] if match and match.is_begun and not match.is_over else []


def _switch(flow: Flow) -> Response:
    if OWN_NAME in flow.prompt.listen:
        return Response(then=_name_again(flow))
    kept = _kept(flow)
    several = flow.table is not None and len(people(flow.table.match)) > 1
    return Response(
        kept,
        [SetAside(), Meet(UNNAMED), Later(lambda aside: Response(do=[Offer(aside.memory.unfinished_of(flow.player))]))],
        then=_who_plays(flow, leaving=flow.player),
        confirm=say("confirm-switch") if kept else None,
        typing_confirms=not several,  # among several, it may mean "next player"
    )


def _name_choice(name: str) -> Choice:
    return Choice(intent(OWN_NAME, called=name), spoken_name(name))


def _who_plays(flow: Flow, leaving: str = "") -> Prompt:
    names = sorted((each.name for each in flow.memory.records.players.values()), key=lambda name: name == leaving)
    if names in ([], [leaving]):
        return _ask_name(flow)
    known, someone_else = list(map(_name_choice, names)), Choice(NEW_PLAYER, say("word-someone-else"))
    read_out = [*known[:NAMES_READ_OUT], someone_else]
    question = say("who-is-playing", names=Listing(tuple(choice.phrase for choice in read_out), "or"))
    answers = {NEW_PLAYER: Response(then=_ask_name(flow)), NO_NAME: Response(do=[Later(_nameless)])}
    choices, listed = [*read_out, *known[NAMES_READ_OUT:]], [choice.intent for choice in read_out]
    nameless = [Choice(NO_NAME, say("word-no-name"))] if UNNAMED in flow.memory.voiced else []

    def answer(heard: Intent) -> Response | None:
        return (
            Response(do=[ChooseGame(), Later(lambda asking: asking.respond(heard))])
            if heard.name == "game"
            else answers.get(heard)
        )

    listen = (OWN_NAME, NEW_PLAYER.name, NO_NAME.name, "game")
    return Aside(question, "name", listen, choices, answer, anyone=True, offers=[*known, *nameless], listed=listed)


def _ask_name(flow: Flow) -> Prompt:
    free = [name for name in EASY_NAMES if not is_among(name, flow.names)] or EASY_NAMES
    offered = [_name_choice(name) for name in free[:PLAY_NAMES_OFFERED]]
    question = say("ask-name", names=Listing(tuple(choice.phrase for choice in offered), "or"))

    def answer(heard: Intent) -> Response | None:
        if heard == YES:  # it must not reach a game's question that waits behind this one
            return Response(then=prompt)
        if heard == NO or (heard == NO_NAME and flow.table):
            return Response([say("never-mind")], [Remind()])
        return Response(do=[Later(_nameless)]) if heard == NO_NAME else None

    listen = (OWN_NAME, NO_NAME.name, YES.name, NO.name)
    choices = [*offered, Choice(NO_NAME, say("word-no-name"))]
    prompt = Aside(question, "name", listen, choices, answer, listed=[choice.intent for choice in offered])
    return prompt


def _name_again(flow: Flow) -> Prompt | None:
    assert flow.main
    return _games_question(flow) or (None if OWN_NAME in flow.main.listen else _ask_name(flow))


def _games_question(flow: Flow) -> Prompt | None:
    """A game's own side question for a name: "Who is joining?"."""
    aside = flow.aside
    return aside if aside and OWN_NAME in aside.listen and not isinstance(aside, Aside) else None


def _still_asked(flow: Flow) -> Prompt | None:
    """An age often follows a name, or comes in its place."""
    aside = flow.aside
    return aside if aside and (aside.expect == "name" or aside.question.id == "confirm-name") else None


def _nameless(flow: Flow) -> Response:
    return Response([say("never-mind")], [Meet(UNNAMED), Offer(flow.memory.unfinished_of(UNNAMED))])


def _aged(years: int, name: str, flow: Flow) -> Response:
    """Only whether the player is little is kept, not the age."""
    if years <= OLDEST_LITTLE:
        changes = Adjust({**CHILD_MODE, "little": True}, name)
        return Response([say("age-little", years=years)], [changes, Later(_made_easy), Remind()])
    if flow.memory.records.settings_of(name).little:
        usual = {field: getattr(Settings(), field) for field in (*CHILD_MODE, "little")}
        return Response([say("age-grown", years=years)], [Adjust(usual, name), Remind()])
    return Response([say("age-noted", years=years)], [Remind()])


def _made_easy(flow: Flow) -> Response:
    """For a little player, a game that is yet to begin is set up anew. One under way only gets the easy level."""
    if flow.table is None or not flow.settings.little:
        return Response()
    match = flow.table.match
    setup = match.setup
    due = {name: value for name, value in childs_options(flow, setup.game).items() if setup.options.get(name) != value}
    level = due.pop("level", None)
    if match.is_over:
        return Response(do=[ChooseGame()] if due or level else [])
    if due and not match.is_begun and not setup.round:
        return Response(do=[Start(setup)])
    easier = level and flow.table.game.talk.command(intent("level", level=level), match.view)
    return Response([say("small-board-next")] if due else [], easier.do if easier else [])
