"""A synthetic player, who takes any move on offer."""

from collections.abc import Sequence
from random import Random

from synthetic_voices import spoken
from voicegame.speech.audio.samples import Samples

VOICES = ("flite rms", "flite slt", "flite awb")
QUESTIONS_TRIED = 12  # the choices begin with the most telling questions, and end with blind guesses


class Player:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def move(self, expect: str, choices: Sequence[str], *, round_over: bool) -> tuple[str, Samples]:
        if round_over and "yes" in choices:
            choices = ["yes"]  # to playing again
        elif expect == "question":
            choices = choices[:QUESTIONS_TRIED]
        elif expect == "yes-no":
            choices = [choice for choice in choices if choice in ("yes", "no")] or choices
        text = self._random.choice(choices)
        return text, spoken(text, self._random.choice(VOICES))
