"""Talking about the better speech model. The session fetches it."""

from dataclasses import dataclass, replace

from voicegame.core.intent import Intent
from voicegame.core.message import say
from voicegame.core.talk import NO, YES, YES_OR_NO, Prompt, Response, Task
from voicegame.dialogue.repair import Interjection


@dataclass(frozen=True)
class FetchBetterModel(Task):
    """Start the download."""


@dataclass(frozen=True)
class TellDownload(Task):
    """Say how far it has got."""


def offer(gigabytes: float) -> Prompt:
    answers = {YES: Response(do=[FetchBetterModel()]), NO: Response([say("models-better-declined")])}
    question = Interjection(say("models-better-question"), "yes-no", ("yes", "no"), YES_OR_NO, answers.get)
    return replace(question, context=[say("models-better-offer", gigabytes=gigabytes)], topic="offer")


def respond(heard: Intent) -> Response:
    if heard.name == "download-progress":
        return Response(do=[TellDownload()])
    return Response(do=[FetchBetterModel()], confirm=say("models-better-confirm"), typing_confirms=True)
