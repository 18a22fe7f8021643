"""Synthetic players. What they say is kept in the user's cache folder."""

import hashlib
import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

import platformdirs
import soundfile

from voicegame.speech.audio.recordings import read_recording
from voicegame.speech.audio.samples import RATE, Samples, Sound
from voicegame.speech.output.normalise import normalised
from voicegame.speech.output.piper import PiperVoice

# Voices that are made for everyday listening. Flite's telephone-quality `kal` and eSpeak's novelty variants are not.
VOICES = (
    "piper en_US-ljspeech-medium",
    "piper en_US-john-medium",
    "piper en_GB-cori-high",
    "flite slt",
    "flite rms",
    "flite awb",
    "flite kal16",
    "espeak-ng en-us",
    "espeak-ng en-gb",
)
ESPEAK_WORDS_A_MINUTE = 145


def spoken(text: str, voice: str) -> Samples:
    """The words, with next to no silence around them."""
    folder = platformdirs.user_cache_path("voicegame-benchmarks", ensure_exists=True)
    file = folder / f"{hashlib.sha256(f'{voice}: {text}'.encode()).hexdigest()[:24]}.wav"
    if not file.exists():
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch) / file.name
            soundfile.write(draft, normalised(_synthesise(text, voice, draft)).at(RATE), RATE)
            draft.replace(file)
    return read_recording(file).samples


def _synthesise(text: str, voice: str, scratch: Path) -> Sound:
    engine, name = voice.split()
    if engine == "piper":
        return _piper(name).synthesise(text)
    if engine == "flite":
        subprocess.run(["flite", "-voice", name, "-t", text, "-o", scratch], check=True)
    else:
        subprocess.run(["espeak-ng", "-v", name, "-s", str(ESPEAK_WORDS_A_MINUTE), "-w", scratch, text], check=True)
    return read_recording(scratch)


@lru_cache(maxsize=1)
def _piper(name: str) -> PiperVoice:
    from huggingface_hub import hf_hub_download

    locale, speaker, quality = name.split("-")
    file = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}.onnx"
    hf_hub_download("rhasspy/piper-voices", f"{file}.json")
    return PiperVoice(Path(hf_hub_download("rhasspy/piper-voices", file)))
