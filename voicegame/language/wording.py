"""Messages to text, through the Fluent files of a language.

A message may have attributes: `.first` explains it the first time, `.v2`, `.v3`... vary it after that,
`.short` is for players who want less said, and any other is a grammatical form that an outer message picks with
FORM($argument, "name"). CLAUSE($question) drops a question's capital and its marks. INITIAL($name) is "vowel" or
"other", for elision. LANGUAGE($code) is a language's name. LIST($items, "between", "before the last") joins a list in
another way. OPENING($text, "one", "two"...) is the number of the first that the text begins with, or 0.
LOWER($name) is in lower case. A gap after ¿, as an empty subject leaves it, closes, and a capital follows.
"""

# ruff: noqa: RUF001

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from babel import Locale
from babel.lists import format_list

from voicegame.core.languages import language_facts
from voicegame.core.message import Argument, Listing, Message
from voicegame.core.writing import HAN
from voicegame.language.bundle import LazyBundle
from voicegame.language.words import unaccented

_SENTENCE_END = re.compile(
    r"(?<=[.!?]) +(?!»)|(?:(?<=[.!?][”»“])|(?<=[.!?]\s»)) +(?![a-z])|(?<=[。！？])(?![”」])|(?<=[。！？][”」])(?!，)"
)
_STOP_AFTER_QUOTED = re.compile(r"(?:(?<=[?!？！][”“»])|(?<=[?!]\s»))\s?[.?。？]")
_WIDE_MARKS = "，。！？：；、（）"
_NEEDLESS_SPACE = re.compile(f" (?=[{_WIDE_MARKS}])|(?<=[{_WIDE_MARKS}]) |(?<=[{HAN}”]) (?=[{HAN}])|(?<=[{HAN}]) (?=“)")
_GAP_AFTER_MARK = re.compile(r"¿ +(\w)")
_VARIANT = re.compile(r"v\d+")


class _Worded(str):
    """A worded argument that can still give its other forms."""

    form: Callable[[str], "_Worded"]
    items: Callable[[], list[str]]


def _form(argument: Any, name: str = "") -> Any:
    return argument.form(name) if isinstance(argument, _Worded) else argument


def _clause(question: Any) -> Any:
    """A question as part of a longer sentence."""
    text = question.lstrip("¿ ").rstrip("?？ \u00a0\u202f")
    return text[:1].lower() + text[1:]


def _initial(word: Any) -> str:
    return "vowel" if unaccented(str(word)).casefold().startswith(tuple("aeiou")) else "other"


def _list(argument: Any, between: str, before_last: str) -> str:
    *others, last = (argument.items() if isinstance(argument, _Worded) else None) or [str(argument)]
    return f"{between.join(others)}{before_last}{last}" if others else last


def _opening(text: Any, *beginnings: str) -> int:
    return next((number for number, begun in enumerate(beginnings, 1) if str(text).startswith(begun)), 0)


def language_name(code: str, named_in: str) -> str:
    return str(Locale(named_in).languages.get(code, code))


@cache
def _bundle(language: str) -> LazyBundle:
    functions: dict[str, Callable[..., Any]] = {"FORM": _form, "CLAUSE": _clause, "INITIAL": _initial}
    functions |= {"LIST": _list, "OPENING": _opening, "LOWER": lambda text: str(text).lower()}
    functions["LANGUAGE"] = lambda code: language_name(str(code), language)
    return LazyBundle(language, functions)


def split_sentences(text: str) -> tuple[str, ...]:
    return tuple(filter(None, _SENTENCE_END.split(text)))


def _tidied(text: str) -> str:
    """One line, with no stop after a quoted question, and a capital where a sentence begins."""
    text = _STOP_AFTER_QUOTED.sub("", _NEEDLESS_SPACE.sub("", re.sub(r"[ \n]+", " ", text).strip()))
    return re.sub(r"(?:^|(?<=[.!?] ))[¿¡]?\w", lambda start: start[0].upper(), text)


class Wording:
    def __init__(self, code: str) -> None:
        self.code = code
        self._bundle = _bundle(code)

    def text(self, message: Message, form: str | None = None) -> str:
        """The message as it stands, or one of its forms if it has that one."""
        entry = self._bundle.get_message(message.id)
        pattern = entry.attributes.get(form, entry.value) if form else entry.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(
            pattern, {name: self._worded(value) for name, value in message.args.items()}
        )
        if errors:
            raise errors[0]
        return _GAP_AFTER_MARK.sub(lambda gap: f"¿{gap[1].upper()}", str(text))

    def spoken(self, message: Message, times_said: int = 0, *, short: bool = False) -> str:
        """The message as whole sentences, in the variant that is due."""
        attributes = self._bundle.get_message(message.id).attributes
        variants = [None, *filter(_VARIANT.fullmatch, attributes)]
        if short and "short" in attributes:
            form: str | None = "short"
        elif "first" in attributes:
            form = variants[(times_said - 1) % len(variants)] if times_said else "first"
        else:
            form = variants[times_said % len(variants)]
        return _tidied(self.text(message, form))

    def _worded(self, argument: Argument, form: str | None = None) -> Any:
        if not isinstance(argument, Message | Listing):
            return argument
        worded = _Worded(self._in_form(argument, form))
        worded.form = lambda name: self._worded(argument, name)
        items = argument.items if isinstance(argument, Listing) else ()
        worded.items = lambda: [self._in_form(item, form) for item in items]
        return worded

    def _in_form(self, argument: Argument, form: str | None) -> str:
        if isinstance(argument, Message):
            return self.text(argument, form)
        if isinstance(argument, Listing):
            items = [self._in_form(item, form) for item in argument.items]
            text = format_list(items, "or" if argument.joined_by == "or" else "standard", self.code)
            for pattern, respelled in language_facts(self.code).respelled_in_lists.items():
                text = re.sub(pattern, respelled, text)
            return text
        return str(argument)
