"""The example sentences of heard/examples/, as tokens with their labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from voicegame.core.intent import Intent, intent
from voicegame.language import files
from voicegame.language.words import Lexicon, Words

OTHER = Intent("other")  # not for us

_PLACEHOLDER = re.compile(r"(\{[a-z]+\})")


@dataclass(frozen=True)
class Label:
    """From a key such as `guesser guesser=both` or `yes@offer`."""

    meaning: Intent
    topic: str
    section: str  # answers, commands or other


def labelled(language: str, sentences: str) -> Iterator[tuple[Label, list[str]]]:
    """The common examples, and those of one game or menu if it has any."""
    for name in dict.fromkeys(("common", sentences)):
        if (files.folder(language) / "heard" / "examples" / f"{name}.yaml").is_file():
            for section, entries in files.heard(language, f"examples/{name}").items():
                for key, lines in entries.items():
                    head, *slots = key.split()
                    name_of, _, topic = head.partition("@")
                    meaning = intent(name_of, **dict(slot.split("=") for slot in slots))
                    yield Label(meaning, topic, section), lines.strip().splitlines()


def example_words(line: str, lexicon: Lexicon) -> Words:
    """A placeholder stays one word, braces and all."""
    parts = enumerate(_PLACEHOLDER.split(line))
    return tuple(
        word for at, part in parts for piece in part.split() for word in ([part] if at % 2 else _words(piece, lexicon))
    )


@lru_cache(maxsize=16384)
def _words(piece: str, lexicon: Lexicon) -> Words:
    return lexicon.words(piece)
