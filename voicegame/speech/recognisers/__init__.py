"""The speech recognisers. Each is one folder here, and one line below."""

from importlib import import_module
from pathlib import Path

from voicegame.core.message import Problem, say
from voicegame.speech.recognisers.engine import Engine, Recogniser

_BEST_FIRST = (
    "parakeet",
    "whisper",
    "vosk",
)
FIRST_ENGINE = "whisper"  # what a first run fetches

ENGINES: dict[str, Engine] = {name: import_module(f"{__name__}.{name}").ENGINE for name in _BEST_FIRST}


def load_recogniser(engine: str, folder: Path) -> Recogniser:
    try:
        return ENGINES[engine].load(folder)
    except ImportError as error:
        raise Problem(say("recogniser-not-installed", engine=engine)) from error
    except Problem:
        raise
    except Exception as error:  # the libraries raise nothing more exact
        raise Problem(say("recogniser-bad-folder", engine=engine, folder=str(folder))) from error
