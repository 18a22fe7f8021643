"""Yes/no questions in a player's own words.

A question is asked at once only if examples account for every word that carries meaning, so the game never bluffs.
One that is merely like an example is a `near-question`, for the game to offer.
An open topic also reads `!legs`, `fly|swim`, `big&animal` and `letter:b:banana,bicycle`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain

from voicegame.core.intent import Intent, intent
from voicegame.language.example_index import ExampleIndex, Reading
from voicegame.language.gist import DOES, HAS, IS, KIND, SUBJECTS, WHERE, Gist, gist, gist_of
from voicegame.language.phrase_lists import MEANINGFUL, VERBS, Token, Tokens, phrase_lists
from voicegame.language.words import Words

UNKNOWN_QUESTION = Intent("unknown-question")
NEAR_QUESTION = "near-question"

_SIGNS = {"either": "|", "both": "&"}
_LOOSE = 10  # the distance of a reading that is more than one example's words: a name comes before it


@dataclass(frozen=True)
class Topic:
    """An intent that is matched by its gist."""

    intent: str
    slot: str
    examples: Sequence[tuple[str, str]]  # text, value
    open: bool = False  # synonyms, negation, pairs and first letters; none of them suits a name
    names: Mapping[str, str] = field(default_factory=dict)  # value -> name, for first letters
    near: Sequence[tuple[str, str]] = ()  # examples that ask something else, with the value that is nearest


class Questions:
    def __init__(self, language: str, topics: Iterable[Topic]) -> None:
        self._language = language
        self._readers = [_Reader(language, topic) for topic in topics]

    def match(self, words: Words) -> list[Intent]:
        """Intents with a `form` slot: question, statement, denial, or word for a lone "hat?". The best comes first."""
        found = [match for reader in self._readers if (match := reader.match(words))]
        meanings = [meaning for _, meaning in sorted(found, key=lambda match: match[0])]
        # A near question counts only as the best match.
        return meanings[:1] + [meaning for meaning in meanings[1:] if meaning.name != NEAR_QUESTION]

    def trait_of(self, tokens: Tokens) -> str | None:
        """The trait that a question asks for, or comes near to."""
        readings = (reader.read(tokens) for reader in self._readers if reader.topic.open)
        return next(("!" * reading.negated + reading.value for reading in readings if reading), None)

    def trait_in(self, words: Words) -> str | None:
        """The one trait that a sentence is about, whatever else it says."""
        for reader in (reader for reader in self._readers if reader.topic.open):
            lists = phrase_lists(self._language)
            found = reader.examples.within(lists.usual(lists.stems(words)))
            # In "what does mammal mean", "mean" is no trait.
            telling = [values for stems, values in found.items() if not stems <= _everyday_stems(self._language)]
            traits = set(chain(*(telling or found.values())))
            return traits.pop() if len(traits) == 1 else None
        return None

    def is_example(self, words: Words) -> bool:
        return any(words in reader.examples.verbatim for reader in self._readers)

    def may_ask_a_person(self, words: Words) -> bool:
        """It has a "you" or an "I" and no "it", and is none of the game's own wordings."""
        roles = {token.role for token in phrase_lists(self._language).tokens(words)}
        return "players" in roles and "it" not in roles and not self.is_example(words)

    def is_question(self, words: Words) -> bool:
        found = gist(self._language, words)
        return found.may_ask and bool(found.said)

    def may_go_on(self, words: Words) -> bool:
        """A whole question that is as likely the beginning of one: "does it start with a"."""
        return bool(self._readers) and phrase_lists(self._language).lists["may_go_on"].length_at_end(words) > 0


@cache
def _everyday_stems(language: str) -> frozenset[str]:
    lists = phrase_lists(language)
    return frozenset(stem for phrase in lists.everyday.values for stem in lists.usual(phrase))


class _Reader:
    def __init__(self, language: str, topic: Topic) -> None:
        self.topic, self._language, self._lists = topic, language, phrase_lists(language)
        sentences = [(text, Reading(value)) for text, value in topic.examples]
        sentences += [(text, Reading(value, near=True)) for text, value in topic.near]
        self.examples = ExampleIndex(language, sentences, synonyms=topic.open)

    def match(self, words: Words) -> tuple[int, Intent] | None:
        asked = gist(self._language, words)
        form = asked.form
        if reading := self.examples.verbatim.get(words):
            form = "word" if form == "chatter" else form
        elif self.topic.open and (reading := self._first_letter(words)):
            form = "question"
        elif form != "chatter" and not (form == "word" and asked.negations):  # "No, wings" is a correction.
            reading = self._with_or_without_asides(words, asked)
        if not reading:
            return None

        value = reading.value
        if reading.negated and form == "statement":
            form, value = "denial", f"!{value}" if self.topic.open and asked.may_ask else value
        elif reading.negated and self.topic.open:
            value = f"!{value}"
        elif reading.near and not self.topic.open:
            return None
        name = NEAR_QUESTION if reading.near else self.topic.intent
        return reading.distance + _LOOSE * reading.near, intent(name, **{self.topic.slot: value}, form=form)

    def read(self, tokens: Tokens) -> Reading | None:
        asked = gist_of(self._lists, tokens)
        if not self.topic.open:
            return self.examples.same(asked)
        if asked.form == "word" and not any(token.role == "asking" for token in tokens):
            reading = self.examples.same(asked)
            return None if reading and reading.near else reading
        if reading := self._one(asked, loosely=False):
            return reading
        pair = self._pair(tokens, asked) if asked.may_ask or asked.form == "question" else None
        readings = [reading for reading in (self._one(asked), pair) if reading]
        return min(readings, key=lambda reading: reading.near)._replace(distance=_LOOSE) if readings else None

    def _with_or_without_asides(self, words: Words, asked: Gist) -> Reading | None:
        reading = self.read(self._lists.tokens(words))
        if reading or not asked.may_ask:
            return reading
        for name in ("reasons", "asides") if self.topic.open else ("reasons",):
            for at, _ in self._lists.lists[name].spans(words):
                main = gist(self._language, words[:at])
                # "A tail like a lion" asks for more than a tail, and a comparison is no aside.
                needed = (main.frame == HAS and len(main.usual) == 1) or "@than" in asked.usual[len(main.usual) :]
                if not main.may_ask or (needed and name == "asides"):
                    continue
                if reading := self.read(self._lists.tokens(words[:at])):
                    return reading._replace(near=reading.near or name == "asides", distance=_LOOSE)
        return self.examples.most_alike(asked)

    def _one(self, asked: Gist, frames: Sequence[str] = (), loosely: bool = True) -> Reading | None:
        """A single trait."""
        if (reading := self.examples.same(asked, frames)) or not loosely:
            return reading
        if not frames and (reading := self.examples.covering(asked)):
            return reading
        for at, end in self._lists.near.spans(asked.usual) if asked.form != "statement" or asked.may_ask else ():
            for usual in self._lists.near.values[asked.usual[at:end]]:
                stems = (*asked.usual[:at], *usual, *asked.usual[end:])
                nearby = replace(asked, said=stems, usual=stems, hedged=True)
                if reading := self.examples.same(nearby, frames) or (
                    None if frames else self.examples.covering(nearby)
                ):
                    return reading
        return None

    def _pair(self, tokens: Tokens, asked: Gist) -> Reading | None:
        joints = [at for at, token in enumerate(tokens) if token.role in _SIGNS]
        if asked.negations or len(joints) > 1:
            return None
        if joints:
            sign, pairs = _SIGNS[tokens[joints[0]].role], self._halves(tokens[: joints[0]], tokens[joints[0] + 1 :])
        else:
            sign, pairs = "&", self._described_kinds(tokens)
        for one, other in pairs:
            if one and other and not (one.negated or other.negated):
                near = one.near or other.near or asked.hedged
                return Reading(sign.join(dict.fromkeys((one.value, other.value))), near=near, distance=_LOOSE)
        return None

    def _halves(self, left: Tokens, right: Tokens) -> Iterator[tuple[Reading | None, Reading | None]]:
        """Each half borrows what it lacks from the other: "does it have two (legs) or (does it have) four legs"."""

        def first(sentences: Iterable[Tokens]) -> Reading | None:
            gists = (replace(gist_of(self._lists, tokens), form="question") for tokens in sentences)
            return next(filter(None, map(self._one, gists)), None)

        own_verb = any(token.role in (*VERBS, *SUBJECTS) for token in right[:2])
        borrowed = [right] if own_verb else [*(left[:cut] + right for cut in range(len(left) - 1, 0, -1)), right]
        yield first(left + right[cut:] for cut in range(len(right), 0, -1)), first(borrowed)

    def _described_kinds(self, tokens: Tokens) -> Iterator[tuple[Reading | None, Reading | None]]:
        """A kind and what describes it, on either side of it: "a big animal", "an animal that flies"."""
        for at, end in self._lists.lists["kinds"].spans(tuple(token.text for token in tokens)):
            roles = {token.role for token in tokens[:at]}
            if "is" not in roles or "than" in roles:
                continue
            kind = self._one(gist_of(self._lists, tokens[at:end]), (KIND, IS))
            before, after = tokens[:at], tokens[end:]
            if not any(token.role in MEANINGFUL for token in after):
                describing = self._one(gist_of(self._lists, before), (IS, WHERE, DOES))
                yield (kind, describing) if any(token.role == "can" for token in before) else (describing, kind)
            elif not any(token.role in MEANINGFUL for token in before):
                yield kind, self._one(gist_of(self._lists, (Token("asking"), Token("it"), *after)))

    def _first_letter(self, words: Words) -> Reading | None:
        """ "Does it start with a B or a D?"."""
        lists = self._lists.lists
        words, _ = self._lists.trimmed(words)
        for at, end in lists["first_letter"].spans(words):
            rest = words[:at] + words[end:]
            asides = (cut for cut, _ in lists["asides"].spans(rest) if not lists["around_letter"].length_at(rest, cut))
            rest = rest[: next((cut for cut in asides if cut > at), None)]
            joints = [cut for cut, word in enumerate(rest) if self._lists.stems((word,)) == ("@either",)]
            parts = (rest[start + 1 : stop] for start, stop in zip([-1, *joints], [*joints, len(rest)], strict=True))
            letters = tuple(dict.fromkeys(map(self._letter, parts)))
            if all(len(letter) == 1 and letter.isalpha() for letter in letters):
                names = {value: "".join(self._lists.words(name)) for value, name in self.topic.names.items()}
                fitting = (value for value, name in names.items() if name.startswith(letters))
                return Reading(f"letter:{'/'.join(letters)}:{','.join(fitting)}", distance=_LOOSE)
        return None

    def _letter(self, words: Words) -> str:
        around = self._lists.lists["around_letter"]
        name = tuple(phrase[0] for phrase, known in around.split(words) if not known) or words[-1:]
        return self._lists.letters.get(name, " ".join(name))
