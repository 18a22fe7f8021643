"""Asking the game to learn a voice or to forget it, and the game's own offer."""

from dataclasses import replace

from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import DEFAULT_SEATS, spoken_name
from voicegame.core.talk import YES_OR_NO, Prompt, Response
from voicegame.dialogue.flow import Flow
from voicegame.dialogue.voice.known import Forget, KnownVoices
from voicegame.dialogue.voice.lesson import Lesson
from voicegame.language.wording import Wording

_COMMANDS = (say("page-say-hint"), say("page-say-help"), say("page-say-undo"), say("voice-word-stop"))


def respond(heard: Intent, flow: Flow, voices: KnownVoices | None, wording: Wording, *, typed: bool) -> Response | None:
    def only(message: Message) -> Response:
        return Response([message, *flow.prompt.context], then=flow.aside)

    if heard.name == "learn-voice":
        if voices is None:
            return only(say("voice-no-microphone"))
        if obstacle := voices.obstacle():
            return only(obstacle)
        return Response(_whose(flow), then=replace(_lesson(flow, voices, wording), by_keys=typed).consent())
    if heard.name == "forget-voice":
        if not (voices and voices.has_consent(flow.player)):
            return only(say("voice-none-kept"))
        assert flow.main
        question = say("voice-confirm-forget")
        if _whose(flow):
            question = say("voice-confirm-forget-named", name=spoken_name(flow.player))
        return Response(flow.main.context, [Forget(flow.player)], confirm=question)
    return None


def offer(why: Message, flow: Flow, voices: KnownVoices, wording: Wording) -> Prompt:
    return replace(_lesson(flow, voices, wording).consent(), context=[*_whose(flow), why])


def _whose(flow: Flow) -> list[Message]:
    return [] if flow.player == DEFAULT_SEATS[0].name else [say("voice-whose", name=spoken_name(flow.player))]


def _lesson(flow: Flow, voices: KnownVoices, wording: Wording) -> Lesson:
    assert flow.main
    of_games = (word for game in flow.games.values() for word in game.words)
    words = (*(choice.phrase for choice in YES_OR_NO), *of_games, *_COMMANDS)
    return Lesson(flow.player, tuple(dict.fromkeys(map(wording.text, words))), voices, wording, flow.main.context)
