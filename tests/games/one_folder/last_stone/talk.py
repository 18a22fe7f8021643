"""How Last Stone converses."""

from voicegame.games.last_stone.rules import Took, take

from voicegame.core.intent import intent
from voicegame.core.message import say
from voicegame.core.seats import who
from voicegame.core.talk import Choice, Leave, Prompt, Response, Term, Vocabulary

_WORDS = {count: say("stones-count", count=int(count)) for count in ("1", "2")}


class LastStoneTalk:
    def vocabulary(self, view):
        return Vocabulary("last-stone", {"stones": [Term(count, words) for count, words in _WORDS.items()]})

    def opening(self, view):
        return [say("about-game-last-stone")]

    def recap(self, view):
        return []

    def narrate(self, event, view):
        if isinstance(event, Took):
            return [say("stones-took", stones=_WORDS[str(event.count)], **who(view.setup, event.seat))]
        return [say("stones-won", **who(view.setup, event.winners[0]))]

    def prompt(self, view):
        if not view.stones:
            return Leave()
        choices = [Choice(intent("take", stones=count), words) for count, words in _WORDS.items()]
        question = say("stones-how-many", left=view.stones)
        return Prompt(question, "stones", ("take",), choices[: view.stones], _answer, view.seat)

    def command(self, heard, view):
        return Response(self.opening(view)) if heard.name == "rules" else None

    def say_back(self, heard, view):
        return _WORDS[heard["stones"]] if heard.name == "take" else None


def _answer(heard):
    return Response(do=[take(heard["stones"])]) if heard.name == "take" else None
