"""Phrases that mean two things in one turn, and phrases that the game offers but would not understand."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import product

from promptlint.messages import Catalog
from promptlint.turns import sample_turns
from voicegame.core.intent import Intent
from voicegame.core.languages import FALLBACK
from voicegame.core.message import Message, say
from voicegame.dialogue.flow import Flow
from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.parser import Parser
from voicegame.language.questions import UNKNOWN_QUESTION
from voicegame.language.wording import Wording

_QUOTED = re.compile(r"„(.+?)“|“(.+?)”|«(.+?)»|»(.+?)«|「(.+?)」|”(.+?)”")
_TAPS = {"figure": ("page-say-describe", "page-say-close", "page-say-open"), "space": ("page-say-space",)}
_HELP = tuple(map(Intent, ("help", "options", "settings", "hint")))


def phrase_faults(language: str) -> Iterator[str]:
    wording = Wording(language)
    first_seen: dict[str, str] = {}
    for flow in sample_turns():
        grammar = grammar_for(wording, flow.vocabulary)
        parser = Parser(grammar, flow.prompt)
        for fault in (
            *_not_understood(flow, parser, wording),
            *_two_meanings(flow, grammar),
            *_taps(flow, grammar, wording),
        ):
            first_seen.setdefault(fault, flow.prompt.question.id)
    yield from (f"{fault} (after {question})" for fault, question in first_seen.items())
    yield from _quoted_in_vain(language)


def _not_understood(flow: Flow, parser: Parser, wording: Wording) -> Iterator[str]:
    for choice in flow.prompt.choices:
        text = wording.text(choice.phrase)
        if (meant := parser.heard(text)) is None or _outcome(flow, meant) != _outcome(flow, choice.intent):
            yield f"the choice {text!r} should mean {choice.intent}, not {meant}"
    helping = [] if flow.prompt.asleep else [message for asked in _HELP for message in flow.respond(asked).say]
    for message in (flow.prompt.question, *helping):
        for text in _quotes(wording.spoken(message)):
            if parser.heard(text) in (None, UNKNOWN_QUESTION):
                yield f"{message.id} offers {text!r}, which is not understood"


def _meanings(flow: Flow, matches: Iterable[Intent], names: Collection[str]) -> list[Intent]:
    return list(dict.fromkeys(meant for meant in map(flow.prompt.interpret, matches) if meant and meant.name in names))


def _two_meanings(flow: Flow, grammar: Grammar) -> Iterator[str]:
    names = (*flow.prompt.listen, *(() if flow.prompt.asleep else grammar.commands))
    for text in dict.fromkeys(text for name in names for text, _ in grammar.phrases(name)):
        matches = grammar.match(grammar.lexicon.words(text))
        fixed = [found for found in matches if not found.get("form")]  # a loose match gives way to these
        as_said = [found for found in fixed if found.name in names]
        meanings = _meanings(flow, as_said, names) or _meanings(flow, fixed, names) or _meanings(flow, matches, names)
        if any(meant.name == "guess" for meant in meanings):  # a figure's name comes before a question, by rule
            meanings = [meant for meant in meanings if meant.name != "ask"]
        if len(meanings) > 1 and any(_outcome(flow, meant) != _outcome(flow, meanings[0]) for meant in meanings):
            yield f"{text!r} means both {' and '.join(map(str, meanings))}"


def _taps(flow: Flow, grammar: Grammar, wording: Wording) -> Iterator[str]:
    """A tap on the page enters as words."""
    for name, message_ids in _TAPS.items():
        for term, message_id in product(flow.vocabulary.lists.get(name, ()), message_ids):
            text = wording.text(say(message_id, thing=term.said))
            if not any(meant.get(name) == term.value for meant in grammar.match(grammar.lexicon.words(text))):
                yield f"{message_id} enters {text!r}, which is not understood"


def _outcome(flow: Flow, meant: Intent) -> object:
    response = flow.respond(meant)
    return list(response.say), list(response.do), response.then and response.then.question


def _quoted_in_vain(language: str) -> Iterator[str]:
    """Any other message that tells the player, in English, what to say."""
    for message_id, entry in Catalog(FALLBACK).entries.items():
        for form in (None, *sorted(entry.attributes)):
            english = _fixed_quotes(FALLBACK, message_id, form)
            if english and all(_means_something(FALLBACK, text) for text in english):
                for text in _fixed_quotes(language, message_id, form):
                    if not _means_something(language, text):
                        yield f"{message_id} offers {text!r}, which is never understood"


def _fixed_quotes(language: str, message_id: str, form: str | None) -> list[str]:
    catalog = _catalog(language)
    if message_id not in catalog.entries:
        return []
    gaps = dict.fromkeys(catalog.variables(message_id), "_")
    worded = Wording(language).text(Message(message_id, gaps), form)
    is_entered = message_id.startswith(("page-say-", "switch-"))
    return [text for text in ([worded] if is_entered else _quotes(worded)) if "_" not in text]


def _means_something(language: str, text: str) -> bool:
    return any(grammar.match(grammar.lexicon.words(text)) for grammar in _grammars(language))


_catalog = cache(Catalog)


@cache
def _grammars(language: str) -> list[Grammar]:
    vocabularies = {flow.vocabulary.sentences: flow.vocabulary for flow in reversed(sample_turns())}
    return [grammar_for(Wording(language), vocabulary) for vocabulary in vocabularies.values()]


def _quotes(text: str) -> list[str]:
    return ["".join(found).strip() for found in _QUOTED.findall(text)]
