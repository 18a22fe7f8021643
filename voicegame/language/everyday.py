"""What a sentence means when it is none of the game's own: "I want green because it's my favorite"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from voicegame.core.intent import Intent, intent
from voicegame.core.talk import NO, YES, Prompt, Slots
from voicegame.language import mentions
from voicegame.language.classifier import classifier, polarity
from voicegame.language.examples import OTHER, Label
from voicegame.language.grammar import Grammar
from voicegame.language.introductions import introductions
from voicegame.language.mentions import ASKED, CALLED, DOUBLE, Mention, MentionFinder
from voicegame.language.words import Words, bare, starts_with

LEAST_SCORE = 0.12  # below it, no label fits
LEAST_WISH, WISH_LEAD = 0.25, 0.8  # for what is done at once: its score, and its share of that for talk to others
ANSWER_BOOST = 1.1  # the game has just asked for one
OPENING_LEAD = 0.15  # in place of SURE_LEAD, for a sentence that opens with its own yes or no
REASON_BOOST = 0.4  # anything may follow "no, because"
SURE_SCORE, SURE_LEAD = 0.6, 0.4  # for an answer that is played without asking back
SURE_OTHER = 0.45  # the most that talk to someone else may score beside it
TORN = 0.5  # for both yes and no
DENIED = 0.3  # with this much for no, a "not" tips the sentence that way
OTHER_LEAD = 1.5  # talk to someone else must be this many times as likely, or an answer is asked back
EVERYDAY_WORD = 3  # uses in the examples; "for" is then no longer a way to write "four"
DENYING_REACH = 3  # words between "not" and the question's key word
LONGEST_NAME = 3  # Chinese characters

TRAIT = "trait"  # is found by the free questions, and not by name

_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
_SIZES = {"smallest": 0, "biggest": -1}
# Word lists that examples know by another name.
_KINDS = {"face": "color", "absent": "stranger", "group": "number"}
_COUNT_PEOPLE = ("people", "game")
_COMMON_SLOTS = {"own-name": Slots((CALLED,))}


@dataclass(frozen=True)
class Guess:
    meaning: Intent
    score: float
    sure: bool


class EverydayTalk:
    def __init__(
        self, grammar: Grammar, prompt: Prompt, slots: Mapping[str, Slots], question: str, choices: Mapping[str, Intent]
    ) -> None:
        self._grammar, self._lexicon, self._prompt = grammar, grammar.lexicon, prompt
        self._slots, self._question, self._choices = {**_COMMON_SLOTS, **slots}, question, choices
        self._classifier = classifier(self._lexicon.language, grammar.sentences)
        self._trait_in = lru_cache(maxsize=1)(grammar.questions.trait_in)

    def understand(self, words: Words, text: str = "") -> Guess | None:
        """`text` has the words as they were written, for a name."""
        # Figures that are not in the game are so many that most words are one slip away from one.
        found = [each for each in self._finder.find(words) if not (each.kind == "stranger" and each.misspelt)]
        found = sorted([*found, *self._called(words, found, text)], key=lambda mention: mention.start)
        scores, clear = self._scores(words, found)
        marks = polarity(words, self._lexicon)
        opening = self._weigh_opening(words, marks, scores)
        if {mark for _, mark in marks} == {"not"} and scores.get(YES, 0.0) > scores.get(NO, 0.0) >= DENIED:
            scores[YES], scores[NO] = scores[NO], scores[YES]  # "I don't suppose it does" has all the words of a yes
            torn = True
        other = scores.pop(OTHER, 0.0)
        torn = min(scores.get(YES, 0.0), scores.get(NO, 0.0)) >= TORN  # "Yeah, right, it's far too heavy"
        ranked = sorted(scores.items(), key=lambda each: -each[1])
        (best, score), (_, next_best), *_ = [*ranked, (OTHER, 0.0), (OTHER, 0.0)]
        if other >= max(LEAST_SCORE, score * OTHER_LEAD):
            return Guess(OTHER, other, other >= SURE_SCORE and other - score >= SURE_LEAD)
        if score < LEAST_SCORE or (not self._is_move(best) and score < max(LEAST_WISH, other * WISH_LEAD)):
            return None
        if clear[best] and self._slots.get(best.name, Slots()).in_order and self._only_names(words, found):
            return Guess(best, 1.0, True)  # "and a four", of a roll
        lead = score - max(next_best, other)
        leads = lead >= (OPENING_LEAD if best == opening else SURE_LEAD)
        is_sure = clear[best] and score >= SURE_SCORE and leads and other <= SURE_OTHER and not torn
        if best == NO and "no" not in {mark for _, mark in marks}:  # "I can't deny it", "it has no wings but it flies"
            is_sure &= len(marks) == 1 and not mentions.holds(words, self._lexicon.phrases("but"))
        return Guess(best, score, is_sure and _agrees(best, marks, [m.start for m in found if m.kind == ASKED]))

    def _only_names(self, words: Words, found: list[Mention]) -> bool:
        named = {at for mention in found for at in range(mention.start, mention.end)}
        others = tuple(word for at, word in enumerate(words) if at not in named)
        return self._lexicon.dangling.issuperset(self._lexicon.without_fillers(others))

    def _scores(self, words: Words, found: list[Mention]) -> tuple[dict[Intent, float], dict[Intent, bool]]:
        """For each meaning that the sentence can have in this turn: its score, and whether its slots are clear."""
        named = [mention for mention in found if f"{{{mention.kind}}}" in self._classifier.word_counts]
        spoken = [word for mention in named for word in words[mention.start : mention.end]]
        filled = {label: self._in_turn(label, words, found) for label in {label.meaning for label in self._labels}}
        wanted = {label for label in self._labels if filled[label.meaning]}
        scores: dict[Intent, float] = {}
        clear: dict[Intent, bool] = {}
        by_label = self._classifier.scores(mentions.with_placeholders(words, named), spoken, wanted)
        for label, score in sorted(by_label.items(), key=lambda each: -each[1]):
            meaning, is_clear = filled[label] or (OTHER, True)
            clear.setdefault(meaning, is_clear)
            scores[meaning] = scores.get(meaning, 0.0) + score * (ANSWER_BOOST if self._is_move(meaning) else 1)
        return scores, clear

    def _weigh_opening(self, words: Words, marks: list[tuple[int, str]], scores: dict[Intent, float]) -> Intent | None:
        """The yes or no that the sentence opens with, if any. It counts for more than what follows."""
        opening = Intent(marks[0][1]) if marks and marks[0][0] == 0 else None
        if opening is None or opening not in (YES, NO):
            return None
        rest = words[starts_with(words, self._lexicon.polarity[opening.name]) :]
        if opening in scores and starts_with(rest, self._lexicon.phrases("because")):
            scores[opening] += REASON_BOOST
            scores[OTHER] = scores.get(OTHER, 0.0) - REASON_BOOST
        corrected = any(starts_with(rest[at:], self._lexicon.corrections) for at in range(len(rest)))
        opposite = NO if opening == YES else YES
        if not corrected and _agrees(opening, marks, []) and opposite in scores:
            # "No, but it can swim" is no yes. Without the "but", the rest may still leave doubt.
            conceded = starts_with(rest, self._lexicon.phrases("but")) or scores[opposite] < TORN
            scores[opposite] = 0.0 if conceded else min(TORN, scores.get(opening, TORN))
        return opening

    def _is_move(self, meant: Intent) -> bool:
        return meant.name in self._prompt.listen and meant.name not in self._prompt.free

    @cached_property
    def _labels(self) -> frozenset[Label]:
        prompt = self._prompt
        answers = {*prompt.listen, *((*_PLACES, *_SIZES) if prompt.listed else ())}
        return frozenset(
            label
            for label in self._classifier.labels
            if label.topic in ("", prompt.topic) and (label.section != "answers" or label.meaning.name in answers)
        )

    @cached_property
    def _finder(self) -> MentionFinder:
        return MentionFinder(self._lexicon, self._names(), self._classifier.word_counts)

    def _names(self) -> Iterator[tuple[Words, str, str]]:
        lexicon, counts = self._lexicon, self._classifier.word_counts
        used = (self._slots.get(label.meaning.name, Slots()) for label in self._labels)
        kinds = {kind for slots in used for kind in (*slots.one_of, *slots.also)} - {TRAIT}
        if self._prompt.topic == "own-figure":
            for word in lexicon.words(self._question):
                if counts[word] < len(counts) / 100 and word not in lexicon.dangling:
                    yield (word,), ASKED, word
        for text, meaning in self._choices.items():  # such as a real name, which no list has
            if len(meaning.slots) == 1 and meaning.slots[0][0] == "name":
                yield lexicon.words(text), *meaning.slots[0]
        for name, entries in sorted(
            self._grammar.lists.items(), key=lambda each: _KINDS.get(each[0], each[0]) == "stranger"
        ):
            if (kind := _KINDS.get(name, name)) in kinds:
                seen = set()
                for text, value in entries:
                    words = lexicon.words(text)
                    homophone = (
                        len(words) == 1
                        and not lexicon.unspaced
                        and (counts[words[0]] >= EVERYDAY_WORD or words[0] in lexicon.dangling)
                    )
                    if words and not (homophone and value in seen and kind in ("number", "color")):
                        yield words, kind, value
                    seen.add(value)
        if DOUBLE in kinds:
            yield from ((words, DOUBLE, DOUBLE) for words in lexicon.phrases("doubling"))

    def _called(self, words: Words, found: list[Mention], text: str) -> list[Mention]:
        """A word that no example has, after such words as "my name is"."""
        lexicon, counts = self._lexicon, self._classifier.word_counts
        taken = {at for mention in found if not mention.misspelt for at in range(mention.start, mention.end)}
        leads = [(at, lead) for at in range(len(words)) if (lead := starts_with(words[at:], lexicon.phrases("naming")))]
        for at, lead in reversed(leads):
            start, end = at + lead, at + lead + 1
            # Anything may follow "I am", so it takes a question for a name, or a sentence with nothing else in it.
            common = all(word in lexicon.dangling for word in words[at:start]) and "own-name" not in self._prompt.listen
            if start >= len(words) or start in taken or (common and (at or len(words) > end)):
                continue
            while (
                lexicon.unspaced and end < min(len(words), start + LONGEST_NAME) and words[end] not in lexicon.dangling
            ):
                end += 1
            while end > start + 1 and starts_with(words[end - 1 :], lexicon.fillers):
                end -= 1
            rare = min(counts[word] for word in words[start:end]) < len(counts) / (50 if lexicon.unspaced else 500)
            if (
                rare
                and introductions(lexicon.language).looks_like_name(words[start:end])
                and taken.isdisjoint(range(start, end))
                and "".join(words[start:end]).isalpha()
                and words[start] not in lexicon.dangling
            ):
                written = [word for word in bare(text).split() if lexicon.words(word) == words[start:end]]
                found[:] = [mention for mention in found if mention.end <= start or mention.start >= end]
                return [
                    Mention(CALLED, (written[-1] if written else "".join(words[start:end])).capitalize(), start, end)
                ]
        return []

    def _in_turn(self, label: Intent, words: Words, found: list[Mention]) -> tuple[Intent, bool] | None:
        filled = self._filled(label, words, found)
        meaning = filled and self._prompt.interpret(filled[0])
        return (meaning, filled[1]) if filled and meaning else None

    def _filled(self, label: Intent, words: Words, found: list[Mention]) -> tuple[Intent, bool] | None:
        """The label with its slots, and whether they are beyond doubt. None if the sentence lacks one that it needs."""
        listed, slots = self._prompt.listed, self._slots.get(label.name)
        if label.name in _PLACES:
            return (listed[_PLACES[label.name]], True) if _PLACES[label.name] < len(listed) else None
        if label.name in _SIZES:
            numbered = sorted((each for each in listed if each.get("number")), key=lambda each: each["number"])
            return (numbered[_SIZES[label.name]], True) if numbered else None
        if slots is None:
            return label, True
        if label.slots and mentions.holds(words, self._lexicon.phrases("negations")):
            return label, False  # "The one where you don't guess"
        wanted = mentions.wanted(words, [m for m in found if m.kind in (*slots.one_of, *slots.also)], self._lexicon)
        clear = not wanted.doubted and not any(mention.misspelt for mention in wanted.kept)
        values = {mention.kind: mention.value for mention in wanted.kept}  # of two, the last is the likelier
        if TRAIT in (*slots.one_of, *slots.also) and (trait := self._trait_in(words)):
            values[TRAIT] = trait
        if slots.one_of and values.keys().isdisjoint(slots.one_of) and not label.slots:
            rejected = {(mention.kind, mention.value) for mention in wanted.rejected}
            others = [each for each in listed if each.name == label.name and rejected.isdisjoint(each.slots)]
            if len(others) == 1 < len(listed):
                return others[0], True
            if not rejected or label.name in self._prompt.listen:
                return None
            values |= dict(rejected)  # "Isn't the robot out?"
        clear &= bool(slots.one_of or wanted.kept or not wanted.rejected)  # "Not the pets" chooses nothing
        if slots.in_order:
            return intent(label.name, **{slots.in_order: " ".join(mention.value for mention in wanted.kept)}), clear
        clear &= len({(mention.kind, mention.value) for mention in wanted.kept}) <= len(values)
        clear &= sum(mention.kind == "number" for mention in wanted.kept) < 2  # they may be meant to be added
        clear &= not listed or label.name not in {each.name for each in listed} or _is_asked_for(values, listed)
        if label.name in _COUNT_PEOPLE and mentions.holds(words, besides := self._lexicon.phrases("besides_me")):
            clear = clear and "number" not in values
            for count in (mention for mention in wanted.kept if mention.kind == "number"):
                more = any(words[: count.start][-len(lead) :] == lead for lead in besides)  # "me and two friends"
                values["number"] = str(int(count.value) + more)
        clear &= not label.get("number")  # it was counted from the sentence
        clear &= all(values.get(slot, value) == value for slot, value in label.slots)
        return intent(label.name, **(values | dict(label.slots))), clear


def _is_asked_for(values: Mapping[str, str], listed: Sequence[Intent]) -> bool:
    """A color, when the question names colors. If it is not one of those, the game says so."""
    return not values or any(kind in values for each in listed for kind, _ in each.slots)


def _agrees(meaning: Intent, marks: list[tuple[int, str]], asked_at: list[int]) -> bool:
    """Whether each yes, no or not is on the answer's side. After "Can it fly?", "no, it flies" is not."""
    said = [mark for _, mark in marks]
    if meaning == YES:
        return set(said) <= {"yes"}
    nots = [at for at, mark in marks if mark == "not"]
    denied = all((at - 1, "no") in marks or any(abs(at - near) <= DENYING_REACH for near in nots) for at in asked_at)
    return meaning != NO or (bool(said) and "yes" not in said and denied)
