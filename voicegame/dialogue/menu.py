"""Choosing a game."""

from collections.abc import Mapping
from dataclasses import replace

from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, Message, Problem, say
from voicegame.core.playable import Playable
from voicegame.core.seats import EASY_NAMES, easy_name, named_people
from voicegame.core.talk import Choice, Prompt, Response, Term, Vocabulary, Wishes, yes_or_no
from voicegame.dialogue.effects import ChooseGame, Greet, Quit, Resume, Speak
from voicegame.dialogue.memory import Saved


def title(game: str) -> Message:
    return say(f"game-{game}")


def vocabulary(games: Mapping[str, Playable]) -> Vocabulary:
    names = [Term(name, easy_name(name)) for name in EASY_NAMES]
    return Vocabulary("menu", {"game": [Term(game, title(game)) for game in games], "name": names})


def choose_game(games: Mapping[str, Playable], wishes: Wishes) -> Response:
    def answer(heard: Intent) -> Response | None:
        if heard.name == "any":
            first = answer(choices[0].intent)
            return first and replace(first, say=[say("picked-for-you", words=choices[0].phrase), *first.say])
        if heard.name == "about-game":
            return Response([say(f"about-game-{heard['game']}")])
        try:
            return games[heard["game"]].arrange(wishes) if heard.name == "game" else None
        except Problem as problem:
            return Response([problem.message])

    choices = [Choice(intent("game", game=game), title(game)) for game in games]
    question = say("which-game", games=Listing(tuple(map(title, games)), "or"))
    prompt = Prompt(question, "game", ("game", "any", "about-game"), choices, answer, offers=choices)
    return Response(then=replace(prompt, is_likely=lambda heard: heard.name != "about-game"))


def greet(unfinished: Saved | None) -> Response:
    if unfinished is None:
        return Response(do=[ChooseGame()])
    game, names = title(unfinished.match.setup.game), named_people(unfinished.match.setup)
    question = say("offer-resume-named", game=game, names=names) if names.items else say("offer-resume", game=game)
    its_language = [Speak(unfinished.language, remember=False)] if unfinished.language else []
    go_on = Response(do=[*its_language, Resume(unfinished.match)])
    return Response(then=yes_or_no(question, go_on, Response(do=[ChooseGame()])))


def standby() -> Prompt:
    wake = Choice(Intent("wake"), say("word-wake"))
    answers = {wake.intent: Response([say("hello")], [Greet()])}
    return Prompt(say("standby"), "rest", ("wake",), [wake], answers.get, asleep=True)


def after_game() -> Response:
    return Response(then=yes_or_no(say("other-game"), Response(do=[ChooseGame()]), Response(do=[Quit()])))
