"""What a player's taught phrases mean in one turn."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.core.hearing import Expectation, Taught
from voicegame.language.parser import Parser
from voicegame.language.questions import UNKNOWN_QUESTION


def expectation_with(parser: Parser, taught: Iterable[Taught]) -> Expectation:
    """The turn's, for the player who taught these. Phrases that mean the same in it pool their takes."""
    pooled: dict[tuple[str, str], Taught] = {}
    for each in taught:
        meant = parser.heard(each.text)
        meaning = "" if meant in (None, UNKNOWN_QUESTION) else str(meant)
        key = (meaning, "" if meaning else each.text)
        first = pooled.get(key) or Taught(_listed(each.text, meaning, parser.expectation), (), meaning)
        pooled[key] = replace(first, takes=first.takes + each.takes)
    return replace(parser.expectation, taught=tuple(pooled.values()))


def _listed(text: str, meaning: str, expectation: Expectation) -> str:
    """As the turn's phrases have it: "three" for "3"."""
    wordings = [phrase.text for phrase in expectation.phrases if phrase.meaning == meaning]
    return text if text in wordings or not wordings else wordings[0]
