"""What a whole utterance means in one turn, fillers, repeats, restarts and self-corrections included."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from voicegame.core.hearing import Expectation, Phrase
from voicegame.core.intent import Correction, Intent, intent
from voicegame.core.talk import NO, YES, Prompt
from voicegame.core.writing import has_han, word_count
from voicegame.language.about import FACT
from voicegame.language.echoes import echoes
from voicegame.language.grammar import Grammar
from voicegame.language.questions import UNKNOWN_QUESTION
from voicegame.language.typos import respellings
from voicegame.language.words import Words, bare, starts_with

MOST_WORDS = 24  # anything longer is not meant for us


class Parser:
    def __init__(
        self,
        grammar: Grammar,
        prompt: Prompt,
        question: str = "",
        earlier: Callable[[], Prompt | None] = lambda: None,
        own_words: Mapping[str, str] | None = None,
    ) -> None:
        """`earlier` gives the prompt whose answer the player may still correct."""
        self._earlier = earlier
        self._grammar, self._lexicon, self._prompt, self._question = grammar, grammar.lexicon, prompt, question
        self._commands = () if prompt.asleep else grammar.commands
        self._own_words = own_words or {}
        self._translations = {
            self._lexicon.words(own): self._lexicon.words(usual) for own, usual in self._own_words.items()
        }
        self._echoes = {self._lexicon.words(text): meaning for text, meaning in echoes(question, self._lexicon)}
        self._meanings: dict[Words, Intent | None] = {}

    def heard(self, text: str) -> Intent | None:
        words = self._lexicon.words(text)
        return self._understand(words) or self._by_sound(words) or self._unknown_question(words)

    def typed(self, text: str) -> Intent | None:
        text = self._lexicon.data["keys"].get(text.strip().casefold(), text)
        words = self._lexicon.words(text)
        return (
            self._understand(words) or self._by_sound(words) or self._respelled(words) or self._unknown_question(words)
        )

    def unfinished(self, text: str) -> bool:
        """Whether the speaker seems to have broken off: "does it have a"."""
        said = self._lexicon.words(text)
        if not said or len(said) > MOST_WORDS:
            return False
        if self._understand(said):
            return self._grammar.questions.may_go_on(said)
        words = self._lexicon.without_fillers(said)
        if not words or words[-1] in self._lexicon.dangling or words[-1] != said[-1]:
            return True
        beginning = bare(text) + " "
        return len(words) > 1 and any(p.likely and p.text.startswith(beginning) for p in self.expectation.phrases)

    @cached_property
    def expectation(self) -> Expectation:
        phrases: dict[str, Phrase] = {}
        names = tuple(dict.fromkeys((*self._prompt.listen, *self._commands)))
        for name in names:
            for text, found in self._grammar.phrases(name):
                if text not in phrases and (meaning := self._wanted([found])):
                    likely = meaning.name in self._prompt.listen and self._prompt.is_likely(meaning)
                    phrases[text] = Phrase(text, str(meaning), likely, self._prompt.is_rare(meaning))
        for text, _ in echoes(self._question, self._lexicon, plainest=True):
            if (meaning := self._exactly(self._lexicon.words(text))) in (YES, NO):
                phrases.setdefault(bare(text), Phrase(bare(text), str(meaning), True))
        for text in map(bare, self._own_words):
            if meaning := self._understand(self._lexicon.words(text)):
                phrases.setdefault(text, Phrase(text, str(meaning), meaning.name in self._prompt.listen))
        return Expectation(
            language=self._lexicon.language,
            phrases=tuple(phrases.values()),
            question=self._question,
            open_ended=self._prompt.open_ended,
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
        lead = starts_with(words, self._lexicon.objections) or starts_with(words, self._lexicon.insisting)
        if not lead or not words[lead:] or self._denied(words):
            return self._pieced(words)
        rest, lead = words[lead:], word_count(" ".join(words[:lead]))
        if lead > 1 and starts_with(words, self._lexicon.objections):
            return self._correction(rest) or self._pieced(words) or self._pieced(rest)
        if lead > 1:
            return self._pieced(rest) or self._correction(rest)
        return self._pieced(words) or self._correction(rest)

    def _correction(self, words: Words) -> Intent | None:
        prompt = self._earlier()
        meant = prompt and Parser(self._grammar, prompt)._pieced(words)
        return Correction(meant.name, meant.slots) if prompt and meant and meant.name in prompt.listen else None

    def _exactly(self, words: Words) -> Intent | None:
        echoed = [self._echoes[words]] if words in self._echoes else []
        return self._wanted(self._grammar.match(words)) or self._wanted(echoed)

    def _denied(self, words: Words) -> Words:
        """What follows "not", in a language where that is the same word as "no": the "red" of "not red"."""
        lead = starts_with(words, self._lexicon.denials)
        rest = words[lead:] if lead else ()
        names_something = any(found.slots for found in self._grammar.match(rest))
        return rest if names_something and rest[0] not in self._lexicon.dangling else ()

    def _wanted(self, matches: Sequence[Intent]) -> Intent | None:
        """An answer to the question comes before a command with the same words."""
        meanings = [meaning for found in matches if (meaning := self._prompt.interpret(found))]
        for names in (self._prompt.listen, self._commands):
            for meaning in meanings:
                if meaning.name in names:
                    return meaning
        return None

    def _pieced(self, words: Words) -> Intent | None:
        if denied := self._denied(words):
            return (self._exactly(denied) and self._wanted([NO])) or self._exactly(words)
        if words not in self._meanings:
            by_cut = (self._two_pieces(words[:cut], words[cut:]) for cut in range(1, len(words)))
            self._meanings[words] = self._exactly(words) or next(filter(None, by_cut), None)
        return self._meanings[words]

    def _two_pieces(self, first: Words, rest: Words) -> Intent | None:
        meaning = self._exactly(first)
        if meaning and meaning == self._pieced(rest):
            return meaning
        if meaning in (YES, NO) and (then := self._pieced(rest)) and then.slots and then.name in self._prompt.listen:
            return then  # "No, blue" after "Did you say red?"
        false_start = self._lexicon.dangling.issuperset(first)
        marker = 0 if self._denied(rest) else starts_with(rest, self._lexicon.corrections)
        if marker and (meaning or false_start):
            while more := starts_with(rest[marker:-1], self._lexicon.corrections):
                marker += more
            if corrected := self._pieced(rest[marker:]):
                return _amended(meaning, corrected)
        # "You know" is no "no": what follows a false start must be a sentence.
        if len(rest) > 2 and (false_start or rest[: len(first)] == first):
            sentences = [found for found in self._grammar.match(rest) if found.get("form") != "word"]
            # The end of a comparison with a figure can look like a question about it.
            return self._wanted([found for found in sentences if found.name != FACT])
        return None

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
        strict = self._prompt.open_ended or self._grammar.questions.is_question(words)
        ways = self._grammar.homophones.respellings(words, strict=strict)
        if any(map(has_han, words)):  # no word may vanish by becoming a filler
            meaningful = len(self._lexicon.without_fillers(words))
            ways = (way for way in ways if len(self._lexicon.without_fillers(way[1])) >= meaningful)
        for _, equals in groupby(ways, key=lambda way: way[0]):
            if meanings := {meaning for _, other in equals if (meaning := self._understand(other))}:
                return meanings.pop() if len(meanings) == 1 else None
        return None

    def _respelled(self, words: Words) -> Intent | None:
        if self._lexicon.unspaced or len(words) > MOST_WORDS:
            return None
        tries = respellings(words, self._grammar.known, self._lexicon.language)
        meanings = {meaning for other in tries if (meaning := self._understand(other))}
        return meanings.pop() if len(meanings) == 1 else None

    def _unknown_question(self, words: Words) -> Intent | None:
        wanted = UNKNOWN_QUESTION.name in self._prompt.listen and len(words) <= MOST_WORDS
        asked = wanted and self._grammar.questions.is_question(self._lexicon.without_fillers(words))
        return UNKNOWN_QUESTION if asked else None


def _amended(earlier: Intent | None, later: Intent) -> Intent:
    """A correction keeps what it does not change: "red three, no, blue" is a blue three."""
    if earlier is None or earlier.name != later.name:
        return later
    return intent(later.name, **(dict(earlier.slots) | dict(later.slots)))
