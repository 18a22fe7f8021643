"""In some languages a yes or a no repeats the question's own verb or adjective, which no fixed sentence can list."""

import re
from collections.abc import Iterator

from voicegame.core.intent import Intent
from voicegame.core.talk import NO, YES
from voicegame.core.writing import unspaced
from voicegame.language.words import Lexicon


def echoes(question: str, lexicon: Lexicon, *, plainest: bool = False) -> Iterator[tuple[str, Intent]]:
    """Each such answer to the question, by `echoes` in words.yaml."""
    data = lexicon.data.get("echoes", {})
    text = unspaced(" ".join(lexicon.words(question))) if data else ""
    for pattern in data.get("asked", ()):
        if found := re.search(pattern, text):
            for meaning in (YES, NO):
                for frame in data[meaning.name].split("|")[: 1 if plainest else None]:
                    yield frame.strip().replace("*", found[1]), meaning
