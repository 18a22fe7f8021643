"""Fixed sentences, written as hassil templates: (one|other), [optional], <rule> and {list}."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import product

from hassil import Intents, parse_sentence, recognize_all
from hassil import expression as syntax
from hassil.intents import TextSlotList
from hassil.sample import sample_sentence

from voicegame.core.intent import Intent, intent
from voicegame.core.word_order import Pair
from voicegame.core.writing import has_han
from voicegame.language.neighbours import Neighbours
from voicegame.language.words import Lexicon, Words, bare

Lists = Mapping[str, Sequence[tuple[str, str]]]  # list name -> (text, value)
_Piece = tuple[str, tuple[tuple[str, str], ...]]  # text, and the slots that it fills

FEW_SENTENCES = 30  # a template with more is listed with only the first word for each value

_REFERENCE_OR_TEXT = re.compile(r"(<\w+>|\{[\w:]+\})|[^()\[\]|<>{};]+")


@lru_cache(maxsize=4096)
def expand(template: str) -> tuple[str, ...]:
    """Every text of a template that refers to no rule or list."""
    return tuple(dict.fromkeys(" ".join(text.split()) for text in sample_sentence(parse_sentence(f"({template})"))))


@lru_cache(maxsize=4096)
def _parsed(template: str) -> syntax.Expression:
    return parse_sentence(template).expression


class Templates:
    def __init__(
        self, lexicon: Lexicon, sentences: Mapping[str, Sequence[str]], rules: Mapping[str, str], lists: Lists
    ) -> None:
        self._lexicon, self._sentences, self._rules, self._lists = lexicon, sentences, rules, lists
        self._neighbours = Neighbours(self._rule, lambda name: (text for text, _ in lists[name]))
        self._first_words = {
            name: [(text, value) for value, text in {value: text for text, value in reversed(entries)}.items()][::-1]
            for name, entries in lists.items()
        }
        self._intents = Intents.from_dict(
            {
                "language": lexicon.language,
                "intents": {
                    name: {"data": [{"sentences": [self._folded(line) for line in lines]}]}
                    for name, lines in sentences.items()
                },
                "expansion_rules": {name: self._folded(f"({rule})") for name, rule in rules.items()},
            }
        )
        for name, entries in lists.items():
            # Not as templates: these texts may be a family's own names.
            folded = {(" ".join(lexicon.words(text)), value): None for text, value in entries}
            self._intents.slot_lists[name] = TextSlotList.from_tuples(
                [entry for entry in folded if entry[0]], allow_template=False
            )

    def match(self, words: Words) -> list[Intent]:
        """hassil is slow, so it gets only the intents that have all the words."""
        possible = set(self._sentences).intersection(*map(self._intents_with, words))
        few = replace(
            self._intents, intents={name: one for name, one in self._intents.intents.items() if name in possible}
        )
        return [
            intent(result.intent.name, **{slot: str(entity.value) for slot, entity in result.entities.items()})
            for result in (recognize_all(" ".join(words), few) if possible else ())
        ]

    def _intents_with(self, word: str) -> set[str]:
        """A template may also glue a word together from pieces, as in `{color}[s]`."""
        found = set(self._by_word.get(word, ()))
        for cut in range(1, len(word)):
            if beginning := self._by_word.get(word[:cut]):
                found |= beginning & self._intents_with(word[cut:])
        return found

    @cached_property
    def _by_word(self) -> dict[str, set[str]]:
        @cache
        def words_of(template: str) -> frozenset[str]:
            found = set(re.findall(r"\w+", re.sub(r"<\w+>|\{[\w:]+\}", " ", self._folded(template))))
            found.update(*(words_of(self._rules[name]) for name in re.findall(r"<(\w+)>", template)))
            return frozenset(found.union(*map(words_in_list, re.findall(r"\{(\w+)", template))))

        @cache
        def words_in_list(name: str) -> frozenset[str]:
            return frozenset(word for text, _ in self._lists.get(name, ()) for word in self._lexicon.words(text))

        by_word: defaultdict[str, set[str]] = defaultdict(set)
        for name, lines in self._sentences.items():
            for word in frozenset().union(*map(words_of, lines)):
                by_word[word].add(name)
        return by_word

    def shortest(self, name: str) -> Iterator[tuple[str, Intent]]:
        """The intent's sentences without their optional parts, and with the first wording of each rule."""
        for line in self._sentences.get(name, ()):
            expression = _parsed(line)
            plainest = self._essentials(expression, self._first_words)
            sentences = plainest if len(plainest) > FEW_SENTENCES else self._essentials(expression, self._lists)
            yield from ((bare(text), intent(name, **dict(slots))) for text, slots in sentences)

    def pairs(self, name: str) -> Iterator[Pair]:
        """The neighbouring words in all of the intent's sentences."""
        for line in self._sentences.get(name, ()):
            yield from self._neighbours.pairs(_parsed(line))

    def texts(self) -> Iterator[str]:
        """Text that holds every word of the templates."""
        for line in (*self._rules.values(), *(line for lines in self._sentences.values() for line in lines)):
            line = re.sub(r"<\w+>|\{[\w:]+\}", " ", line)
            yield line
            yield re.sub(r"(?<=\w)\[(\w+)\]", r"\1", line)
        yield from (text for entries in self._lists.values() for text, _ in entries)

    def _essentials(self, part: syntax.Expression, lists: Lists) -> list[_Piece]:
        match part:
            case syntax.TextChunk():
                return [(part.text, ())]
            case syntax.Alternative() if part.is_optional:
                return [("", ())]
            case syntax.Alternative():
                return [piece for item in part.items for piece in self._essentials(item, lists)]
            case syntax.Group():
                return [
                    ("".join(text for text, _ in pieces), tuple(slot for _, slots in pieces for slot in slots))
                    for pieces in product(*(self._essentials(item, lists) for item in part.items))
                ]
            case syntax.RuleReference():
                return self._essentials(self._rule(part.rule_name), lists)[:1]
            case syntax.ListReference():
                return [(text, ((part.slot_name, value),)) for text, value in lists[part.list_name]]
        raise TypeError(part)

    def _rule(self, name: str) -> syntax.Expression:
        return _parsed(f"({self._rules[name]})")

    def _folded(self, template: str) -> str:
        def fold(found: re.Match[str]) -> str:
            if found[1]:
                return f" {found[1]} " if self._lexicon.unspaced else found[1]
            before = " " if found[0][0].isspace() or has_han(found[0][0]) else ""
            after = " " if not found[0][-1].isalnum() or has_han(found[0][-1]) else ""
            return before + " ".join(self._lexicon.words(found[0])) + after

        return re.sub(" +", " ", _REFERENCE_OR_TEXT.sub(fold, template))
