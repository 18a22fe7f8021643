"""Vosk, the light recogniser. A model knows one language."""

import re
import shutil
from pathlib import Path

from voicegame.core.hearing import Thresholds
from voicegame.speech.recognisers.engine import Engine, Recogniser, holds

THRESHOLDS = Thresholds()  # not fitted: no official model has been measured


def _load(folder: Path) -> Recogniser:
    from voicegame.speech.recognisers.vosk.recogniser import VoskRecogniser

    return VoskRecogniser(folder)


def _is_ready(folder: Path) -> bool:
    return holds(folder, "am/final.mdl", "conf/mfcc.conf") or holds(folder, "final.mdl", "mfcc.conf")  # new, old layout


def _unpack(downloads: Path, target: Path) -> Path:
    shutil.unpack_archive(next(downloads.glob("*.zip")), target)
    return next(filter(_is_ready, target.iterdir()), target)  # the makers wrap a model in one folder


def _knows(folder: Path, language: str) -> bool:
    """Only a model's name tells its language. One that is not named in the makers' way is taken on trust."""
    named = re.match(r"vosk-model-(?:small-)?([a-z]{2})(?:-|$)", folder.name)
    return named is None or named[1] == language


ENGINE = Engine("vosk", _load, _is_ready, _unpack, room_to_build=2.0, knows=_knows, has_word_list=True)
