"""How a game converses, in messages and intents. The dialogue adds confirming, repair and commands."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from voicegame.core.game import Effect, Event, Seat, Setup
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say

YES, NO, UNSURE = Intent("yes"), Intent("no"), Intent("unsure")


@dataclass(frozen=True)
class Start(Effect):
    setup: Setup


@dataclass(frozen=True)
class Load(Effect):
    """A Start that must read a file first. Nothing is read until the players have really chosen it."""

    read: Callable[[str], Setup]  # given the language; raises Problem


@dataclass(frozen=True)
class Leave(Effect):
    """The players have had enough of this game."""


@dataclass(frozen=True)
class Task(Effect):
    """Something to do outside the game, such as writing a file. The session does it, and says how it went."""


@dataclass(frozen=True)
class Response:
    """What comes of an intent. Afterwards `then` is asked, or else whatever the game asks next."""

    say: Sequence[Message] = ()
    do: Sequence[Effect] = ()
    then: Prompt | None = None
    confirm: Message | None = None  # for what is hard to take back: a yes/no question to ask first
    confirmed: bool = False
    typing_confirms: bool = False  # `confirm` is only against mishearing, or a slip of the finger on the page
    declined: Response | None = None  # what comes of a no to `confirm`, if not just the question again


@dataclass(frozen=True)
class Choice:
    """A way to move the game on, with words that are understood as it."""

    intent: Intent
    phrase: Message


YES_OR_NO = (Choice(YES, say("word-yes")), Choice(NO, say("word-no")))


@dataclass(frozen=True)
class Prompt:
    """One question to a person."""

    question: Message
    expect: str  # the kind of answer, as --json names it
    listen: tuple[str, ...]  # the names of the intents that answer it, legal or not
    choices: Sequence[Choice]
    answer: Callable[[Intent], Response | None]  # sees every intent first; None leaves it to the commands
    seat: int | None = None
    help: Message | None = None
    context: Sequence[Message] = ()  # a reminder to say before the question when it is asked again
    open_ended: bool = False
    asleep: bool = False  # nothing but its answer and "stop sharing" is understood, and nobody is reminded
    anyone: bool = False  # it is not yet known which player will answer
    patience: float = 1.0  # how many times longer than usual to wait before a reminder
    # What an intent amounts to here: after "Can it fly?", "it can't fly" is a no.
    interpret: Callable[[Intent], Intent | None] = lambda heard: heard
    # Which of the answers the recogniser should lean towards.
    is_likely: Callable[[Intent], bool] = lambda heard: True
    # Which of them give way to a usual one that sounds the same: "a head" to "a hat".
    is_rare: Callable[[Intent], bool] = lambda heard: False
    # What the game may offer to pick for a player whom it cannot understand.
    offers: Sequence[Choice] = ()
    free: tuple[str, ...] = ()  # those of `listen` that make no move
    topic: str = ""  # example sentences that are marked with it count here too
    listed: Sequence[Intent] = ()  # what the question names, in its order: "the first one"
    proposes: Intent | None = None  # what a yes would choose
    settled: Intent | None = None  # the part of an answer that has been given, where this asks for the rest
    # What an intent amounts to when it comes from the page, where a player can point at exactly what they mean.
    tapped: Callable[[Intent], Intent] = lambda heard: heard


def yes_or_no(
    question: Message, yes: Response, no: Response, seat: int | None = None, proposes: Intent | None = None
) -> Prompt:
    answer = {YES: yes, NO: no}.get
    return Prompt(question, "yes-no", ("yes", "no"), YES_OR_NO, answer, seat, topic="offer", proposes=proposes)


@dataclass(frozen=True)
class Term:
    """A value of a word list. It is understood as the game says it, and in the language's other words for it."""

    value: str
    said: Message


@dataclass(frozen=True)
class Slots:
    """The word lists from which an intent is filled when it is found in a longer sentence."""

    one_of: tuple[str, ...] = ()  # at least one of these
    also: tuple[str, ...] = ()
    in_order: str | None = None  # a slot that takes every value, with spaces between, in place of one slot a list


@dataclass(frozen=True)
class Vocabulary:
    sentences: str  # the name of a file in prompts/<language>/heard/
    lists: Mapping[str, Sequence[Term]] = field(default_factory=dict)
    slots: Mapping[str, Slots] = field(default_factory=dict)  # by intent
    own_terms: Mapping[str, Sequence[Term]] = field(default_factory=dict)  # see Wishes


@dataclass(frozen=True)
class Wishes:
    """What is settled before a game is set up."""

    seed: int
    seats: tuple[Seat, ...] | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    content: Mapping[str, Any] | None = None  # a home-made deck
    # What the family adds to word lists, such as their decks. These win over a list's own values with the same words.
    own_terms: Mapping[str, Sequence[Term]] = field(default_factory=dict)


View_contra = TypeVar("View_contra", contravariant=True)


class Talk(Protocol[View_contra]):
    def vocabulary(self, view: View_contra) -> Vocabulary: ...

    def opening(self, view: View_contra) -> Sequence[Message]: ...

    def recap(self, view: View_contra) -> Sequence[Message]:
        """Where things stand, for a player who comes back."""
        ...

    def narrate(self, event: Event, view: View_contra) -> Sequence[Message]:
        """Words for an event, given the view after its move."""
        ...

    def prompt(self, view: View_contra) -> Prompt | Effect:
        """What to ask the person to move, or what to do for them when there is nothing to ask."""
        ...

    def command(self, heard: Intent, view: View_contra) -> Response | None:
        """Answers the commands that depend on the game, such as "my board", "hint" and "rules"."""
        ...

    def say_back(self, heard: Intent, view: View_contra) -> Message | None:
        """Words for one of this game's intents, to ask "did you say ...?"."""
        ...
