"""The word lists of a language's heard/questions.yaml, which give each word of a question its role."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from voicegame.language import files
from voicegame.language.words import Words, lexicon

T = TypeVar("T")

# The keys under `roles`. prompts/en/heard/questions.yaml explains each.
ROLES = (
    *("it", "its", "players", "anyone", "me"),
    *("is", "has", "can", "does", "lives", "at", "using", "a", "things"),
    *("not", "no", "than", "either", "both", "asking", "introductions", "chatter", "small", "hedges", "whole"),
)
# The other lists of phrases.
LISTS = (
    *("leads", "trails", "tags", "reasons", "asides", "after_has", "kinds", "remarks", "may_go_on"),
    *("the", "which", "still_in", "first_letter", "around_letter", "verbs"),
)
KEYS = (
    *LISTS,
    *("roles", "reworded", "same", "near", "opposites", "letters", "everyday", "endings"),
    *("verb_first", "asks_by_tone", "drops_subject"),
)
VERBS = ("is", "has", "can", "does")
WORD = "word"  # the role of a word that is in no list
TAG = "tag"
_SHORTEST_STEM = 4
_BEFORE_A_VERB = ("players", "anyone", "not")


class Token(NamedTuple):
    role: str
    text: str = ""


Tokens: TypeAlias = tuple[Token, ...]


class Phrases(Generic[T]):
    """Phrases with a value each. The longest that fits counts."""

    def __init__(self, values: Mapping[Words, T]) -> None:
        self.values = {phrase: value for phrase, value in values.items() if phrase}
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self.values, key=len)}

    def length_at(self, words: Words, at: int = 0) -> int:
        longest = min(self._longest.get(words[at], 0), len(words) - at) if at < len(words) else 0
        return next((length for length in range(longest, 0, -1) if words[at : at + length] in self.values), 0)

    def length_at_end(self, words: Words) -> int:
        return next((len(words) - at for at in range(len(words)) if words[at:] in self.values), 0)

    def spans(self, words: Words) -> Iterator[tuple[int, int]]:
        return ((at, at + length) for at in range(len(words)) if (length := self.length_at(words, at)))

    def split(self, words: Words) -> Iterator[tuple[Words, T | None]]:
        """Each phrase with its value, and each other word with None."""
        at = 0
        while at < len(words):
            phrase = words[at : at + (self.length_at(words, at) or 1)]
            yield phrase, self.values.get(phrase)
            at += len(phrase)


class PhraseLists:
    def __init__(self, language: str) -> None:
        self._data = data = files.heard(language, "questions")
        self._lexicon = lexicon(language)
        self.unspaced = self._lexicon.unspaced
        self.verb_first, self.asks_by_tone = (data.get(key) == "yes" for key in ("verb_first", "asks_by_tone"))
        self.drops_subject = data.get("drops_subject") == "yes"
        self.endings = self._lexicon.words(data.get("endings", ""))
        self._plain = lru_cache(maxsize=8192)(self._lexicon.words)
        self.stem = lru_cache(maxsize=8192)(self._stem)
        self.lists = {name: Phrases(dict.fromkeys(self.phrases(data.get(name, "")), True)) for name in LISTS}
        everyday = self.phrases(data.get("everyday", ""))
        self.everyday = Phrases({tuple(map(self.stem, phrase)): True for phrase in everyday})
        self.letters = {other: usual for usual, other in self._pairs("letters")}

        roles = {phrase: (Token(role, "".join(phrase)),) for role, phrase in self._pairs("roles")}
        copulas, joints = ({*self.phrases(data["roles"].get(role, ""))} for role in ("is", "both"))
        self._is_or_and = {Token(role, "".join(phrase)) for phrase in copulas & joints for role in ("is", "both")}
        self._roles: Phrases[Tokens] = Phrases(roles)
        reworded = {other: self._tagged(self.words(usual)) for usual, other in self._pairs("reworded")}
        self._roles = Phrases({**roles, **reworded})

        same = {self.stems(other): self.stems(self.words(usual)) for usual, other in self._pairs("same")}
        # The characters of a usual word are not to be replaced one by one.
        self._same = Phrases({**{usual: usual for usual in same.values() if self.unspaced}, **same})
        self.opposites = {
            one: other
            for usual, opposite in self._pairs("opposites")
            for pair in [(*self.stems(self.words(usual)), *self.stems(opposite))]
            for one, other in (pair, pair[::-1])
        }
        near: dict[Words, list[Words]] = {}
        for usual, other in self._pairs("near"):
            near.setdefault(self.usual(self.stems(other)), []).append(self.usual(self.stems(self.words(usual))))
        self.near = Phrases(near)

    def words(self, text: str) -> Words:
        """The lexicon's words, but quicker for a thousand examples that share most of theirs."""
        return tuple(word for piece in text.split() for word in self._plain(piece))

    def phrases(self, text: str) -> list[Words]:
        return [words for phrase in text.split("|") if (words := self.words(phrase))]

    def texts(self, *keys: str) -> list[str]:
        """The phrases of these lists and tables as they are written."""
        entries = (self._data.get(key, "") for key in keys)
        texts = (text for entry in entries for text in (entry.values() if isinstance(entry, dict) else [entry]))
        return [phrase for text in texts for phrase in text.split("|")]

    def trimmed(self, words: Words) -> tuple[Words, bool]:
        """Without what leads up to a question and what trails after it, and whether that held a tag."""
        while 0 < (length := self.lists["leads"].length_at(words)) < len(words):
            words = words[length:]
        tagged = False
        while True:
            tag, trail = (self.lists[name].length_at_end(words[1:]) for name in ("tags", "trails"))
            if not (tag or trail):
                return words, tagged
            words, tagged = words[: -max(tag, trail)], tagged or tag > trail

    def tokens(self, words: Words) -> Tokens:
        words, tagged = self.trimmed(words)
        plain = self._without_a_not_a(words) if self.unspaced else words
        tokens = self._tagged(plain)
        for at in reversed(range(len(tokens))):
            if tokens[at].role == "introductions":
                tokens = (Token("asking"), *tokens[at + 1 :])
                break
        tokens = self._told_apart(tokens)
        return (*tokens, *[Token("asking")] * (plain != words), *[Token(TAG)] * tagged)

    def is_verb(self, token: Token) -> bool:
        return token.role in (*VERBS, "lives") or (token.text,) in self.lists["verbs"].values

    def stems(self, words: Words) -> Words:
        """Of the words that carry meaning."""
        return self.stems_of(token for token in self._tagged(words) if token.role in (*MEANINGFUL, "lives", "me"))

    def stems_of(self, tokens: Iterable[Token]) -> Words:
        return tuple(
            f"@{role}" if role in _MARKS else f"={text}" if role == "whole" else self.stem(text)
            for role, text in tokens
        )

    def usual(self, stems: Words) -> Words:
        return tuple(stem for phrase, usual in self._same.split(stems) for stem in usual or phrase)

    def _stem(self, word: str) -> str:
        stem = self._lexicon.stem(word)
        for ending in self.endings:
            if stem.endswith(ending) and len(stem) - len(ending) >= _SHORTEST_STEM:
                return self._stem(stem.removesuffix(ending))
        return stem

    def _tagged(self, words: Words) -> Tokens:
        found = (known if known is not None else (Token(WORD, *phrase),) for phrase, known in self._roles.split(words))
        return tuple(token for tokens in found for token in tokens if token.role != "small")

    def _told_apart(self, tokens: Tokens) -> Tokens:
        """Without accents, Italian "e" is "is" and "and". It is "is" only where its clause has no other verb."""
        told: list[Token] = []
        for at, token in enumerate(tokens):
            if token not in self._is_or_and:
                told.append(token)
                continue
            has_verb = any(self.is_verb(one) or one.role == "anyone" for one in told)
            verb_follows = any(self.is_verb(one) or one.role in _BEFORE_A_VERB for one in tokens[at + 1 : at + 2])
            if has_verb and any(one.role in MEANINGFUL for one in told):
                told.append(Token("is" if told[-1].role in ("either", "both") else "both", token.text))
            elif not (verb_follows or tokens[-1].role == "has"):
                told.append(Token("is", token.text))
        return tuple(told)

    def _without_a_not_a(self, words: Words) -> Words:
        """会不会飞 asks 会飞."""
        for at, word in enumerate(words):
            if self._roles.values.get((word,)) == (Token("no", word),):
                for length in range(1, at + 1):
                    if words[at - length : at] == words[at + 1 : at + 1 + length]:
                        return words[: at - length] + words[at + 1 :]
        return words

    def _pairs(self, table: str) -> Iterator[tuple[str, Words]]:
        return ((key, phrase) for key, text in self._data.get(table, {}).items() for phrase in self.phrases(text))


OTHER_PARTIES = frozenset({"@me", "@other", "@than"})  # an object, another subject, a comparison
_MARKS = ("than", "either", "both", "me", "other")  # all the words of such a role mean the same
MEANINGFUL = (WORD, "whole", "than", "either", "both")


@cache
def phrase_lists(language: str) -> PhraseLists:
    return PhraseLists(language)
