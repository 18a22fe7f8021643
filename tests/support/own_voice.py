"""A player with sounds of their own, at a dialogue with real stored takes. The features are made up, not audio."""

import zlib
from dataclasses import replace

import numpy as np
from table_talk import Chat

from voicegame.core.hearing import Hearing, Reading
from voicegame.session.lesson_offers import LessonOffers
from voicegame.session.options import new_dialogue, parse_game_options
from voicegame.session.voice_learning import VoiceLearning
from voicegame.speech.takes.frames import take_of
from voicegame.speech.takes.weighing import with_taught
from voicegame.storage.home import home
from voicegame.storage.machine import machine_settings
from voicegame.storage.voices import Voices

MODEL = "whisper-test"
_AUDIO = 0.3 * np.sin(np.arange(8000, dtype=np.float32))


def take(sound, model=MODEL):
    return take_of(model, _AUDIO, np.random.default_rng(zlib.crc32(sound.encode())).normal(size=(12, 64)).astype("f"))


def teach(player="player", language="en", model=MODEL, **sounds):
    for phrase, sound in sounds.items():
        assert Voices(home()).teach(player, language, phrase, [take(sound, model)] * 3)


def stored(player="player", language="en"):
    """How many takes of each phrase."""
    return {each.text: len(each.takes) for each in Voices(home()).taught(player, language, None)}


class OwnVoice(Chat):
    def __init__(self, arguments="what-am-i --seed 1", memory=None, model=MODEL, microphone=True):
        self.model = model
        self.voices = VoiceLearning(Voices(home()), lambda: self.model)
        self.voices.microphone = microphone
        self.offers = LessonOffers(self.voices, machine_settings())
        self.dialogue = new_dialogue(parse_game_options(arguments.split()), memory)
        self.dialogue.know(self.voices)
        self.transcript, self.moves, self.ends = [], [], []
        self._note(self.dialogue.start())

    def make(self, *sounds, heard_as=None, confidence=0.99, **facts):
        """Unless the recogniser has heard a sound as some words, it makes nothing of it."""
        for sound in sounds:
            readings = (Reading(heard_as, confidence),) if heard_as else ()
            hearing = replace(Hearing(heard_as or sound, readings, 0.5, take=take(sound, self.model)), **facts)
            self.transcript.append(f"~ {sound}")
            self._note(self.dialogue.heard(self.turn.judge(with_taught(hearing, self.turn.expectation))))
        return self.said

    def speak(self, words, confidence=0.99):
        return self.make(words, heard_as=words, confidence=confidence)

    def _note(self, reply):
        reply = self.offers.amend(self.voices.keep(reply, self.dialogue), self.dialogue)
        return super()._note(replace(reply, turn=reply.turn and self.voices.with_takes(reply.turn)))
