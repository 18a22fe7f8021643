"""The commands that always work."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import who
from voicegame.core.talk import Prompt, Response
from voicegame.dialogue import better_model
from voicegame.dialogue.effects import ChooseGame, Pause, Quit, Repeat, ShowPage, Speak, StopSharing, StopTalking, Undo
from voicegame.dialogue.repair import Aside, quoted
from voicegame.dialogue.table import Table

MOST_OPTIONS = 3  # that a small child can hold in mind


def respond(
    heard: Intent, prompt: Prompt, table: Table | None, last_news: Sequence[Message], about_games: Sequence[Message]
) -> Response:
    choices = say("help-choices", choices=quoted(prompt.choices[:MOST_OPTIONS]))
    match heard.name:
        case "help":
            return Response([prompt.help or choices, say("help-commands")])
        case "options":
            more = table and table.game.talk.command(Intent("more-options"), table.match.view)
            return Response([choices, *(more.say if more else ()), say("more-commands")])
        case "repeat":
            return Response(do=[Repeat()])
        case "stop":
            return Response(do=[StopTalking()])
        case "pause":
            return Response(do=[Pause()])
        case "continue":
            return Response()
        case "show-page":
            return Response(do=[ShowPage()])
        case "stop-sharing":
            return Response(do=[StopSharing()])
        case "better-model" | "download-progress":
            return better_model.respond(heard)
        case "new-game":
            unfinished = table is not None and not table.match.is_over
            return Response(do=[ChooseGame()], confirm=say("confirm-new-game") if unfinished else None)
        case "language":
            # Asked first: nobody should be left by mistake in a language that they do not know.
            code = heard["language"]
            question = replace(say("confirm-language", language=code), language=code)
            return Response([say("language-changed")], [Speak(code)], confirm=question)
        case "tired":
            return Response(then=Aside.yes_or_no(say("offer-rest"), Response(do=[Quit()])))
        case "bored" | "small-talk":
            return Response([say(heard.name)])
        case "goodbye":
            return Response(do=[Quit()], confirm=say("confirm-goodbye"))
    if table is None and heard.name == "rules":
        return Response(about_games)
    if table is None:
        return Response([choices if heard.name == "hint" else say("no-game-yet")])
    if heard.name == "undo" and table.match.undone():
        return Response([say("undone")], [Undo()])
    if heard.name == "undo":
        return Response([table.match.game.undo_refusal(table.match.state) or say("nothing-to-undo")])
    if heard.name == "whose-turn" and prompt.seat is not None:
        return Response([say("whose-turn", **who(replace(table.match.setup, seats=table.match.seats), prompt.seat))])
    if response := table.game.talk.command(heard, table.match.view):
        return response
    if heard.name == "give-up":
        return Response(then=Aside.yes_or_no(say("offer-new-game"), Response(do=[ChooseGame()])))
    if heard.name == "what-happened":
        return Response(last_news or [say("nothing-happened")])
    return Response([choices if heard.name == "hint" else say("not-now")])
