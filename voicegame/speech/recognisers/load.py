"""Makes a recogniser from an engine's name and a model folder."""

from pathlib import Path

from voicegame.core.message import Problem, say
from voicegame.speech.recognisers.protocol import Recogniser


def load_recogniser(engine: str, folder: Path) -> Recogniser:
    try:
        return _load(engine, folder)
    except ImportError as error:
        raise Problem(say("recogniser-not-installed", engine=engine)) from error
    except Problem:
        raise
    except Exception as error:  # Vosk and tokenizers raise nothing more exact
        raise Problem(say("recogniser-bad-folder", engine=engine, folder=str(folder))) from error


def _load(engine: str, folder: Path) -> Recogniser:
    # Each engine is slow to import, and keyboard play needs neither.
    if engine == "whisper":
        from voicegame.speech.recognisers.whisper.recogniser import WhisperRecogniser

        return WhisperRecogniser(folder)
    if engine == "vosk":
        from voicegame.speech.recognisers.vosk.recogniser import VoskRecogniser

        return VoskRecogniser(folder)
    raise Problem(say("recogniser-not-installed", engine=engine))
