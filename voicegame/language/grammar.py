"""One grammar for a game or menu. It parses typed and heard text and tells the recogniser what to expect."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from voicegame.core.intent import Intent
from voicegame.core.languages import language_facts, languages
from voicegame.core.message import say
from voicegame.core.talk import NO, YES, Vocabulary
from voicegame.core.word_order import EDGE, Pair, WordOrder, pairs_of
from voicegame.language import files
from voicegame.language.about import INTENTS, About
from voicegame.language.homophones import Homophones
from voicegame.language.phrase_lists import LISTS, phrase_lists
from voicegame.language.questions import Questions, Topic
from voicegame.language.templates import Lists, Templates, expand
from voicegame.language.wording import Wording, language_name
from voicegame.language.words import Words, bare, lexicon

_SaidTerms = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]  # list name -> (value, as the game says it)
# The lists of heard/questions.yaml whose words a recogniser should be ready for.
_HEARD_LISTS = ("roles", "reworded", "same", "near", *(name for name in LISTS if name != "remarks"))


class Grammar:
    def __init__(self, language: str, sentences: str, terms: _SaidTerms, own: _SaidTerms = ()) -> None:
        self.lexicon = lexicon(language)
        sources = [files.heard(language, name) for name in ("common", sentences)]

        def merged(section: str) -> dict[str, str]:
            return {name: entry for source in sources for name, entry in source.get(section, {}).items()}

        self.sentences = sentences
        self.lists = lists = _lists([source.get("lists", {}) for source in sources], terms)
        self._own = {(name, value) for name, said in own for value, _ in said}
        for name, added in own:
            if name in lists:
                taken = {self.lexicon.words(text) for _, text in added}
                # The list moves to the end, so that in a longer sentence the figure "dog" comes before the deck "Dogs".
                usual = [entry for entry in lists.pop(name) if self.lexicon.words(entry[0]) not in taken]
                lists[name] = [*((text, value) for value, text in added), *usual]
        lines = {name: text.strip().splitlines() for name, text in (merged("answers") | merged("commands")).items()}
        written = " ".join([*merged("rules").values(), *(line for some in lines.values() for line in some)])
        used = {name: entries for name, entries in lists.items() if "{" + name in written}
        self._templates = Templates(self.lexicon, lines, merged("rules"), used)

        topics: list[Topic] = []
        self._question_phrases: dict[str, list[str]] = {}
        for name, about in sources[1].get("questions", {}).items():
            if about["list"] not in lists:
                continue
            frames = [_frame(written, about["list"], lists) for written in about["as"].split("|")]
            examples = [(frame.replace("*", text), value) for frame, entries in frames for text, value in entries]
            names = _firsts(lists[about["open"]]) if "open" in about else {}
            values = {value for _, value in examples}
            file = files.heard(language, about["examples"]) if "examples" in about else {}
            same, near = (_examples(file.get(section, {}), values) for section in ("same", "near"))
            topics.append(Topic(name, about["list"], [*examples, *same], "open" in about, names, near))
            said = [(frame, _firsts(entries)) for frame, entries in frames]
            self._question_phrases[name] = [
                bare(frame.replace("*", firsts[value])) for value in said[0][1] for frame, firsts in said
            ]
        self.questions = Questions(language, topics)
        self._topics = topics
        self._about = About(language, lists["figure"], self.questions) if topics else None
        self.commands = (*merged("commands"), *(INTENTS if topics else ()))

        texts = [*self._templates.texts(), *(text for topic in topics for text, _ in (*topic.examples, *topic.near))]
        texts += [self.lexicon.data["fillers"], *(phrase_lists(language).texts(*_HEARD_LISTS) if topics else ())]
        self._texts = texts
        self.spoken_words = tuple(sorted(set(bare(" ".join(texts)).split())))
        self.known = frozenset(word for text in self.spoken_words for word in self.lexicon.words(text))
        self.match = lru_cache(maxsize=8192)(self._match)
        self.phrases = lru_cache(maxsize=None)(self._phrases)
        self.word_order = lru_cache(maxsize=32)(self._word_order)
        self._pairs = lru_cache(maxsize=None)(self._pairs_of)

    @cached_property
    def homophones(self) -> Homophones:
        pieces = {piece for text in self._texts for piece in re.split(r"\W+", text)}
        small = {*self.lexicon.dangling, *self.lexicon.words(self.lexicon.data.get("particles", ""))}
        return Homophones(map(self.lexicon.words, pieces), small)

    def _match(self, words: Words) -> tuple[Intent, ...]:
        """Every intent that exactly these words could be."""
        if not words:
            return ()
        fixed = self._own_last(self._templates.match(words))
        about = self._about.match(words) if self._about else None
        return (*fixed, *self.questions.match(words)) if about is None else tuple(fixed or about)

    def _own_last(self, matches: list[Intent]) -> list[Intent]:
        """A deck named "Friends" or "Stop" takes nothing away from the answers and commands."""
        usual = [found for found in matches if self._own.isdisjoint(found.slots)]
        if any(found.name in self.commands for found in usual):
            return usual
        return usual + [found for found in matches if found not in usual]

    def _phrases(self, name: str) -> tuple[tuple[str, Intent], ...]:
        """The plainest ways to say an intent, each with its meaning."""
        questions = [
            (text, found)
            for text in self._question_phrases.get(name, ())
            for found in self.questions.match(self.lexicon.words(text))
        ]
        return (*self._templates.shortest(name), *questions)

    def _word_order(self, names: tuple[str, ...]) -> WordOrder:
        """Of these intents' sentences, each of which may follow a filler."""
        pairs = {pair for name in names for pair in self._pairs(name)}
        fillers = [words for filler in self.lexicon.data["fillers"].split("|") if (words := bare(filler).split())]
        firsts = [word for before, word in pairs if before == EDGE]
        pairs.update(pair for words in fillers for pair in pairwise((EDGE, *words)))
        return WordOrder([*pairs, *((words[-1], word) for words in fillers for word in firsts)])

    def _pairs_of(self, name: str) -> frozenset[Pair]:
        topics = (topic for topic in self._topics if topic.intent == name)
        questions = {tuple(bare(text).split()) for topic in topics for text, _ in (*topic.examples, *topic.near)}
        pairs = {*self._templates.pairs(name), *(pair for words in questions for pair in pairs_of(words))}
        for usual, others in self.lexicon.data.get("openings", {}).items():
            opening = tuple(bare(usual).split())
            nexts = {words[len(opening)] for words in questions if words[:-1][: len(opening)] == opening}
            for other in (bare(other).split() for other in others.split("|") if nexts):
                pairs.update(pairwise((EDGE, *other)), ((other[-1], word) for word in nexts))
        return frozenset(pairs)


def _frame(written: str, usual_list: str, lists: Lists) -> tuple[str, Sequence[tuple[str, str]]]:
    """A sentence with * for its gap, and what fills that: `*name` takes another list than the usual one."""
    named = re.search(r"\*([a-z_]+)", written)
    return (written.replace(named[0], "*"), lists[named[1]]) if named else (written, lists[usual_list])


def _firsts(entries: Sequence[tuple[str, str]]) -> dict[str, str]:
    """Each value as the game itself says it."""
    firsts: dict[str, str] = {}
    for text, value in entries:
        firsts.setdefault(value, text)
    return firsts


def _examples(written: dict[str, str], values: set[str]) -> list[tuple[str, str]]:
    """The sentences for these values, and for pairs of them such as `wings&colorful`."""
    wanted = (value for value in written if values.issuperset(re.split("[&|]", value)))
    return [(text, value) for value in wanted for text in _expanded(written[value])]


def _expanded(lines: str) -> Iterator[str]:
    return (text for line in lines.strip().splitlines() for text in expand(line))


def _lists(written: Sequence[dict[str, dict[str, str]]], terms: _SaidTerms) -> dict[str, list[tuple[str, str]]]:
    """A game's terms choose a list's values; without them it holds all that the language has."""
    others = {name: entries for source in written for name, entries in source.items()}

    def texts(name: str, value: str) -> Iterator[tuple[str, str]]:
        return ((text, value) for text in _expanded(others.get(name, {}).get(value, "")))

    whole = [name for name in others if name not in dict(terms)]
    lists = {name: [entry for value in others[name] for entry in texts(name, value)] for name in whole}
    for name, said in terms:
        lists[name] = [entry for value, text in said for entry in ((text, value), *texts(name, value))]
    return lists


_grammar = lru_cache(maxsize=16)(Grammar)
_recent: deque[tuple[str, Vocabulary, Grammar]] = deque(maxlen=4)  # to compare is quicker than to word every term


def grammar_for(wording: Wording, vocabulary: Vocabulary) -> Grammar:
    for code, known, grammar in _recent.copy():
        if (code, known) == (wording.code, vocabulary):
            return grammar
    _recent.appendleft((wording.code, vocabulary, grammar := _worded(wording, vocabulary)))
    return grammar


def _worded(wording: Wording, vocabulary: Vocabulary) -> Grammar:
    def said(name: str, form: str | None = None) -> tuple[tuple[str, str], ...]:
        return tuple((term.value, wording.text(term.said, form)) for term in vocabulary.lists.get(name, ()))

    forms = files.heard(wording.code, vocabulary.sentences).get("forms", {})
    terms = (
        *((name, said(name)) for name in vocabulary.lists),
        *((name, said(*source.split("."))) for name, source in forms.items()),
        *_language_terms(wording.code),
    )
    own = tuple(
        (name, tuple((term.value, wording.text(term.said)) for term in its))
        for name, its in vocabulary.own_terms.items()
    )
    return _grammar(wording.code, vocabulary.sentences, terms, own)


def yes_and_no_translated(source: Wording, target: Wording) -> dict[str, str]:
    """One language's plain ways to say yes and no, each with the other's word for it."""
    grammar = grammar_for(source, Vocabulary("common"))
    words = {" ".join(filler): "" for filler in grammar.lexicon.fillers}
    for name in (YES.name, NO.name):
        words |= {text: target.text(say(f"word-{name}")) for text, _ in grammar.phrases(name)}
    return words


@cache
def _language_terms(speaking: str) -> _SaidTerms:
    """No folder has to know of the others."""
    names = tuple((code, language_name(code, named_in)) for code in languages() for named_in in (speaking, code))
    requests = tuple((code, language_facts(code).request) for code in languages())
    return ("language", tuple(dict.fromkeys(names))), ("language_request", requests)
