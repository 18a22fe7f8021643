"""What a speech recogniser brings. Its library is imported only by `load` and `build`, since that is slow."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from voicegame.core.hearing import Expectation, Hearing

if TYPE_CHECKING:  # the command line lists the engines without loading numpy
    from voicegame.speech.audio.samples import Samples

TAKE_FORMAT = 1  # raise it when the same sound would give another take, so that players are asked to teach again

_MOST_THREADS = 4
_SAMPLED_BYTES = 2**16


class Recogniser(Protocol):
    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        """Scored readings of one utterance at 16 kHz."""
        ...

    def model_id(self) -> str | None:
        """As its takes carry it. None if it makes none, and so cannot learn a voice."""
        ...


@dataclass(frozen=True)
class Engine:
    name: str
    load: Callable[[Path], Recogniser]
    is_ready: Callable[[Path], bool]  # the folder holds a model that `load` takes
    build: Callable[[Path, Path], Path]  # such a folder, made from the makers' files inside an empty one
    room_to_build: float  # on the disk, as a share of the download
    is_source: Callable[[Path], bool] = lambda folder: False  # the folder holds the makers' files
    knows: Callable[[Path, str], bool] = lambda folder, language: True  # for a model that is not in the catalog
    has_word_list: bool = False  # it hears only those words, and its recogniser has `unknown_words`


def threads() -> int:
    """For a model. With more than OpenMP's limit allows, CTranslate2 silently leaves part of the work undone."""
    limit = os.environ.get("OMP_THREAD_LIMIT", "")
    return max(1, min(_MOST_THREADS, os.cpu_count() or 1, int(limit) if limit.isdecimal() else _MOST_THREADS))


def model_id(engine: str, weights: Path) -> str:
    """Tells models apart wherever they lie, by a piece of their weights: to read them all takes seconds."""
    with weights.open("rb") as file:
        file.seek(weights.stat().st_size // 2)
        return f"{engine}-{TAKE_FORMAT}-{hashlib.sha256(file.read(_SAMPLED_BYTES)).hexdigest()[:16]}"


def holds(folder: Path, *names: str) -> bool:
    try:
        return all((folder / name).stat().st_size for name in names)
    except OSError:
        return False
