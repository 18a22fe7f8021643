"""From the bytes of a file that someone saved to its text."""

import chardet

from voicegame.core.languages import language_facts, languages

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def decoded(data: bytes) -> str:
    """Raises UnicodeDecodeError if it is not text."""
    # A few lines are too little to choose among all the encodings that there are.
    likely = [*_UNICODE, "mac-roman", *(language_facts(code).encoding for code in languages())]
    return data.decode(chardet.detect(data, max_bytes=len(data) + 1, include_encodings=likely)["encoding"] or "utf-8")
