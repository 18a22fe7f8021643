"""Words for the command line itself, before any game has a language."""

import sys
from functools import cache
from itertools import pairwise

from voicegame.core.message import Message, Problem
from voicegame.language.wording import Wording
from voicegame.storage.language_choice import chosen_language


@cache
def command_line_wording() -> Wording:
    """Help and errors are needed before the options have been parsed, or when they cannot be."""
    words = [part for word in sys.argv[1:] for part in word.split("=", 1)]
    given = [value for option, value in pairwise(words) if option == "--lang"]
    try:
        return Wording(chosen_language(given[-1] if given else None))
    except Problem:
        return Wording(chosen_language(None))


def usage(message_id: str) -> str:
    return command_line_wording().text(Message(message_id))
