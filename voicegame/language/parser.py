"""What a whole utterance means in one turn, fillers, repeats, restarts and self-corrections included."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, product
from typing import TYPE_CHECKING

from voicegame.core.hearing import Expectation, Phrase
from voicegame.core.intent import Correction, Intent, intent
from voicegame.core.seats import EASY_NAMES, spoken_name
from voicegame.core.talk import NO, UNSURE, YES, Prompt, Slots, Vocabulary
from voicegame.core.writing import has_han
from voicegame.language.echoes import echoes
from voicegame.language.grammar import Grammar, grammar_for
from voicegame.language.introductions import AGE, OWN_NAME, Asked, Introduction, introductions
from voicegame.language.questions import NEAR_QUESTION, UNKNOWN_QUESTION
from voicegame.language.typos import respellings
from voicegame.language.wording import Wording
from voicegame.language.words import Words, bare, starts_with

if TYPE_CHECKING:
    from voicegame.language.everyday import EverydayTalk, Guess

FEW_CHARACTERS = 4
MOST_WORDS = 24  # anything longer is not meant for us
SHORT_SENTENCE = 4  # words; a longer one may well end in "it"
ASK = "ask"
_TELLING = ("statement", "denial")


@dataclass(frozen=True)
class Names:
    """Each by how it is said."""

    players: Mapping[str, str]
    play_names: Mapping[str, str]
    asked: Asked = Asked.NO


NO_NAMES = Names({}, {})


class Parser:
    def __init__(
        self,
        grammar: Grammar,
        prompt: Prompt,
        question: str = "",
        earlier: Callable[[], Prompt | None] = lambda: None,
        own_words: Mapping[str, str] | None = None,
        choices: Mapping[str, Intent] | None = None,
        slots: Mapping[str, Slots] | None = None,
        names: Names = NO_NAMES,
    ) -> None:
        """`earlier` gives the prompt whose answer may still be corrected. `choices` are this prompt's, in words."""
        self._names, self._introductions = names, introductions(grammar.lexicon.language)
        self._earlier, self._choices, self._slots = earlier, choices or {}, slots or {}
        self._grammar, self._lexicon, self.prompt, self._question = grammar, grammar.lexicon, prompt, question
        self._commands = ("stop-sharing",) if prompt.asleep else (*grammar.commands, OWN_NAME, AGE)
        self._own_words = own_words or {}
        self._translations = {
            self._lexicon.words(own): self._lexicon.words(usual) for own, usual in self._own_words.items()
        }
        self._echoes = {self._lexicon.words(text): meaning for text, meaning in echoes(question, self._lexicon)}
        self._echoes |= {self._lexicon.words(text): meaning for text, meaning in self._introducing.items()}
        self._echoes |= {self._lexicon.words(text): meaning for text, meaning in self._choices.items()}
        self._meanings: dict[Words, Intent | None] = {}

    @property
    def language(self) -> str:
        return self._lexicon.language

    def heard(self, text: str) -> Intent | None:
        words = self._lexicon.words(text)
        if self._contradicts_itself(words):
            return None
        return self._understand(words) or self._by_sound(words) or self._unknown_question(words)

    def typed(self, text: str) -> Intent | None:
        text = self._lexicon.data["keys"].get(text.strip().casefold(), text)
        words = self._lexicon.words(text)
        if self._contradicts_itself(words):
            return None
        return (
            self._understand(words) or self._by_sound(words) or self._respelled(words) or self._unknown_question(words)
        )

    def everyday(self, text: str) -> Guess | None:
        """For a sentence that `heard` or `typed` did not understand. Slower, and less sure."""
        words = self._in_usual_words(self._lexicon.words(text))
        if not words or len(words) > MOST_WORDS or self.prompt.asleep:
            return None
        guess = self._everyday.understand(words, text)
        # "No, does it have a hat" may be an answer, or a question in place of the last.
        asked = set(self._lexicon.words(self._question))
        rest = words[max(1, *(starts_with(words, phrases) for phrases in self._lexicon.polarity.values())) :]
        forms = {found.get("form") for found in self._grammar.questions.match(rest) if found.name == ASK}
        asks = "question" in forms or ("word" in forms and asked.isdisjoint(rest))
        doubtful = guess and (self._contradicts_itself(words) or (asks and guess.meaning in (YES, NO)))
        return replace(guess, sure=False) if guess and doubtful else guess

    def introduction(self, text: str) -> Introduction | None:
        """A name, with or without an age, in a sentence that is none of the game's own."""
        meant = self._understand(self._lexicon.words(text))
        if self.prompt.asleep or (meant and meant.name != OWN_NAME):
            return None
        asked = Asked.YES if OWN_NAME in self.prompt.listen else self._names.asked
        known = {**self._names.play_names, **self._names.players} if asked is Asked.YES else self._names.players
        return self._introductions.read(text, asked, {self._lexicon.words(said): name for said, name in known.items()})

    @cached_property
    def _introducing(self) -> dict[str, Intent]:
        """What the known players may say of themselves."""
        sentences = dict(self._introductions.expected(self._names.players))
        if OWN_NAME in self.prompt.listen:
            sentences |= {bare(said): intent(OWN_NAME, called=name) for said, name in self._names.players.items()}
        return sentences | {bare(text): meant for text, meant in self._choices.items() if meant.name == OWN_NAME}

    def dangles(self, text: str) -> bool:
        """Whether it ends in a word that ends no sentence, even one that the grammar does not know."""
        words = self._lexicon.words(text)
        return len(words) < SHORT_SENTENCE and words[-1] in self._lexicon.dangling

    def is_remark(self, text: str) -> bool:
        """It passes for a question, but only tells something, and in none of the game's own wordings."""
        words, meant = self._lexicon.without_fillers(self._lexicon.words(text)), self.heard(text)
        return bool(meant and self._only_tells(words, meant)) and not self.expectation.order.fits(text.split())

    def may_ask_a_person(self, text: str) -> bool:
        return self._grammar.questions.may_ask_a_person(self._lexicon.without_fillers(self._lexicon.words(text)))

    def words_for(self, meant: Intent) -> str | None:
        return next((text for text, found in self._grammar.phrases(meant.name) if found == meant), None)

    @cached_property
    def _everyday(self) -> EverydayTalk:
        from voicegame.language.everyday import EverydayTalk  # most lines need no numpy

        return EverydayTalk(self._grammar, self.prompt, self._slots, self._question, self._choices)

    def rest_of(self, beginning: str, text: str) -> Correction | None:
        """What the words just played mean with these after a pause, if that is one sentence with another meaning."""
        prompt = self._earlier()
        first, rest = (self._lexicon.without_fillers(self._lexicon.words(part)) for part in (beginning, text))
        if prompt is None or not rest or len(first + rest) > MOST_WORDS:
            return None
        joined = starts_with(rest, self._lexicon.joining)
        forms = {found["form"] for found in self._grammar.questions.match(rest)}
        if not joined and forms - {"word"}:
            return None  # a sentence of its own
        before = Parser(self._grammar, prompt, own_words=self._own_words)
        words = self._in_usual_words(first + rest)
        # Any talk would make an unknown question of a known one.
        meant = before._exactly(words) or (before._unknown_question(words) if joined or forms else None)
        changed = meant and meant.name in prompt.listen and meant != before.heard(beginning)
        return Correction(meant.name, meant.slots) if meant and changed else None

    def unfinished(self, text: str) -> bool:
        """Whether the speaker may have broken off: "does it have a", "I don't"."""
        said, spelt = self._lexicon.words(text), bare(text).split()
        if not said or len(said) > MOST_WORDS:
            return False
        if meant := self._understand(said):
            return self._grammar.questions.may_go_on(said) or self._may_turn(said, meant)
        words = self._lexicon.without_fillers(said)
        if not words or words[-1] in self._lexicon.dangling or words[-1] != said[-1]:
            return True
        if words in (*self._lexicon.objections, *self._lexicon.protests):
            return True
        if any(phrase.likely and phrase.text.split()[: len(spelt)] == spelt for phrase in self.expectation.phrases):
            return True
        return len(words) > 1 and bool(self.expectation.order.after(spelt)) and not self._unknown_question(said)

    def _may_turn(self, said: Words, meant: Intent) -> bool:
        """Whether one more word would make another answer of this one: "it does ... not"."""
        words = self._lexicon.without_fillers(said)
        # These are too common to keep waiting. If they do go on, `rest_of` takes them back.
        if meant.slots or len(words) <= (2 if self._lexicon.unspaced else 1) or meant.name not in self.prompt.listen:
            return False
        longer = (self._understand((*said, *following)) for following in self._followers.get(said[-1], ()))
        return any(other and other != meant and other.name in self.prompt.listen for other in longer)

    @cached_property
    def _followers(self) -> dict[str, set[Words]]:
        """What the grammar has after each word, whichever way that is spelt."""
        followers: dict[str, set[Words]] = {}
        for word, nexts in self.expectation.order.followers.items():
            for last in self._lexicon.words(word)[-1:]:
                followers.setdefault(last, set()).update(map(self._lexicon.words, nexts))
        return followers

    @cached_property
    def expectation(self) -> Expectation:
        phrases: dict[str, Phrase] = {}
        names = tuple(dict.fromkeys((*self.prompt.listen, *self._commands)))
        for name in names:
            for text, found in self._grammar.phrases(name):
                if text not in phrases and (meaning := self._wanted([found])):
                    likely = meaning.name in self.prompt.listen and self.prompt.is_likely(meaning)
                    phrases[text] = Phrase(text, str(meaning), likely, self.prompt.is_rare(meaning))
        for text, _ in echoes(self._question, self._lexicon, plainest=True):
            if (meaning := self._exactly(self._lexicon.words(text))) in (YES, NO):
                phrases.setdefault(bare(text), Phrase(bare(text), str(meaning), True))
        for text in (*map(bare, self._own_words), *self._introducing):
            if meaning := self._understand(self._lexicon.words(text)):
                phrases.setdefault(text, Phrase(text, str(meaning), meaning.name in self.prompt.listen))
        return Expectation(
            language=self._lexicon.language,
            phrases=tuple(phrases.values()),
            question=self._question,
            open_ended=self.prompt.open_ended,
            words=self._grammar.spoken_words,
            order=self._grammar.word_order(names),
        )

    def _understand(self, words: Words) -> Intent | None:
        if len(words) > MOST_WORDS:
            return None
        if (usual := self._in_usual_words(words)) != words and (meant := self._tidied(usual)):
            return meant
        return self._tidied(words)

    def _tidied(self, words: Words) -> Intent | None:
        return self._whole(words) or self._whole(self._joined(self._lexicon.without_fillers(words)))

    def _in_usual_words(self, words: Words) -> Words:
        if not (words and self._translations):
            return words
        own = starts_with(words, sorted(self._translations, key=len, reverse=True))
        return (*(self._translations[words[:own]] if own else words[:1]), *self._in_usual_words(words[own or 1 :]))

    def _whole(self, words: Words) -> Intent | None:
        def after(leads: Sequence[Words]) -> Words:
            lead = starts_with(words, leads)
            return words[lead:] if lead and not self._denied(words) else ()

        if rest := after(self._lexicon.objections):
            return self._correction(rest) or self._pieced(words) or self._pieced(rest)
        if rest := after(self._lexicon.insisting):
            return self._pieced(rest) or self._correction(rest)
        if rest := after(self._lexicon.protests):
            return self._pieced(words) or self._protest(rest)
        return self._pieced(words)

    def _correction(self, words: Words) -> Intent | None:
        prompt = self._earlier()
        meant = prompt and Parser(self._grammar, prompt)._pieced(words)
        return Correction(meant.name, meant.slots) if prompt and meant and meant.name in prompt.listen else None

    def _protest(self, words: Words) -> Intent | None:
        """A bare "no, blue" replaces a move only if it can mean nothing else."""
        earlier = self._earlier()
        # After a question of the player's, the "no" may echo the game's answer.
        if earlier is None or earlier.open_ended or not (meant := self._correction(words)):
            return None
        # Whoever's turn it is by now, the game has told the players to correct dice in this way.
        allowed = earlier.seat == self.prompt.seat or earlier.expect == "dice"
        if self._wanted([NO]):
            chose = meant.slots and earlier.expect != "yes-no"  # "No, the robot" only answers "Is it the dragon?"
            return meant if allowed and chose and words[0] not in self._lexicon.subjects else None
        return meant if allowed or not self._pieced(words) else None

    def _exactly(self, words: Words) -> Intent | None:
        echoed = [self._echoes[words]] if words in self._echoes else []
        if age := self._introductions.age_in(words):
            return self._wanted([age])
        return self._wanted(self._grammar.match(words)) or self._wanted(echoed)

    def _denied(self, words: Words) -> Words:
        """What follows "not", in a language where that is the same word as "no": the "red" of "not red"."""
        lead = starts_with(words, self._lexicon.denials)
        rest = words[lead:] if lead else ()
        names_something = any(found.slots for found in self._grammar.match(rest))
        return rest if names_something and rest[0] not in self._lexicon.dangling else ()

    def _wanted(self, matches: Sequence[Intent]) -> Intent | None:
        """An answer comes before a command with the same words, and both before a free question's loose match."""
        meanings = [(found, meaning) for found in matches if (meaning := self.prompt.interpret(found))]
        meanings.sort(key=lambda pair: pair[0].name != pair[1].name)  # as it was said, before what it amounts to
        for loose, names in product((False, True), (self.prompt.listen, self._commands)):
            for found, meaning in meanings:
                if meaning.name in names and bool(found.get("form")) == loose:
                    return meaning
        return None

    def _pieced(self, words: Words) -> Intent | None:
        if denied := self._denied(words):
            return (self._exactly(denied) and self._wanted([NO])) or self._exactly(words)
        if words not in self._meanings:
            by_cut = (self._two_pieces(words[:cut], words[cut:]) for cut in range(1, len(words)))
            exact = self._exactly(words)
            if exact is None or (self._only_tells(words, exact) and self._exactly(words[:1]) in (YES, NO)):
                exact = next(filter(None, by_cut), None)
            self._meanings[words] = exact
        return self._meanings[words]

    def _two_pieces(self, first: Words, rest: Words) -> Intent | None:
        meaning = self._exactly(first)
        if meaning and meaning == self._pieced(rest):
            return meaning
        if meaning in (YES, NO):
            then = self._pieced(rest)
            if then and then.slots and then.name in self.prompt.listen and not self._only_tells(rest, then):
                return then  # "No, blue" after "Did you say red?"
            if (meaning, then) == (NO, UNSURE):
                return then
        false_start = self._lexicon.dangling.issuperset(first)
        marker = 0 if self._denied(rest) else starts_with(rest, self._lexicon.corrections)
        if marker and (meaning or false_start):
            while more := starts_with(rest[marker:-1], self._lexicon.corrections):
                marker += more
            # The word that corrects may also deny: Spanish "sí, no puede".
            denies = meaning and not self._lexicon.unspaced and self._exactly(rest) == NO
            if corrected := NO if denies else self._pieced(rest[marker:]):
                return _amended(meaning, corrected)
        # A restart: "does it, does it have a hat".
        if len(rest) > 2 and rest[: len(first)] == first:
            return self._wanted([found for found in self._grammar.match(rest) if found.get("form") != "word"])
        if len(rest) > 2 and false_start and self._grammar.questions.is_question(first + rest[-1:]):
            return self._wanted([found for found in self._grammar.match(rest) if found.get("form") == "question"])
        return None

    def _only_tells(self, words: Words, meant: Intent) -> bool:
        """Alone, "it swims" passes for a question. After a yes or a no it does not."""
        return meant.name == ASK and any(found.get("form") in _TELLING for found in self._grammar.match(words))

    def _contradicts_itself(self, words: Words) -> bool:
        """As "yes, it can't fly" does after "Can it fly?"."""
        words = self._lexicon.without_fillers(words) if len(words) <= MOST_WORDS else ()
        cuts = (at for at, word in enumerate(words) if word in self._lexicon.subjects)
        return any({self._exactly(words[:at]), self._exactly(words[at:])} == {YES, NO} for at in cuts)

    def _joined(self, words: Words) -> Words:
        """Mends "snow man"."""
        for at in range(len(words) - 1):
            pair = words[at : at + 2]
            if "".join(pair) in self._grammar.known and not self._lexicon.dangling.intersection(pair):
                return self._joined((*words[:at], "".join(pair), *words[at + 2 :]))
        return words

    def _by_sound(self, words: Words) -> Intent | None:
        if not self._lexicon.unspaced or len(words) > MOST_WORDS:
            return None
        strict = self.prompt.open_ended or self._grammar.questions.is_question(words)
        ways = self._grammar.homophones.respellings(words, strict=strict)
        ways = (way for way in ways if self._grammar.known.issuperset(way[1]))
        if any(map(has_han, words)):  # no word may vanish by becoming a filler
            meaningful = len(self._lexicon.without_fillers(words))
            ways = (way for way in ways if len(self._lexicon.without_fillers(way[1])) >= meaningful)

        def whole(way: Words) -> Intent | None:  # to try every cut of every way takes too long
            return self._exactly(way) or self._exactly(self._lexicon.without_fillers(way))

        understand = self._understand if len(words) <= FEW_CHARACTERS else whole
        for _, equals in groupby(ways, key=lambda way: way[0]):
            if meanings := {meaning for _, other in equals if (meaning := understand(other))}:
                return meanings.pop() if len(meanings) == 1 else None
        return None

    def _respelled(self, words: Words) -> Intent | None:
        if self._lexicon.unspaced or len(words) > MOST_WORDS:
            return None
        for slips in (1, 2):
            tries = respellings(words, self._grammar.known, self._lexicon.language, slips)
            if meanings := {meaning for other in tries if (meaning := self._understand(other))}:
                meant = meanings.pop() if len(meanings) == 1 else None
                # Two slips away may lie a real word that the dictionary lacks, so that question is only offered.
                return Intent(NEAR_QUESTION, meant.slots) if meant and meant.name == ASK and slips > 1 else meant
        return None

    def _unknown_question(self, words: Words) -> Intent | None:
        wanted = UNKNOWN_QUESTION.name in self.prompt.listen and len(words) <= MOST_WORDS
        asked = wanted and self._grammar.questions.is_question(self._lexicon.without_fillers(words))
        return UNKNOWN_QUESTION if asked else None


def _amended(earlier: Intent | None, later: Intent) -> Intent:
    """A correction keeps what it does not change: "red three, no, blue" is a blue three."""
    if earlier is None or earlier.name != later.name:
        return later
    return intent(later.name, **(dict(earlier.slots) | dict(later.slots)))


def parser_for(
    wording: Wording,
    vocabulary: Vocabulary,
    prompt: Prompt,
    question: str,
    earlier: Callable[[], Prompt | None] = lambda: None,
    own_words: Mapping[str, str] | None = None,
    players: Sequence[str] = (),
    asked: Asked = Asked.NO,
) -> Parser:
    def as_said(names: Sequence[str]) -> dict[str, str]:
        return {wording.text(spoken_name(name)): name for name in names}

    names = Names(as_said(players), as_said(EASY_NAMES), asked)
    choices = {wording.text(choice.phrase): choice.intent for choice in prompt.choices if not prompt.open_ended}
    grammar = grammar_for(wording, vocabulary)
    return Parser(grammar, prompt, question, earlier, own_words, choices, vocabulary.slots, names)
