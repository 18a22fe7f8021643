"""Choosing a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from voicegame.core.intent import Intent, intent
from voicegame.core.message import Listing, Message, Problem, say
from voicegame.core.playable import Playable
from voicegame.core.seats import EASY_NAMES, easy_name, named_people, people
from voicegame.core.talk import Choice, Prompt, Response, Slots, Term, Vocabulary, Wishes, yes_or_no
from voicegame.dialogue.effects import ChooseGame, Greet, Quit, Resume, Speak
from voicegame.dialogue.memory import Saved

_SLOTS = {
    "game": Slots(("game",), also=("number", "company", "sheet", "deck")),
    "about-game": Slots(("game",)),
    "usual": Slots(also=("deck",)),
    "people": Slots(("number",)),
    "name": Slots(("name",)),
    "picture": Slots(("sheet",)),
}


@dataclass(frozen=True)
class ResumeOffer(Prompt):
    saved: Saved | None = None


def title(game: str) -> Message:
    return say(f"game-{game}")


def vocabulary(games: Mapping[str, Playable]) -> Vocabulary:
    names = [Term(name, easy_name(name)) for name in EASY_NAMES]
    return Vocabulary("menu", {"game": [Term(game, title(game)) for game in games], "name": names}, _SLOTS)


def about(games: Iterable[str]) -> list[Message]:
    return [say(f"about-game-{game}") for game in games]


def say_back(heard: Intent) -> Message | str | None:
    return title(heard["game"]) if heard.name == "game" else heard.get("called")


def choose_game(games: Mapping[str, Playable], wishes: Wishes) -> Response:
    def answer(heard: Intent) -> Response | None:
        match heard.name:
            case "any":
                first = answer(choices[0].intent)
                return first and replace(first, say=[say("picked-for-you", words=choices[0].phrase), *first.say])
            case "about-game" | "about-games":
                return Response(about([heard["game"]] if heard.slots else games))
            case "hello":
                return Response([say("hello-back")])
            case "game":
                try:
                    return _arranged(games[heard["game"]], wishes, heard)
                except Problem as problem:
                    return Response([problem.message])
        return None

    choices = [Choice(intent("game", game=game), title(game)) for game in games]
    question = say("which-game", games=Listing(tuple(map(title, games)), "or"))
    free = ("about-game", "about-games", "hello")
    prompt = Prompt(question, "game", ("game", "any", *free), choices, answer, offers=choices, free=free)
    listed = [choice.intent for choice in choices]
    return Response(then=replace(prompt, is_likely=lambda heard: heard.name not in free, listed=listed))


def _arranged(game: Playable, wishes: Wishes, heard: Intent) -> Response:
    """With whatever else was said in the same breath: "color it with three people"."""
    options = {option.name: value for option in game.options if (value := heard.get(option.name))}
    response = game.arrange(replace(wishes, options={**wishes.options, **options}))
    number, company = heard.get("number"), heard.get("company")
    players = Intent(company) if company else intent("people", number=number) if number else None
    if players is None and options:
        players = Intent("with-you")
    return (players and response.then and response.then.answer(players)) or response


def offer(unfinished: Saved | None, person: str) -> Response:
    if unfinished is None:
        return Response(do=[ChooseGame()])
    game, names = title(unfinished.match.setup.game), named_people(unfinished.match.setup)
    is_ours = not names.items or people(unfinished.match) == (person,)
    question = say("offer-resume", game=game) if is_ours else say("offer-resume-named", game=game, names=names)
    its_language = [Speak(unfinished.language, remember=False)] if unfinished.language else []
    go_on = Response(do=[*its_language, Resume(unfinished.match)])
    return Response(then=ResumeOffer(**vars(yes_or_no(question, go_on, Response(do=[ChooseGame()]))), saved=unfinished))


def standby() -> Prompt:
    wake = Choice(Intent("wake"), say("word-wake"))
    answers = {wake.intent: Response([say("hello")], [Greet()])}
    return Prompt(say("standby"), "rest", ("wake",), [wake], answers.get, asleep=True, anyone=True)


def after_game() -> Response:
    return Response(then=yes_or_no(say("other-game"), Response(do=[ChooseGame()]), Response(do=[Quit()])))
