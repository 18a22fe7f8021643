"""The computer's own voice, through pyttsx3: eSpeak NG on Linux, SAPI on Windows, and the system voices on macOS.

The engine wants the main thread of a process, and only one of these in that process.
"""

import io
import locale
import re
from contextlib import redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from voicegame.core.languages import language_facts
from voicegame.core.message import Problem, say
from voicegame.speech.audio.samples import Sound
from voicegame.speech.output.normalise import bounded, plain, silence, spoken
from voicegame.speech.output.pinyin import readable

WORDS_A_MINUTE = 165
ESPEAK_VARIANTS = ("", "+f3", "+m7")
SYSTEM_VOICES = len(ESPEAK_VARIANTS)  # to choose from, on every system
NOVELTIES = "com.apple.speech.synthesis.voice."  # most such voices sing, bleat or whisper


class SystemVoice:
    def __init__(self, language: str, number: int = 0) -> None:
        try:
            self._engine = _new_engine()
            voices, usual = _voices(self._engine), self._engine.getProperty("voice")
        except Exception as error:  # each system's driver fails in its own way
            raise Problem(say("voices-no-system-voice")) from error
        self._is_espeak = self._engine.driver_name == "espeak"
        if self._is_espeak:
            self._voice = next(filter(None, (voice_for(name, voices) for name in espeak_names(language))), None)
            self._voice = self._voice and self._voice + ESPEAK_VARIANTS[number]
        else:
            self._voice = voice_for(language, voices, usual, number)
        if self._voice is None:
            raise Problem(say("voices-none-for-language", language=language))
        self._language = language

    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        import soundfile

        if not (text := plain(text)):
            return silence()
        text = readable(text, str(self._voice), self._language) if self._is_espeak else text
        with TemporaryDirectory(prefix="voicegame-") as folder:
            file = Path(folder) / "speech.wav"  # macOS writes AIFF whatever the name
            self._save(text, round(WORDS_A_MINUTE * bounded(speed)), file)
            samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
        return spoken(Sound(samples.mean(axis=1), rate))

    def _save(self, text: str, words_a_minute: int, file: Path) -> None:
        if not self._is_espeak:  # on Windows and macOS, an engine speaks once and then stays silent
            self._engine = _new_engine()
        self._engine.setProperty("voice", self._voice)
        self._engine.setProperty("rate", words_a_minute)
        self._wait_for_espeak()
        with redirect_stdout(io.StringIO()):  # the eSpeak driver prints each file's name
            self._engine.save_to_file(text, str(file))
            self._engine.runAndWait()
            self._wait_for_espeak()

    def _wait_for_espeak(self) -> None:
        """eSpeak works on a thread of its own, and runAndWait cancels whatever that has left to do, settings too."""
        if self._is_espeak:
            from pyttsx3.drivers import _espeak

            self._engine.proxy.setBusy(False)  # a new engine holds its commands back until it is told this
            _espeak.Synchronize()


def espeak_names(language: str) -> list[str]:
    """The best first. An older eSpeak may lack that voice, and have only its family or the language's code."""
    best = language_facts(language).espeak
    return list(dict.fromkeys((best, best.partition("-")[0], language)))


def voice_for(language: str, voices: list[Any], usual: str | None = None, number: int = 0) -> str | None:
    """The id of a voice that speaks the language: number 0 is the user's usual one if it does, else the closest."""

    def tags(voice: Any) -> list[str]:
        # Some Windows voices give their language only in their id, as in TTS_MS_EN-US_ZIRA_11.0.
        given = voice.languages or re.findall(r"_([A-Za-z]{2}-[A-Za-z]{2})_", voice.id)
        return [str(tag).lower().replace("_", "-") for tag in given]

    able = [voice for voice in voices if any(f"{tag}-".startswith(f"{language}-") for tag in tags(voice))]
    closest = {language, f"{language}-{language}"}
    able.sort(key=lambda voice: (voice.id != usual, NOVELTIES in voice.id, closest.isdisjoint(tags(voice))))
    return str(able[number % len(able)].id) if able else None


def _voices(engine: Any) -> list[Any]:
    if engine.driver_name != "sapi5":
        return list(engine.getProperty("voices"))
    # pyttsx3 lists no voice at all if one of them has several languages, as in "409;9", or lacks an attribute.
    from pyttsx3.voice import Voice

    voices = []
    for token in engine.proxy._driver._tts.GetVoices():
        tags = []
        with suppress(Exception):  # a COM error, or no number; the id may still name the language
            tags = [locale.windows_locale.get(int(code, 16)) for code in token.GetAttribute("Language").split(";")]
        voices.append(Voice(token.Id, languages=[tag for tag in tags if tag]))
    return voices


def _new_engine() -> Any:
    import pyttsx3

    return pyttsx3.Engine()  # not init(), which hands back an engine that is still alive
