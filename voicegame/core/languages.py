"""The languages are the folders under prompts/."""

import tomllib
from dataclasses import dataclass, field
from functools import cache

from voicegame.core.resources import shipped

FALLBACK = "en"


@dataclass(frozen=True)
class Language:
    """A folder's language.toml, which explains each field."""

    espeak: str
    request: str = ""
    tokens_a_second: int = 5
    easy_for_whisper: bool = False
    encoding: str = "cp1252"
    sample_questions: str = ""
    respelled_in_lists: dict[str, str] = field(default_factory=dict)
    readings: dict[str, str] = field(default_factory=dict)
    child_spellings: dict[str, list[str]] = field(default_factory=dict)
    whisper_invents: list[str] = field(default_factory=list)
    two_sounds: list[str] = field(default_factory=list)
    near_misses: dict[str, list[str]] = field(default_factory=dict)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(entry.name for entry in shipped("prompts").iterdir() if (entry / "language.toml").is_file()))


@cache
def language_facts(code: str) -> Language:
    if code not in languages():
        return Language(espeak=code)
    return Language(**tomllib.loads((shipped("prompts") / code / "language.toml").read_text(encoding="utf-8")))
