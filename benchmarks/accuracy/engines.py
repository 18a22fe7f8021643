"""Every engine behind one call: a clip in, a result out."""

from collections.abc import Callable
from functools import cache, partial
from importlib.util import find_spec

from accuracy.recordings import Clip
from accuracy.scoring import Result, is_right
from peers.plain import hear_plainly
from voicegame.dialogue.policy import Verdict
from voicegame.session.recordings import hear_sound
from voicegame.session.sample_turns import HeardTurn, turn_of_kind
from voicegame.speech.audio.samples import RATE, Samples, Sound
from voicegame.speech.inline import InlineExecutor
from voicegame.speech.input.collector import UtteranceCollector
from voicegame.speech.models.locate import RecogniserModel, find_recogniser, installed_recognisers
from voicegame.speech.recognisers import load_recogniser

US = "voicegame"
OURS = (US, "our-whisper")
TITLES = {
    US: "voicegame",  # with the best model that is installed for the language
    "our-whisper": "voicegame with Whisper base",
    "whisper": "Stock Whisper base",
    "sphinx": "PocketSphinx",
    "vosk": "Vosk",
}
_MODEL_KINDS = {US: None, "our-whisper": "whisper", "whisper": "whisper", "vosk": "vosk"}

sample_turn = cache(turn_of_kind)


def why_not(engine: str, language: str) -> str | None:
    """What keeps an engine from running, if anything."""
    library = {"whisper": "faster_whisper", "sphinx": "pocketsphinx"}.get(engine)
    if library and find_spec(library) is None:
        return "the `bench` extra is not installed"
    if engine == "sphinx":
        return None if language == "en" else "it comes with English alone"
    return None if _model(engine, language) else "its model is not installed"


def hear(engine: str, clip: Clip, audio: Samples) -> Result:
    turn = sample_turn(clip.expect, clip.lang)
    verdict = _load(engine, clip.lang)(audio, turn)
    return Result(clip, verdict.outcome, is_right(clip.value, verdict.intent, turn), verdict.text)


def our_collector(language: str, kind: str | None = None) -> UtteranceCollector:
    return _collector(find_recogniser(language, kind, None))


def _collector(model: RecogniserModel) -> UtteranceCollector:
    return UtteranceCollector(load_recogniser(model.engine, model.folder), InlineExecutor())


def _model(engine: str, language: str) -> RecogniserModel | None:
    installed = installed_recognisers(language, _MODEL_KINDS[engine])
    return next((model for model in installed if engine != "our-whisper" or model.folder.name == "whisper-base"), None)


@cache
def _load(engine: str, language: str) -> Callable[[Samples, HeardTurn], Verdict]:
    if engine == "whisper":
        from peers.stock_whisper import StockWhisper

        return partial(hear_plainly, StockWhisper(threads=1).transcribe)  # --jobs fills the other cores
    if engine == "sphinx":
        from peers.sphinx import Sphinx

        return partial(hear_plainly, Sphinx().transcribe)
    collector = _collector(_model(engine, language))
    return lambda audio, turn: hear_sound(Sound(audio, RATE), turn, collector)[0]
