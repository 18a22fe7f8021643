"""The default recogniser: weighs what Whisper hears by what the turn expects, and listens again when in doubt."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz

from voicegame.core.hearing import Expectation, Hearing, Reading, length_boost
from voicegame.core.languages import language_facts
from voicegame.core.writing import by_sound, letters, word_count
from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.audio.voice import pitch
from voicegame.speech.recognisers.whisper import THRESHOLDS, WARY_THRESHOLDS
from voicegame.speech.recognisers.whisper.examples import examples
from voicegame.speech.recognisers.whisper.model import WINDOW_SECONDS, Floats, WhisperModel
from voicegame.speech.recognisers.whisper.scoring import ONE_SENTENCE_SECONDS, Evidence, Scorer
from voicegame.speech.recognisers.whisper.spelling import in_characters, near_misses
from voicegame.speech.takes.weighing import with_taught

# Whisper expects any text in the world. These say how much likelier a text is in this turn than Whisper thinks.
ANSWER_BOOST = 13.0
COMMAND_BOOST = 8.0
SENTENCE_BOOST = 40.0  # answer or command, a phrase of SENTENCE_WORDS rarely matches by accident
SENTENCE_WORDS = 3
WRITTEN_BOOST = 4.0  # more, for a phrase of some length that Whisper wrote out by itself
# The examples draw a rhyme towards the answer ("bed" to "red"), so a rhyme that survives them counts this many times.
RHYME_WEIGHT = 40.0
SHORTEST_RHYME = 3  # letters
# In a long or muffled utterance every text is unlikely, the right one too. Once the best falls below MUDDLED, phrases
# are measured more against that best than against certainty.
MUDDLED = 0.1
MUDDLE_POWER = 0.8
BABBLED = 0.03  # below this Whisper only parrots its examples, so the allowance grows no further
MUDDLED_SHARE = 0.6  # of the transcript's length, or any "no" would gain from garbled chatter
SHORTEST_MUDDLED = 6  # letters
WORDLESS = 100.0  # how much likelier "something else" becomes when Whisper itself writes no word

# A second listen doubles the time, so it is kept for short utterances whose best meaning lies between these.
HOPELESS = 0.05
BEYOND_DOUBT = 0.9
CLEARLY_OTHER = 45.0  # nor is there one if Whisper's own words were this many times as likely
MOST_WORDS = 6
LONGEST_SECONDS = 2.6
# It differs from the first, so that their mistakes differ: the examples are in another order, and the voice is brought
# to a usual level and lowered, which takes a child's nearer to an adult's. The two listens count equally.
LOWERED = 0.8
PEAK = 0.5
# In a language that is hard for Whisper, the window is longer, and only a high voice is lowered.
LONGER_WINDOW = 10  # seconds
HIGH_VOICE = 200  # hertz

# Chinese words are so short that the examples press almost any sound into one. So a meaning is only worth a question
# unless what Whisper writes without them sounds like it, and like no other meaning more.
UNSUPPORTED_ODDS = 1.0
SOUNDS_ALIKE = 60  # out of 100
# The examples also press a near miss into an answer: "queen" becomes a sure "green". In English it is asked back if,
# with no examples, a near miss is likelier. Elsewhere only small knows a lone word well enough for a check:
# a real answer keeps some chance without the examples.
SMALL_WIDTH = 768  # of the encoder's output
LEAST_UNPROMPTED = 0.002

_NO_ODDS = 1e-4
_LEAST_DOUBT = 0.01  # Whisper's chances are partly guessed, so something else always remains possible
_LEAST_CONFIDENCE = 0.00001  # of a reading worth passing on
_SILENT_PEAK = 1e-5


@dataclass(frozen=True)
class _Meaning:
    texts: tuple[str, ...]
    is_answer: bool

    def boost(self, text: str) -> float:
        if word_count(text) >= SENTENCE_WORDS:
            return SENTENCE_BOOST
        return ANSWER_BOOST if self.is_answer else COMMAND_BOOST


class WhisperRecogniser:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(folder)
        self._scorer = Scorer(self._model)

    def recognise(self, audio: Samples, expectation: Expectation) -> Hearing:
        seconds = len(audio) / RATE
        if np.abs(audio).max(initial=0) < _SILENT_PEAK:
            return Hearing("", (), seconds)
        encoded = self._model.encode(audio)
        first = self._scorer.listen(audio, encoded, expectation, examples(expectation, order=0, commands=True))
        meanings, take = _meanings(expectation), first.take
        odds = _odds(meanings, first, expectation.language)
        if second := self._listen_again(audio, expectation, first, odds):
            again = _odds(meanings, second, expectation.language)
            odds = {meaning: (odds[meaning] * again[meaning]) ** 0.5 for meaning in odds}
        if in_characters(expectation.language) and max(odds.values(), default=0.0) > UNSUPPORTED_ODDS:
            odds = _checked_by_sound(odds, self._scorer.unprompted(audio, encoded, expectation.language))
        elif pressed := self._pressed_in(audio, encoded, expectation, odds):
            odds = {meaning: each * UNSUPPORTED_ODDS / odds[pressed] for meaning, each in odds.items()}
        wary = _is_base(encoded) and not language_facts(expectation.language).easy_for_whisper
        bar = WARY_THRESHOLDS if wary else THRESHOLDS
        hearing = Hearing(first.transcript, _readings(odds, first), seconds, thresholds=bar, take=take)
        return with_taught(hearing, expectation)

    def model_id(self) -> str:
        return self._model.id

    def _listen_again(
        self, audio: Samples, expectation: Expectation, first: Evidence, odds: dict[_Meaning, float]
    ) -> Evidence | None:
        """None where it would change nothing, or only press a clear word into an answer."""
        if not odds or len(audio) > LONGEST_SECONDS * RATE or word_count(first.transcript) > MOST_WORDS:
            return None
        best = max(odds, key=lambda meaning: odds[meaning])
        chance, favourite = max((first.chances.get(text, 0.0), text) for text in best.texts)
        in_doubt = HOPELESS < odds[best] / (1 + sum(odds.values())) < BEYOND_DOUBT
        if not in_doubt or first.chances.get(first.transcript, 0.0) > CLEARLY_OTHER * chance:
            return None
        facts = language_facts(expectation.language)
        if word_count(favourite) >= SENTENCE_WORDS or first.transcript in near_misses(favourite, expectation.language):
            return None
        said_before = examples(expectation, order=2, commands=not best.is_answer)
        window = WINDOW_SECONDS if facts.easy_for_whisper else LONGER_WINDOW
        lowering = LOWERED if facts.easy_for_whisper or pitch(audio) > HIGH_VOICE else 1.0
        levelled = audio * (PEAK / np.abs(audio).max())
        encoded = self._model.encode(levelled, lowering, window)
        return self._scorer.listen(levelled, encoded, expectation, said_before, [favourite])

    def _pressed_in(
        self, audio: Samples, encoded: Floats, expectation: Expectation, odds: dict[_Meaning, float]
    ) -> _Meaning | None:
        """The best meaning, if it has near misses and only the examples make it likely."""
        best = max(odds, key=lambda meaning: odds[meaning], default=None)
        if best is None or odds[best] <= UNSUPPORTED_ODDS:
            return None
        facts = language_facts(expectation.language)
        words = [text for text in best.texts if text in facts.near_misses]
        if not words or len(audio) > ONE_SENTENCE_SECONDS * RATE:
            return None
        if facts.easy_for_whisper:
            misses = {miss for word in words for miss in facts.near_misses[word]} - set(facts.whisper_invents)
            chances = self._scorer.unprompted_chances({*best.texts, *misses}, encoded, expectation.language)
            rival, answer = max(chances[miss] for miss in misses), sum(chances[text] for text in best.texts)
            return best if rival > answer else None
        if _is_base(encoded):
            return None
        plain = self._scorer.listen(audio, encoded, expectation, "", words[:1])
        return best if sum(plain.chances.get(text, 0.0) for text in best.texts) < LEAST_UNPROMPTED else None


def _is_base(encoded: Floats) -> bool:
    return bool(encoded.shape[-1] < SMALL_WIDTH)


def _meanings(expectation: Expectation) -> list[_Meaning]:
    groups: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
    for phrase in {phrase.text: phrase for phrase in expectation.phrases}.values():
        groups[phrase.meaning, phrase.likely].append(phrase.text)
    return [_Meaning(tuple(texts), is_answer) for (_, is_answer), texts in groups.items()]


def _something_else(meanings: list[_Meaning], evidence: Evidence) -> float:
    """The chance that none of the phrases was said."""
    if not evidence.transcript:
        return WORDLESS
    expected = sum(evidence.chances.get(text, 0.0) for meaning in meanings for text in meaning.texts)
    return max(1 - expected, _LEAST_DOUBT)


def _allowance(text: str, evidence: Evidence) -> float:
    """For a muddled utterance, if the text is about long enough to be all of it."""
    if not evidence.transcript or letters(text) < max(SHORTEST_MUDDLED, letters(evidence.transcript) * MUDDLED_SHARE):
        return 1.0
    best = max(evidence.best, BABBLED)
    return float(max(1.0, MUDDLED / best) ** MUDDLE_POWER)


def _rhymes(word: str, other: str) -> bool:
    """Spelt alike but for the first letter, in a script of letters."""
    return word[1:] == other[1:] and len(word) >= SHORTEST_RHYME and word.islower() and " " not in word


def _odds(meanings: list[_Meaning], evidence: Evidence, language: str) -> dict[_Meaning, float]:
    """Of each meaning, against something else having been said."""
    something_else = _something_else(meanings, evidence)
    odds = dict.fromkeys(meanings, _NO_ODDS)
    unexpected = (evidence.chances.keys() & evidence.words) - {text for meaning in meanings for text in meaning.texts}
    for meaning in meanings:
        for text in evidence.chances.keys() & meaning.texts:
            listed = near_misses(text, language)
            alike = (other for other in unexpected if other in listed or _rhymes(text, other))
            rhymes = RHYME_WEIGHT * sum(evidence.chances[other] for other in alike)
            chance = evidence.chances[text] * _allowance(text, evidence)
            written = WRITTEN_BOOST if text == evidence.transcript and letters(text) >= SHORTEST_MUDDLED else 1.0
            length = 1.0 if text in evidence.shown else length_boost(text)  # Whisper expects its examples anyway
            odds[meaning] += meaning.boost(text) * length * written * chance / (something_else + rhymes)
    return odds


def _checked_by_sound(odds: dict[_Meaning, float], unprompted: str) -> dict[_Meaning, float]:
    likeness = {
        meaning: max(fuzz.ratio(unprompted, text, processor=by_sound) for text in meaning.texts)
        for meaning in odds
        if odds[meaning] > _NO_ODDS
    }
    enough = max(SOUNDS_ALIKE, *likeness.values())
    unsupported = {meaning for meaning in odds if likeness.get(meaning, 0.0) < enough}
    excess = max([1.0, *(odds[meaning] / UNSUPPORTED_ODDS for meaning in unsupported)])
    return {meaning: odds[meaning] / (excess if meaning in unsupported else 1.0) for meaning in odds}


def _readings(odds: dict[_Meaning, float], evidence: Evidence) -> tuple[Reading, ...]:
    total = 1 + sum(odds.values())
    unexpected = dict(evidence.chances)
    readings = []
    for meaning, meaning_odds in odds.items():
        chances = {text: unexpected.pop(text, 0.0) for text in meaning.texts}
        readings.append(Reading(max(chances, key=lambda text: chances[text]), meaning_odds / total))
    # Unexpected texts share what is left. The grammar may still understand them, as with a filler or a child's word.
    chances = {text: chance * _allowance(text, evidence) for text, chance in unexpected.items()}
    whole = max(_something_else(list(odds), evidence), sum(chances.values()))
    readings += [Reading(text, chance / whole / total, unexpected=True) for text, chance in chances.items()]
    worthwhile = (reading for reading in readings if reading.confidence >= _LEAST_CONFIDENCE)
    return tuple(sorted(worthwhile, key=lambda reading: -reading.confidence))
