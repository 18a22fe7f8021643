"""Chinese text as pinyin. eSpeak would give each character one reading, and Piper would fetch a model to read it."""

import re
import unicodedata

from voicegame.core.languages import language_facts
from voicegame.core.writing import HAN, syllables

NO_INITIAL = "Ø"


def readable(text: str, espeak_voice: str, language: str) -> str:
    """The text as that voice reads it best."""
    return _in_pinyin(text, language) if "pinyin" in espeak_voice.lower() else text


def piper_phonemes(text: str) -> list[list[str]]:
    """For a Piper voice of the `pinyin` type: each syllable's initial, final and tone, and the punctuation."""
    from piper.phonemize_chinese import PINYIN_INITIALS
    from unicode_rbnf import RbnfEngine

    text = re.sub(r"\d+", lambda digits: RbnfEngine.for_language("zh").format_number(digits[0]).text, text)
    parts = re.findall(rf"\b({'|'.join(PINYIN_INITIALS)})?([a-z]+)([1-5])|([,.!?:;])", _in_pinyin(text, "zh"))
    phonemes = []
    for initial, final, tone, mark in parts:
        phonemes += [mark] if mark else [initial or NO_INITIAL, final, tone]
    return [phonemes] if any(final for _, final, _, _ in parts) else []


def _in_pinyin(text: str, language: str) -> str:
    corrected = {
        found.start(): reading
        for pattern, reading in reversed(language_facts(language).readings.items())
        for found in re.finditer(pattern, text)
    }

    def spelled(run: re.Match[str]) -> str:
        read = (corrected.get(at, usual) for at, usual in enumerate(syllables(run[0]), run.start()))
        return " " + re.sub(r"\bbu4(?= [a-z]+4)", "bu2", " ".join(read)) + " "  # 不 rises before a falling tone

    spoken = unicodedata.normalize("NFKC", re.sub(f"[{HAN}]+", spelled, text)).replace("。", ".").replace("、", ",")
    return re.sub(r" +(?=[,.!?:;])", "", spoken).strip()
