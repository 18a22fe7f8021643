"""One listen: how likely Whisper finds each expected phrase as a whole, and what it would write by itself."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

import numpy as np
from rapidfuzz import fuzz, process

from voicegame.core.hearing import Expectation, Take
from voicegame.core.languages import language_facts
from voicegame.core.writing import by_sound, has_han, letters, unspaced, word_count
from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.recognisers.whisper.alternatives import Alternative, alternatives
from voicegame.speech.recognisers.whisper.model import Decoding, Floats, Tokens, WhisperModel
from voicegame.speech.recognisers.whisper.spelling import COMMAS, SENTENCE_ENDS, clauses, near_misses, spellings

# Audio this short, with the quiet around it, holds one sentence at most; Whisper invents any further ones.
ONE_SENTENCE_SECONDS = 1.6
# Each spelling that is followed to its end costs about a tenth of a listen, so only the most promising are.
SHORTLIST = 3
WORTH_FOLLOWING = 0.03  # of the best one's chance
OUT_OF_REACH = 0.002  # of the transcript's chance, even if the rest of the spelling were certain
# A long phrase whose first word was misheard never looks promising, so the texts that are spelt most like the
# transcript are followed too: "use turn visit" leads to "whose turn is it".
LOOK_ALIKES = 2
ALIKE = 55  # out of 100
# A sentence that is not listed has no look-alike. So where Whisper might as well have written a word that the grammar
# allows there, it is made to, and carries on: "can durers fly" forks into "can yours fly".
FORKS = 3
WORTH_FORKING = 0.005  # of the transcript's chance
SHORTEST_FORKED = 3  # tokens
LONGEST_FORKED_SECONDS = 3.2  # longer talk is rarely for us
MENDINGS = 3  # more such words are just put in place, which costs no time
# A sentence this likely that keeps to the word order needs neither look-alikes nor forks, which take most of the time.
WELL_SAID = 0.15
SHORTEST_WELL_SAID = 3  # words
# A transcript that is too short for its audio is forked however short it is: "red" into "let's do yellow".
QUIET_SECONDS = 1.0
SECONDS_A_LETTER = 0.07
# The guesses for a token that was not followed: hopeful to choose what to follow and for a near miss, else wary.
HOPEFUL_GUESS = 0.2
WARY_GUESS = 0.03
# "No, I told her ..." begins with a phrase and a stop, but is not that phrase. In short audio the rest may be invented.
CARRIES_ON = 0.00001
CARRIES_ON_IF_SHORT = 0.01
MOST_OF_IT = 0.8  # of the transcript's length; a phrase this long is not a mere beginning
# A token this likely, against the one that Whisper wrote, gives another reading of the sentence: "hut" or "hat".
RIVAL_TOKEN = 0.02
_RIVALS_PER_TOKEN = 4
_BROKEN = "\N{REPLACEMENT CHARACTER}"
_NO_CHANCE = 1e-6  # of a first token; most of a turn's hundreds of phrases need no more thought than this
_WORD_STEPS = 4
_SPARE_STEPS = 2  # a fork may be longer than the transcript


@dataclass(frozen=True)
class Evidence:
    transcript: str
    chances: dict[str, float]  # Whisper's own probability of each text; it knows nothing of the game
    shown: frozenset[str]  # the examples that it was given
    words: frozenset[str]  # those texts that are surely words. One token in place of another may make none: "zünf".
    take: Take | None = None

    @cached_property
    def best(self) -> float:
        return max(self.chances.values(), default=0.0)


class Scorer:
    def __init__(self, model: WhisperModel) -> None:
        self._model = model
        marks = [model.tokens(mark) for mark in (*SENTENCE_ENDS, *COMMAS, "...")]
        self._stops = sorted({model.end, *(tokens[0] for tokens in marks if len(tokens) == 1)})
        self._spellings = lru_cache(maxsize=4096)(self._spell)

    def listen(
        self, audio: Samples, encoded: Floats, expectation: Expectation, said_before: str, also: Iterable[str] = ()
    ) -> Evidence:
        """The texts in `also` are followed to their end, however unpromising."""
        language = expectation.language
        seconds = len(audio) / RATE
        prompt = self._model.prompt(language, said_before)
        most_tokens = round(language_facts(language).tokens_a_second * seconds) + 1
        (free,) = self._model.decode(encoded, prompt, [()], steps=most_tokens)
        written = self._model.text(free.tokens)
        phrases = dict.fromkeys(phrase.text for phrase in expectation.phrases)
        parts = clauses(written, language, one_sentence=False)
        broken_phrase = len(parts) > 1 and " ".join(parts) in phrases  # "Five. Purple."
        one_sentence = seconds <= ONE_SENTENCE_SECONDS and not broken_phrase
        parts = clauses(written, language, one_sentence=one_sentence)
        transcript = " ".join(parts)

        said = self._until(transcript, free, language, one_sentence)
        own = self._own_readings(said, free, language, one_sentence)

        to_beat = own.get(transcript, 0.0)
        too_short = seconds > QUIET_SECONDS + SECONDS_A_LETTER * letters(transcript)
        well_said = word_count(transcript) >= SHORTEST_WELL_SAID and to_beat >= WELL_SAID
        well_said = well_said and not too_short and expectation.order.fits(transcript.split())

        alike = [*([] if well_said else _look_alikes(transcript, phrases)), *also]
        lone_words = [] if " " in transcript else [transcript, *alike]  # or they would crowd out a sentence's spellings
        misses = [word for text in lone_words for word in near_misses(text, language)]
        phrase_of = {
            spelling: text
            for text in (*phrases, *alike, *misses)
            for spelling in self._spellings(text, language)
            if text in alike or (spelling and free.steps[0][spelling[0]] > _NO_CHANCE)
        }
        shortlist = self._shortlist(phrase_of, free)
        for text in alike:
            spelling = self._model.tokens(unspaced(text) if has_han(text) else f" {text.capitalize()}")
            if spelling not in shortlist and _shared(free.tokens, spelling) < len(spelling):
                shortlist.append(spelling)
        shortlist = [s for s in shortlist if self._chance(free, s, guess=1.0) > OUT_OF_REACH * to_beat]
        strayed = too_short or (len(said) >= SHORTEST_FORKED and transcript not in phrases and not well_said)
        worth_mending = strayed and seconds <= LONGEST_FORKED_SECONDS
        ways = self._detours(said, free, expectation, one_sentence) if worth_mending else []
        forks = [way.tokens for way in ways if way.chance > WORTH_FORKING * to_beat][:FORKS]
        fork_steps = max(len(said) + _SPARE_STEPS, most_tokens * too_short) if forks else 0
        steps = max([fork_steps, *(len(spelling) + 1 for spelling in shortlist)])
        paths = [free, *self._model.decode(encoded, prompt, [*forks, *shortlist], steps)] if steps else [free]
        for text, chance in self._forked_readings(paths[1 : 1 + len(forks)], ways, expectation, one_sentence):
            own[text] = max(own.get(text, 0.0), chance)

        chances: defaultdict[str, float] = defaultdict(float)
        for spelling, phrase in phrase_of.items():
            closest = max(paths, key=lambda path: _shared(path.tokens, spelling))
            guess = WARY_GUESS if phrase in phrases or phrase not in misses else HOPEFUL_GUESS
            chances[phrase] += self._chance(closest, spelling, guess) * _coverage(phrase, parts, one_sentence)
        for text, chance in own.items():
            if text == transcript or text not in chances:  # a phrase that was followed is known better
                chances[text] = max(chances[text], chance)
        shown = frozenset(clauses(said_before, language, one_sentence=False))
        words = {text for text in chances if " " not in text and self._is_word(text, language)} | {
            transcript,
            *misses,
        }
        return Evidence(
            transcript, dict(chances), shown, frozenset(words), self._model.take(audio, encoded, transcript)
        )

    def unprompted(self, audio: Samples, encoded: Floats, language: str) -> str:
        """What Whisper writes when it is shown no examples."""
        most_tokens = round(language_facts(language).tokens_a_second * len(audio) / RATE) + 1
        (free,) = self._model.decode(encoded, self._model.prompt(language, ""), [()], most_tokens)
        return self._plain(free.tokens, language, one_sentence=True)

    def unprompted_chances(self, words: Iterable[str], encoded: Floats, language: str) -> dict[str, float]:
        """Of short words, roughly, when Whisper is shown no examples. It takes a quarter of a listen."""
        (free,) = self._model.decode(encoded, self._model.prompt(language, ""), [()], _WORD_STEPS)
        spelt = {word: self._spellings(word, language) for word in words}
        return {word: sum(self._chance(free, way, HOPEFUL_GUESS) for way in ways) for word, ways in spelt.items()}

    def _spell(self, phrase: str, language: str) -> list[Tokens]:
        return sorted(self._model.tokens(spelling) for spelling in spellings(phrase, language))

    def _is_word(self, text: str, language: str) -> bool:
        return any(len(spelling) == 1 for spelling in self._spellings(text, language))

    def _detours(self, said: Tokens, path: Decoding, expectation: Expectation, one_sentence: bool) -> list[Alternative]:
        language = expectation.language
        return alternatives(
            said,
            path,
            expectation.order,
            lambda word: self._spellings(word, language),
            lambda tokens: self._plain(tokens, language, one_sentence).split(),
        )

    def _forked_readings(
        self, forked: list[Decoding], ways: list[Alternative], expectation: Expectation, one_sentence: bool
    ) -> Iterator[tuple[str, float]]:
        """Where each fork led, and the likeliest texts that one other word would mend."""
        language = expectation.language
        for path in forked:
            if text := self._plain(path.tokens, language, one_sentence):
                tokens = self._until(text, path, language, one_sentence)
                ends = path.steps[len(tokens)][self._stops].sum() if len(tokens) < len(path.steps) else HOPEFUL_GUESS
                yield text, self._own_readings(tokens, path, language, one_sentence)[text] * float(ends)
                if not expectation.order.fits(text.split()):
                    ways = [*ways, *self._detours(tokens, path, expectation, one_sentence)]
        likeliest = sorted(ways, key=lambda way: -way.mended_chance)[:MENDINGS]
        yield from ((way.mended, way.mended_chance) for way in likeliest if way.mended)

    def _shortlist(self, candidates: Iterable[Tokens], free: Decoding) -> list[Tokens]:
        guesses = {spelling: self._chance(free, spelling, HOPEFUL_GUESS) for spelling in candidates}
        least = WORTH_FOLLOWING * max(guesses.values(), default=0.0)
        unknown = [s for s, guess in guesses.items() if guess > least and _shared(free.tokens, s) < len(s)]
        return sorted(unknown, key=lambda spelling: -guesses[spelling])[:SHORTLIST]

    def _chance(self, path: Decoding, spelling: Tokens, guess: float) -> float:
        """Of this spelling and then a stop: exact as far as the path follows it, and guessed from there on."""
        seen = min(_shared(path.tokens, spelling) + 1, len(path.steps))
        chance = guess ** (len(spelling) + 1 - seen)
        for index in range(seen):
            step = path.steps[index]
            chance *= float(step[spelling[index]] if index < len(spelling) else step[self._stops].sum())
        return chance

    def _plain(self, tokens: Tokens, language: str, one_sentence: bool) -> str:
        return " ".join(clauses(self._model.text(tokens), language, one_sentence=one_sentence))

    def _until(self, text: str, path: Decoding, language: str, one_sentence: bool) -> Tokens:
        """The path's tokens without what Whisper added after this text."""
        beginnings = (path.tokens[:length] for length in range(len(path.tokens) + 1))
        return next(tokens for tokens in beginnings if self._plain(tokens, language, one_sentence) == text)

    def _own_readings(self, tokens: Tokens, path: Decoding, language: str, one_sentence: bool) -> dict[str, float]:
        """What these tokens of the path say, and each text that differs from it by one likely token."""
        plain = partial(self._plain, language=language, one_sentence=one_sentence)
        transcript = plain(tokens)
        chance, odds = 1.0, {transcript: 1.0}
        for index, token in enumerate(tokens):
            if token in self._stops:
                continue
            texts: defaultdict[str, float] = defaultdict(float)  # " Does" and " does" are one text
            for rival, probability in _rivals(path, index):
                other = (*tokens[:index], rival, *tokens[index + 1 :])
                # A token may be a piece of a character, and a broken character is not a shorter sentence.
                if rival == token or not (has_han(transcript) and _BROKEN in self._model.text(other)):
                    texts[plain(other)] += probability
            chance *= texts[transcript]
            # What follows a rival was not checked, so it only gets a guess.
            odds |= {text: HOPEFUL_GUESS * texts[text] / texts[transcript] for text in texts if text != transcript}
        return {text: chance * ratio for text, ratio in odds.items() if text}


def _coverage(phrase: str, parts: list[str], one_sentence: bool) -> float:
    """1 if the phrase could be all that was said, and much less if it is at best the beginning."""
    transcript = " ".join(parts)
    if len(parts) > 1 and len(phrase) < len(transcript) * MOST_OF_IT:
        return CARRIES_ON_IF_SHORT if one_sentence else CARRIES_ON
    a_fragment = word_count(transcript) > 2 and len(phrase) < len(transcript) / 2
    return CARRIES_ON if a_fragment and not one_sentence else 1.0


def _look_alikes(transcript: str, phrases: Collection[str]) -> list[str]:
    if transcript in phrases:
        return []
    spelt = by_sound if has_han(transcript) else None
    found = process.extract(
        transcript, list(phrases), scorer=fuzz.ratio, processor=spelt, limit=LOOK_ALIKES, score_cutoff=ALIKE
    )
    return [text for text, _, _ in found]


def _rivals(path: Decoding, index: int) -> Iterator[tuple[int, float]]:
    step, written = path.steps[index], path.tokens[index]
    close = np.flatnonzero(step >= RIVAL_TOKEN * step[written])
    for token in {written, *close[np.argsort(-step[close])][:_RIVALS_PER_TOKEN].tolist()}:
        yield token, float(step[token])


def _shared(a: Tokens, b: Tokens) -> int:
    """The length of their common beginning."""
    return next((index for index, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
