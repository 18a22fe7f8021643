"""The game's own words inside a longer sentence, and which of them the player wants."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegame.language.words import Lexicon, Words, starts_with

CALLED, ASKED, DOUBLE = "called", "asked", "double"  # a real name; the question's key word; "both", of dice
REJECTING_REACH = 4  # words between "not" and what it rejects
CORRECTING_REACH = 5
DESCRIBING_REACH = 3  # words between "the" and "one"
OWN_WORD = 10  # uses in the examples
SHORTEST_MISSPELT, LONG_WORD = 4, 6  # letters


@dataclass(frozen=True)
class Mention:
    kind: str  # the name of its word list
    value: str
    start: int
    end: int
    misspelt: bool = False


class MentionFinder:
    def __init__(self, lexicon: Lexicon, names: Iterable[tuple[Words, str, str]], counts: Mapping[str, int]) -> None:
        """`names` are words with their list and value, the first of two alike counting. `counts` has everyday words."""
        self._lexicon, self._counts = lexicon, counts
        self._names: dict[Words, tuple[str, str]] = {}
        self._listed: set[str] = set()
        for words, kind, value in names:
            self._names.setdefault(tuple(map(lexicon.stem, words)), (kind, value))
            self._listed.update(words)
        self._longest = max(map(len, self._names), default=0)
        self._single = sorted(stems[0] for stems in self._names if len(stems) == 1)

    def find(self, words: Words) -> list[Mention]:
        stems, found, at = tuple(map(self._stem, words)), [], 0
        while at < len(words):
            mention = self._named(stems, at) or self._misspelt(words, stems, at)
            found += [mention] if mention else []
            at = mention.end if mention else at + 1
        return [mention for mention in found if mention.kind != "number" or self._is_number(mention, found, words)]

    def _stem(self, word: str) -> str:
        """A word of its own is no form of a name, though it has the same stem: "para" and "pared"."""
        is_own = word not in self._listed and self._counts.get(word, 0) >= OWN_WORD
        return f"={word}" if is_own else self._lexicon.stem(word)

    def _named(self, stems: Words, at: int) -> Mention | None:
        ends = range(min(len(stems), at + self._longest), at, -1)
        return next(
            (Mention(*self._names[stems[at:end]], at, end) for end in ends if stems[at:end] in self._names), None
        )

    def _misspelt(self, words: Words, stems: Words, at: int) -> Mention | None:
        """Such as a child's "bwue"."""
        if words[at] in self._counts or stems[at] in self._counts or len(words[at]) < SHORTEST_MISSPELT:
            return None
        slips = 1 + (len(stems[at]) >= LONG_WORD)
        near = process.extractOne(stems[at], self._single, scorer=OSA.distance, score_cutoff=slips)
        return Mention(*self._names[(near[0],)], at, at + 1, misspelt=True) if near else None

    def _is_number(self, mention: Mention, found: Sequence[Mention], words: Words) -> bool:
        """Not the "one" of "the red one", nor another word that is spelt like a number."""
        at, lexicon = mention.start, self._lexicon
        phrases = lexicon.phrases("not_a_number")
        is_number = not any(starts_with(words[start:], phrases) > at - start for start in range(max(0, at - 2), at + 1))
        if mention.value != "1":
            return is_number
        if any(other.start == mention.end for other in found):
            return False
        if words[mention.end - 1] in lexicon.dangling and not lexicon.unspaced:
            return at == len(words) - 1 or words[at - 1] == words[at]
        described = list(takewhile(lambda word: word not in lexicon.dangling, reversed(words[:at])))
        article = words[max(0, at - len(described) - 1) :]
        if 0 < len(described) <= DESCRIBING_REACH and starts_with(article, lexicon.phrases("articles_of_one")):
            return starts_with(words[at - 1 :], lexicon.phrases("numbering")) > 0
        return is_number


def with_placeholders(words: Words, mentions: Sequence[Mention]) -> Words:
    result = list(words)
    for mention in reversed(mentions):
        result[mention.start : mention.end] = [f"{{{mention.kind}}}"]
    return tuple(result)


@dataclass(frozen=True)
class Wanted:
    kept: tuple[Mention, ...]
    rejected: tuple[Mention, ...]
    doubted: bool  # a "not" or a reason leaves doubt about what was kept


def wanted(words: Words, mentions: Sequence[Mention], lexicon: Lexicon) -> Wanted:
    """Without what is rejected ("not red"), corrected ("red, no, blue") or only a reason ("because red is...")."""
    kept: list[Mention] = []
    rejected: list[Mention] = []
    reach = 2 if lexicon.unspaced else 1  # characters to a word
    rejecting, corrections = lexicon.phrases("rejecting"), lexicon.corrections
    doubted = False
    for at, mention in enumerate(mentions):
        before = words[mentions[at - 1].end if at else 0 : mention.start]
        after = words[mention.end : mentions[at + 1].start if at + 1 < len(mentions) else None]
        after = after[
            : next((end for end in range(len(after)) if starts_with(after[end:], lexicon.phrases("because"))), None)
        ]
        corrects = any(before[-len(phrase) :] == phrase for phrase in corrections if phrase not in rejecting)
        same_kind = [other for other in kept if other.kind == mention.kind]
        if (holds(before[-REJECTING_REACH * reach :], rejecting) and not corrects) or (
            holds(after[: REJECTING_REACH * reach], lexicon.phrases("rejecting_after"))
            and not _leads_on(after, rejecting, mentions[at + 1 :])
        ):
            rejected.append(mention)
            # Between two of a kind, it may reject either: "yellow I've had enough of, now green".
            is_plain = holds(before[-2 * reach :], rejecting) and not holds(before, corrections)
            doubted |= bool(same_kind) and holds(before, rejecting) and not is_plain
        elif same_kind and holds(before[-CORRECTING_REACH * reach :], corrections):
            kept[kept.index(same_kind[-1])] = replace(mention, start=same_kind[-1].start, end=same_kind[-1].end)
        elif not (kept and holds(words[kept[0].end : mention.start], lexicon.phrases("because"))):
            kept.append(mention)
            around = (*before, *(() if mentions[at + 1 :] else after))
            doubted |= holds(around, lexicon.phrases("negations")) and not rejected
        else:
            doubted |= any(other.value != mention.value for other in same_kind) and not rejected
    if len(kept) == 1 and not rejected and holds(words, lexicon.phrases("the_other")):  # "I had red, so the other one"
        kept, rejected, doubted = [], kept, True
    doubted |= bool(kept) and holds(words, lexicon.phrases("the_other") + lexicon.phrases("putting_off"))
    doubted |= bool(kept and rejected) and {one.kind for one in kept}.isdisjoint(one.kind for one in rejected)
    refused = {(mention.kind, mention.value) for mention in rejected}
    if again := [mention for mention in kept if (mention.kind, mention.value) in refused]:  # "Not red, red is yucky"
        kept, doubted = [mention for mention in kept if mention not in again], True
    return Wanted(tuple(kept), tuple(rejected), doubted)


def holds(words: Words, phrases: Sequence[Words]) -> bool:
    return any(starts_with(words[at:], phrases) for at in range(len(words)))


def _leads_on(gap: Words, rejecting: Sequence[Words], following: Sequence[Mention]) -> bool:
    """In "red, not blue" the "not" belongs to what follows."""
    return bool(following) and any(starts_with(gap, [phrase]) and len(gap) <= len(phrase) + 1 for phrase in rejecting)
