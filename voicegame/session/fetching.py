"""Fetching the models that a first run lacks."""

from collections.abc import Callable

from voicegame.core.message import Message, Problem, say
from voicegame.speech.models.catalog import Model, default_model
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
        missing += filter(None, [default_model("piper", language)])
    return missing


def fetch_missing(
    language: str, engine: str | None, tell: Callable[[Message], None], *, recogniser: bool = True, voice: bool = True
) -> None:
    """Blocks until they are installed. After a Problem, the recogniser may be there all the same."""
    for model in missing_models(language, engine, recogniser=recogniser, voice=voice):
        install(model, tell)
