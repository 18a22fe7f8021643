"""The text that Whisper is told came just before the audio: a run of answers such as the player might give."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha1
from itertools import islice

from voicegame.core.hearing import Expectation
from voicegame.core.languages import language_facts
from voicegame.core.writing import HAN, has_han, unspaced
from voicegame.speech.recognisers.whisper.spelling import in_characters

# Every example costs time in each pass of the decoder, so a turn with more answers shows only a few, and how the
# others begin.
MOST_EXAMPLES = 14
MOST_COMMANDS = 10  # the first in the file; each that is shown draws unclear words towards it
MOST_OPENINGS = 3
OPENING_WORDS = 3
# In Chinese:
USUAL_WORD, LONGEST_WORD = 2, 3  # characters
ECHOES = 4  # wordings of a yes and of a no, for they depend on the question


def examples(expectation: Expectation, *, order: int, commands: bool) -> str:
    """Such as "Help. Stop. Six. Three. One." Whisper then expects one more of the kind, with these words.

    Each `order` jumbles them differently; in their own order Whisper would carry on counting. The one-word commands
    come first, where they weigh least.
    """

    def jumbled(texts: Iterable[str]) -> list[str]:
        return sorted(texts, key=lambda text: sha1(f"{order}{text}".encode(), usedforsecurity=False).digest())

    characters = in_characters(expectation.language)
    expectation = _in_words(expectation) if characters else expectation
    answers = _wordings(expectation, likely=True)
    parts = {word for text in answers for word in text.split()}
    others = (text for text in _wordings(expectation, likely=False) if " " not in text and text not in parts)
    shown, openings = _covering(jumbled(answers)), []
    if expectation.open_ended or len(shown) > MOST_EXAMPLES:
        firsts = {phrase.meaning: phrase.text for phrase in reversed(expectation.phrases)}.values()
        names = [text for text in answers if " " not in text or text not in firsts]
        shown = jumbled(sorted(names, key=len)[:MOST_EXAMPLES])
        samples = language_facts(expectation.language).sample_questions if expectation.open_ended else ""
        openings = [samples] if characters else _openings([text for text in answers if text not in names])
    elif characters:
        echoes = ([p.text for p in expectation.phrases if p.meaning == name and p.likely] for name in ("yes", "no"))
        shown = jumbled({*shown, *(text for texts in echoes for text in texts[:ECHOES])})
    sentences = (
        f"{unspaced(text)}{'。' if has_han(text) else '.'}"
        for text in (*jumbled(islice(others, MOST_COMMANDS if commands else 0)), *shown)
    )
    return ("" if characters else " ").join(text.capitalize() for text in (*sentences, *openings))


def _openings(answers: list[str]) -> list[str]:
    """Such as "does it have...". A whole question would be heard in place of any that sounds a little like it."""
    beginnings = Counter(" ".join(words[: min(OPENING_WORDS, len(words) - 1)]) for words in map(str.split, answers))
    by_first_word: dict[str, str] = {}
    for text, _ in beginnings.most_common():
        if text:
            by_first_word.setdefault(text.split()[0], f"{unspaced(text)}...")
    return list(by_first_word.values())[:MOST_OPENINGS]


def _in_words(expectation: Expectation) -> Expectation:
    """With spaces between words only, as in other scripts. A word is a short phrase, or a longer answer that is not
    made of two others."""
    texts = {unspaced(phrase.text) for phrase in expectation.phrases if has_han(phrase.text)}
    answers = {unspaced(phrase.text) for phrase in expectation.phrases if phrase.likely}
    words = {text for text in texts if len(text) <= USUAL_WORD} | {
        text
        for text in texts & answers
        if len(text) == LONGEST_WORD and not any({text[:cut], text[cut:]} <= texts for cut in range(1, len(text)))
    }
    word = re.compile("|".join([*map(re.escape, sorted(words, key=len, reverse=True)), f"[{HAN}]", f"[^ {HAN}]+"]))
    phrases = (replace(phrase, text=" ".join(word.findall(unspaced(phrase.text)))) for phrase in expectation.phrases)
    return replace(expectation, phrases=tuple(phrases))


def _wordings(expectation: Expectation, *, likely: bool) -> list[str]:
    """One for each meaning: its first, or the name that ends it if that will do alone, as in "is it the penguin"."""
    chosen: dict[str, str] = {}
    for phrase in expectation.phrases:
        wanted = phrase.text and phrase.likely == likely
        if wanted and _ends_in_name(chosen.setdefault(phrase.meaning, phrase.text), phrase.text):
            chosen[phrase.meaning] = phrase.text
    return list(chosen.values())


def _ends_in_name(sentence: str, name: str) -> bool:
    """Its last word, or all that follows an opening: "c'est l'éléphant", "c'est le bonhomme de neige"."""
    if has_han(name):
        return name in sentence.split()[-2:]  # a question ends in a particle
    opening = sentence.removesuffix(name)
    return opening.endswith((" ", "'")) and (" " not in name or len(opening.split()) > 1)


def _covering(answers: list[str]) -> list[str]:
    """Enough to show each word, in its longest phrase: a few like "red three", and neither "red" nor all thirty."""
    alone = set(answers)
    shown: set[str] = set()
    kept = set()
    for text in sorted(answers, key=lambda text: -text.count(" ")):
        words = text.split()
        says_more_than_asked = len({word in alone for word in words}) > 1  # "red three" for "Which number?"
        if not (says_more_than_asked or shown.issuperset(words)):
            kept.add(text)
            shown.update(words)
    return [text for text in answers if text in kept]
