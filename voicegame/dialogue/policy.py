"""Listen loosely, accept strictly: what to do about the readings of one utterance, whichever engine made them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import sqrt

from rapidfuzz import fuzz

from voicegame.core.hearing import Expectation, Hearing, Thresholds, length_boost
from voicegame.core.intent import Intent
from voicegame.core.writing import by_sound, has_han, letters, word_count

UNKNOWN_QUESTION = Intent("unknown-question")

# That an unexpected reading makes sense in this turn is strong evidence for it, which the recogniser did not have.
UNDERSTOOD_BOOST = 30.0
UNANSWERABLE_BOOST = 1.0  # any one question that the game does not know is rare; more often it is a known one, misheard
# In noise a recogniser is wrong more often than it thinks, so the bar rises between these two levels of the room.
QUIET_DB = 20.0
NOISY_DB = 8.0
# How long a wording takes to say.
QUICK_LETTERS = 2  # take no time at all
SPARE_SECONDS = 0.65
SECONDS_A_LETTER = 0.07
WORTH_CONFIRMING_SHARE = 0.4  # of all meanings together
# Between meanings, a rare one counts this much. That says nothing of whether the words were meant for the game.
RARITY = 0.5
# Words were probably meant for the game if they begin like an invited sentence, and this share is the grammar's.
FAMILIAR_SHARE = 0.75
QUESTION_WORDS = range(3, 5)  # longer talk is full of familiar little words
# A click or a cough is shorter than any word. Like a word amid other talk, it has its odds divided by SUSPICION.
SHORTEST_WORD_SECONDS = 0.09
SUSPICION = 30.0
# So has a transcript with too many letters or far too few for the time, and a sound that hardly rose above the room.
DRAWL = 3.5  # times the usual length
SPARE_LETTERS = 10
LETTERS_A_SECOND = 30
FAINT_DB = 4.0
# A few words that are spelt this much like the beginning of an answer may be that, misheard: "dozen half".
LIKE_A_BEGINNING = 60  # out of 100
LONGEST_BEGINNING = 4  # words
# A sentence that ends in the same letters as what it was taken for is all there, however it began: "use turn is it".
SAME_ENDING = 6


class Outcome(StrEnum):
    ACT = "act"
    CONFIRM = "confirm"
    RETRY = "retry"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Verdict:
    """ACT and CONFIRM carry an intent. RETRY carries UNKNOWN_QUESTION or nothing, IGNORE nothing."""

    outcome: Outcome
    intent: Intent | None
    text: str  # the reading to show
    broken_off: bool = field(default=False, compare=False)  # it may be the misheard beginning of a sentence
    complete: bool = field(default=True, compare=False)  # no more words are to be waited for
    hearing: Hearing | None = field(default=None, compare=False, repr=False)  # that was judged


def judge(hearing: Hearing, parse: Callable[[str], Intent | None], expectation: Expectation) -> Verdict:
    verdict = _verdict(hearing, parse, expectation)
    understood = verdict.outcome is Outcome.ACT or verdict.intent == parse(hearing.transcript) != UNKNOWN_QUESTION
    if expectation.open_ended and not (verdict.intent and understood):
        return replace(verdict, broken_off=_like_a_beginning(hearing.transcript, expectation))
    return verdict


def _verdict(hearing: Hearing, parse: Callable[[str], Intent | None], expectation: Expectation) -> Verdict:
    bar = hearing.thresholds
    confidence, wording = _by_intent(hearing, parse, expectation)
    unanswerable = confidence.pop(UNKNOWN_QUESTION, 0.0)
    confidence = _favouring_the_usual(confidence, expectation)

    ranked = sorted(confidence, key=lambda meant: -confidence[meant])
    best, runner_up, *_ = [*(confidence[meant] for meant in ranked), 0.0, 0.0]
    # A question that the game does not know may be just what was asked: "can it fry" is not "can it fly".
    asked_otherwise = expectation.open_ended and parse(hearing.transcript) == UNKNOWN_QUESTION
    clear = best >= bar.clear_lead * runner_up and not asked_otherwise
    if ranked and clear and best >= _sure(hearing, wording[ranked[0]]):
        return Verdict(Outcome.ACT, ranked[0], wording[ranked[0]])
    if best >= max(bar.worth_confirming, WORTH_CONFIRMING_SHARE * sum(confidence.values()), unanswerable):
        return Verdict(Outcome.CONFIRM, ranked[0], wording[ranked[0]])
    # A question out of the blue is more likely put to someone else in the room.
    if unanswerable >= (bar.meant_for_us if expectation.open_ended else bar.sure):
        return Verdict(Outcome.RETRY, UNKNOWN_QUESTION, wording[UNKNOWN_QUESTION])
    if sum(confidence.values()) >= bar.meant_for_us or _sounds_familiar(hearing, expectation):
        return Verdict(Outcome.RETRY, None, hearing.transcript)
    return Verdict(Outcome.IGNORE, None, hearing.transcript)


def is_complete(hearing: Hearing, verdict: Verdict, unfinished: Callable[[str], bool]) -> bool:
    """Whether to answer now. `unfinished` says whether a text is the beginning of a sentence of the grammar."""
    understood = verdict.intent not in (None, UNKNOWN_QUESTION)
    if understood and unfinished(verdict.text):
        return False
    # The recogniser may make a whole sentence of half of one: "red green one three" of "red green three".
    if len(verdict.text.split()) > len(hearing.transcript.split()) and unfinished(hearing.transcript):
        return False
    # A clear "two" may be written down as "do", which begins a question.
    heard_as_something_else = verdict.outcome is Outcome.ACT and not verdict.text.startswith(hearing.transcript)
    ending = hearing.transcript[-SAME_ENDING:]
    ends_alike = understood and len(hearing.transcript) > SAME_ENDING and verdict.text.endswith(ending)
    return heard_as_something_else or ends_alike or not (verdict.broken_off or unfinished(hearing.transcript))


def _like_a_beginning(transcript: str, expectation: Expectation) -> bool:
    """More like the first words of some answer than like the whole of any."""
    if not 0 < len(transcript.split()) <= LONGEST_BEGINNING:
        return False
    answers = [phrase.text.split() for phrase in expectation.phrases if phrase.likely]
    wholes = {" ".join(words) for words in answers}
    beginnings = {" ".join(words[:length]) for words in answers for length in range(2, len(words))}

    def likeness(texts: set[str]) -> float:
        spelt = by_sound if has_han(transcript) else None
        return max((fuzz.ratio(transcript, text, processor=spelt) for text in texts), default=0.0)

    return likeness(beginnings) >= max(LIKE_A_BEGINNING, likeness(wholes))


def _by_intent(
    hearing: Hearing, parse: Callable[[str], Intent | None], expectation: Expectation
) -> tuple[dict[Intent, float], dict[Intent, str]]:
    """The confidence in each intent, and its likeliest wording."""
    weights: defaultdict[Intent, float] = defaultdict(float)
    wording: dict[Intent, str] = {}
    not_for_us = 1.0
    for reading in sorted(hearing.readings, key=lambda reading: -reading.confidence):
        if (meant := parse(reading.text)) is not None:
            boost = _boost(reading.text, meant, expectation, hearing.thresholds) if reading.unexpected else 1
            weights[meant] += reading.confidence * boost
            wording.setdefault(meant, reading.text)
            not_for_us -= reading.confidence
    total = sum(weights.values()) + max(not_for_us, 0.0) * (SUSPICION if is_suspect(hearing) else 1)
    return {meant: weight / total for meant, weight in weights.items()}, wording


def _favouring_the_usual(confidence: dict[Intent, float], expectation: Expectation) -> dict[Intent, float]:
    rare = {phrase.meaning for phrase in expectation.phrases if phrase.rare}
    weights = {meant: each * (RARITY if str(meant) in rare else 1.0) for meant, each in confidence.items() if each}
    return {meant: weight * (sum(confidence.values()) / sum(weights.values())) for meant, weight in weights.items()}


def _boost(text: str, meant: Intent, expectation: Expectation, bar: Thresholds) -> float:
    if meant == UNKNOWN_QUESTION:
        return UNANSWERABLE_BOOST * (length_boost(text) if bar.underrates_length else 1.0)
    # The parser skips little words, so a jumble of them proves less than a proper sentence does.
    return UNDERSTOOD_BOOST * (length_boost(text) if expectation.order.fits(text.split()) else sqrt(length_boost(text)))


def is_suspect(hearing: Hearing) -> bool:
    least_seconds = max(SHORTEST_WORD_SECONDS, (letters(hearing.transcript) - SPARE_LETTERS) / LETTERS_A_SECOND)
    most_seconds = DRAWL * _usual_seconds(hearing.transcript)
    odd_length = hearing.seconds > 0 and not least_seconds <= hearing.seconds <= most_seconds and not hearing.is_taught
    return hearing.amid_talk or odd_length or hearing.above_noise_db < FAINT_DB


def _usual_seconds(text: str) -> float:
    """For a slow speaker."""
    return SPARE_SECONDS + SECONDS_A_LETTER * letters(text)


def _sounds_familiar(hearing: Hearing, expectation: Expectation) -> bool:
    words = hearing.transcript.split()
    if not expectation.open_ended or hearing.amid_talk or word_count(hearing.transcript) not in QUESTION_WORDS:
        return False
    if has_han(hearing.transcript):  # nearly any common character is in the grammar, so it takes a familiar beginning
        return any(phrase.likely and phrase.text.split()[:2] == words[:2] for phrase in expectation.phrases)
    openings = {" ".join(phrase.text.split()[:2]) for phrase in expectation.phrases if phrase.likely}
    begins_alike = any(fuzz.ratio(" ".join(words[:2]), text) >= LIKE_A_BEGINNING for text in openings if " " in text)
    return begins_alike and sum(word in expectation.words for word in words) >= FAMILIAR_SHARE * len(words)


def _sure(hearing: Hearing, wording: str) -> float:
    bar = hearing.thresholds
    too_quick = 0 < hearing.seconds < (letters(wording) - QUICK_LETTERS) / LETTERS_A_SECOND
    if (too_quick or hearing.seconds > _usual_seconds(wording)) and not hearing.is_taught:
        return bar.sure_if_ill_timed
    noisiness = (QUIET_DB - hearing.above_noise_db) / (QUIET_DB - NOISY_DB)
    return bar.sure + (bar.sure_in_noise - bar.sure) * min(max(noisiness, 0.0), 1.0)
