"""The list of models that can be fetched, from models/catalog.toml."""

import math
import tomllib
from dataclasses import dataclass

from voicegame.core.languages import FALLBACK
from voicegame.core.message import Listing, Problem, say
from voicegame.core.resources import shipped

VOICE = "piper"  # the kind of a natural voice


@dataclass(frozen=True)
class File:
    name: str
    size: int
    sha256: str = ""
    md5: str = ""  # where the makers publish nothing better


@dataclass(frozen=True)
class Model:
    name: str  # also the name of its folder
    kind: str  # an engine's name, or VOICE
    licence: str
    source: str
    files: tuple[File, ...]
    languages: tuple[str, ...] = ()  # none: every language
    better_for: tuple[str, ...] = ()  # the languages that it hears better than the first run's model does
    least_memory: int = 0  # megabytes in the machine
    credit: str = ""  # where the licence asks for one

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    def knows(self, language: str) -> bool:
        return not self.languages or language in self.languages


def megabytes(size: int) -> int:
    return math.ceil(size / 1e6)


def gigabytes(size: int) -> float:
    return round(size / 1e9, 1)


def catalog() -> list[Model]:
    """Every model, the preferred ones first."""
    entries = tomllib.loads((shipped("models") / "catalog.toml").read_text(encoding="utf-8"))
    del entries["version"]
    return [
        Model(
            name,
            entry["kind"],
            entry["licence"],
            entry["source"],
            tuple(File(**file) for file in entry["files"]),
            tuple(entry.get("languages", ())),
            tuple(entry.get("better_for", ())),
            entry.get("least_memory", 0),
            entry.get("credit", ""),
        )
        for name, entry in entries.items()
    ]


def default_model(kind: str, language: str) -> Model | None:
    return next((model for model in catalog() if model.kind == kind and model.knows(language)), None)


def better_model(language: str) -> Model | None:
    return next((model for model in catalog() if language in model.better_for), None)


def model_named(name: str, language: str = FALLBACK) -> Model:
    """The model of that name. The name of a kind means the default for the language."""
    models = catalog()
    for model in models:
        if name.casefold() == model.name.casefold() or (name.casefold() == model.kind and model.knows(language)):
            return model
    if any(name.casefold() == model.kind for model in models):
        raise Problem(say("models-none-for-language", engine=name.casefold()))
    raise Problem(say("models-unknown", name=name, known=Listing(tuple(model.name for model in models))))
