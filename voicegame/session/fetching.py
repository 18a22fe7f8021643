"""Fetching the models that a first run lacks."""

import logging
from collections.abc import Callable

from voicegame.core.message import Message, Problem, say
from voicegame.speech.models.catalog import VOICE, Model, default_model
from voicegame.speech.models.locate import find_piper_voices, find_recogniser
from voicegame.speech.models.store import install
from voicegame.speech.output.choose import has_natural_extra
from voicegame.speech.recognisers import FIRST_ENGINE


def missing_models(language: str, engine: str | None, *, recogniser: bool = True, voice: bool = True) -> list[Model]:
    """The default models for the jobs that no installed model can do, the recogniser first."""
    missing = []
    if recogniser and find_recogniser(language, engine, None) is None:
        model = default_model(engine or FIRST_ENGINE, language)
        if model is None:
            raise Problem(say("models-none-for-language", engine=engine or FIRST_ENGINE))
        missing.append(model)
    if voice and has_natural_extra() and not find_piper_voices(language):
        missing += filter(None, [default_model(VOICE, language)])
    return missing


def fetch_missing(
    language: str, engine: str | None, tell: Callable[[Message], None], *, recogniser: bool = True, voice: bool = True
) -> None:
    """Blocks until they are installed. Only the recogniser raises a Problem, since the system has a voice too."""
    for model in missing_models(language, engine, recogniser=recogniser, voice=voice):
        try:
            install(model, tell)
        except Problem as problem:
            if model.kind != VOICE:
                raise
            logging.getLogger(__name__).warning("%s was not installed: %s", model.name, problem.message)
            tell(say("models-voice-failed"))
