"""What a player is told when devices come and go."""

from voicegame.core.message import Message, say
from voicegame.speech.audio.device_monitor import Sides


def device_news(wanted: Sides, before: Sides | None, now: Sides) -> list[Message]:
    """`before` is None at launch."""
    no_microphone, no_speaker = wanted.microphone and not now.microphone, wanted.speaker and not now.speaker
    news = []
    if before and is_loss(before, now):
        if not (now.microphone or now.speaker):
            return [say("sound-device-lost")]
        news.append(say("sound-microphone-lost") if no_microphone else say("sound-speaker-lost"))
    elif no_microphone:
        news.append(say("sound-no-device") if no_speaker else say("sound-no-microphone"))
    elif no_speaker:
        news.append(say("sound-no-speaker"))
    elif before:
        news.append(say("sound-back"))
    told = (before or Sides()).absent
    if now.microphone and now.absent.microphone not in ("", told.microphone):
        news.append(say("sound-microphone-absent", name=now.absent.microphone))
    if now.speaker and now.absent.speaker not in ("", told.speaker):
        news.append(say("sound-speaker-absent", name=now.absent.speaker))
    return news


def is_loss(before: Sides, now: Sides) -> bool:
    return (before.microphone and not now.microphone) or (before.speaker and not now.speaker)
