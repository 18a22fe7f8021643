"""From a heading to a whole question, by the rules in heard/deck.yaml."""

import re

from voicegame.core.writing import has_han
from voicegame.games.what_am_i.home_made.built_in import gist_of_text, usual_question
from voicegame.games.what_am_i.home_made.terms import Terms, spaced_out

_WIDE_STOPS = {"?": "\N{FULLWIDTH QUESTION MARK}", ".": "。"}
_MARKS = "¿?:. " + "".join(_WIDE_STOPS.values())


def is_question(heading: str, words: Terms) -> bool:
    """Whether a heading is a whole question that asks for yes or no."""
    text = spaced_out(heading)
    if words.rewritten("open", text.strip(_MARKS)) is not None:
        return False
    found = gist_of_text(text, words.language)
    is_marked = text.endswith(("?", _WIDE_STOPS["?"]))
    return (found.form == "question" and found.may_ask) or (is_marked and _is_sentence(text, words))


def _is_sentence(text: str, words: Terms) -> bool:
    """Unlike "Curly hair?" and "Lives in a cage?"."""
    return words.rewritten("sentences", text.strip(_MARKS)) is not None


def as_written(heading: str) -> str:
    text = spaced_out(heading) if " " not in heading else heading
    return as_sentence(text.lower() if text.istitle() else text, "?")


def subject(heading: str, words: Terms) -> str:
    """What a heading is about, in plain words: "hair color" for HairColor or "What is its hair color?"."""
    text = re.sub(r"\s*[(\[].*[)\]]$", "", spaced_out(heading)).strip(_MARKS) or heading
    text = text.lower() if text.isupper() or not words.capital_nouns else text
    return words.rewritten("open", text) or text


def question(phrase: str, words: Terms) -> str:
    """ "Does it have curly hair?" for "curly hair"."""
    phrase = words.rewritten("reworded", phrase) or phrase
    if not phrase.endswith(("?", _WIDE_STOPS["?"])):
        by_rule = _with_articles(words.rewritten("headings", phrase) or phrase, words)
        phrase = _usual(phrase, words) or _usual(by_rule, words) or by_rule
    return as_sentence(_with_articles(phrase, words), "?")


def _usual(phrase: str, words: Terms) -> str | None:
    usual = usual_question(phrase, words.language)
    return usual and (words.rewritten("asked", usual.text) or usual.text)


def _with_articles(text: str, words: Terms) -> str:
    return re.sub(r"\{(.+?)\}", lambda noun: words.rewritten("indefinite", noun[1]) or noun[1], text)


def as_sentence(text: str, stop: str) -> str:
    """Voices spell out capitals, and run on where there is no stop."""
    if text.isupper():
        text = text.lower()
    stop = _WIDE_STOPS[stop] if has_han(text) else stop
    return capitalised(text) + (stop if text[-1:].isalnum() else "")


def capitalised(text: str) -> str:
    return re.sub(r"^[¿¡]?.", lambda start: start[0].upper(), text)
