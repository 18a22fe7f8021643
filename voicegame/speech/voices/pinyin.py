"""eSpeak gives each Chinese character one reading, whatever word it stands in. Its pinyin voice can be told better."""

import re
import unicodedata

from voicegame.core.languages import language_facts
from voicegame.core.writing import HAN, syllables


def readable(text: str, espeak_voice: str, language: str) -> str:
    """The text as that voice reads it best."""
    if "pinyin" not in espeak_voice.lower():
        return text
    mended = {
        found.start(): reading
        for pattern, reading in reversed(language_facts(language).readings.items())
        for found in re.finditer(pattern, text)
    }

    def spelled(run: re.Match[str]) -> str:
        read = (mended.get(at, usual) for at, usual in enumerate(syllables(run[0]), run.start()))
        return " " + re.sub(r"\bbu4(?= [a-z]+4)", "bu2", " ".join(read)) + " "  # 不 rises before a falling tone

    spoken = unicodedata.normalize("NFKC", re.sub(f"[{HAN}]+", spelled, text)).replace("。", ".").replace("、", ",")
    return re.sub(r" +(?=[,.!?:;])", "", spoken).strip()
