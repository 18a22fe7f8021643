"""Notes what the game does, for a script's checks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from voicegame.core.writing import spaced
from voicegame.dialogue.reply import Line, Played, Reply, Turn
from voicegame.scripting.steps import Check, Verb
from voicegame.ui.screen import Screen


@dataclass(frozen=True)
class Fact:
    verb: Verb
    text: str

    def shows(self, check: Check) -> bool:
        return self.verb is check.verb and (not check.phrases or mentions(self.text, check.phrases))


def mentions(text: str, phrases: Iterable[str]) -> bool:
    """By whole words, whatever the case and the punctuation."""
    return any(_words(phrase) in _words(text) for phrase in phrases)


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W_]+", spaced(text.casefold())), ""])


class EventLog:
    """A screen that passes everything on to another."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.facts: list[Fact] = []

    def reply(self, reply: Reply) -> None:
        self._screen.reply(reply)
        if heard := reply.heard:
            self.facts += [Fact(Verb.HEAR, heard.text), Fact(Verb(heard.outcome), heard.text)]
        for happening in reply.happenings:
            if isinstance(happening, Played):
                self.facts.append(Fact(Verb.MOVE, f"{happening.seat or ''} {happening.action}"))
            else:
                self.facts.append(Fact(Verb.END, ", ".join(happening.winners)))
        if reply.lines:
            self.facts.append(Fact(Verb.SAY, " ".join(line.text for line in reply.lines)))

    def line(self, line: Line) -> None:
        self._screen.line(line)
        self.facts.append(Fact(Verb.SAY, line.text))

    def turn(self, turn: Turn) -> None:
        self._screen.turn(turn)
        self.facts.append(Fact(Verb.AWAIT, turn.expect))
